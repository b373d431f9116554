// A small attached game in a page of its own, whose frames come only from `tick`.
import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';

export const KEY = 'boing2d.tuner:/game.html';

function rig() {
  const requests = new Map();
  let [now, id] = [0, 0];
  // Taken before `attach` wraps it, so that it reads the effects too.
  const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => requests.set(++id, callback) && id;
  globalThis.cancelAnimationFrame = (request) => requests.delete(request);
  /** Runs frames, and returns a digest of the canvas after each. */
  globalThis.tick = async (count = 1) => {
    const digests = [];
    while (count--) {
      now += 1000 / 60;
      for (const [request, callback] of [...requests]) if (requests.delete(request)) await callback(now);
      const copy = new OffscreenCanvas(240, 160).getContext('2d', { willReadFrequently: true });
      drawImage.call(copy, document.querySelector('canvas'), 0, 0);
      const pixels = new Int32Array(copy.getImageData(0, 0, 240, 160).data.buffer);
      digests.push(pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0));
    }
    return digests;
  };
}

function game() {
  const context = document.querySelector('canvas').getContext('2d');
  Object.assign(globalThis, { enemy: { x: 100, y: 60, w: 40, h: 40 }, steps: 0, heard: [] });
  for (const type of ['keydown', 'keyup', 'mousedown', 'pointerup', 'mouseup', 'click'])
    document.addEventListener(
      type,
      (event) => heard.push(`${type} ${event.key ?? ''}`.trim()),
      type.startsWith('key'),
    );
  (function frame() {
    steps++;
    context.fillStyle = '#123';
    context.fillRect(0, 0, 240, 160);
    context.fillStyle = '#3c8';
    if (!enemy.isDead) context.fillRect(enemy.x, enemy.y, enemy.w, enemy.h);
    requestAnimationFrame(frame);
  })();
}

/**
 * Runs `play` on the game, under a policy that allows no inline script or style, and expects no error. `before` is a
 * script to run before the tuner opens, and `after` one to run after.
 */
export async function playGame(
  play,
  { before = '', after = '', tuner = true, css = '', page: options = {} } = {},
) {
  const page = await openPage('/blank.html', {
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const scripts = ['rig', 'boing.attach.min', ...(tuner ? ['boing.tuner.min'] : []), 'game'];
  const files = {
    'game.html': `<!doctype html><meta name="viewport" content="width=device-width"><link rel="stylesheet" href="game.css">
      <meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:"><link rel="icon" href="data:,">
      <canvas width="240" height="160"></canvas>${scripts.map((name) => `<script src="${name}.js"></script>`).join('')}`,
    'game.css': css || ' ',
    'rig.js': `(${rig})()`,
    'game.js': `var juice = Boing.attach({seed: 1}); ${before}; var tuner = Boing.tune?.(juice); ${after}; (${game})()`,
  };
  for (const [name, body] of Object.entries(files)) {
    const contentType = `text/${name.split('.')[1].replace('js', 'javascript')}; charset=utf-8`;
    await page.route(`**/${name}`, (route) => route.fulfill({ body, contentType }));
  }
  try {
    await page.goto(new URL('/game.html', page.url()).href);
    await page.evaluate('tick(2)');
    const result = await play(page);
    expect(page.errors).to.eql([]);
    return result;
  } finally {
    await page.close();
  }
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const status = (page) => page.locator('.status').textContent();
export const stepNames = (page) => page.locator('li .name').allTextContents();
export const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);
export const storedSteps = async (page) => JSON.parse(await stored(page)).recipes.hit.steps;

export async function type(page, field, text) {
  const box = page.getByRole('textbox', { name: field, exact: true });
  await box.fill(text);
  await box.press('Enter');
}

/** Presses a button that copies, and returns the clipboard. */
export async function copy(page, name) {
  await press(page, name);
  await page.getByText('Copied').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}
