import { Juice, TimerPool, TweenPool } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { canvasOf } from '../support/pixels.js';

/** Two pools, and the `update` of the Juice that drives them. */
function newGame() {
  const juice = new Juice(canvasOf(40, 30).getContext('2d'));
  const [timers, tweens] = [new TimerPool(), new TweenPool()];
  juice.drive(timers, tweens);
  return { timers, tweens, update: (dt) => juice.update(dt) };
}

const moved = ({ tweens }, seconds, options?) => tweens.to({ x: 0 }, { x: 1 }, seconds, options);

/** Ways to call `next` in `seconds`. */
const LINKS = {
  after: ({ timers }, seconds, next) => timers.after(seconds, next),
  every: ({ timers }, seconds, next) =>
    timers.every(seconds / 2 || 0.01, () => {}, { times: 2, onComplete: next }),
  during: ({ timers }, seconds, next) => timers.during(seconds, () => {}, { onComplete: next }),
  onComplete: (game, seconds, next) => moved(game, seconds, { onComplete: next }),
  onStart: (game, seconds, next) => moved(game, 1, { delay: seconds, onStart: next }),
  'yield seconds': (game, seconds, next) => script(game, () => seconds, next),
  'yield a timer': (game, seconds, next) => script(game, () => game.timers.after(seconds, () => {}), next),
  'yield a tween': (game, seconds, next) => script(game, () => moved(game, seconds), next),
  'yield a tween that a timer cancels'(game, seconds, next) {
    const tween = moved(game, 9);
    game.timers.after(seconds, () => tween.cancel());
    script(game, () => tween, next);
  },
};

function script({ timers }, wait, next) {
  timers.script(function* () {
    yield wait();
    next();
  });
}

describe('the timers and tweens that a Juice drives', () => {
  for (const [name, link] of Object.entries(LINKS)) {
    it(`start a tween at the moment itself, after: ${name}`, () => {
      for (const hz of [2, 20, 60, 144]) {
        const [game, thing] = [newGame(), { x: 0 }];
        link(game, 0.26, () => game.tweens.to(thing, { x: 100 }, 1));
        for (let frame = 0; frame < hz / 2; frame++) game.update(1 / hz);
        expect(thing.x, `${hz} Hz`).to.be.closeTo(24, 1e-6);
      }
    });
  }

  it('give any chains the same order and the same motion at any frame rate', () => {
    const link = fc.tuple(fc.constantFrom(...Object.keys(LINKS)), fc.nat(30));
    const chains = fc.array(fc.array(link, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 3 });
    const frames = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 200 });
    function story(all, shares) {
      const [game, thing, order] = [newGame(), { x: 0 }, []];
      const follow = (chain, id) => {
        if (order.push(id) && !chain.length) return;
        // Each takes the thing from wherever the last left it.
        game.tweens.to(thing, { x: 10 * order.length }, 3);
        LINKS[chain[0][0]](game, chain[0][1] / 100, () => follow(chain.slice(1), id));
      };
      all.forEach(follow);
      const total = shares.reduce((sum, share) => sum + share);
      for (const share of shares) game.update((2 * share) / total);
      return { order, x: thing.x };
    }
    const law = fc.property(chains, frames, (all, shares) => {
      const [whole, divided] = [story(all, [1]), story(all, shares)];
      expect(divided.order).to.eql(whole.order);
      expect(divided.x).to.be.closeTo(whole.x, 1e-6);
    });
    fc.assert(law, { seed: 20261225, numRuns: 300 });
  });

  it('land a tween before a timer of the same moment looks at it', () => {
    const [game, thing, seen] = [newGame(), { x: 0 }, []];
    game.timers.after(0.3, () => seen.push(thing.x));
    game.tweens.to(thing, { x: 7 }, 0.3);
    game.update(0.5);
    expect(seen).to.eql([7]);
  });

  it('end a frame in which they start each other for ever', () => {
    const game = newGame();
    let rounds = 0;
    const again = () => game.timers.after(0, () => ++rounds && moved(game, 0, { onComplete: again }));
    again();
    game.update(0.1);
    game.update(0.1);
    expect(rounds).to.equal(2000);
  });

  it('finish a frame in which callbacks throw, and refuse an update from inside one', () => {
    const [game, thing] = [newGame(), { x: 0 }];
    game.timers.after(0.1, () => game.update(1));
    moved(game, 0.2, { onComplete: () => game.tweens.update(1) });
    game.timers.after(0.3, () => game.tweens.to(thing, { x: 10 }, 1));
    expect(() => game.update(0.5)).to.throw('called from a callback');
    game.update(0.1);
    expect(thing.x).to.be.closeTo(3, 1e-9);
  });
});
