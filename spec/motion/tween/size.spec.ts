import { expect } from 'chai';
import { importCost } from '../../../scripts/bundle.mjs';

describe('TweenPool size', () => {
  it('costs at most 6,500 bytes with one easing', async () => {
    expect(await importCost('TweenPool, quadOut')).to.be.at.most(6500);
  });
});
