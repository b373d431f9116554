import { expect } from 'chai';
import fc from 'fast-check';
import { backOut, bounceOut, circOut, linear, shakeEase } from '../../../lib/motion/easing.js';
import { TweenPool } from '../../../lib/motion/tween.js';
import { soak } from '../../support/soak.js';

const RUNS = { numRuns: soak(200, 1000) };
// Twentieths of a second, so that starts, ends and frame edges often coincide.
const seconds = fc.nat(12).map((n) => n / 20);
const amount = fc.oneof(
  fc.constantFrom(0, 1, -1),
  fc.integer({ min: -300, max: 300 }).map((n) => n / 97),
);
const index = fc.nat(7);

function plans(verbs, reactions) {
  const plan = fc.record({
    verb: fc.constantFrom(...verbs),
    target: fc.nat(1),
    keys: fc.constantFrom(['x'], ['x', 'y'], ['y', 'w'], ['x', 'y', 'w']),
    amount,
    duration: seconds,
    delay: fc.oneof(fc.constant(0), seconds),
    ease: fc.constantFrom(linear, backOut, bounceOut, shakeEase(3)),
    repeat: fc.constantFrom(undefined, undefined, undefined, 1, 3, Infinity),
    waitUntilAfterDelay: fc.boolean(),
    replace: fc.constantFrom(false, false, true),
    after: fc.option(index, { freq: 2 }),
    reaction: fc.constantFrom(undefined, ...reactions),
    other: index,
  });
  return fc.array(plan, { minLength: 1, maxLength: 8 });
}

const effects = {
  moveFrom: (pool, target, values, duration, options) => pool.moveFrom(target, values(), duration, options),
  scaleFrom: (pool, target, values, duration, options) => pool.scaleFrom(target, values(), duration, options),
  pull: (pool, target, values, _, { delay, after, onComplete }) =>
    pool.pull(target, values(), { delay, after, onComplete, k: 900, d: 50, epsilon: 1e-3 }),
  bob: (pool, target, values, duration, options) =>
    pool.moveBy(target, values(), duration, { ...options, yoyo: true }),
  throb: (pool, target, values, duration, options) =>
    pool.scaleBy(target, values(), duration, { ...options, yoyo: true }),
  jelly: (pool, target, values, duration, options) =>
    pool.keyframes(
      target,
      [
        { values: values(), duration },
        { values: values(1), duration },
      ],
      { ...options, mode: 'scale' },
    ),
};
const verbs = {
  ...effects,
  to: (pool, target, values, duration, options) => pool.to(target, values(), duration, options),
  moveBy: (pool, target, values, duration, options) => pool.moveBy(target, values(), duration, options),
  scaleBy: (pool, target, values, duration, options) => pool.scaleBy(target, values(), duration, options),
  fade: (pool, target, _, duration, options) => pool.fade(target, 0, 1, duration, { ...options, key: 'w' }),
  springTo: (pool, target, values, _, { delay, after, onComplete }) =>
    pool.springTo(target, values(), { delay, after, onComplete }),
  path: (pool, target, values, duration, options) =>
    pool.keyframes(
      target,
      [
        { values: values(2), duration },
        { values: values(), duration },
      ],
      options,
    ),
};

/** Starts the planned tweens, spread over `pools`. Completions are logged, and set off the planned reactions. */
function perform(pools, targets, list, log = []) {
  const handles = [];
  const start = (plan, pool, extra) => {
    const { verb, keys, duration, delay, ease, repeat, waitUntilAfterDelay, replace } = plan;
    const values = (value = plan.amount) => Object.fromEntries(keys.map((key) => [key, value]));
    const options = { delay, ease, repeat, waitUntilAfterDelay, replace, name: verb, ...extra };
    return verbs[verb](pool, targets[plan.target], values, duration, options);
  };
  for (const [i, plan] of list.entries()) {
    const pool = pools[i % pools.length];
    const onComplete = () => {
      const other = handles[plan.other];
      log.push(i);
      if (plan.reaction === 'throw') throw new EvalError('planned');
      if (plan.reaction === 'start') start(list[plan.other % list.length], pool, {});
      else if (plan.reaction === 'clear') pool.clear();
      else if (plan.reaction === 'setBase') pool.setBase(targets[0], { x: 7 });
      else other?.[plan.reaction]();
    };
    const after = pools.length > 1 ? undefined : handles[plan.after];
    handles.push(start(plan, pool, { after, onComplete: plan.reaction && onComplete }));
  }
  return handles;
}

function despitePlannedErrors(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
  }
}

