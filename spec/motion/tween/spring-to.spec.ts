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
