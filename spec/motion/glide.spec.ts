import { Comfort, Glide, Spring } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { freshCopy, garbagePerFrame, play, unevenFrames } from '../support/frames.js';
import { warningsOf } from '../support/warnings.js';

const NAMES = ['x', 'y', 'r', 'alpha'];
const number = fc.double({ min: -1000, max: 1000, noNaN: true });
const place = fc.record(Object.fromEntries(NAMES.map((name) => [name, number])));
const settings = fc.oneof(
  fc.record({ k: fc.integer({ min: 20, max: 900 }), d: fc.integer({ min: 4, max: 80 }) }),
  fc.record({ duration: fc.constantFrom(0.1, 0.35, 1), bounce: fc.constantFrom(-0.5, 0, 0.25, 0.7) }),
);
const tuned = (spring, { k, d, duration, bounce }) =>
  k ? Object.assign(spring, { k, d }) : spring.tune(duration, bounce);
const leavers = (glide) => glide.leaving.map(([key]) => key);
const DT = 1 / 60;

describe('Glide', () => {
  it('moves each field as a Spring with the same goals does, at any frame rate', () => {
    const leg = fc.record({
      goal: place,
      own: fc.option(settings, { nil: undefined }),
      frames: unevenFrames(0.2),
    });
    fc.assert(
      fc.property(settings, place, fc.array(leg, { minLength: 1, maxLength: 5 }), (usual, from, legs) => {
        const glide = new Glide(usual);
        const springsAtStart = () => NAMES.map((name) => new Spring(from[name]));
        const [inFrames, inOneStep] = [springsAtStart(), springsAtStart()];
        for (const { goal, own, frames } of legs) {
          let at;
          for (const dt of frames) {
            at = glide.to('key', goal, { from, ...own });
            glide.update(dt);
          }
          for (const [i, name] of NAMES.entries()) {
            for (const springs of [inFrames, inOneStep]) tuned(springs[i], own ?? usual).to(goal[name]);
            for (const dt of frames) inFrames[i].update(dt);
            expect([at[name], glide.velocity('key')[name]]).to.eql([inFrames[i].x, inFrames[i].v]);
            expect(at[name]).to.be.closeTo(inOneStep[i].update(0.2), 1e-4);
          }
        }
      }),
    );
  });

  it('starts a key at `from` or in place, and reuses the result', () => {
    const glide = new Glide();
    const at = glide.to('a', { x: 5, y: 6 }, { from: { y: -1, z: 3 } });
    expect(at).to.eql({ x: 5, y: -1 });
    expect(Object.getPrototypeOf(at)).to.equal(Object.prototype);
    expect(glide.to('a', { x: 7, y: 6, r: 2 }, { from: { y: 99 } })).to.equal(at);
    expect(at).to.eql({ x: 5, y: -1, r: 2 });
    expect(glide.velocity('stranger').x).to.equal(0);
    expect(String(glide.velocity('stranger'))).to.equal('[object Object]');
  });

  it('holds a new key for its delay, to the instant, and never again', () => {
    fc.assert(
      fc.property(unevenFrames(0.5), fc.double({ min: 0, max: 0.6, noNaN: true }), (frames, delay) => {
        const glide = new Glide({ k: 100, d: 10 });
        const ask = (x) => glide.to('a', { x }, { from: { x: 0 }, delay });
        for (const dt of frames) {
          ask(100);
          glide.update(dt);
        }
        const spring = new Spring(0).to(100);
        expect(ask(100).x).to.be.closeTo(spring.update(0.5 - delay), 1e-6);
        glide.update(60);
        ask(0);
        glide.update(0.1);
        expect(ask(0).x).to.be.closeTo(new Spring(100).to(0).update(0.1), 1e-6);
      }),
    );
  });

  it('never blinks or jumps between staying and leaving, and turns a key round that returns', () => {
    const steps = fc.array(fc.constantFrom(0, 1 / 144, 1 / 30, 0.4), { minLength: 1, maxLength: 3 });
    const frames = fc.array(fc.record({ asked: fc.subarray([0, 1, 2]), steps }), {
      maxLength: 60,
      size: 'max',
    });
    fc.assert(
      fc.property(frames, (list) => {
        const glide = new Glide({ k: 200, d: 20 });
        const springs = new Map();
        for (const { asked, steps } of list) {
          const drawn = asked.map((key) => [
            key,
            glide.to(key, { x: 100 }, { from: { x: 0 }, exit: { x: -50 } }),
          ]);
          const shown = new Map([...drawn, ...glide.leaving]);
          expect(shown.size, 'each is drawn once').to.equal(asked.length + glide.leaving.length);
          for (const [key, spring] of springs) {
            // A key goes only from rest at its exit, and may then start anew.
            const mayBeGone = Math.abs(spring.x + 50) < 1e-3 && Math.abs(spring.v) < 0.02;
            if (mayBeGone && shown.get(key)?.x !== spring.x) springs.delete(key);
            else expect(shown.get(key)?.x).to.equal(spring.x);
          }
          for (const key of asked) if (!springs.has(key)) springs.set(key, new Spring(0, 200, 20));
          expect([...shown.keys()]).to.have.members([...springs.keys()]);
          for (const dt of steps) {
            glide.update(dt);
            for (const [key, spring] of springs) spring.to(asked.includes(key) ? 100 : -50).update(dt);
          }
        }
      }),
    );
  });

  it('is active until a leaver rests, and then forgets it', () => {
    const glide = new Glide();
    glide.to('a', { x: 1, y: 0 }, { exit: { y: 300 } });
    expect(glide.active).to.equal(false);
    play(glide, 5);
    expect([leavers(glide), glide.active]).to.eql([['a'], true]);
    const [[, at]] = glide.leaving;
    play(glide, 0.2);
    expect([at.x, glide.active]).to.eql([1, true]);
    play(glide, 1);
    expect(at.y).to.be.closeTo(300, 1e-3);
    expect([leavers(glide), glide.active]).to.eql([[], false]);
  });

  it('forgets a key that has no exit, or is reset', () => {
    const glide = new Glide();
    for (const key of 'abc') glide.to(key, { x: 0 }, key === 'a' ? {} : { exit: { x: 9 } });
    glide.update(DT);
    expect(leavers(glide)).to.eql(['b', 'c']);
    glide.update(DT);
    glide.reset('b');
    expect(leavers(glide)).to.eql(['c']);
    expect([...'ab'].map((key) => glide.to(key, { x: 50 }).x)).to.eql([50, 50]);
    glide.reset();
    expect([leavers(glide), glide.to('a', { x: 70 }).x]).to.eql([[], 70]);
  });

  it('copies `exit`, so one object can serve every key', () => {
    const [glide, exit] = [new Glide(), { x: 0 }];
    for (exit.x of [10, 20]) glide.to(exit.x, { x: 0 }, { exit });
    glide.update(DT);
    const places = glide.leaving.map(([, at]) => at);
    glide.update(60);
    expect(places).to.eql([{ x: 10 }, { x: 20 }]);
  });

  it('ignores a goal that is not finite, in that field and frame only, and warns once', () => {
    const bad = fc.constantFrom(NaN, Infinity, -Infinity, undefined, null, '5');
    const frame = fc.record({ x: fc.oneof(number, bad), y: number });
    fc.assert(
      fc.property(bad, fc.array(frame), fc.boolean(), (slip, frames, slipsFirst) => {
        const glide = new Glide({ k: 100, d: 10 });
        const goals = slipsFirst
          ? [{ x: slip, y: 0 }, ...frames]
          : [{ x: 0, y: 0 }, ...frames, { x: slip, y: 0 }];
        const springs = {};
        const warnings = warningsOf(() => {
          for (const goal of goals) {
            for (const name of ['x', 'y'].filter((each) => Number.isFinite(goal[each]))) {
              springs[name] = (springs[name] ?? new Spring(goal[name])).to(goal[name]);
            }
            expect(glide.to('a', goal)).to.eql({ x: springs.x?.x ?? NaN, y: springs.y.x });
            for (const each of [glide, ...Object.values(springs)]) each.update(DT);
          }
        });
        expect(warnings).to.have.length(1);
        expect(warnings[0]).to.match(/^Glide.to: goal.x is .*; give a finite number$/);
      }),
    );
  });

  it('glides only the last part of a move with less motion', () => {
    const [full, less, none] = [1, 0.25, 0].map((motion) => {
      const glide = new Glide({ comfort: new Comfort({ motion }) });
      const at = glide.to('a', { x: 100 }, { from: { x: 0 } });
      glide.update(0.1);
      return 100 - at.x;
    });
    expect(full).to.be.above(40);
    expect(less).to.be.closeTo(full / 4, 1e-9);
    expect(none).to.equal(0);
  });

  it('refuses a bad option before anything changes', () => {
    const glide = new Glide();
    expect(() => glide.to('a', { x: 1 }, { exits: {} })).to.throw('an option is "exits"; give exit');
    expect(() => glide.to('a', { x: 1 }, { k: 9, bounce: 0 })).to.throw('but not both');
    expect(() => glide.to(undefined, { x: 1 })).to.throw(TypeError, 'Glide.to: key is undefined');
    expect(() => new Glide({ bounce: 1 })).to.throw(RangeError, 'Glide: bounce is 1');
    expect(glide.to('a', { x: 2 }).x).to.equal(2);
  });

  it('keeps its memory level as 100,000 keys come and go', () => {
    const glide = new Glide();
    function heapAfter(keys) {
      for (let i = 0; i < keys; i++) {
        glide.to({}, { x: i }, i % 2 ? { exit: { x: -1 } } : {});
        if (i % 100 === 99) glide.update(0.5);
      }
      globalThis.gc();
      return process.memoryUsage().heapUsed;
    }
    const before = heapAfter(10_000);
    // A key that stayed would cost some 400 bytes, and even a slot in a list 4.
    expect(heapAfter(100_000) - before).to.be.below(300_000);
    expect(glide.leaving.length).to.be.within(50, 250);
  });

  it('makes no garbage for 2,000 keys whose goals move', async () => {
    const glide = new (await freshCopy('lib/motion/glide.ts')).Glide();
    const goals = Array.from({ length: 2000 }, (_, i) => ({ x: i + 0.5, y: 0.5, r: 0.5 }));
    const options = { exit: { y: -90.5 } };
    const frame = () => {
      glide.update(DT);
      for (let i = 0; i < goals.length; i++) {
        goals[i].x += 0.25;
        glide.to(goals[i], goals[i], options);
      }
    };
    expect(garbagePerFrame(frame)).to.be.below(2000);
  });
});
