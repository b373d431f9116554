import { expect } from 'chai';
import fc from 'fast-check';
import { damp, dampAngle, describeSpring, Spring } from '../../lib/motion/spring.js';
import reference from '../reference/springs.json' with { type: 'json' };
import { freshCopy, garbagePerFrame, play, unevenFrames } from '../support/frames.js';

const powersOfTen = (min, max) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => 10 ** (n / 1000));
const nearOne = fc.tuple(powersOfTen(-16, -1), fc.constantFrom(-1, 0, 1)).map(([by, side]) => 1 + by * side);
const settings = fc
  .tuple(powersOfTen(-2, 8), fc.oneof(powersOfTen(-3, 4), nearOne))
  .map(([k, ratio]) => ({ k, ratio, d: 2 * ratio * Math.sqrt(k) }));
const exact = (...args) => Object.assign(new Spring(...args), { epsilon: 0 });

describe('Spring', () => {
  it('matches the reference values', () => {
    expect(reference.length).to.be.above(50);
    for (const row of reference) {
      const spring = exact(row.x0, row.k, row.d).to(row.target).kick(row.v0);
      const size = Math.abs(row.x0 - row.target) + Math.abs(row.v0);
      expect(spring.update(row.t), JSON.stringify(row)).to.be.closeTo(row.x, 1e-10 * size);
      expect(spring.v, JSON.stringify(row)).to.be.closeTo(row.v, 1e-9 * size);
    }
  });

  it('moves the same in one frame as in many', () => {
    fc.assert(
      fc.property(settings, unevenFrames(1), ({ k, d }, frames) => {
        const spring = exact(3, k, d).pull(1);
        for (const dt of frames) spring.update(dt);
        expect(spring.x).to.be.closeTo(exact(3, k, d).pull(1).update(1), 1e-9);
      }),
      { numRuns: 1000 },
    );
  });

  it('stays within its pull, never overshoots when overdamped, and comes to rest', () => {
    fc.assert(
      fc.property(settings, fc.array(powersOfTen(-6, 1), { maxLength: 50 }), ({ k, d, ratio }, frames) => {
        const spring = new Spring(0, k, d).pull(1);
        for (const dt of frames) expect(spring.update(dt)).to.be.within(ratio < 1 ? -1 : 0, 1 + 1e-12);
        spring.update(Infinity);
        expect(spring.resting).to.equal(true);
      }),
      { numRuns: 2000 },
    );
  });

  it('goes from 0 to 48 with k 170 and d 130 without overshoot', () => {
    const spring = new Spring(0, 170, 130).to(48);
    for (let i = 0; i < 6000; i++) expect(spring.update(1 / 60)).to.be.within(0, 48);
    expect(spring.x).to.equal(48);
  });

  it('rests on a target that is one rounding away', () => {
    const spring = new Spring(160).to(159.99999999999997);
    expect(spring.update(1 / 60)).to.equal(159.99999999999997);
    expect(spring.resting).to.equal(true);
  });

  it('does not stall beside a target so large that its steps round away', () => {
    const spring = new Spring(1e15, 100, 100).pull(100);
    play(spring, 10, 1000);
    expect(spring.resting).to.equal(true);
  });

  it('does not snap while it speeds through its target, nor ever with epsilon 0', () => {
    const fast = new Spring().kick(10);
    fast.update(1e-9);
    expect(fast.v).to.be.closeTo(10, 1e-6);
    expect(exact().pull(1e-9).update(0.01)).to.be.within(9e-10, 1e-9);
  });

  it('keeps its swing with no damping', () => {
    const spring = new Spring(0, 100, 0).pull(1);
    play(spring, 600);
    expect(Math.hypot(spring.x, spring.v / 10)).to.be.closeTo(1, 1e-9);
    expect(describeSpring(100, 0).settleTime).to.equal(Infinity);
  });

  it('coasts with no stiffness, and stops if it is damped', () => {
    expect(new Spring(1, 0, 0).kick(2).update(3)).to.equal(7);
    const spring = new Spring(1, 0, 4).kick(2);
    play(spring, 10);
    expect(spring.x).to.be.closeTo(1.5, 1e-6);
    expect(spring.v).to.equal(0);
  });

  it('does not jump on a dt of 0, below 0 or NaN while it is retargeted', () => {
    const spring = new Spring();
    for (const [i, dt] of [0, -0.004, Number.NaN, -Infinity].entries()) {
      const x = spring.to(i + 1).update(1 / 60);
      expect(spring.to(i + 50).update(dt)).to.equal(x);
    }
  });

  it('takes a frame of 5 s, or of any length', () => {
    expect(new Spring(0, 100, 5).to(300).update(5)).to.be.closeTo(300, 0.01);
    expect(new Spring(0, 0, 0).kick(1).update(Infinity)).to.equal(1e9);
    expect(new Spring(0, 1e300, 1e300).pull(1).update(1)).to.be.closeTo(Math.exp(-1), 1e-9);
  });

  it('takes up fields assigned in mid-flight, whatever other springs do', () => {
    const springs = Array.from({ length: 200 }, (_, i) => new Spring(0, 50 + (i % 100), 5).pull(1));
    for (const spring of springs) spring.update(0.1);
    for (const [i, spring] of springs.entries()) {
      Object.assign(spring, { x: 2, v: 0, target: 1, k: 100 + i, d: 0 });
      expect(spring.update(0.1)).to.be.closeTo(1 + Math.cos(Math.sqrt(100 + i) / 10), 1e-12);
    }
  });

  it('pulls, kicks, retargets, snaps and tunes', () => {
    const spring = new Spring(1);
    expect(spring).to.include({ x: 1, v: 0, target: 1, k: 100, d: 10, epsilon: 1e-6, resting: true });
    expect(spring.pull(0.5, 200).kick(3).to(4, undefined, 5)).to.include({ x: 1.5, v: 3, k: 200, d: 5 });
    expect(spring.snap()).to.include({ x: 4, resting: true });
    expect(spring.snap(9)).to.include({ x: 9, resting: true });
    for (const [bounce, ratio] of [
      [0, 1],
      [0.3, 0.7],
      [-0.5, 2],
    ]) {
      const { k, d } = spring.tune(0.5, bounce);
      expect(k).to.be.closeTo((4 * Math.PI) ** 2, 1e-9);
      expect(describeSpring(k, d).dampingRatio).to.be.closeTo(ratio, 1e-12);
    }
  });

  it('rejects bad input at the call, before anything changes', () => {
    const spring = new Spring(0, undefined);
    expect(() => new Spring(0, -1)).to.throw(
      RangeError,
      'Spring: k is -1; give a finite number of 0 or more',
    );
    expect(() => new Spring(0, Number.NaN)).to.throw(RangeError, 'k is NaN');
    expect(() => spring.pull(1, 5, -1)).to.throw(RangeError, 'Spring.pull: d is -1');
    expect(() => spring.to('3', 5)).to.throw(TypeError, 'target is "3"');
    expect(() => spring.kick(Infinity)).to.throw(RangeError, 'speed');
    expect(() => spring.snap(null)).to.throw(TypeError, 'x is null');
    expect(() => spring.tune(0)).to.throw(RangeError, 'duration');
    expect(() => spring.tune(1, -1)).to.throw(RangeError, 'bounce');
    expect(() => spring.update()).to.throw(TypeError, 'dt is undefined');
    expect(spring).to.include({ x: 0, k: 100, d: 10, resting: true });
    spring.k = -5;
    expect(() => spring.update(0.1)).to.throw(RangeError, 'k is -5');
  });

  it('words its own error for a value that cannot be converted', () => {
    for (const [value, shown] of [
      [Symbol('s'), 'Symbol(s)'],
      [Object.create(null), 'an object'],
    ]) {
      expect(() => new Spring(0, value)).to.throw(TypeError, `Spring: k is ${shown}; give`);
      expect(() => new Spring().tune(1, value)).to.throw(TypeError, `Spring.tune: bounce is ${shown}; give`);
      expect(() => damp(0, 1, value, 1)).to.throw(TypeError, `damp: halfLife is ${shown}; give`);
    }
  });

  it('comes to rest at its target when its motion is too large for a double', () => {
    const huge = Number.MAX_VALUE;
    for (const spring of [new Spring().pull(huge), new Spring().to(huge), new Spring(-huge).to(huge)]) {
      expect(spring.update(0.1)).to.equal(spring.target);
      expect(spring.resting).to.equal(true);
    }
  });

  it('makes no garbage, with jittered frames and mixed settings', async () => {
    const fresh = await freshCopy('lib/motion/spring.ts');
    const springs = Array.from({ length: 10_000 }, (_, i) => new fresh.Spring(0, 100 + (i % 3), 0).pull(0.5));
    let count = 0;
    const advance = (dt) => {
      for (let i = 0; i < springs.length; i++) springs[i].update(dt);
    };
    expect(garbagePerFrame(() => advance(1 / 60 + (count++ % 7) * 1e-4))).to.be.below(2000);
  });
});

