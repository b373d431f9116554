import { backOut, quadIn, Timeline, TimerPool, TweenPool } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';

const EASES = [undefined, quadIn, backOut];
/** Eighths of a second, so that starts and ends often fall together. */
const seconds = (most) => fc.integer({ min: 0, max: 8 * most }).map((eighths) => eighths / 8);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const item = fc.record({
  verb: fc.constantFrom('to', 'to', 'set', 'call', 'wait'),
  targets: fc.subarray([0, 1, 2], { minLength: 1 }),
  key: fc.constantFrom('x', 'y'),
  value: fc.integer({ min: -99, max: 99 }),
  from: maybe(fc.integer({ min: -99, max: 99 })),
  duration: seconds(2),
  at: maybe(seconds(3)),
  stagger: seconds(0.5),
  ease: fc.constantFrom(...EASES),
});
const items = fc.array(item, { minLength: 1, maxLength: 12 });
const frameTimes = fc.array(fc.double({ min: 1 / 240, max: 0.7, noNaN: true }), {
  minLength: 1,
  maxLength: 5,
});

/** Builds a timeline, and beside it a plain list of its moves and calls to work out the answers from. */
function build(list, afterEach) {
  const cast = [0, 1, 2].map((i) => ({ x: i, y: -i }));
  const timeline = new Timeline();
  const [moves, calls, log] = [[], [], []];
  for (const [id, { verb, targets, key, value, from, duration, at, stagger, ease }] of list.entries()) {
    const start = at ?? timeline.duration;
    const chosen = targets.map((i) => cast[i]);
    if (verb === 'wait') timeline.wait(duration);
    if (verb === 'call') {
      calls.push({ id, at: start });
      timeline.call(() => log.push({ id, at: timeline.time, seen: structuredClone(cast) }), { at });
    }
    if (verb === 'set') timeline.set(chosen, { [key]: value }, { at, stagger });
    if (verb === 'to')
      timeline.to(chosen, { [key]: value }, duration, { at, stagger, ease, from: { [key]: from } });
    for (const [n, i] of /set|to/.test(verb) ? targets.entries() : []) {
      moves.push({
        i,
        key,
        value,
        at: start + n * stagger,
        ...(verb === 'to' ? { duration, from, ease } : { duration: 0 }),
      });
    }
    afterEach?.({ timeline, cast }, id);
  }
  const byStart = (all) => all.sort((a, b) => a.at - b.at);
  function shown(earlier, time, first) {
    const last = earlier.findLastIndex(({ at }) => at <= time);
    if (last < 0) return earlier[0]?.from ?? first;
    const { at, duration, value, ease = (t) => t } = earlier[last];
    const from = earlier[last].from ?? shown(earlier.slice(0, last), at, first);
    return time >= at + duration ? value : from + (value - from) * ease((time - at) / duration);
  }
  const expected = (time) =>
    cast.map((_, i) => {
      const of = (key) => byStart(moves.filter((move) => move.i === i && move.key === key));
      return { x: shown(of('x'), time, i), y: shown(of('y'), time, -i) };
    });
  return { timeline, cast, log, calls: byStart(calls), expected };
}

function expectNear(cast, wanted) {
  for (const [i, { x, y }] of cast.entries()) {
    expect(x).to.be.closeTo(wanted[i].x, 1e-5);
    expect(y).to.be.closeTo(wanted[i].y, 1e-5);
  }
}

/** The library counts times within a nanosecond as one, and the plain answers do not. */
const rounded = (time) =>
  Math.abs(8 * time - Math.round(8 * time)) < 8e-9 ? Math.round(8 * time) / 8 : time;

