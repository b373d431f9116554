import type { JuiceKey } from './reactions.js';
import type { Showing } from './step.js';

/** Beyond this many waiting, a task for later is dropped. */
const MOST_TASKS = 4096;

interface Task {
  at: number;
  run(): void;
  /** The key that it follows, if it does. */
  follows: JuiceKey | undefined;
}

/** What is to happen later, in effect time. */
export class Schedule {
  /** The soonest last. */
  #tasks: Task[] = [];
  #now = 0;

  get active(): boolean {
    return this.#tasks.length > 0;
  }

  /** Seconds until the next task is due. */
  get next(): number {
    return (this.#tasks.at(-1)?.at ?? Infinity) - this.#now;
  }

  add(delay: number, run: () => void, follows?: JuiceKey): Omit<Showing, 'age'> {
    const task = { at: this.#now + delay, run, follows };
    let place = this.#tasks.length;
    while (place && this.#tasks[place - 1].at < task.at + 1e-9) place--;
    if (!delay || this.#tasks.length < MOST_TASKS) this.#tasks.splice(place, 0, task);
    const waits = (): boolean => this.#tasks.includes(task);
    return {
      get active() {
        return waits();
      },
      cancel: () => this.#drop((other) => other === task),
    };
  }

  /** Takes off the next task that is due, if there is one. */
  takeDue(): (() => void) | undefined {
    return this.next < 1e-9 ? this.#tasks.pop()?.run : undefined;
  }

  /** Drops the tasks that follow a key. */
  forget(key: JuiceKey): void {
    this.#drop(({ follows }) => follows === key);
  }

  update(dt: number): void {
    // From 0 again whenever it can, which keeps the sum precise.
    this.#now = this.active ? this.#now + dt : 0;
  }

  clear(): void {
    this.#tasks = [];
  }

  #drop(isGone: (task: Task) => boolean): void {
    this.#tasks = this.#tasks.filter((task) => !isGone(task));
  }
}
