// Games in which a ship sets off after a wait, and moves by the frame unless it is mended.
import { TimerPool, TweenPool } from 'boing2d';

const opened = (game) => game.tweens.to(game.door, { y: 9 }, 0.5).finished;
const slept = (game) => new Promise((resolve) => game.timers.after(0.5, resolve));

/** Each starts a wait, and sets `isOff` after it. */
export const WAITS = {
  async 'await tween.finished'(game) {
    await opened(game);
    game.isOff = true;
  },
  'tween.finished.then': (game) => opened(game).then(() => (game.isOff = true)),
  async 'a promise that a timer resolves'(game) {
    await slept(game);
    game.isOff = true;
  },
  'Promise.all and a long chain'(game) {
    let chain = Promise.all([opened(game), slept(game)]);
    for (let i = 0; i < 200; i++) chain = chain.then((each) => each);
    chain.then(() => (game.isOff = true));
  },
};

export function storyAfter(wait, isMended = false) {
  return {
    make() {
      const game = { tweens: new TweenPool(), timers: new TimerPool(), door: { y: 0 }, x: 0, isOff: false };
      wait(game);
      return game;
    },
    step(game, dt) {
      game.tweens.update(dt);
      game.timers.update(dt);
      game.time = (game.time ?? 0) + dt;
      if (game.isOff) game.x = isMended ? 300 * Math.max(game.time - 0.6, 0) : game.x + 5;
    },
    seconds: 1,
    seed: 1,
  };
}
