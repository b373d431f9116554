import { expect } from 'chai';
import { serve } from '../../scripts/serve.mjs';
import { openPage } from '../support/browser.mjs';

const DOT =
  '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><circle cx="8" cy="8" r="8"/></svg>';

describe('recipes, on a sprite from another origin', () => {
  let page;
  let other;

  before(async () => {
    [page, other] = await Promise.all([
      openPage(),
      serve(import.meta.dirname, { routes: { '/dot.svg': () => DOT } }),
    ]);
    await page.evaluate("import('/spec.js?file=spec/recipes/tainted-page.ts').then(() => {})");
  });

  after(() => {
    other.close();
    return page.close();
  });

  for (const host of ['context', 'canvas2d', 'webgl', 'overlay']) {
    it(`play on ${host}, where its ghost is ${host === 'webgl' ? 'a plain box' : 'its picture'}`, async () => {
      const drawn = await page.evaluate(
        (args) => globalThis.playTainted(...args),
        [`${other.url}/dot.svg`, host],
      );
      expect([drawn, page.errors]).to.eql([1, []]);
    });
  }
});
