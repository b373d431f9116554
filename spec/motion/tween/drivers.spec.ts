import { expect } from 'chai';
import { backOut, elasticOut, quadIn } from '../../../lib/motion/easing.js';
import { Spring } from '../../../lib/motion/spring.js';
import { TweenPool } from '../../../lib/motion/tween.js';

describe('TweenPool drivers', () => {
  let tweens: TweenPool;
  let o: Record<string, number>;
  beforeEach(() => {
    tweens = new TweenPool();
    o = { x: 0, y: 0 };
  });

  it('eases to exactly its values', () => {
    o.x = 0.7;
    tweens.to(o, { x: 0.1, y: 100 }, 1, { ease: quadIn });
    tweens.update(0.5);
    expect(o.y).to.equal(25);
    tweens.update(0.5);
    expect([o, tweens.size]).to.eql([{ x: 0.1, y: 100 }, 0]);
  });

  it('works on instances, accessors, arrays and typed arrays', () => {
    class Dial {
      #turn = 0;
      get turn() {
        return this.#turn;
      }
      set turn(value) {
        this.#turn = value;
      }
    }
    const [dial, list, floats] = [Object.freeze(new Dial()), [0, 1], new Float32Array(3)];
    tweens.to(dial, { turn: 8 }, 1);
    tweens.to(list, { 0: 8 }, 1);
    tweens.to(floats, { 0: 8, 1: 4, 2: 2 }, 1);
    tweens.update(0.5);
    expect([dial.turn, list, [...floats]]).to.eql([4, [4, 1], [4, 2, 1]]);
  });

  it('first sets a missing r, sx, sy, alpha or tint', () => {
    const thing = {};
    tweens.to(thing, { r: 1, sx: 2, sy: 2, alpha: 0, tint: 0 }, 1, { delay: 1 });
    expect(thing).to.eql({ r: 0, sx: 1, sy: 1, alpha: 1, tint: 0xffffff });
  });

  it('starts from the base as it is when its delay ends', () => {
    tweens.to(o, { x: 100 }, 1, { delay: 1 });
    tweens.update(0.5);
    o.x = 50;
    tweens.update(1);
    expect(o.x).to.equal(75);
  });

  it('takes over without a jump, and the older one never comes back', () => {
    o.x = 1;
    const older = tweens.to(o, { x: 1.2 }, 1);
    tweens.update(0.2);
    const before = o.x;
    tweens.to(o, { x: 1 }, 0.2);
    expect([o.x, older.done, older.completed]).to.eql([before, true, false]);
    tweens.update(0.1);
    expect(o.x).to.be.closeTo(1.02, 1e-12);
    for (let i = 0; i < 10; i++) {
      tweens.update(0.1);
      expect(o.x).to.equal(1);
    }
  });

  it('takes over from a yoyo where that is', () => {
    tweens.to(o, { x: 100 }, 1, { yoyo: true });
    tweens.to(o, { x: 0 }, 1, { delay: 0.5 });
    tweens.update(1);
    expect(o.x).to.equal(25);
  });

  it('takes only its own properties, from drivers and "by" layers but not from effects', () => {
    const both = tweens.to(o, { x: 100, y: 100 }, 1);
    const by = tweens.moveBy(o, { x: 40 }, 1);
    const from = tweens.moveFrom(o, { x: 8 }, 1);
    tweens.update(0.5);
    tweens.to(o, { x: 0 }, 1);
    expect([o.x, both.done, by.done, from.done]).to.eql([74, false, true, false]);
    tweens.update(0.5);
    expect([o, both.completed]).to.eql([{ x: 35, y: 100 }, true]);
  });

  it('overwrites what the game writes, until it is cancelled', () => {
    const tween = tweens.to(o, { x: 100 }, 1);
    o.x = 999;
    tweens.update(0.5);
    expect(o.x).to.equal(50);
    o.x = 7;
    tween.cancel();
    expect(o.x).to.equal(7);
  });

  it('starts from the end of a zero duration just before it, which still completes', () => {
    const jump = tweens.to(o, { x: 50 }, 0);
    tweens.to(o, { x: 100 }, 1);
    tweens.update(0.5);
    expect([o.x, jump.completed]).to.eql([75, true]);
  });

  it('fades from its start at the call, within 0..1', () => {
    tweens.fade(o, 0, 1, 1, { ease: backOut, delay: 1 });
    tweens.fade(o, 1, 0, 1, { key: 'x', ease: elasticOut, delay: 1, waitUntilAfterDelay: true });
    expect([o.alpha, o.x]).to.eql([0, 0]);
    tweens.update(1);
    expect(o.x).to.equal(1);
    for (let i = 0; i < 20; i++) {
      tweens.update(0.05);
      expect(o.alpha).to.be.within(0, 1);
      expect(o.x).to.be.within(0, 1);
    }
    expect([o.alpha, o.x]).to.eql([1, 0]);
  });

  for (const order of [1, -1]) {
    it(`shows a fade in now and a fade out booked ${order > 0 ? 'after' : 'before'} it`, () => {
      const calls = [() => tweens.fade(o, 0, 1, 1), () => tweens.fade(o, 1, 0, 1, { delay: 2 })];
      for (const call of order > 0 ? calls : calls.reverse()) call();
      const seen = [o.alpha];
      for (let i = 0; i < 6; i++) {
        tweens.update(0.5);
        seen.push(o.alpha);
      }
      expect(seen).to.eql([0, 0.5, 1, 1, 1, 0.5, 0]);
    });
  }

  it('tints by channel, as a number or a string like the one there', () => {
    const thing = { fill: 'white' };
    tweens.tint(thing, '#f00', 0x0000ff, 1, { delay: 1 });
    tweens.tint(thing, 0, 'rgb(255, 0, 128)', 1, { key: 'fill', delay: 1 });
    expect(thing).to.eql({ tint: 0xff0000, fill: '#000000' });
    tweens.update(1.5);
    expect(thing).to.eql({ tint: 0x800080, fill: '#800040' });
    tweens.update(1);
    expect(thing).to.eql({ tint: 0x0000ff, fill: '#ff0080' });
  });

  for (const options of [{}, { name: 'follow', replace: true }]) {
    it(`springs as a Spring does, keeping its velocity when ${options.name ? 'replaced' : 'called again'}`, () => {
      const spring = new Spring(0, 200, 8);
      for (let i = 0; i < 60; i++) {
        spring.to(i * 3).update(1 / 60);
        tweens.springTo(o, { x: i * 3 }, { k: 200, d: 8, ...options });
        tweens.update(1 / 60);
        expect(o.x).to.be.closeTo(spring.x, 1e-9);
      }
      tweens.update(10);
      expect([o.x, tweens.size]).to.eql([177, 0]);
    });
  }

  for (const [k, d] of [
    [100, 1],
    [100, 10],
    [100, 20],
    [100, 20.001],
    [170, 130],
  ]) {
    it(`completes a spring of k ${k}, d ${d} about when it rests, with no last jump`, () => {
      const spring = new Spring(0, k, d).to(100);
      const tween = tweens.springTo(o, { x: 100 }, { k, d, epsilon: 1e-6 });
      let [frames, framesMoving, last] = [0, 0, 0];
      for (; !tween.done; frames++) {
        last = o.x;
        tweens.update(0.01);
        if (spring.update(0.01) !== 100) framesMoving++;
      }
      expect(last).to.be.closeTo(100, 2e-6);
      expect(frames / framesMoving).to.be.within(0.85, 1.15);
    });
  }

  it('goes through keyframes as one tween, and a key left out holds still', () => {
    o.y = 4;
    tweens.keyframes(o, [
      { values: { x: 10 }, duration: 1 },
      { values: { y: 8 }, duration: 2, ease: quadIn },
      { values: { x: 50 }, duration: 0 },
      { values: { x: 0 }, duration: 1 },
    ]);
    expect(tweens.size).to.equal(1);
    const seen = [0.5, 1.5, 1.5, 1].map((dt) => {
      tweens.update(dt);
      return [o.x, o.y];
    });
    expect(seen).to.eql([
      [5, 4],
      [10, 5],
      [25, 8],
      [0, 8],
    ]);
  });
});