describe('Timeline', () => {
  it('shows values that depend on its time alone, after any seeks, speeds and frames', () => {
    const act = fc.oneof(
      fc.record({ seek: fc.oneof(seconds(8), fc.double({ min: -1, max: 9, noNaN: true })) }),
      fc.record({ speed: fc.constantFrom(1, -1, 0, 2.5, -0.3), frames: frameTimes }),
      fc.constant({}),
    );
    fc.assert(
      fc.property(items, fc.array(act, { maxLength: 12 }), (list, acts) => {
        const { timeline, cast, expected } = build(list);
        for (const { seek, speed, frames } of acts) {
          if (seek !== undefined) timeline.seek(seek);
          else if (!frames) timeline.finish();
          timeline.speed = speed ?? timeline.speed;
          for (const dt of frames ?? []) timeline.update(dt);
          expect(timeline.time).to.be.within(0, timeline.duration);
          expectNear(cast, expected(rounded(timeline.time)));
        }
      }),
      { numRuns: 400 },
    );
  });

  it('runs each call once, in order and at its own moment, at any frame rate or when skipped', () => {
    fc.assert(
      fc.property(items, frameTimes, maybe(fc.nat(20)), (list, frames, skipAt) => {
        const { timeline, log, calls, expected } = build(list);
        for (let frame = 0; !timeline.done; frame++) {
          if (frame === skipAt) timeline.finish();
          else timeline.update(frames[frame % frames.length]);
        }
        timeline.update(1);
        timeline.finish();
        expect(log.map(({ id, at }) => ({ id, at }))).to.eql(calls);
        for (const { at, seen } of log) expectNear(seen, expected(at));
      }),
      { numRuns: 400 },
    );
  });

  it('runs no call by a seek or backwards, and those ahead again when it then plays on', () => {
    fc.assert(
      fc.property(items, seconds(4), fc.boolean(), (list, time, byRewinding) => {
        const { timeline, log, calls } = build(list);
        timeline.seek(timeline.duration);
        timeline.speed = -1;
        if (byRewinding) timeline.update(timeline.duration - time);
        else timeline.seek(time);
        expect(log).to.eql([]);
        const from = timeline.time;
        timeline.speed = 1;
        timeline.update(99);
        expect(log.map(({ id }) => id)).to.eql(
          calls.filter(({ at }) => !from || at > from).map(({ id }) => id),
        );
      }),
    );
  });

  it('is done after exactly 60 frames of a second, on its exact end', () => {
    const thing = { x: 0.1 };
    const timeline = new Timeline().to(thing, { x: 0.3 }, 1, { ease: backOut });
    for (let frame = 0; frame < 59; frame++) timeline.update(1 / 60);
    expect(timeline.done).to.equal(false);
    timeline.update(1 / 60);
    expect([timeline.done, timeline.time, thing.x]).to.eql([true, 1, 0.3]);
    timeline.speed = -1;
    expect([timeline.done, timeline.finish().done, thing.x]).to.eql([false, true, 0.1]);
  });

  it('lets go of a property that has arrived, until a seek', () => {
    const boss = { y: 0 };
    const timeline = new Timeline().to(boss, { y: 80 }, 1).wait(5);
    timeline.update(1);
    boss.y = 7;
    for (const dt of [0.1, 9, 9]) timeline.update(dt);
    expect(boss.y).to.equal(7);
    timeline.seek(3);
    expect(boss.y).to.equal(80);
  });

  it('shows the same if its items are added as it plays, either way', () => {
    const act = fc.record({ speed: fc.constantFrom(1, 1, -1, 0), dt: seconds(1) });
    fc.assert(
      fc.property(items, fc.array(act, { minLength: 12, maxLength: 12 }), (list, acts) => {
        const played = ({ timeline, cast }, id) => {
          timeline.speed = acts[id].speed;
          timeline.update(acts[id].dt);
          expectNear(cast, build(list.slice(0, id + 1)).expected(timeline.time));
        };
        const { timeline, cast, expected } = build(list, played);
        for (const { speed, dt } of acts) {
          timeline.speed = -speed;
          timeline.update(dt);
          expectNear(cast, expected(timeline.time));
        }
      }),
      { numRuns: 400 },
    );
  });

  it('writes no property that has arrived for an item on another', () => {
    const [boss, door] = [{ y: 0 }, { x: 0 }];
    const timeline = new Timeline().to(boss, { y: 80 }, 1);
    timeline.update(1);
    boss.y = 7;
    timeline.to(door, { x: 8 }, 1).update(0.5);
    expect([boss.y, door.x]).to.eql([7, 4]);
  });

  it('takes up an item that is put before others while it plays', () => {
    const [boss, door] = [{ y: 0 }, { x: 0 }];
    const timeline = new Timeline().to(boss, { y: 80 }, 2, { at: 2 });
    timeline.update(3);
    expect(boss.y).to.equal(40);
    timeline.to([boss], { y: 40 }, 1, { at: 0 }).to(door, { x: 8 }, 4, { at: 0 }).update(0);
    expect([boss.y, door.x]).to.eql([60, 6]);
    timeline.speed = -1;
    timeline.update(2.5);
    expect([boss.y, door.x]).to.eql([20, 1]);
  });

  it('sets values of any type, takes them back, and moves an array of numbers as one target', () => {
    const [door, place] = [{ says: '' }, [0, 10]];
    const timeline = new Timeline().to(place, { 1: 20 }, 1).set(door, { says: 'Boo', open: true });
    timeline.finish();
    expect([door, place]).to.eql([{ says: 'Boo', open: true }, [0, 20]]);
    timeline.seek(0.5);
    expect([door, place]).to.eql([{ says: '', open: undefined }, [0, 15]]);
  });

  it('keeps time through a call that loops it or changes its speed, at any frame rate', () => {
    for (const rate of [7, 60, 144]) {
      const looping = new Timeline().wait(0.3).call(() => looping.seek(0));
      const slowing = new Timeline()
        .wait(0.3)
        .call(() => (slowing.speed = 0.5))
        .wait(9);
      for (let frame = 0; frame < rate; frame++) for (const each of [looping, slowing]) each.update(1 / rate);
      expect(looping.time).to.be.closeTo(0.1, 1e-9);
      expect(slowing.time).to.be.closeTo(0.65, 1e-9);
    }
  });

  it('ends an update or a finish whose calls never would', () => {
    const looping = new Timeline().call(() => looping.seek(0));
    const grow = () => growing.call(grow);
    const growing = new Timeline().call(grow);
    for (const timeline of [looping, growing]) {
      timeline.update(Infinity);
      expect(timeline.finish().done).to.equal(true);
    }
  });

  it('stops at a call that throws, and goes on from there', () => {
    const log = [];
    const timeline = new Timeline()
      .wait(1)
      .call(() => expect.fail('the game'))
      .call(() => log.push('next'))
      .wait(1);
    expect(() => timeline.update(5)).to.throw('the game');
    expect([timeline.time, log]).to.eql([1, []]);
    timeline.update(5);
    expect([timeline.done, log]).to.eql([true, ['next']]);
  });

  it('takes nothing of an item that it refuses', () => {
    const [good, bad] = [{ x: 0 }, {}];
    const timeline = new Timeline();
    expect(() => timeline.to([good, bad], { x: 1 }, 1)).to.throw('target.x is undefined');
    expect(() => timeline.to(good, { x: 1 }, 1, { easing: quadIn })).to.throw('"easing"; give ease');
    expect([timeline.finish().duration, good.x]).to.eql([0, 0]);
  });

  it('says where an ease or a moment goes, if it is given in place of the options', () => {
    const timeline = new Timeline();
    expect(() => timeline.to({ x: 0 }, { x: 1 }, 1, quadIn)).to.throw(
      'Timeline.to: options is a function; give an object, such as {ease}',
    );
    expect(() => timeline.call(() => {}, 2)).to.throw('options is 2; give an object, such as {at}');
    expect(() => timeline.to(quadIn, { x: 1 }, 1)).to.throw('target is a function; give an object');
  });
});

