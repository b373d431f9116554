// Proves `boing2d/phaser` in a project that has the package, Phaser and Vite installed.
import { checkEngine } from './check-engine.mjs';

const START = `const game = await new Promise((postBoot) =>
  new Phaser.Game({ type: Phaser.WEBGL, width: 100, height: 100, audio: { noAudio: true }, callbacks: { postBoot } }));`;

/** A teal square. `probe` hits it, and tells the colour in the middle. */
const level = (name) => `
game.scene.add('${name}', { create() {
  const square = this.add.rectangle(50, 50, 40, 40, 0x008080);
  const juice = attach(this);
  globalThis.hooks = () => game.events.listenerCount('step');
  globalThis.probe = () => {
    juice.play('hit', square);
    game.step(game.loop.time, 1);
    const copy = new OffscreenCanvas(100, 100).getContext('2d');
    copy.drawImage(game.canvas, 0, 0);
    return copy.getImageData(50, 50, 1, 1).data.join();
  };
  globalThis.level = '${name}';
} }, true);`;

const levelModule = (name) => `import { attach } from 'boing2d/phaser';
import { game } from './game.js';
${level(name)}
import.meta.hot.accept();
import.meta.hot.dispose(() => game.scene.remove('${name}'));`;

export const checkPhaser = (folder) =>
  checkEngine(folder, {
    host: 'phaser',
    script: 'phaser/dist/phaser.min.js',
    imports: "import * as Phaser from 'phaser';",
    start: START,
    level,
    levelModule,
  });
