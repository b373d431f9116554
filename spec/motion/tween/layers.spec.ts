import { expect } from 'chai';
import { shakeEase } from '../../../lib/motion/easing.js';
import { Spring } from '../../../lib/motion/spring.js';
import { TweenPool } from '../../../lib/motion/tween.js';

const jelly = [
  { values: { sx: 1.3 }, duration: 0.1 },
  { values: { sx: 1 }, duration: 0.3 },
];

describe('TweenPool layers', () => {
  let tweens: TweenPool;
  let o: Record<string, number>;
  beforeEach(() => {
    tweens = new TweenPool();
    o = { x: 100, y: 0, sx: 2 };
  });

  it('shows base × factors + offsets', () => {
    tweens.scaleFrom(o, 3, 1);
    tweens.scaleFrom(o, { sx: 0.5 }, 1);
    tweens.moveFrom(o, { sx: 10 }, 1);
    tweens.rotateFrom(o, 0.5, 1);
    expect([o.sx, o.sy, o.r, tweens.base(o, 'sx')]).to.eql([13, 3, 0.5, 2]);
    tweens.update(0.5);
    expect([o.sx, o.sy, o.r]).to.eql([8, 2, 0.25]);
  });

  it('shows a "from" at the call and through its delay, unless it is to wait', () => {
    const first = tweens.moveFrom(o, { x: 10 }, 1, { delay: 1 });
    tweens.moveFrom(o, { y: 10 }, 1, { delay: 1, waitUntilAfterDelay: true });
    tweens.rotateFrom(o, 2, 1, { after: first });
    const seen = [0, 0.5, 1, 1, 1].map((dt) => {
      tweens.update(dt);
      return [o.x, o.y, o.r];
    });
    expect(seen).to.eql([
      [110, 0, 0],
      [110, 0, 0],
      [105, 5, 0],
      [100, 0, 1],
      [100, 0, 0],
    ]);
  });

  it('shows nothing of a shake at the call, and comes home from two that overlap', () => {
    tweens.moveFrom(o, { x: 10 }, 0.5, { ease: shakeEase(5) });
    expect(o.x).to.equal(100);
    tweens.update(0.21);
    expect(o.x).not.to.equal(100);
    tweens.moveFrom(o, { x: 10 }, 0.5, { ease: shakeEase(5) });
    for (let i = 0; i < 40; i++) tweens.update(1 / 60);
    expect(o.x).to.equal(100);
  });

  it('shows nothing of a shake at the moment that its wait ends', () => {
    const seen = [];
    const onStart = () => seen.push(o.x);
    tweens.moveFrom(o, { x: 10 }, 1, { ease: shakeEase(5), delay: 1, waitUntilAfterDelay: true, onStart });
    tweens.update(1.1);
    expect(seen).to.eql([100]);
  });

  it('joins a "by" to the base, an offset once no scale runs', () => {
    tweens.moveBy(o, { sx: 4 }, 1);
    tweens.scaleBy(o, 3, 2);
    tweens.rotateBy(o, 2, 1);
    expect(o.sx).to.equal(2);
    tweens.update(1);
    expect([o.sx, tweens.base(o, 'sx'), o.r]).to.eql([8, 2, 2]);
    tweens.update(1);
    expect([o.sx, tweens.base(o, 'sx')]).to.eql([10, 10]);
  });

  it('keeps a "by" that ends under a driver', () => {
    tweens.to(o, { y: 100 }, 2);
    tweens.moveBy(o, { y: 10 }, 1);
    tweens.update(1.5);
    expect(o.y).to.equal(85);
    tweens.update(1);
    expect(o.y).to.equal(110);
  });

  it('ends a drive on its value when a hover offset comes and goes midway', () => {
    tweens.to(o, { y: 100 }, 1);
    tweens.moveBy(o, { y: -8 }, 0.1, { delay: 0.2 });
    tweens.moveBy(o, { y: 8 }, 0.1, { delay: 0.5 });
    tweens.update(0.4);
    expect(o.y).to.equal(32);
    tweens.update(0.6);
    expect(o.y).to.equal(100);
  });

  it('is back at exactly 1 after ten replaced jellies', () => {
    o.sx = 1;
    for (let i = 0; i < 10; i++) {
      tweens.keyframes(o, jelly, { mode: 'scale', name: 'jelly', replace: true });
      tweens.update(0.1);
      expect(o.sx).to.equal(1.3);
    }
    expect(tweens.size).to.equal(1);
    tweens.update(1);
    expect(o.sx).to.equal(1);
  });

  it('counts move keyframes from none, and keeps their end', () => {
    tweens.keyframes(
      o,
      [10, 4].map((x) => ({ values: { x }, duration: 1 })),
      { mode: 'move' },
    );
    tweens.update(1.5);
    expect(o.x).to.equal(107);
    tweens.update(1);
    expect(o.x).to.equal(104);
  });

  it('pulls as a Spring does, when its delay ends', () => {
    tweens.pull(o, { y: 5 }, { k: 200, d: 5, delay: 1 });
    expect(o.y).to.equal(0);
    tweens.update(1.3);
    expect(o.y).to.be.closeTo(new Spring(0, 200, 5).pull(5).update(0.3), 1e-12);
    tweens.pull(o, { x: 5 });
    expect(o.x).to.equal(105);
  });

  for (const layers of [1, 2]) {
    for (const hz of [1, 30, 144]) {
      it(`lets the game write under ${layers} scales from 0 and shakes, at ${hz} Hz`, () => {
        const mover = { x: 0, y: 0 };
        for (let i = 0; i < layers; i++) {
          tweens.scaleFrom(o, 0, 1);
          tweens.moveFrom(mover, { x: 9, y: 9 }, 1, { ease: shakeEase(4) });
        }
        for (let i = 0; i < 2 * hz; i++) {
          o.sx += 0.1 / hz;
          mover.y += 50 / hz;
          tweens.update(1 / hz);
        }
        expect(o.sx).to.be.closeTo(2.2, 1e-9);
        expect(mover.x).to.equal(0);
        expect(mover.y).to.be.closeTo(100, 1e-9);
      });
    }
  }

  it('counts a write in the base at once', () => {
    tweens.moveFrom(o, { x: 10 }, 1);
    o.x += 5;
    expect([tweens.base(o, 'x'), tweens.base(o, 'y'), tweens.base(o, 'alpha')]).to.eql([105, 0, 1]);
  });

  it('teleports with setBase, which stops the driver and "by" layers but not effects', () => {
    const all = [tweens.to(o, { x: 0 }, 1), tweens.moveBy(o, { x: 9 }, 1), tweens.moveFrom(o, { x: 8 }, 1)];
    tweens.update(0.5);
    tweens.setBase(o, { x: 500, y: 3 });
    expect([o.x, o.y, ...all.map((tween) => tween.done)]).to.eql([504, 3, true, true, false]);
    tweens.update(1);
    expect(o.x).to.equal(500);
  });

  const stops = {
    'a "from"': [100, () => tweens.moveFrom(o, { x: 10 }, 1)],
    'a pull': [100, () => tweens.pull(o, { x: 10 })],
    'a yoyo driver': [100, () => tweens.to(o, { x: 0 }, 1, { yoyo: true })],
    'an endless yoyo': [100, () => tweens.moveBy(o, { x: 10 }, 1, { yoyo: true, repeat: Infinity })],
    'keyframes that return': [
      100,
      () =>
        tweens.keyframes(
          o,
          [0, 100].map((x) => ({ values: { x }, duration: 1 })),
        ),
    ],
    'a yoyo of three runs': [105, () => tweens.moveBy(o, { x: 10 }, 1, { yoyo: true, repeat: 2 })],
    'a "by"': [150, () => tweens.scaleBy(o, { x: 2 }, 1)],
    'a driver': [50, () => tweens.to(o, { x: 0 }, 1)],
  };
  for (const [name, [left, start]] of Object.entries(stops)) {
    it(`leaves ${name} ${left === 100 ? 'at home' : 'where it is'} when cancelled`, () => {
      start();
      tweens.update(0.5);
      expect(o.x).not.to.equal(100);
      tweens.clear();
      expect(o.x).to.equal(left);
      tweens.update(5);
      expect(o.x).to.equal(left);
    });
  }
});
