import { watchSchedulers } from '../watch-later.js';
import { type GameCall, Halt, isThenable, type Work } from './work.js';

/** Real timers are watched for through this many promise jobs after a call. Past that, other code may be running. */
const WATCHED_JOBS = 32;
/** The most milliseconds that `setTimeout` can count. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Gives each call a task of its own, as a browser does a frame, so that all that was ready to go on has done so. */
class Player {
  /** A message is quicker than a timer, and a test's fake timers leave it alone. jsdom has none. */
  readonly #channel = typeof MessageChannel === 'function' ? new MessageChannel() : undefined;
  /** Steps and events that have not finished. They may be waiting for later frames, so they are not awaited. */
  readonly waiting = new Set<GameCall>();
  readonly #rejections: unknown[] = [];

  constructor(readonly timeLimit: number) {}

  nextTask(): Promise<unknown> {
    return new Promise((resolve) => {
      if (!this.#channel) return void setTimeout(resolve);
      this.#channel.port1.onmessage = resolve;
      this.#channel.port2.postMessage(0);
    });
  }

  /** The result is boxed, so that it is not awaited. */
  async call(call: GameCall): Promise<{ result: unknown }> {
    const schedulers = new Set<string>();
    const stop = watchSchedulers(schedulers);
    let result: unknown;
    try {
      result = call.run();
      if (isThenable(result)) this.#follow(call, result);
      for (let job = 0; job < WATCHED_JOBS; job++) await undefined;
    } finally {
      stop();
    }
    schedulers.delete('queueMicrotask');
    if (schedulers.size) {
      throw new Halt(
        `The game calls ${[...schedulers].join(' and ')}, whose time is not the story's, so what follows cannot be played. Wait on a TimerPool that step updates.`,
      );
    }
    if (call.name === 'make' && isThenable(result)) result = await this.#inTime(result);
    await this.nextTask();
    if (this.#rejections.length) throw this.#rejections.shift();
    return { result };
  }

  close(): void {
    this.#channel?.port1.close();
  }

  #follow(call: GameCall, promise: PromiseLike<unknown>): void {
    this.waiting.add(call);
    promise.then(
      () => this.waiting.delete(call),
      (error) => this.#rejections.push(error),
    );
  }

  #inTime(made: PromiseLike<unknown>): Promise<unknown> {
    const advice = `make had not finished after ${this.timeLimit} s. No frame is played until it has, so it cannot wait for one.`;
    let timer: number;
    return new Promise((resolve, fail) => {
      timer = setTimeout(() => fail(new Halt(advice)), Math.min(1000 * this.timeLimit, LONGEST_TIMEOUT));
      made.then(resolve, fail);
    }).finally(() => clearTimeout(timer));
  }
}

/** @internal Makes the calls, and after each lets the game's promises go on. `unseen` gains what never did. */
export async function playWaiting<T>(work: Work<T>, timeLimit: number, unseen: Set<string>): Promise<T> {
  const player = new Player(timeLimit);
  try {
    await player.nextTask();
    let next = work.next();
    while (!next.done) {
      next = await player.call(next.value).then(
        ({ result }) => work.next(result),
        (error) => work.throw(error),
      );
    }
    for (const { name } of player.waiting)
      unseen.add(`the rest of ${name.toLowerCase()}, which was still waiting`);
    return next.value;
  } finally {
    player.close();
  }
}
