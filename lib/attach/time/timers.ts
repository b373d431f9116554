import type { Patches } from '../patches.js';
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
  readonly #afterRun: (repeats: boolean) => void;
  #held = false;

  constructor(patches: Patches, clocks: Clocks, afterRun: (repeats: boolean) => void) {
    this.#clocks = clocks;
    this.#afterRun = afterRun;
    patches.replace<Start>(
      globalThis,
      'setTimeout',
      () =>
        (...args) =>
          this.#start(false, ...args),
    );
    patches.replace<Start>(
      globalThis,
      'setInterval',
      () =>
        (...args) =>
          this.#start(true, ...args),
    );
    for (const name of ['clearTimeout', 'clearInterval']) {
      patches.replace<Clear>(globalThis, name, (real) => (id) => {
        this.#dropStandIn(this.#timers.get(Number(id)));
        this.#timers.delete(Number(id));
        real(id);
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
        Math.max(timer.due - now, 0),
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
  }

  #start(repeats: boolean, handler: TimerHandler, given?: number, ...args: unknown[]): number {
    const start = repeats ? this.#setInterval : this.#setTimeout;
    if (typeof handler !== 'function') return start(handler, given, ...args);
    const id = start(() => {
      if (timer.onTime) this.#run(id, timer);
      else timer.missed = !repeats;
    }, given);
    // As a browser reads it.
    const delay = Math.max((given as number) | 0, 0);
    const run = (): void => handler.apply(globalThis, args);
    const timer: Timer = {
      run,
      delay,
      repeats,
      due: this.#clocks.now() + delay,
      onTime: !this.#held,
      missed: false,
    };
    this.#timers.set(id, timer);
    return id;
  }

  #run(id: number, timer: Timer): void {
    timer.due = this.#clocks.now() + timer.delay;
    if (!timer.repeats) {
      this.#timers.delete(id);
      this.#clearTimeout(id);
    }
    try {
      timer.run();
    } finally {
      this.#afterRun(timer.repeats);
    }
  }

  #dropStandIn(timer: Timer | undefined): void {
    if (timer?.standIn === undefined) return;
    this.#clearTimeout(timer.standIn);
    timer.standIn = undefined;
  }
}
