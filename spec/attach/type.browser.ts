import { attach, Juice, JuiceCore } from 'boing2d';
import { expect } from 'chai';

describe('what attach returns', () => {
  it('is a Juice, and so a JuiceCore', () => {
    const [attached, whole] = [attach({ time: false }), Juice.headless()];
    attached.dispose();
    expect([attached, whole, {}, null].map((each) => each instanceof JuiceCore)).to.eql([
      true,
      true,
      false,
      false,
    ]);
    expect([attached, whole].map((each) => each instanceof Juice)).to.eql([true, true]);
  });
});
