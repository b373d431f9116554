// Proves `boing2d/phaser` in a project that has the package, Phaser and Vite installed.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browser.mjs';

const START = `const game = await new Promise((postBoot) =>
  new Phaser.Game({ type: Phaser.WEBGL, width: 100, height: 100, audio: { noAudio: true }, callbacks: { postBoot } }));`;

/** A teal square. `probe` hits it, and tells the colour in the middle. */
const level = (name) => `
game.scene.add('${name}', { create() {
  const square = this.add.rectangle(50, 50, 40, 40, 0x008080);
  const juice = attach(this);
  globalThis.listeners = () => game.events.listenerCount('step');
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
import { game } from './phaser-game.js';
${level(name)}
import.meta.hot.accept();
import.meta.hot.dispose(() => game.scene.remove('${name}'));`;

async function expectFlash(page, name) {
  await page.waitForFunction(`globalThis.level === '${name}'`);
  assert.equal(await page.evaluate('probe()'), '255,255,255,255', `no flash in Phaser: ${name}`);
}

export async function checkPhaser(folder) {
  const write = (file, text) => writeFileSync(join(folder, file), text);
  const tags = ['boing2d/dist/boing.phaser.min.js', 'phaser/dist/phaser.min.js']
    .map((file) => `<script src="node_modules/${file}"></script>`)
    .join('');
  write(
    'tags.html',
    `<body>${tags}<script type="module">const { attach } = Boing.phaser; ${START}${level('tags')}</script>`,
  );
  write('index.html', '<body><script type="module" src="/scene.js"></script>');
  write('phaser-game.js', `import * as Phaser from 'phaser';\nexport ${START}`);
  write('scene.js', levelModule('first'));
  const vite = await import(pathToFileURL(createRequire(join(folder, 'scene.js')).resolve('vite')).href);
  // What Vite has cached is for another engine's page.
  const settings = { logLevel: 'error', optimizeDeps: { force: true }, server: { host: '127.0.0.1' } };
  const server = await vite.createServer({ root: folder, ...settings });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(pathToFileURL(join(folder, 'tags.html')).href);
    await expectFlash(page, 'tags');

    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await expectFlash(page, 'first');
    const before = await page.evaluate('globalThis.isSamePage = true, listeners()');
    write('scene.js', levelModule('second'));
    await expectFlash(page, 'second');
    assert.deepEqual(await page.evaluate('[globalThis.isSamePage, listeners()]'), [true, before]);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.close();
  }
}