describe('describeSpring', () => {
  it('gives the ratio, the swings a second and the overshoot', () => {
    const { dampingRatio, frequency, overshoot } = describeSpring(100, 10);
    expect(dampingRatio).to.equal(0.5);
    expect(frequency).to.be.closeTo(1.3783, 1e-4);
    expect(new Spring().pull(1).update(0.5 / frequency)).to.be.closeTo(-overshoot, 1e-12);
    expect(describeSpring(100, 20)).to.include({ frequency: 0, overshoot: 0 });
    expect(describeSpring(0, 0)).to.eql({
      dampingRatio: 0,
      frequency: 0,
      overshoot: 0,
      settleTime: Infinity,
    });
    expect(() => describeSpring(1, -1)).to.throw(RangeError, 'describeSpring: d is -1');
  });

  it('gives the last moment at which the spring is 1% away', () => {
    fc.assert(
      fc.property(settings, ({ k, d }) => {
        const { settleTime } = describeSpring(k, d);
        const spring = exact(0, k, d).pull(1);
        expect(Math.abs(spring.update(settleTime))).to.be.closeTo(0.01, 1e-8);
        for (let i = 0; i < 100; i++)
          expect(Math.abs(spring.update(0.1 / Math.sqrt(k)))).to.be.below(0.010001);
      }),
      { numRuns: 500 },
    );
  });
});

