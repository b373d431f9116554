// Proves `boing2d/pixi` in a project that has the package, PixiJS and Vite installed.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browser.mjs';

const START = `const app = new PIXI.Application();
await app.init({ width: 100, height: 100 });
document.body.append(app.canvas);`;

/** A teal square. `probe` hits it, and tells which level this is and the colour in the middle. */
const level = (name) => `
const world = app.stage.addChild(new PIXI.Container());
const square = world.addChild(new PIXI.Graphics().rect(30, 30, 40, 40).fill('teal'));
const juice = attach(app, { world });
globalThis.wrappers = () => app.renderer.runners.destroy.items.length;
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
import { app } from './app.js';
${level(name)}
import.meta.hot.accept();
import.meta.hot.dispose(() => world.destroy({ children: true }));`;

async function expectFlash(page, name) {
  await page.waitForFunction(`globalThis.level === '${name}'`);
  assert.equal(await page.evaluate('probe()'), '255,255,255,255', `no flash in PixiJS: ${name}`);
}

export async function checkPixi(folder) {
  const write = (file, text) => writeFileSync(join(folder, file), text);
  const tags = ['boing2d/dist/boing.pixi.min.js', 'pixi.js/dist/pixi.min.js']
    .map((file) => `<script src="node_modules/${file}"></script>`)
    .join('');
  write(
    'tags.html',
    `<body>${tags}<script type="module">const { attach } = Boing.pixi; ${START}${level('tags')}</script>`,
  );
  write('index.html', '<body><script type="module" src="/level.js"></script>');
  write('app.js', `import * as PIXI from 'pixi.js';\nexport ${START}`);
  write('level.js', levelModule('first'));
  const vite = await import(pathToFileURL(createRequire(join(folder, 'app.js')).resolve('vite')).href);
  const server = await vite.createServer({ root: folder, logLevel: 'error', server: { host: '127.0.0.1' } });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(pathToFileURL(join(folder, 'tags.html')).href);
    await expectFlash(page, 'tags');

    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await expectFlash(page, 'first');
    const before = await page.evaluate('globalThis.isSamePage = true, wrappers()');
    write('level.js', levelModule('second'));
    await expectFlash(page, 'second');
    assert.deepEqual(await page.evaluate('[globalThis.isSamePage, wrappers()]'), [true, before]);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.close();
  }
}
