import type { Patches } from '../../../../page/patches.js';
import type { PageNow } from '../../../../time/real-now.js';

/** What was borrowed is paid back at this share of real time. */
const REPAYMENT = 0.1;

/**
 * The page's `performance.now` and `Date`, which are real time less a lag. The lag grows as fast as time does, which
 * holds them, or shrinks by REPAYMENT, until it reaches its goal. So they never go back. Times are in milliseconds.
 */
export class Clocks {
  readonly real: () => number = performance.now.bind(performance);
  readonly #realDate = Date.now;
  /** The lag was `#lag` at the real time `#since`. */
  #since = 0;
  #lag = 0;
  #goal = 0;
  #lastDate = 0;

  /** `onRead` hears that the page is about to read one. */
  constructor(patches: Patches, onRead: () => void) {
    const RealDate = Date;
    const heard = (read: () => number) => (): number => {
      onRead();
      return read();
    };
    const [now, date] = [heard(() => this.now()), heard(() => this.#date())];
    // A proxy shares the real one's prototype, so `instanceof` and subclasses work as they did.
    const LaggingDate = new Proxy(RealDate, {
      construct: (_, args, newTarget) =>
        Reflect.construct(RealDate, args.length ? args : [date()], newTarget),
      apply: () => `${new RealDate(date())}`,
    });
    patches.replace<PageNow>(performance, 'now', () => Object.assign(now, { real: this.real }));
    patches.replace(RealDate, 'now', () => date);
    patches.replace(RealDate.prototype, 'constructor', () => LaggingDate);
    patches.replace(globalThis, 'Date', () => LaggingDate);
  }

  /** Whether they run at their true speed, and will go on doing so. */
  get isSteady(): boolean {
    return this.lagAt(this.real()) === this.#goal;
  }

  lagAt(realTime: number): number {
    const passed = Math.max(realTime - this.#since, 0);
    return this.#goal > this.#lag
      ? Math.min(this.#lag + passed, this.#goal)
      : Math.max(this.#lag - REPAYMENT * passed, this.#goal);
  }

  /** A frame's timestamp may be from before the last change of goal, and then counts as that moment. */
  now(realTime = this.real()): number {
    return Math.max(realTime, this.#since) - this.lagAt(realTime);
  }

  /** How long it will be, in real time, until they show `time`, unless they are held again. */
  waitFor(time: number): number {
    const ahead = time - this.now();
    return Math.max(ahead / (1 + REPAYMENT), ahead - (this.lagAt(this.real()) - this.#goal), 0);
  }

  /** Has the lag head for `goal` from the real time `from`, and with no goal, stay as it was then. */
  aim(from: number, goal = this.lagAt(from)): void {
    this.#lag = this.lagAt(from);
    this.#since = Math.max(from, this.#since);
    this.#goal = goal;
  }

  /** Lets a lag that is growing go further. */
  extend(goal: number): void {
    this.#goal = Math.max(goal, this.#goal);
  }

  /** Sets them forward, and stays so. */
  skip(ms: number): void {
    this.aim(this.real());
    this.#goal = this.#lag = Math.max(this.#lag - ms, 0);
  }

  #date(): number {
    const date = Math.floor(this.#realDate() - this.lagAt(this.real()));
    // Two clocks are read here, and each rounds. A larger step back is someone setting the date.
    const isRounding = date < this.#lastDate && date > this.#lastDate - 3;
    if (!isRounding) this.#lastDate = date;
    return this.#lastDate;
  }
}
