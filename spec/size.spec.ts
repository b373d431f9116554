import { expect } from 'chai';
import { importCost } from '../scripts/bundle.mjs';
import { SIZES } from '../scripts/sizes.mjs';

describe('an import, minified and gzipped', () => {
  for (const { names, budget, ceiling } of SIZES) {
    const claim = ceiling
      ? `misses its budget of ${budget} B, and has not grown past ${ceiling}`
      : `is within ${budget}`;
    it(`${names} ${claim} B`, async () => {
      expect(await importCost(names)).to.be.within(ceiling ? budget : 0, ceiling ?? budget);
    });
  }
});
