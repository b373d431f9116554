import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';

export const BACKENDS = ['canvas2d', 'webgl'];
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Runs `play` on a demo's page, where `demo` holds the exports of its main.ts, and expects no error. */
export async function playDemo(name, backend, play, options = {}) {
  const page = await openPage(`/demos/${name}/?backend=${backend}&seed=1`, options);
  try {
    await page.evaluate("import('./main.js').then((exports) => { globalThis.demo = exports; })");
    await play(page);
    expect(page.errors).to.eql([]);
  } finally {
    await page.close();
  }
}
