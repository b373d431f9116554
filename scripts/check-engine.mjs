// Proves an engine's host from a script tag, and under Vite with hot reload, in a project that has all three installed.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browser.mjs';

/**
 * `start` makes the game, and `imports` is what its module needs for that. A level sets the globals `level`, its name;
 * `probe`, which hits a thing and gives its colour; and `hooks`, which counts what the host has added to the engine.
 */
export async function checkEngine(folder, { host, script, imports, start, level, levelModule }) {
  const write = (file, text) => writeFileSync(join(folder, file), text);
  const tags = [`boing2d/dist/boing.${host}.min.js`, script]
    .map((file) => `<script src="node_modules/${file}"></script>`)
    .join('');
  const program = `const { attach } = Boing.${host}; ${start}${level('tags')}`;
  write('tags.html', `<body>${tags}<script type="module">${program}</script>`);
  write('index.html', '<body><script type="module" src="/level.js"></script>');
  write('game.js', `${imports}\nexport ${start}`);
  write('level.js', levelModule('first'));
  const vite = await import(pathToFileURL(createRequire(join(folder, 'game.js')).resolve('vite')).href);
  // What Vite has cached may be for another engine's page.
  const settings = { logLevel: 'error', optimizeDeps: { force: true }, server: { host: '127.0.0.1' } };
  const server = await vite.createServer({ root: folder, ...settings });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const expectFlash = async (name) => {
      await page.waitForFunction(`globalThis.level === '${name}'`);
      assert.equal(await page.evaluate('probe()'), '255,255,255,255', `no flash in ${host}: ${name}`);
    };
    await page.goto(pathToFileURL(join(folder, 'tags.html')).href);
    await expectFlash('tags');

    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await expectFlash('first');
    const before = await page.evaluate('globalThis.isSamePage = true, hooks()');
    write('level.js', levelModule('second'));
    await expectFlash('second');
    assert.deepEqual(await page.evaluate('[globalThis.isSamePage, hooks()]'), [true, before]);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.close();
  }
}
