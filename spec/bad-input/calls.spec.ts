import { expect } from 'chai';
import fc from 'fast-check';
import { openPage } from '../support/browser.mjs';
import { declaredMembers } from './declared.ts';
import { EXAMPLES } from './examples.ts';

describe('a bad value, in any argument, option or setter', () => {
  let page;

  before(async () => {
    page = await openPage();
    await page.evaluate("import('/spec.js?file=spec/bad-input/probe.ts').then(() => {})");
  });

  after(() => page.close());

  for (const owner of Object.keys(EXAMPLES).filter((name) => Object.keys(EXAMPLES[name]).length)) {
    it(`${owner}: gets the documented result or a clear error, and spoils nothing`, async () => {
      const { calls, faults } = await page.evaluate(
        (request) => globalThis.probe(...request),
        [owner, declaredMembers()[owner], fc.readConfigureGlobal().seed],
      );
      // Junk that is taken for a URL is not found, which the browser logs.
      faults.push(...page.errors.splice(0).filter((error) => !error.startsWith('Failed to load resource')));
      expect(calls).to.be.above(0);
      expect(faults.length, `\n${faults.join('\n')}\n`).to.equal(0);
    });
  }
});
