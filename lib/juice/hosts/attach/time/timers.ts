import { Patches } from '../../../../page/patches.js';
import type { Clocks } from './clocks.js';

type Start = (handler: TimerHandler, delay?: number, ...args: unknown[]) => number;
type Clear = (id?: number) => void;

/** A timer of up to this many milliseconds may be the loop in which a game polls its input. */
const SLOWEST_LOOP = 100;

interface Timer {
  run(): void;
  delay: number;
  repeats: boolean;
  /** When it next runs, by the page's clock. */
  due: number;
  /** Whether the browser's own timer still keeps its time, which it does until it meets a hold or its repayment. */
  onTime: boolean;
  /** Whether that timer is spent. */
  missed: boolean;
  /** The timer that keeps its time after that. */
  standIn?: number;
}

/**
 * The page's timeouts and intervals, which go by the page's clock. Each keeps a real timer under the id that the game
 * was given, so that it can be cancelled, and will run, even after the real functions are back.
 */
export class Timers {
  /** Whether the page has given one a string of code, which cannot be held, since only the browser may run it. */
  hasStrings = false;
  readonly #timers = new Map<number, Timer>();
  /** Those that have yet to run since the last press. */
  readonly #awaited = new Set<number>();
  readonly #setTimeout: Start = setTimeout.bind(globalThis);
  readonly #setInterval: Start = setInterval.bind(globalThis);
  readonly #clearTimeout: Clear = clearTimeout.bind(globalThis);
  readonly #clocks: Clocks;
  readonly #afterRun: () => void;
  /** Given back last, since the real functions cannot cancel a stand-in. */
  readonly #clears = new Patches();
  #state: 'running' | 'held' | 'released' = 'running';
  #alarm: number | undefined;

  constructor(patches: Patches, clocks: Clocks, afterRun: () => void) {
    this.#clocks = clocks;
    this.#afterRun = afterRun;
    for (const name of ['setTimeout', 'setInterval']) {
      patches.replace<Start>(globalThis, name, (real) => (...args) => {
        const [handler, delay, ...extra] = args;
        this.hasStrings ||= typeof handler === 'string';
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

  /** Whether any that may be the game's loop has yet to run since `awaitStep`. */
  get awaitsStep(): boolean {
    return this.#awaited.size > 0;
  }

  awaitStep(): void {
    for (const [id, { delay }] of this.#timers) if (delay <= SLOWEST_LOOP) this.#awaited.add(id);
  }

  /** A real timeout of Juice's own, in place of the last, which lasts no longer than this hold. */
  setAlarm(ms: number, ring: () => void): void {
    this.#clearTimeout(this.#alarm);
    this.#alarm = this.#setTimeout(ring, ms);
  }

  hold(): void {
    this.#state = 'held';
    for (const timer of this.#timers.values()) {
      timer.onTime = false;
      this.#dropStandIn(timer);
    }
  }

  /** Sets each going for what is left of its wait, which is kept though the page's clock has `jumped` ahead. */
  resume(jumped = 0): void {
    this.#state = 'running';
    this.#clearTimeout(this.#alarm);
    for (const [id, timer] of [...this.#timers].sort(([, a], [, b]) => a.due - b.due)) {
      timer.due += jumped;
      if (!timer.onTime) this.#standIn(id, timer);
    }
  }

  /** Hands each back to its real timer. One whose real timer is spent runs now. */
  release(): void {
    for (const timer of this.#timers.values()) {
      timer.onTime = !timer.missed;
      this.#dropStandIn(timer);
    }
    this.resume(-Infinity);
    this.#state = 'released';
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
    const isHeld = this.#state === 'held';
    const onTime = !isHeld && this.#clocks.isSteady;
    const timer: Timer = { run, delay, repeats, due: this.#clocks.now() + delay, onTime, missed: false };
    this.#timers.set(id, timer);
    if (!onTime && !isHeld) this.#standIn(id, timer);
    return id;
  }

  /** While the clocks run fast, each round of an interval is timed by itself. After that the browser keeps its beat. */
  #standIn(id: number, timer: Timer): void {
    const run = (): void => this.#run(id, timer);
    this.#dropStandIn(timer);
    timer.standIn = this.#setTimeout(
      () => {
        const isSteady = this.#clocks.isSteady;
        if (timer.repeats && isSteady) timer.standIn = this.#setInterval(run, timer.delay);
        this.#run(id, timer, timer.repeats && !isSteady);
      },
      // A browser drops a fraction, which would make it early.
      Math.ceil(this.#clocks.waitFor(timer.due) - 1e-6),
    );
  }

  #run(id: number, timer: Timer, timesNext = false): void {
    const now = this.#clocks.now();
    // Rounds that are timed one by one keep the beat, unless a whole one has been missed.
    timer.due = (timesNext && now < timer.due + timer.delay ? timer.due : now) + timer.delay;
    this.#awaited.delete(id);
    if (timesNext) this.#standIn(id, timer);
    if (!timer.repeats) {
      this.#clearTimeout(id);
      this.#forget(id);
    }
    try {
      timer.run();
    } finally {
      this.#afterRun();
    }
  }

  #forget(id: number): void {
    this.#dropStandIn(this.#timers.get(id));
    this.#timers.delete(id);
    this.#awaited.delete(id);
    this.#leaveIfDone();
  }

  #leaveIfDone(): void {
    if (this.#state === 'released' && [...this.#timers.values()].every(({ onTime }) => onTime))
      this.#clears.undo();
  }

  #dropStandIn(timer: Timer | undefined): void {
    if (timer?.standIn === undefined) return;
    this.#clearTimeout(timer.standIn);
    timer.standIn = undefined;
  }
}
