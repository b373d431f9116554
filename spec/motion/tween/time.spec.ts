import { expect } from 'chai';
import { TweenPool } from '../../../lib/motion/tween.js';

describe('TweenPool time, callbacks and handles', () => {
  let tweens: TweenPool;
  let o: Record<string, number>;
  let log: unknown[];
  const say = (word) => () => log.push(word);
  const wait = (seconds, options?) => tweens.to({ x: 0 }, { x: 1 }, seconds, options);
  beforeEach(() => {
    tweens = new TweenPool();
    o = { x: 0, y: 0 };
    log = [];
  });

  it('plays a yoyo out and back', () => {
    tweens.to(o, { x: 100 }, 0.1, { yoyo: true });
    for (const [dt, x] of [
      [0.099, 99],
      [0.021, 80],
      [0.03, 50],
      [0.051, 0],
    ]) {
      tweens.update(dt);
      expect(o.x).to.be.closeTo(x, 1e-9);
    }
    expect([o.x, tweens.size]).to.eql([0, 0]);
  });

  it('restarts repeats, which never accumulate', () => {
    const tween = tweens.moveBy(o, { x: 8 }, 1, { repeat: 3 });
    tweens.update(2.5);
    expect([o.x, tween.progress]).to.eql([4, 0.625]);
    tweens.update(9);
    expect([o.x, tween.progress]).to.eql([8, 1]);
  });

  for (const [seconds, hz, before] of [
    [1, 60, 0],
    [1, 60, 1e9],
    [1, 60, 1023.5],
    [3600, 144, 0],
  ]) {
    it(`completes ${seconds} s in exactly ${seconds * hz} frames, ${before} s into a pool's life`, () => {
      tweens.update(0.1);
      tweens.update(before);
      const pair = [tweens.to(o, { x: 1 }, seconds), wait(seconds / 2, { delay: seconds / 2 })];
      for (let i = 1; i < seconds * hz; i++) tweens.update(1 / hz);
      expect(o.x).to.be.closeTo(1 - 1 / hz / seconds, 1e-9);
      expect(pair.map((tween) => tween.done)).to.eql([false, false]);
      tweens.update(1 / hz);
      expect(tweens.size).to.equal(0);
    });
  }

  it('completes a zero duration once, in the next update, whatever its repeat', () => {
    tweens.to(o, { x: 5 }, 0, { repeat: Infinity, onComplete: say('done') });
    tweens.moveBy(o, { y: 5 }, 0, { yoyo: true });
    expect([o.x, log]).to.eql([0, []]);
    tweens.update(0);
    expect([o, log]).to.eql([{ x: 5, y: 0 }, ['done']]);
    tweens.update(1);
    expect(log).to.eql(['done']);
  });

  it('carries leftover time into chains, and into tweens started by callbacks', () => {
    const first = wait(0.25, { onComplete: () => tweens.to(o, { y: 100 }, 1) });
    tweens.to(o, { x: 100 }, 1, { after: first, delay: 0.25 });
    tweens.update(1);
    expect(o).to.eql({ x: 50, y: 75 });
  });

  it('moves nothing more once the first of a chain is cancelled', () => {
    const first = tweens.to(o, { x: 100 }, 1);
    const second = tweens.to(o, { y: 100 }, 1, { after: first, onComplete: say('no') });
    tweens.update(0.5);
    first.cancel();
    const late = tweens.to(o, { y: 100 }, 1, { after: first });
    tweens.update(5);
    expect([o, second.done, late.done, late.completed, log]).to.eql([{ x: 50, y: 0 }, true, true, false, []]);
  });

  it('starts at once after a tween that has completed', () => {
    const first = wait(1);
    first.finish();
    tweens.to(o, { x: 100 }, 1, { after: first });
    tweens.update(0.5);
    expect(o.x).to.equal(50);
  });

  it('calls back by time, then completions before starts, then by creation', () => {
    wait(1, { delay: 0.3, onStart: say('late start'), onComplete: say('last') });
    wait(0.1 + 0.2, { onComplete: say('a') });
    wait(0.3, { onComplete: say('b') });
    wait(0.1, { onStart: say('start'), onComplete: say('first') });
    expect(log).to.eql([]);
    tweens.update(5);
    expect(log).to.eql(['start', 'first', 'a', 'b', 'late start', 'last']);
  });

  it('completes a driver before one started at the same moment takes its property', () => {
    wait(1, { onComplete: () => tweens.to(o, { x: 0 }, 1) });
    tweens.to(o, { x: 100 }, 1, { onComplete: () => log.push(o.x) });
    tweens.update(1.5);
    expect([log, o.x]).to.eql([[100], 50]);
  });

  it('calls onUpdate with the values written, each frame that it runs and at its end', () => {
    tweens.to(o, { x: 8 }, 1, { delay: 1, onUpdate: (progress) => log.push([progress, o.x]) });
    for (const dt of [0.5, 1, 0, 1, 1]) tweens.update(dt);
    expect(log).to.eql([
      [0.5, 4],
      [1, 8],
    ]);
  });

  it('completes six tweens that each cancel themselves on completion', () => {
    for (let i = 0; i < 6; i++) {
      const tween = wait(1, { onComplete: () => log.push(tween.cancel(), tween.completed) });
    }
    tweens.update(1);
    expect(log.filter(Boolean)).to.have.length(6);
  });

  it('stops things as they are at the moment of the callback that clears them', () => {
    wait(0.25, { onComplete: () => tweens.clear() });
    tweens.to(o, { x: 100 }, 1, { onComplete: say('no') });
    tweens.update(5);
    expect([o.x, log, tweens.size]).to.eql([25, [], 0]);
  });

  it('runs 1,000 generations an update, and does not owe the rest', () => {
    let count = 0;
    const again = () => wait(0.5, { onComplete: () => again(count++) });
    again();
    tweens.update(1e9);
    expect(count).to.equal(1001);
    tweens.update(1);
    expect(count).to.equal(1003);
  });

  it('finishes the update when callbacks throw, and rethrows the first error', () => {
    for (const word of ['first', 'second']) wait(0.1, { onComplete: () => expect.fail(word) });
    tweens.to(o, { x: 100 }, 1);
    expect(() => tweens.update(0.5)).to.throw('first');
    expect(o.x).to.equal(50);
    tweens.update(0.5);
    expect(o.x).to.equal(100);
  });

  it('finishes by jumping to the end and calling onComplete', () => {
    tweens.fade(o, 1, 0, 1, { delay: 2, onComplete: say('out') });
    tweens.fade(o, 0, 1, 1, { onComplete: say('in') });
    tweens.to(o, { x: 5 }, 1, { repeat: Infinity });
    tweens.to(o, { y: 5 }, 1, { repeat: Infinity, yoyo: true });
    tweens.update(0.5);
    tweens.finish(o);
    expect([o, log, tweens.size]).to.eql([{ x: 5, y: 0, alpha: 0 }, ['in', 'out'], 0]);
  });

  it('lists, cancels, finishes and replaces by name, on that target only', () => {
    const [a, b] = ['a', 'b'].map((name) => tweens.moveBy(o, { x: 1 }, 1, { name }));
    const elsewhere = wait(1, { name: 'a' });
    const newer = tweens.moveBy(o, { y: 1 }, 1, { name: 'a', replace: true });
    expect(tweens.list(o)).to.have.ordered.members([b, newer]);
    expect(tweens.list(o, 'a')).to.have.ordered.members([newer]);
    tweens.finish(o, 'a');
    tweens.cancel(o, 'b');
    expect([o, a.done, elsewhere.done, tweens.list(o)]).to.eql([{ x: 0, y: 1 }, true, false, []]);
  });

  it('pauses a run, a delay and a wait for another tween', () => {
    const all = [
      tweens.to(o, { x: 100 }, 1),
      tweens.to(o, { y: 100 }, 1, { delay: 0.5 }),
      tweens.rotateBy(o, 100, 1, { after: wait(1) }),
    ];
    tweens.update(0.25);
    for (const tween of [...all, ...all]) tween.pause();
    tweens.update(2000);
    expect(o).to.eql({ x: 25, y: 0, r: 0 });
    for (const tween of [...all, ...all]) tween.resume();
    tweens.update(0.5);
    expect(o).to.eql({ x: 75, y: 25, r: 50 });
  });

  it('settles `finished`, whether it is asked for before or after the end', async () => {
    const all = [wait(1), wait(2), wait(1), wait(2)];
    const early = [all[0].finished, all[1].finished];
    tweens.update(1);
    tweens.clear();
    expect(await Promise.all([...early, all[2].finished, all[3].finished])).to.eql([
      true,
      false,
      true,
      false,
    ]);
    expect(all.map((tween) => [tween.completed, tween.progress]).slice(2)).to.eql([
      [true, 1],
      [false, 0.5],
    ]);
  });

  it('keeps an ended handle harmless when its storage is reused', () => {
    const old = wait(1);
    tweens.update(1);
    const next = tweens.to(o, { x: 100 }, 1);
    for (const method of ['pause', 'cancel', 'finish', 'resume']) old[method]();
    tweens.update(0.5);
    expect([o.x, old.progress]).to.eql([50, 1]);
    tweens.update(0.5);
    expect(next.completed).to.equal(true);
  });
});