describe('TweenPool promise 1: any frame rate, same motion', () => {
  const anything = plans(Object.keys(verbs), [
    'throw',
    'start',
    'cancel',
    'finish',
    'pause',
    'resume',
    'setBase',
    'clear',
  ]);
  const play = (list, frames, prepare?) => {
    const pool = new TweenPool();
    const targets = [0, 1].map(() => ({ x: 3, y: -0.7, w: 1 }));
    const log = [];
    prepare?.(pool, targets);
    const handles = perform([pool], targets, list, log);
    for (const dt of frames) despitePlannedErrors(() => pool.update(dt));
    return {
      values: targets.flatMap(Object.values),
      events: [log, handles.map((h) => [h.done, h.completed])],
    };
  };
  const expectSame = (a, b) => {
    expect(a.events).to.eql(b.events);
    for (const [i, value] of a.values.entries())
      expect(value).to.be.closeTo(b.values[i], 1e-6 * (1 + Math.abs(value)));
  };

  it('gives the same values and callbacks for any cutting of a second', () => {
    const steady = fc.constantFrom(30, 60, 240).map((hz) => Array(hz).fill(1 / hz));
    const ragged = fc.array(fc.nat(99), { maxLength: 30 }).map((parts) => {
      const total = parts.reduce((sum, part) => sum + part, 1);
      return [...parts, 1].map((part) => part / total);
    });
    fc.assert(
      fc.property(anything, fc.oneof(steady, ragged), (list, frames) =>
        expectSame(play(list, frames), play(list, [1])),
      ),
      RUNS,
    );
  });

  it('gives the same whether or not a tween has its target to itself', () => {
    const crowd = (pool, targets) => targets.map((target) => pool.to(target, {}, 9));
    fc.assert(
      fc.property(anything, fc.array(seconds, { maxLength: 4 }), (list, frames) =>
        expectSame(play(list, frames), play(list, frames, crowd)),
      ),
      RUNS,
    );
  });

  it('clears in the same order whichever storage was free', () => {
    const ends = [[1], [0.2, 0.8]].map((frames) => {
      const pool = new TweenPool();
      const o = { alpha: 1 };
      pool.to({}, {}, 0.1);
      pool.fade(o, 0, 1, 1);
      pool.to({}, {}, 0.25, { onComplete: () => pool.moveBy(o, { alpha: 4 }, 1) });
      pool.to({}, {}, 0.5, { onComplete: () => pool.clear() });
      for (const dt of frames) pool.update(dt);
      return o.alpha;
    });
    expect(ends[0]).to.be.closeTo(ends[1], 1e-9);
  });

  it('keeps the same of a tween paused at its start, whether or not a frame showed it', () => {
    const ends = [[1], [0.25, 0.75]].map((frames) => {
      const pool = new TweenPool();
      const o = { x: 0 };
      pool.moveBy(o, { x: 4 }, 1, { ease: shakeEase(3) }).pause();
      pool.to({}, {}, 0.5, { onComplete: () => pool.clear() });
      for (const dt of frames) pool.update(dt);
      return o.x;
    });
    expect(ends[0]).to.equal(ends[1]);
  });

  it('never gives an ease a t outside 0..1', () => {
    const pool = new TweenPool();
    const o = { x: 0 };
    pool.to({}, {}, 1 + 5e-10, { onComplete: () => pool.to(o, { x: 1 }, 1, { ease: circOut }) });
    pool.update(1);
    expect([o.x, pool.size]).to.eql([0, 1]);
  });
});

describe('TweenPool promise 2: effects come home', () => {
  const piles = plans(Object.keys(effects), ['throw', 'start', 'cancel', 'finish', 'pause', 'clear']);
  const moves = fc.array(
    fc.tuple(seconds, index, fc.constantFrom('progress', 'cancel', 'finish', 'pause', 'trim')),
  );
  const home = fc.double({ min: -1e4, max: 1e4, noNaN: true });
  const backedBy = (cells, filter = (value) => value) => {
    const target = {};
    for (const [i, key] of ['x', 'y', 'w'].entries()) {
      Object.defineProperty(target, key, {
        enumerable: true,
        get: () => cells[i],
        set: (value) => cells.fill(filter(value), i, i + 1),
      });
    }
    return target;
  };
  const kinds = {
    'plain objects': () => ({ x: 0, y: 0, w: 0 }),
    'a Float32Array': () => backedBy(new Float32Array(3)),
    'a Uint8Array, which wraps': () => backedBy(new Uint8Array(3)),
    'setters that clamp': () => backedBy([0, 0, 0], (value) => Math.min(Math.max(value, -1), 1)),
  };
  const play = (make, poolCount, value, list, steps) => {
    const pools = Array.from({ length: poolCount }, () => new TweenPool());
    const targets = [make(), make()].map((target) => Object.assign(target, { x: value, y: value / 3, w: 1 }));
    const before = targets.flatMap(Object.values);
    const handles = perform(pools, targets, list);
    for (const [dt, which, action] of steps) {
      for (const pool of pools) despitePlannedErrors(() => pool.update(dt));
      if (action === 'trim') pools[0].trim();
      else if (action !== 'progress') despitePlannedErrors(() => handles[which]?.[action]());
    }
    for (const pool of pools) pool.clear();
    return targets.flatMap(Object.values).map((after, i) => after - before[i]);
  };

  for (const [name, make] of Object.entries(kinds)) {
    it(`leaves ${name} exactly where they were`, () => {
      fc.assert(
        fc.property(home, piles, moves, (...args) => play(make, 1, ...args).every((drift) => drift === 0)),
        RUNS,
      );
    });
  }

  it('comes home within rounding from several pools', () => {
    const offsets = plans(['moveFrom', 'pull', 'bob'], ['throw', 'start', 'cancel']);
    for (const list of [offsets, piles]) {
      fc.assert(
        fc.property(amount, list, moves, (...args) =>
          play(kinds['plain objects'], 2, ...args).every((drift) => Math.abs(drift) < 1e-9),
        ),
        RUNS,
      );
    }
  });
});
