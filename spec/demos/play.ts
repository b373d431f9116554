import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';

export const BACKENDS = ['canvas2d', 'webgl'];
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 780, height: 360 } };
export const REDUCED_MOTION = { reducedMotion: 'reduce' };

/** As `openPage`, but `page.errors` also collects warnings, since the library gives a correct program none. */
export async function openDemo(path, options) {
  const page = await openPage('/blank.html', options);
  page.on('console', (message) => {
    // The browser's own advice, on a slow GPU for instance, has no arguments.
    if (message.type() === 'warning' && message.args().length) page.errors.push(message.text());
  });
  await page.goto(new URL(path, page.url()).href);
  return page;
}

/** Opens a page of the site's manual, and waits until its script has taken it over. */
export async function openManual(url, options) {
  const page = await openDemo(url, { viewport: { width: 1300, height: 800 }, ...options });
  await page.waitForFunction('Boolean(document.querySelector("#app").__vue_app__)');
  return page;
}

/** Puts the exports of the page's main.ts in `demo`. */
export const exposeDemo = (page) =>
  page.evaluate("import('./main.js').then((exports) => { globalThis.demo = exports; })");

/** Runs `play` on a demo's page, where `demo` holds the exports of its main.ts, and expects no error or warning. */
export async function playDemo(name, backend, play, options = {}) {
  const page = await openDemo(`/demos/${name}/?backend=${backend}&seed=1`, options);
  try {
    await exposeDemo(page);
    await play(page);
    expect(page.errors).to.eql([]);
  } finally {
    await page.close();
  }
}

/** Resolves once the page has drawn that many more frames. */
export const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
