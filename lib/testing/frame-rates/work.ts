// A check is written once, as a generator that yields each call of the game's code. A player makes the calls: one
// straight through, and the other with a wait after each.

/** @internal */
export interface GameCall {
  name: 'make' | 'step' | 'An event';
  run(): unknown;
}

/** @internal Each call's result comes back from its `yield`, and what it throws is thrown there. */
export type Work<T> = Generator<GameCall, T, unknown>;

/** @internal A run that cannot go on. Its message is advice for the user. */
export class Halt extends Error {}

/** @internal */
export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
