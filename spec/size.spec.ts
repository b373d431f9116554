import { expect } from 'chai';
import { importCost } from '../scripts/bundle.mjs';
import { SIZES } from '../scripts/sizes.mjs';

describe('an import, minified and gzipped', () => {
  for (const { names, from = 'boing2d', ceiling } of SIZES) {
    it(`${names} from ${from} is within ${ceiling} B`, async () => {
      expect(await importCost(names, from)).to.be.at.most(ceiling);
    });
  }
});
