import { expect } from 'chai';
import { importCost } from '../scripts/bundle.mjs';
import { SIZES } from '../scripts/sizes.mjs';

describe('an import, minified and gzipped', () => {
  for (const { names, budget } of SIZES) {
    it(`${names} is within ${budget} B`, async () => {
      expect(await importCost(names)).to.be.at.most(budget);
    });
  }
});
