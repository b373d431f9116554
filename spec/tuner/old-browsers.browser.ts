// The oldest browsers of the README, imitated: CSS that they lack is misspelt, so that this browser drops it as they would.
import { expect } from 'chai';
import { closeTabs, openTab } from './tabs.js';

/** By MDN's data, Chrome 104, Firefox 119 or Safari 17 lacks each of these. */
const TOO_NEW =
  /(?<=\d)([dsl]v|cq)(h|w|i|b|min|max)\b|(?<=\d)r?lh\b|:has\b|color-mix|light-dark|ok(lch|lab)|subgrid|text-wrap|@(container|scope|starting-style)|&/g;

const AS_OLD = `{
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (css) { replaceSync.call(this, css.replace(${TOO_NEW}, '$&x')); };
}`;
/** It is too long for any screen, and has a step whose bar is a name. */
const LONG = `juice.define('hit', {steps: [{do: 'emit', name: 'ouch'}, ...Array(24).fill({do: 'boing'})]})`;

async function looks(before, width, height) {
  await openTab('', `${before}; ${LONG}`);
  const frame = Object.assign(document.querySelector('iframe'), { width, height });
  frame.getBoundingClientRect();
  const root = frame.contentDocument.querySelector('boing-tuner').shadowRoot;
  const { top, bottom } = root.querySelector('aside').getBoundingClientRect();
  const { color, textIndent } = frame.contentWindow.getComputedStyle(root.querySelector('.bar'));
  const rows = root.querySelector('.rows').clientHeight;
  closeTabs();
  return { top, bottom, rows, color, textIndent };
}

describe('the tuner in the oldest browsers', () => {
  afterEach(closeTabs);

  for (const [width, height] of [
    [900, 650],
    [390, 640],
    [780, 360],
  ]) {
    it(`fits ${width} × ${height}, and looks as it does in new ones`, async () => {
      const old = await looks(AS_OLD, width, height);
      expect(old.top).to.be.at.least(0);
      expect(old.bottom).to.be.at.most(height + 0.5);
      expect(old.textIndent).to.equal('12px');
      expect(old).to.eql(await looks('', width, height));
    });
  }
});
