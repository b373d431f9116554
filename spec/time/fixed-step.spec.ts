import { loop } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';

/** Runs a loop on a screen of `hz` whose timestamps are rounded to `grain` ms. Returns the updates of each frame. */
function updatesOn({ hz, step, grain, seconds, start = 0 }, each?) {
  let frame;
  let updates = 0;
  globalThis.requestAnimationFrame = (callback) => {
    frame = callback;
  };
  try {
    const { clock } = loop({
      step,
      update: () => updates++,
      draw: (alpha) => each?.(alpha, clock.time - updates * step),
    });
    return Array.from({ length: hz * seconds }, (_, i) => {
      const before = updates;
      frame(Math.round((start + (1000 * i) / hz) / grain) * grain);
      return updates - before;
    }).slice(1);
  } finally {
    delete globalThis.requestAnimationFrame;
  }
}

describe('a loop with a fixed step', () => {
  it('keeps an even rhythm where steps and frames divide each other, however timestamps are rounded', () => {
    // biome-ignore format: a table
    const rates = fc.constantFrom([60, 60], [60, 120], [60, 240], [60, 30], [60, 20], [120, 60], [120, 120], [144, 144], [240, 60]);
    const screens = fc.property(rates, fc.constantFrom(0.1, 1), fc.nat(9999), ([hz, steps], grain, start) => {
      const updates = updatesOn({ hz, step: 1 / steps, grain, seconds: 5, start: start / 7 });
      const even = updates.map((_, i) => Math.floor(((i + 1) * steps) / hz) - Math.floor((i * steps) / hz));
      expect(updates.join('')).to.equal(even.join(''));
    });
    fc.assert(screens);
  });

  for (const hz of [59.94, 60.05, 75, 144]) {
    it(`stays within a step of real time for an hour at ${hz} Hz`, () => {
      let [worst, least, most] = [0, 0, 0];
      const updates = updatesOn({ hz, step: 1 / 60, grain: 0.1, seconds: 3600 }, (alpha, behind) => {
        [worst, least, most] = [
          Math.max(worst, Math.abs(behind)),
          Math.min(least, alpha),
          Math.max(most, alpha),
        ];
      });
      expect([worst < 1 / 60, least, most <= 1]).to.eql([true, 0, true]);
      // Only the frames that the difference in rates calls for get another number of updates.
      expect(updates.filter((count) => count !== 1).length).to.be.closeTo(Math.abs(hz - 60) * 3600, 2);
    });
  }
});
