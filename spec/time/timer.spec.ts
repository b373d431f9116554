import { expect } from 'chai';
import fc from 'fast-check';
import { TimerPool } from '../../lib/time/timer.js';
import { freshCopy, garbagePerFrame, play, unevenFrames } from '../support/frames.js';

const twentieths = (min) => fc.integer({ min, max: 24 }).map((n) => n / 20);
const plans = fc.array(
  fc.record({
    verb: fc.constantFrom('after', 'every', 'during', 'cooldown', 'script'),
    seconds: twentieths(1),
    deed: fc.constantFrom('none', 'cancel', 'pause', 'resume', 'throw', 'start', 'cancelName'),
    other: fc.nat(11),
    delay: twentieths(0),
  }),
  { maxLength: 12 },
);

/** Runs timers whose callbacks meddle with each other, and tells what happened. */
function outcome(plan, frames) {
  const timers = new TimerPool();
  const log = [];
  const handles = plan.map(({ verb, seconds, deed, other, delay }, i) => {
    const options = { name: `group ${i % 3}` };
    const act = () => {
      log.push(i);
      if (deed === 'throw') throw new Error('planned');
      if (deed === 'start') timers.after(delay, () => log.push(`child of ${i}`));
      if (deed === 'cancelName') timers.cancel(`group ${other % 3}`);
      handles[other % plan.length][deed]?.();
    };
    if (verb === 'during') return timers.during(seconds, () => {}, { ...options, onComplete: act });
    if (verb === 'cooldown') return timers.cooldown(seconds, () => true, act, options);
    if (verb !== 'script') return timers[verb](seconds, act, options);
    return timers.script(function* () {
      yield seconds;
      act();
      yield delay;
      act();
    }, options);
  });
  for (const dt of frames) {
    try {
      timers.update(dt);
    } catch (error) {
      expect(error.message).to.equal('planned');
    }
  }
  return { log, size: timers.size, states: handles.map((timer) => [timer.done, timer.remaining.toFixed(6)]) };
}

