import { expect } from 'chai';
import { TweenPool } from '../../../lib/motion/tween.js';

describe('TweenPool given bad input', () => {
  let tweens: TweenPool;
  let o: Record<string, number>;
  beforeEach(() => {
    tweens = new TweenPool();
    o = { x: 0, y: 0 };
  });
  afterEach('the pool still works', () => {
    const thing = { x: 0 };
    tweens.clear();
    tweens.to(thing, { x: 8 }, 1);
    tweens.update(0.5);
    expect(thing.x).to.be.closeTo(4, 1e-12);
    expect(tweens.size).to.equal(1);
  });

  const to = (options) => () => tweens.to(o, { sx: 1 }, 1, options);
  for (const [call, type, message] of [
    [
      () => tweens.to(o, { r: 1, speed: 1 }, 1),
      TypeError,
      'TweenPool.to: target.speed is undefined; give it a number first',
    ],
    [() => tweens.to({ scale: {} }, { scale: 1 }, 1), TypeError, 'give that object as the target'],
    [() => tweens.tint({}, 0, 0, 1, { key: 'color' }), TypeError, 'give it a colour first'],
    [() => tweens.to(null, { x: 1 }, 1), TypeError, 'target is null'],
    [() => tweens.to(o, 5, 1), TypeError, 'values is 5'],
    [() => tweens.moveBy(o, { x: NaN }, 1), RangeError, 'moveBy: values.x is NaN'],
    [() => tweens.scaleFrom(o, Infinity, 1), RangeError, 'values.sx is Infinity'],
    [() => tweens.to(o, { x: '1' }, 1), TypeError, 'values.x is "1"'],
    [() => tweens.to(o, { x: 1 }, -1), RangeError, 'duration is -1'],
    [() => tweens.to(o, { x: 1 }), TypeError, 'duration is undefined'],
    [to(Math.sqrt), TypeError, 'options is a function'],
    [to({ delay: NaN }), RangeError, 'delay is NaN'],
    [to({ repeat: 0.5 }), RangeError, 'repeat is 0.5'],
    [to({ ease: 'quadOut' }), TypeError, 'ease is "quadOut"'],
    [to({ onComplete: 1 }), TypeError, 'onComplete is 1'],
    [to({ replace: true }), TypeError, 'name is undefined'],
    [to({ after: {} }), TypeError, 'after is an object'],
    [to({ after: new TweenPool().fade({}, 0, 1, 1) }), TypeError, 'a tween of this pool'],
    [() => tweens.fade(o, NaN, 1, 1), RangeError, 'from is NaN'],
    [() => tweens.tint(o, 0, 'blurple', 1), RangeError, 'to is "blurple"'],
    [() => tweens.pull(o, { x: 1 }, { d: 0 }), RangeError, 'pull: d is 0'],
    [() => tweens.springTo(o, { x: 1 }, { k: 0 }), RangeError, 'springTo: k is 0'],
    [() => tweens.keyframes(o, [{ values: { r: 1 } }]), TypeError, 'frames[0].duration is undefined'],
    [() => tweens.keyframes(o, [], { mode: 'by' }), RangeError, 'mode is "by"'],
    [() => tweens.setBase(o, { x: 1, y: NaN }), RangeError, 'values.y is NaN'],
    [() => tweens.base(o, 'z'), TypeError, 'target.z is undefined'],
    [() => tweens.cancel(), TypeError, 'cancel: target is undefined'],
    [() => tweens.update('1'), TypeError, 'dt is "1"'],
  ]) {
    it(`says "${message}" before anything changes`, () => {
      expect(call).to.throw(type, message);
      expect([o, tweens.size]).to.eql([{ x: 0, y: 0 }, 0]);
    });
  }

  it('advances nothing for a dt of 0, below 0 or NaN', () => {
    tweens.to(o, { x: 8 }, 1);
    for (const dt of [0.5, 0, -1, NaN, -Infinity]) tweens.update(dt);
    expect(o.x).to.equal(4);
  });

  it('stays finite through endless repeats, however long the frame and short the run', () => {
    for (const duration of [5e-324, 2e-9, 0.1])
      tweens.moveBy(o, { x: 1 }, duration, { repeat: Infinity, yoyo: true });
    tweens.pull(o, { y: 1 }, { k: 1e300, d: 1e-300 });
    tweens.pull(o, { y: 1 }, { k: 1e-300, d: 1e300 });
    for (const dt of [1e9, Infinity, 0.01]) {
      tweens.update(dt);
      expect(o.x).to.be.within(0, 2);
      expect(o.y).to.be.finite;
    }
  });

  it('returns from callbacks that each start two more', () => {
    const split = () => [0, 1].map(() => tweens.to(o, {}, 0, { onComplete: split }));
    split();
    tweens.update(1);
    expect(tweens.size).to.be.within(2, 300_000);
  });

  it('refuses an update from inside an update', () => {
    tweens.to(o, { x: 8 }, 1, { onStart: () => tweens.update(1) });
    expect(() => tweens.update(0.5)).to.throw('called from a callback');
    expect(o.x).to.equal(4);
  });

  it('handles keys that every object inherits', () => {
    const thing = { constructor: 0, toString: 0, valueOf: 0 };
    tweens.moveBy(thing, { constructor: 2, toString: 2, valueOf: 2 }, 1);
    tweens.update(0.5);
    expect(Object.values(thing)).to.eql([1, 1, 1]);
  });

  // A lone tween and one that shares its target are stored differently.
  for (const shared of [false, true]) {
    describe(shared ? 'beside another tween' : 'alone on a target', () => {
      const neighbour = (target) => shared && tweens.to(target, {}, 9);
      const watched = (onSet) => {
        let x = 0;
        const target = {
          y: 0,
          get x() {
            return x;
          },
          set x(value) {
            onSet(value);
            x = value;
          },
        };
        neighbour(target);
        return target;
      };

      for (const ease of [(t) => (t ? NaN : 0), (t) => t && expect.fail('bad ease')]) {
        it('reports a failing ease once, and goes on in a straight line', () => {
          neighbour(o);
          tweens.to(o, { x: 8, y: 8 }, 1, { ease });
          expect(() => tweens.update(0.25)).to.throw('ease');
          tweens.update(0.25);
          expect(o.x).to.equal(4);
        });
      }

      it('leaves no tween when the call throws', () => {
        neighbour(o);
        expect(() => tweens.moveFrom(o, { x: 8 }, 1, { ease: () => NaN })).to.throw(RangeError, 'ease');
        Object.freeze(o);
        expect(() => tweens.to(o, { x: 8 }, 1)).to.throw(TypeError);
        expect(() => tweens.scaleFrom(o, 2, 1)).to.throw(TypeError);
        expect([o.x, tweens.size]).to.eql([0, +shared]);
      });

      it('cancels the tween of a target that is frozen on the way', () => {
        neighbour(o);
        const tween = tweens.moveBy(o, { x: 8, y: 8 }, 1);
        Object.freeze(o);
        expect(() => tweens.update(0.5)).to.throw(TypeError);
        tweens.update(0.1);
        expect([tween.done, tweens.size]).to.eql([true, +shared]);
      });

      it('sends an effect home when its setter throws, and moves the others', () => {
        const target = watched((value) => value === 4 && expect.fail('bad setter'));
        tweens.moveFrom(target, { x: 8, y: 8 }, 1);
        tweens.to(o, { x: 8 }, 1);
        expect(() => tweens.update(0.5)).to.throw('bad setter');
        expect([target.x, target.y, o.x]).to.eql([0, 0, 4]);
      });

      it('survives a setter that cancels its own tween', () => {
        const target = watched((value) => value === 4 && tweens.cancel(target));
        tweens.moveFrom(target, { x: 8, y: 8 }, 1);
        tweens.update(0.5);
        expect([target.y, tweens.size]).to.eql([0, 0]);
      });

      for (const junk of [NaN, Infinity, undefined, 'far']) {
        it(`ignores the game writing ${junk} under a layer`, () => {
          neighbour(o);
          tweens.moveFrom(o, { x: 8, y: 8 }, 1);
          for (const x of [4, 0]) {
            o.x = junk;
            tweens.update(0.5);
            expect(o.x).to.equal(x);
          }
        });
      }
    });
  }
});
