import { Patches } from '../patches.js';
import type { Clocks } from './clocks.js';

type Start = (handler: TimerHandler, delay?: number, ...args: unknown[]) => number;
type Clear = (id?: number) => void;

interface Timer {
  run(): void;
  delay: number;
  repeats: boolean;
  /** When it next runs, by the page's clock. */
  due: number;
  /** Whether the browser's own timer still keeps its time, which it does until the first hold. */
  onTime: boolean;
  /** Whether that timer is spent. */
  missed: boolean;
  /** The timer that keeps its time after a hold. */
  standIn?: number;
}

/**
 * The page's timeouts and intervals, which wait through a hold. Each keeps a real timer under the id that the game
 * was given, so that it can be cancelled, and will run, even after the real functions are back.
 */
export class Timers {
  readonly #timers = new Map<number, Timer>();
  readonly #setTimeout: Start = setTimeout.bind(globalThis);
  readonly #setInterval: Start = setInterval.bind(globalThis);
  readonly #clearTimeout: Clear = clearTimeout.bind(globalThis);
  readonly #clocks: Clocks;
  readonly #afterRun: (loops: boolean) => void;
  /** Given back last, since the real functions cannot cancel a stand-in. */
  readonly #clears = new Patches();
  #held = false;
  #released = false;
  #lastId = 0;

  /** `afterRun` hears whether the timer that ran may be a game's loop: it repeats, or has set the next. */
  constructor(patches: Patches, clocks: Clocks, afterRun: (loops: boolean) => void) {
    this.#clocks = clocks;
    this.#afterRun = afterRun;
    for (const name of ['setTimeout', 'setInterval']) {
      patches.replace<Start>(globalThis, name, (real) => (...args) => {
        const [handler, delay, ...extra] = args;
        if (typeof handler !== 'function') return real(...args);
        return this.#start(name === 'setInterval', () => handler.apply(globalThis, extra), delay);
      });
    }
    for (const name of ['clearTimeout', 'clearInterval']) {
      this.#clears.replace<Clear>(globalThis, name, (real) => (id) => {
        real(id);
        this.#forget(Number(id));
      });
    }
  }

  hold(): void {
    this.#held = true;
    for (const timer of this.#timers.values()) {
      timer.onTime = false;
      this.#dropStandIn(timer);
    }
  }

  /** Keeps what is left of each one's wait, though the page's clock has jumped ahead. */
  postpone(ms: number): void {
    for (const timer of this.#timers.values()) timer.due += ms;
  }

  /** Sets each going for what is left of its wait. */
  resume(): void {
    this.#held = false;
    const now = this.#clocks.now();
    const late = [...this.#timers].filter(([, timer]) => !timer.onTime);
    for (const [id, timer] of late.sort(([, a], [, b]) => a.due - b.due)) {
      const run = (): void => this.#run(id, timer);
      this.#dropStandIn(timer);
      timer.standIn = this.#setTimeout(
        () => {
          if (timer.repeats) timer.standIn = this.#setInterval(run, timer.delay);
          run();
        },
        // A browser drops a fraction, which would make it early.
        Math.max(Math.ceil(timer.due - now), 0),
      );
    }
  }

  /** Hands each back to its real timer. One whose real timer is spent runs now. */
  release(): void {
    for (const timer of this.#timers.values()) {
      timer.onTime = !timer.missed;
      this.#dropStandIn(timer);
    }
    this.resume();
    this.#released = true;
    this.#leaveIfDone();
  }

  #start(repeats: boolean, run: () => void, given: number | undefined): number {
    const start = repeats ? this.#setInterval : this.#setTimeout;
    const id = start(() => {
      if (timer.onTime) this.#run(id, timer);
      else timer.missed = !repeats;
    }, given);
    // As a browser reads it.
    const delay = Math.max((given as number) | 0, 0);
    const timer: Timer = {
      run,
      delay,
      repeats,
      due: this.#clocks.now() + delay,
      onTime: !this.#held,
      missed: false,
    };
    this.#timers.set(id, timer);
    this.#lastId = id;
    return id;
  }

  #run(id: number, timer: Timer): void {
    timer.due = this.#clocks.now() + timer.delay;
    if (!timer.repeats) {
      this.#clearTimeout(id);
      this.#forget(id);
    }
    const lastId = this.#lastId;
    try {
      timer.run();
    } finally {
      this.#afterRun(timer.repeats || this.#lastId !== lastId);
    }
  }

  #forget(id: number): void {
    this.#dropStandIn(this.#timers.get(id));
    this.#timers.delete(id);
    this.#leaveIfDone();
  }

  #leaveIfDone(): void {
    if (this.#released && [...this.#timers.values()].every(({ onTime }) => onTime)) this.#clears.undo();
  }

  #dropStandIn(timer: Timer | undefined): void {
    if (timer?.standIn === undefined) return;
    this.#clearTimeout(timer.standIn);
    timer.standIn = undefined;
  }
}
