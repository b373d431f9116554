import { Spring, TweenPool } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';

describe('TweenPool.springTo', () => {
  it('starts a key at its `velocity`, and leaves the others their speed', () => {
    const [pool, card] = [new TweenPool(), { x: 0, y: 0 }];
    const [x, y] = [new Spring().to(100), new Spring().to(100)];
    pool.springTo(card, { x: 100, y: 100 });
    for (const each of [pool, x, y]) each.update(0.1);
    pool.springTo(card, { x: 100, y: 100 }, { velocity: { x: -900 } });
    x.v = -900;
    for (const each of [pool, x, y]) each.update(0.1);
    expect(card.x).to.be.closeTo(x.x, 1e-9);
    expect(card.y).to.be.closeTo(y.x, 1e-9);
  });

  it('flicks a thing that is already at its goal', () => {
    const [pool, card] = [new TweenPool(), { x: 0 }];
    pool.springTo(card, { x: 0 }, { velocity: { x: 500 } });
    pool.update(0.1);
    expect(card.x).to.be.closeTo(new Spring().kick(500).update(0.1), 1e-9);
  });

  it('refuses a velocity for a key that it does not move', () => {
    const start = () => new TweenPool().springTo({ x: 0, y: 0 }, { x: 1 }, { velocity: { y: 1 } });
    expect(start).to.throw('or no velocity.y');
  });

  it('finishes once what is left is too small to see, long before it is nothing', () => {
    const [distance, damping] = [fc.constantFrom(0.05, 1, -30, 2000), fc.integer({ min: 3, max: 60 })];
    fc.assert(
      fc.property(distance, damping, (x, d) => {
        const [pool, thing, spring] = [new TweenPool(), { x: 0 }, new Spring(0, 100, d).to(x)];
        const tween = pool.springTo(thing, { x }, { d });
        const exact = pool.springTo({ x: 0 }, { x }, { d, epsilon: 1e-6 });
        while (!tween.done) for (const each of [pool, spring]) each.update(1 / 60);
        expect(thing.x).to.equal(x);
        expect(spring.x).to.be.closeTo(x, Math.min(0.01, Math.abs(x) / 1000));
        expect(exact.progress).to.be.below(0.7);
      }),
    );
  });
});

for (const verb of ['springTo', 'pull']) {
  describe(`TweenPool.${verb}, by duration and bounce`, () => {
    it('moves as a Spring that is tuned alike', () => {
      const [durations, bounces] = [fc.integer({ min: 20, max: 200 }), fc.integer({ min: -90, max: 90 })];
      fc.assert(
        fc.property(durations, bounces, (hundredths, percent) => {
          const [duration, bounce] = [hundredths / 100, percent / 100];
          const [pool, thing, spring] = [new TweenPool(), { x: 0 }, new Spring().tune(duration, bounce)];
          pool[verb](thing, { x: 100 }, { duration, bounce });
          spring[verb === 'pull' ? 'pull' : 'to'](100);
          for (const each of [pool, spring]) each.update(0.1);
          expect(thing.x).to.be.closeTo(spring.x, 1e-9);
        }),
      );
    });

    it('refuses a mix with k or d, and a spring that would never rest, before anything moves', () => {
      const [pool, thing] = [new TweenPool(), { x: 0 }];
      const start = (options) => () => pool[verb](thing, { x: 1 }, options);
      expect(start({ duration: 0.3, d: 5 })).to.throw(`TweenPool.${verb}: d is 5; give k and d, or duration`);
      expect(start({ bounce: 1 })).to.throw(RangeError, `TweenPool.${verb}: bounce is 1`);
      for (const duration of [0, 1e-200, 1e200])
        expect(start({ duration })).to.throw(RangeError, `TweenPool.${verb}: duration is ${duration}`);
      expect([pool.size, thing.x]).to.eql([0, 0]);
    });
  });
}