describe('TimerPool', () => {
  let timers = new TimerPool();
  let log = [];
  const note = (value) => () => log.push(value);
  const record = (...values) => log.push(values.length > 1 ? values : values[0]);

  beforeEach(() => {
    timers = new TimerPool();
    log = [];
  });

  it('does the same in one frame as in many, with callbacks that cancel, pause, start and throw', () => {
    fc.assert(
      fc.property(plans, unevenFrames(2), (plan, frames) => {
        expect(outcome(plan, frames)).to.eql(outcome(plan, [2]));
      }),
      { numRuns: 1000 },
    );
  });

  it('fires in order of due time, then of creation, whichever are cancelled', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(twentieths(0), fc.boolean()), { size: 'large' }), (rows) => {
        log = [];
        const handles = rows.map(([delay], i) => timers.after(delay, note(i)));
        for (const [i, handle] of handles.entries()) if (!rows[i][1]) handle.cancel();
        timers.trim();
        timers.update(2);
        expect(log).to.eql(
          [...rows.keys()].filter((i) => rows[i][1]).sort((a, b) => rows[a][0] - rows[b][0]),
        );
      }),
    );
  });

  it('takes times a rounding apart as equal', () => {
    timers.every(0.1, record);
    timers.after(0.3, note('after'));
    play(timers, 0.3);
    expect(log).to.eql([1, 2, 3, 'after']);
  });

  it('fires only the first of ten that each clear the pool', () => {
    for (let i = 0; i < 10; i++) timers.after(1, () => log.push(i) && timers.clear());
    timers.update(1);
    expect(log).to.eql([0]);
    expect(timers.size).to.equal(0);
  });

  it('keeps time for a minute at any frame rate', () => {
    for (const hz of [1 / 60, 7, 30, 60, 144, 240]) {
      const pool = new TimerPool();
      let rearmed = 0;
      const rearm = () => pool.after(0.11, () => ++rearmed && rearm());
      const beat = pool.every(0.125, () => {}, { times: 480 });
      rearm();
      play(pool, 60 - 1 / hz, hz);
      expect(beat.done).to.equal(false);
      pool.update(1 / hz);
      expect([beat.completed, rearmed]).to.eql([true, 545]);
    }
  });

  it('fires on the very frame for an hour at 144 Hz', () => {
    let frame = 0;
    const rearm = () => timers.after(1 / 12, () => log.push(frame) && rearm());
    const seconds = [];
    timers.every(1, () => seconds.push(frame));
    rearm();
    for (frame = 1; frame <= 3600 * 144; frame++) timers.update(1 / 144);
    expect(seconds).to.eql(Array.from({ length: 3600 }, (_, i) => 144 * (i + 1)));
    expect(log).to.eql(Array.from({ length: 43_200 }, (_, i) => 12 * (i + 1)));
  });

  it('fires every millisecond at 60 Hz', () => {
    timers.every(0.001, record, { times: 500 });
    play(timers, 0.6);
    expect(log).to.have.length(500);
  });

  it('catches up 1,000 firings, drops the rest and keeps the beat', () => {
    const timer = timers.every(0.01, record);
    timers.update(100.004);
    expect(log).to.have.length(1000);
    expect(timer.remaining).to.be.closeTo(0.006, 1e-8);
    timers.update(Infinity);
    expect(log).to.have.length(2000);
    timer.cancel();
    const later = timers.after(1, () => {});
    play(timers, 1);
    expect(later.done).to.equal(true);
  });

  it('stops an endless chain of zero delays after 1,000 generations an update', () => {
    const again = () => timers.after(0, () => log.push(0) && again());
    again();
    play(timers, 2 / 60);
    expect(log).to.have.length(2000);
  });

  it('fires a zero delay in the next update, and otherwise stands still on a dt of 0, below 0 or NaN', () => {
    timers.after(0, note('now'));
    timers.when(() => true, note('when'));
    const timer = timers.during(1, record);
    expect(log).to.eql([]);
    for (const dt of [0, -1, Number.NaN]) timers.update(dt);
    expect(log).to.eql(['now']);
    expect(timer.remaining).to.equal(1);
  });

  it('counts, starts early on request and completes', () => {
    timers.every(1, record, { times: 2, immediate: true, onComplete: note('end') });
    timers.every(1, note('never'), { times: 0, onComplete: note('none') });
    timers.update(1);
    expect(log).to.eql([1, 'none', 2, 'end']);
  });

  it('hands `during` exactly its duration, from the moment it started', () => {
    timers.after(0.25, () => timers.during(1, record, { onComplete: note('end') }));
    play(timers, 2, 2);
    expect(log).to.eql([[0.25, 0.25], [0.5, 0.75], [0.25, 1], 'end']);
  });

  it('keeps the progress of `during` within 0..1', () => {
    timers.after(1 + 5e-10, () => timers.during(0.1, (_, progress) => log.push(progress)));
    timers.during(0, (_, progress) => log.push(progress));
    play(timers, 2, 1);
    expect(log).to.eql([1, 0, 1]);
  });

  it('polls conditions in order of creation, and holds a cooldown until it is wanted', () => {
    let wanted = false;
    const gun = timers.cooldown(1, () => wanted, record);
    timers.when(() => wanted, note('when'));
    play(timers, 5);
    expect([log, gun.remaining]).to.eql([[], 0]);
    wanted = true;
    timers.update(0.5);
    expect([log, gun.remaining]).to.eql([[1, 'when'], 1]);
    timers.update(2);
    expect(log).to.eql([1, 'when', 2, 3]);
  });

  it('runs a script through seconds, frames, conditions and handles', () => {
    const tween = { done: false, completed: false };
    const script = timers.script(function* () {
      log.push('start');
      yield 0.5;
      yield;
      log.push('next frame');
      log.push(yield tween);
      log.push(yield timers.after(0.5, () => {}));
      yield () => log.length > 4;
    });
    timers.update(1);
    expect(log).to.eql(['start']);
    play(timers, 1);
    tween.done = true;
    play(timers, 1);
    expect([log, script.done]).to.eql([['start', 'next frame', false, true], false]);
    log.push('go');
    timers.update(0.1);
    expect([script.completed, timers.size]).to.eql([true, 0]);
  });

  it('ends a script that throws, yields nonsense or cancels itself', () => {
    for (const last of [() => null.x, () => -1, () => 'soon', () => timers.clear()]) {
      const script = timers.script(function* () {
        yield 1;
        yield last();
        log.push('unreached');
      });
      try {
        play(timers, 3);
      } catch (error) {
        log.push(error.name);
      }
      expect(script).to.include({ done: true, completed: false });
    }
    expect(log).to.eql(['TypeError', 'RangeError', 'TypeError']);
  });

  it('pauses, resumes, replaces and cancels by name, and leaves old handles harmless', () => {
    const old = timers.after(1, note('old'), { name: 'a' });
    const timer = timers.after(1, note('new'), { name: 'a', replace: true });
    timers.every(0.1, record, { name: 'b', onComplete: note('b') });
    timers.cancel('b');
    timers.update(0.25);
    timer.pause();
    for (const method of ['pause', 'resume', 'cancel']) old[method]();
    timers.update(9);
    expect([timer.remaining, old.remaining, timers.size]).to.eql([0.75, 0, 1]);
    timer.resume();
    timers.update(0.75);
    timer.cancel();
    expect([log, timer.completed, old.completed]).to.eql([['new'], true, false]);
  });

  it('finishes the update before it rethrows the first error', () => {
    timers.after(0.1, () => timers.update(1));
    timers.when(() => null.x, note('never'));
    timers.after(0.2, note('still'));
    expect(() => timers.update(1)).to.throw('called in a timer');
    expect(log).to.eql(['still']);
  });

  it('rejects bad input before anything changes', () => {
    const options = { name: 'kept', replace: true };
    timers.after(1, record, options);
    expect(() => timers.every(0, record, options)).to.throw(
      RangeError,
      'TimerPool.every: interval is 0; give',
    );
    expect(() => timers.every(1, record, { ...options, times: 1.5 })).to.throw(RangeError, 'times is 1.5');
    expect(() => timers.after(-1, record, options)).to.throw(RangeError, 'delay is -1');
    expect(() => timers.during('1', record, options)).to.throw(TypeError, 'duration is "1"');
    expect(() => timers.after(1, undefined, options)).to.throw(TypeError, 'fn is undefined');
    expect(() => timers.when(true, record, options)).to.throw(TypeError, 'condition is true');
    expect(() => timers.after(1, record, 'kept')).to.throw(TypeError, 'options is "kept"');
    expect(() => timers.after(1, record, { replace: true })).to.throw(TypeError, 'name is undefined');
    expect(() => timers.script(() => {})).to.throw(TypeError, 'script: fn().next');
    expect(() => timers.script(async function* () {})).to.throw(TypeError, 'script: fn is async');
    expect(() => timers.cancel()).to.throw(TypeError, 'name is undefined');
    expect(() => timers.update('1')).to.throw(TypeError, 'dt is "1"');
    expect(timers.size).to.equal(1);
  });

  it('does not look at waiting timers in a frame, nor at others when it cancels', () => {
    let looks = 0;
    for (let i = 0; i < 10_000; i++) {
      const timer = timers.after(100 + i, record, { name: `n${i}` });
      const { due } = timer;
      Object.defineProperty(timer, 'due', { get: () => ++looks && due });
    }
    looks = 0;
    play(timers, 1);
    expect(looks).to.be.within(1, 200);
    looks = 0;
    timers.cancel('n0');
    expect(looks).to.be.within(1, 200);
  });

  it('makes no garbage in a steady frame', async () => {
    const pool = new (await freshCopy('lib/time/timer.ts')).TimerPool();
    for (let i = 0; i < 1000; i++) {
      pool.every(0.01 + i / 10_000, () => {});
      pool.when(() => false, record);
    }
    expect(garbagePerFrame(() => pool.update(1 / 60))).to.be.below(2000);
  });

  it('goes on with a script at the moment that the timer which it yields ends', () => {
    const reached = [20, 60, 144].map((hz) => {
      const pool = new TimerPool();
      let last;
      pool.script(function* () {
        yield pool.after(0.13, () => {});
        last = pool.after(1, () => {});
      });
      play(pool, 0.5, hz);
      return last.remaining;
    });
    for (const remaining of reached) expect(remaining).to.be.closeTo(0.63, 1e-9);
  });
});
