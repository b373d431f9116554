import { watchLater } from '../watch-later.js';
import { type GameCall, Halt, isThenable, type Work } from './work.js';

/**
 * @internal Makes the calls with no wait between them, and so refuses a game that waits. `unseen` gains whatever else
 * the game put off.
 */
export function playAtOnce<T>(where: string, work: Work<T>, unseen: Set<string>): T {
  const watch = watchLater();

  function call({ name, run }: GameCall): unknown {
    const { waits } = watch;
    const result = run();
    const twin = `Use await ${where}Async, which plays it through.`;
    // An async event that waits for nothing has finished all the same.
    if (name !== 'An event' && isThenable(result)) throw new Halt(`${name} returns a promise. ${twin}`);
    if (watch.waits > waits)
      throw new Halt(`${name} waits for a promise, and ${where} cannot run what comes after. ${twin}`);
    for (const scheduler of watch.schedulers) unseen.add(`what it gave to ${scheduler}`);
    return result;
  }

  try {
    let next = work.next();
    while (!next.done) {
      let result: unknown;
      try {
        result = call(next.value);
      } catch (error) {
        next = work.throw(error);
        continue;
      }
      next = work.next(result);
    }
    return next.value;
  } finally {
    watch.stop();
  }
}
