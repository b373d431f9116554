import { expect } from 'chai';
import { NAMES as FILTERS } from '../filters/scenes.js';
import { openPage } from '../support/browser.mjs';
import { declaredMembers } from './declared.ts';

/** These throw for an unknown option. */
const STRICT = [
  'checkSpring',
  'assertSpring',
  'checkSmoothing',
  'assertSmoothing',
  'checkFrameRates',
  'assertFrameRates',
  'checkFrameRatesAsync',
  'assertFrameRatesAsync',
  'attach',
  'pixelText',
  'synth',
  'Counter',
  'FlashMeter',
  'springyAll',
  'filtered',
  'RenderTarget',
  ...FILTERS,
];
const STRICT_MEMBERS =
  /^Juice(Core)?\.(play|static headless)$|^JuiceCore\.new$|^RenderTarget\.paint$|^Timeline\./;

describe('every call that takes options', () => {
  it('is silent about each that it declares, and warns once of any other', async () => {
    const page = await openPage();
    await page.evaluate("import('/spec.js?file=spec/bad-input/misspell.ts').then(() => {})");
    const calls = [];
    for (const [owner, all] of Object.entries(declaredMembers())) {
      const members = all.filter(
        ({ name }) =>
          !STRICT.includes(name === 'new' ? owner : name) && !STRICT_MEMBERS.test(`${owner}.${name}`),
      );
      const said = await page.evaluate((request) => globalThis.misspell(...request), [owner, members]);
      calls.push(...said.map((call) => ({ owner, ...call })));
    }
    await page.close();
    // A loop's object may hold the game's own state, so only a near miss warns there.
    const isRight = ({ name, valid, misspelt }) => !valid.length && misspelt.length === +(name !== 'loop');
    expect(page.errors).to.eql([]);
    expect(calls.length).to.be.above(50);
    expect(calls.filter((call) => !isRight(call))).to.eql([]);
  });
});