describe('damp', () => {
  it('halves the gap each half-life, at any frame rate', () => {
    fc.assert(
      fc.property(unevenFrames(1), (frames) => {
        expect(frames.reduce((x, dt) => damp(x, 8, 0.5, dt), 0)).to.be.closeTo(6, 1e-9);
      }),
    );
  });

  it('stays put with no time, and arrives with no half-life', () => {
    for (const dt of [0, -1, Number.NaN]) expect(damp(0.1, 7, 0, dt)).to.equal(0.1);
    expect(damp(0.1, 7, 0, 0.01)).to.equal(7);
    expect(damp(0.1, 7, 1, Infinity)).to.equal(7);
  });

  it('turns the short way round', () => {
    expect(dampAngle(3, -3, 1, 1)).to.be.closeTo(Math.PI, 1e-12);
    expect(dampAngle(0, 20 * Math.PI - 1, 1, 1)).to.be.closeTo(-0.5, 1e-12);
  });

  it('rejects bad input', () => {
    expect(() => damp(0, 1, -1, 1)).to.throw(RangeError, 'damp: halfLife is -1');
    expect(() => dampAngle(undefined, 1, 1, 1)).to.throw(TypeError, 'dampAngle: from is undefined');
    expect(() => damp(0, 1, 1)).to.throw(TypeError, 'dt is undefined');
  });
});