describe('a script', () => {
  /** The frame of 0.1 s in which a script gets past `wait(timers, tweens)`, and what it is given back. */
  function passes(wait, each = (_frame) => {}) {
    const [timers, tweens] = [new TimerPool(), new TweenPool()];
    let result;
    timers.script(function* () {
      result = yield wait(timers, tweens);
    });
    for (let frame = 1; frame < 99; frame++) {
      each(frame);
      tweens.update(0.1);
      timers.update(0.1);
      if (result !== undefined) return [frame, result, timers.size];
    }
  }

  it('can wait for a timeline', () => {
    const timeline = new Timeline().wait(0.5);
    expect(
      passes(
        () => timeline,
        () => timeline.update(0.1),
      ),
    ).to.eql([5, true, 0]);
  });

  it('can wait for the longest of a list, in any order', () => {
    const kinds = [
      (seconds) => seconds,
      (seconds, timers) => timers.after(seconds, () => {}),
      (seconds, _, tweens) => tweens.to({ x: 0 }, { x: 1 }, seconds),
    ];
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...kinds), fc.integer({ min: 1, max: 9 })), { minLength: 1 }),
        (list) => {
          const longest = Math.max(...list.map(([, tenths]) => tenths));
          expect(passes((...pools) => list.map(([make, tenths]) => make(tenths / 10, ...pools)))).to.eql([
            longest,
            true,
            0,
          ]);
        },
      ),
    );
  });

  it('is told if anything in a list was cancelled, and waits for a condition in it', () => {
    let now = 0;
    const wait = (timers) => {
      const cancelled = timers.after(9, () => {});
      cancelled.cancel();
      return [() => now >= 4, cancelled, 0.2];
    };
    expect(passes(wait, (frame) => (now = frame))).to.eql([4, false, 0]);
  });
});
