import type { Patches } from '../patches.js';

/** The page's `performance.now` and `Date`, which stand still in a hold and afterwards lag by all the time held. */
export class Clocks {
  /** Milliseconds behind real time. */
  lag = 0;
  readonly #realNow = performance.now.bind(performance);
  readonly #realDate = Date.now;
  /** What they read while they stand still. Afterwards `now` is kept from going back before it. */
  #stopped = { now: 0, date: 0 };
  #standing = false;

  constructor(patches: Patches) {
    const RealDate = Date;
    // A proxy shares the real one's prototype, so `instanceof` and subclasses work as they did.
    const LaggingDate = new Proxy(RealDate, {
      construct: (_, args, newTarget) =>
        Reflect.construct(RealDate, args.length ? args : [this.date()], newTarget),
      apply: () => `${new RealDate(this.date())}`,
    });
    patches.replace(performance, 'now', () => () => this.now());
    patches.replace(RealDate, 'now', () => () => this.date());
    patches.replace(RealDate.prototype, 'constructor', () => LaggingDate);
    patches.replace(globalThis, 'Date', () => LaggingDate);
  }

  now(): number {
    return this.#standing ? this.#stopped.now : Math.max(this.#realNow() - this.lag, this.#stopped.now);
  }

  date(): number {
    if (this.#standing) return this.#stopped.date;
    const date = this.#realDate() - Math.round(this.lag);
    // A step back of a moment is rounding, or a late frame. A larger one is someone setting the clock.
    return date < this.#stopped.date && date > this.#stopped.date - 1000 ? this.#stopped.date : date;
  }

  stop(): void {
    this.#stopped = { now: this.now(), date: this.date() };
    this.#standing = true;
  }

  /** Goes on, now `lag` behind in all. */
  start(lag: number): void {
    this.lag = lag;
    this.#standing = false;
  }
}
