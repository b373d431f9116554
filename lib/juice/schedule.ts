import type { Effect } from './effects.js';
import type { JuiceKey } from './reactions.js';

/** Beyond this many waiting, a task for later is dropped. */
const MOST_TASKS = 4096;

interface Task {
  at: number;
  run(): void;
  /** The key that it follows, if it does. */
  follows: JuiceKey | undefined;
}

/** What is to happen later, in effect time. */
export class Schedule implements Effect {
  readonly clock = 'effect';
  /** Where a task's error goes, on a host that must not throw. Otherwise it waits for `rethrow`. */
  report: ((error: unknown) => void) | undefined;
  /** The soonest last. */
  #tasks: Task[] = [];
  #now = 0;
  #isRunning = false;
  readonly #errors: unknown[] = [];

  /** Seconds until the next task is due. */
  get next(): number {
    return (this.#tasks.at(-1)?.at ?? Infinity) - this.#now;
  }

  add(delay: number, run: () => void, follows?: JuiceKey): void {
    const tasks = this.#tasks;
    if (delay && tasks.length >= MOST_TASKS) return;
    const at = this.#now + delay;
    let place = tasks.length;
    while (place && tasks[place - 1].at < at + 1e-9) place--;
    tasks.splice(place, 0, { at, run, follows });
  }

  /** Runs what is due. Whatever a task throws waits for `rethrow`, so that the others still run. */
  runDue(): void {
    const wasRunning = this.#isRunning;
    this.#isRunning = true;
    while (this.next < 1e-9) {
      try {
        this.#tasks.pop()?.run();
      } catch (error) {
        if (this.report) this.report(error);
        else this.#errors.push(error);
      }
    }
    this.#isRunning = wasRunning;
  }

  /** Throws the first error that waits, unless a task is running, which another's error must not cut short. */
  rethrow(): void {
    if (this.#errors.length && !this.#isRunning) throw this.#errors.splice(0)[0];
  }

  /** Whether a task is still waiting. */
  has(run: () => void): boolean {
    return this.#tasks.some((task) => task.run === run);
  }

  /** Drops the tasks that follow a key. */
  forget(key: JuiceKey): void {
    this.#tasks = this.#tasks.filter(({ follows }) => follows !== key);
  }

  isActive(): boolean {
    return this.#tasks.length > 0;
  }

  update(dt: number): void {
    // From 0 again whenever it can, which keeps the sum precise.
    this.#now = this.#tasks.length ? this.#now + dt : 0;
  }

  clear(): void {
    this.#tasks = [];
  }
}
