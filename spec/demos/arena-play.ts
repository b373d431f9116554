import { WAVES } from '../../demos/arena/rules/story.js';
import { exposeDemo, playDemo } from './play.js';

export const BOSS_ROOM = WAVES.length;

/** Stops the arena's loop. In the page, `step` then runs frames and `enter` starts a game in any room. */
export async function takeTheLoop(page) {
  await exposeDemo(page);
  await page.evaluate(() => {
    const { arena, running } = demo;
    running.stop();
    globalThis.arena = arena;
    globalThis.step = (frames) => {
      while (frames--) {
        demo.update(1 / 60);
        demo.draw();
      }
    };
    globalThis.enter = (choice, seed, room) => {
      arena.choose(choice);
      arena.start(arena.player, new arena.game.constructor(seed, room));
    };
    step(2);
  });
}

/** Opens the arena with its loop stopped. `play` gets the page, and a function that reads an expression two frames later. */
export const playArena = (backend, play, options) =>
  playDemo(
    'arena',
    backend,
    async (page) => {
      await takeTheLoop(page);
      await play(page, (expression) => page.evaluate(`step(2); ${expression}`));
    },
    options,
  );
