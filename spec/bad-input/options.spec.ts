import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';
import { declaredMembers } from './declared.ts';

describe('every call that takes options', () => {
  it('is silent about each that it declares, and throws for any other', async () => {
    const page = await openPage();
    await page.evaluate("import('/spec.js?file=spec/bad-input/misspell.ts').then(() => {})");
    const calls = [];
    for (const [owner, members] of Object.entries(declaredMembers())) {
      const said = await page.evaluate((request) => globalThis.misspell(...request), [owner, members]);
      calls.push(...said.map((call) => ({ owner, ...call })));
    }
    await page.close();
    // A loop's object may hold the game's own state, so only a near miss throws there.
    const isRight = ({ name, warnings, error }) =>
      !warnings.length && (name === 'loop' ? !error : /^\w.* is "unheardOf"; give \w/.test(error));
    expect(page.errors).to.eql([]);
    expect(calls.length).to.be.above(80);
    expect(calls.filter((call) => !isRight(call))).to.eql([]);
  });
});
