import { describeSpring, Spring } from 'boing2d';
import { frameTimes, springSettings } from 'boing2d/testing';
import { expect } from 'chai';
import fc from 'fast-check';
import { soak } from '../support/soak.js';
import { WIDE } from './wide.mjs';

const amount = fc.integer({ min: -1000, max: 1000 });
const free = (k, d) => Object.assign(new Spring(0, k, d), { epsilon: 0 });

describe('Spring, over wide ranges', () => {
  it('never gains energy', () => {
    const law = fc.property(
      springSettings(WIDE),
      frameTimes(WIDE.dt),
      amount,
      amount,
      ({ k, d }, frames, x, v) => {
        const spring = new Spring(0, k, d).pull(x).kick(v);
        const energy = () => k * spring.x ** 2 + spring.v ** 2;
        return frames.every((dt) => {
          const before = energy();
          spring.update(dt);
          return energy() <= before * (1 + 1e-12);
        });
      },
    );
    fc.assert(law, { numRuns: soak(200, 1000) });
  });

  it('is retargeted without a jump in place or speed', () => {
    const law = fc.property(
      springSettings(WIDE),
      frameTimes(WIDE.dt, 9),
      amount,
      ({ k, d }, frames, target) => {
        const spring = free(k, d).pull(100);
        for (const dt of frames) spring.update(dt);
        const { x, v } = spring;
        expect(spring.to(target)).to.include({ x, v });
        // In a moment, the speed changes by at most the force times that moment.
        const dt = 1e-4 / Math.max(d, Math.sqrt(k));
        const change = 1.01 * dt * (k * Math.abs(x - target) + d * Math.abs(v) + k * Math.abs(v) * dt);
        expect(spring.update(dt)).to.be.closeTo(x + v * dt, change * dt + 1e-12);
        expect(spring.v).to.be.closeTo(v, change + 1e-300);
      },
    );
    fc.assert(law, { numRuns: soak(200, 1000) });
  });

  it('swings, overshoots and settles as describeSpring says', () => {
    const law = fc.property(springSettings({ k: WIDE.k, dampingRatio: [0.02, 1e4] }), ({ k, d }) => {
      const { frequency, overshoot, settleTime } = describeSpring(k, d);
      const spring = free(k, d).pull(1);
      const dt = settleTime / 10_000;
      let [lowest, lowestAt, lastFar] = [0, 0, 0];
      for (let step = 1; step <= 30_000; step++) {
        const x = spring.update(dt);
        if (x < lowest) [lowest, lowestAt] = [x, step * dt];
        if (Math.abs(x) > 0.01) lastFar = step * dt;
      }
      expect(lastFar).to.be.closeTo(settleTime, 1.5 * dt);
      expect(-lowest).to.be.closeTo(overshoot, 1e-4);
      if (overshoot > 1e-4) expect(lowestAt).to.be.closeTo(0.5 / frequency, dt);
    });
    fc.assert(law, { numRuns: soak(40, 200) });
  });
});
