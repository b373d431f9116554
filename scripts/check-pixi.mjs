// Proves `boing2d/pixi` in a project that has the package, PixiJS and Vite installed.
import { checkEngine } from './check-engine.mjs';

const START = `const app = new PIXI.Application();
await app.init({ width: 100, height: 100 });
document.body.append(app.canvas);`;

/** A teal square. `probe` hits it, and tells which level this is and the colour in the middle. */
const level = (name) => `
const world = app.stage.addChild(new PIXI.Container());
const square = world.addChild(new PIXI.Graphics().rect(30, 30, 40, 40).fill('teal'));
const juice = attach(app, { world });
globalThis.hooks = () => app.renderer.runners.destroy.items.length;
globalThis.probe = () => {
  juice.play('hit', square);
  app.render();
  const copy = new OffscreenCanvas(100, 100).getContext('2d');
  copy.drawImage(app.canvas, 0, 0);
  return copy.getImageData(50, 50, 1, 1).data.join();
};
globalThis.level = '${name}';`;

const levelModule = (name) => `import * as PIXI from 'pixi.js';
import { attach } from 'boing2d/pixi';
import { app } from './game.js';
${level(name)}
import.meta.hot.accept();
import.meta.hot.dispose(() => world.destroy({ children: true }));`;

export const checkPixi = (folder) =>
  checkEngine(folder, {
    host: 'pixi',
    script: 'pixi.js/dist/pixi.min.js',
    imports: "import * as PIXI from 'pixi.js';",
    start: START,
    level,
    levelModule,
  });
