// Timers that run on the caller's time. This file has no imports, so it can be copied alone.

/** The handle of a timer. Once it is `done`, its methods do nothing. */
export interface Timer {
  /** Whether it has ended, by completing or by being cancelled. */
  readonly done: boolean;
  /** Whether it ran to its end. */
  readonly completed: boolean;
  /** Resolves when it ends: true if completed, false if cancelled. Never rejects. */
  readonly finished: Promise<boolean>;
  /** Seconds until it next fires or ends; 0 while it waits on a condition, and once it is done. */
  readonly remaining: number;
  /** Ends it, calling nothing. */
  cancel(): void;
  /** Stops its time. */
  pause(): void;
  /** Lets its time run again. */
  resume(): void;
}

export interface TimerOptions {
  /** For `TimerPool.cancel`. Any number of timers may share a name. */
  name?: string;
  /** First cancels the timers of the same `name`. */
  replace?: boolean;
  /** Called after its last call, unless it was cancelled. */
  onComplete?: () => void;
}

export interface RepeatOptions extends TimerOptions {
  /** How many times to fire. Default `Infinity`. */
  times?: number;
  /** Skips the first wait. Default false for `every`, true for `cooldown`. */
  immediate?: boolean;
}

/** What a script can yield: seconds, a condition, a tween, timer or timeline, a list of those, or nothing for a frame. */
export type ScriptWait =
  number | (() => unknown) | { done: boolean; completed?: boolean } | undefined | ScriptWait[];

/** Times closer than this many seconds are the same moment, so that 60 × 1/60 is one second. */
const INSTANT = 1e-9;
/** How often a timer, together with those that started it, may fire in one update. This ends a runaway chain. */
const MOST_FIRINGS = 1000;
/** A longer `dt` counts as this many seconds, which keeps Infinity out of the sums. */
const LONGEST_STEP = 1e9;

const TIMER_OPTIONS = ['name', 'replace', 'onComplete'];
const REPEAT_OPTIONS = ['name', 'replace', 'onComplete', 'times', 'immediate'];

type Callback = () => unknown;

/** What a script waits for. This library's tweens and timers can also say when they end; others are polled. */
interface Awaited {
  done: boolean;
  completed?: boolean;
  whenDone?(wake: () => void): void;
}

/** A time in seconds. What rounding takes from the sum is kept beside it, so that nothing drifts (Kahan). */
class Time {
  #sum = 0;
  #roundedOff = 0;

  /** Becomes `seconds` later than `from`, which may be itself. */
  set(from: Time, seconds = 0): void {
    const sum = from.#sum + seconds;
    this.#roundedOff = from.#roundedOff + (seconds - (sum - from.#sum));
    this.#sum = sum;
  }

  since(other: Time): number {
    return this.#sum - other.#sum + (this.#roundedOff - other.#roundedOff);
  }
}

/** A timer. The pool's methods make each kind by giving it a `fire`, a `poll` or both. */
class Entry implements Timer {
  readonly due = new Time();
  /** Counts up in order of creation. */
  readonly id: number;
  /** Its place in the queue, or −1. */
  slot = -1;
  done = false;
  completed = false;
  paused = false;
  /** What it does when it is due. */
  fire?: Callback;
  /** What it does at the end of each frame, from the one numbered `pollsFrom`. */
  poll?: Callback;
  pollsFrom = 0;
  /** Ends it, and then calls `last` and, if it completed, `onComplete`. A timer that has ended has no `end`. */
  end?: (completed: boolean, last?: Callback) => void;
  /** The seconds between its calls, if it repeats. */
  interval?: number;
  /** How often it, and the timers that started it, fired in the frame numbered `firedIn`. */
  firings = 0;
  firedIn = 0;
  /** Wakes the scripts that wait for it, and its `finished` promise. */
  wakers?: Callback[];
  /** The seconds of waiting that a pause is holding. */
  #held?: number;
  #finished?: Promise<boolean>;
  readonly #queue: Queue;

  constructor(id: number, queue: Queue) {
    this.id = id;
    this.#queue = queue;
  }

  get remaining(): number {
    return this.slot < 0 ? (this.#held ?? 0) : Math.max(0, this.due.since(this.#queue.now));
  }

  get finished(): Promise<boolean> {
    this.#finished ??= new Promise((resolve) => {
      if (this.done) resolve(this.completed);
      else this.whenDone(() => resolve(this.completed));
    });
    return this.#finished;
  }

  cancel(): void {
    this.end?.(false);
  }

  pause(): void {
    this.paused = true;
    if (this.slot >= 0) this.wait(this.remaining);
  }

  resume(): void {
    this.paused = false;
    if (this.#held !== undefined) this.wait(this.#held);
  }

  whenDone(wake: () => void): void {
    this.wakers ??= [];
    this.wakers.push(wake);
  }

  /** Falls due `seconds` from now or, if it is paused, from when it resumes. */
  wait(seconds: number): void {
    this.stopWaiting();
    if (this.paused) this.#held = seconds;
    else this.#queue.add(this, seconds);
  }

  stopWaiting(): void {
    if (this.slot >= 0) this.#queue.remove(this);
    this.#held = undefined;
  }

  isDueBy(time: Time): boolean {
    return this.due.since(time) < INSTANT;
  }

  firesBefore(other: Entry): boolean {
    const later = this.due.since(other.due);
    return Math.abs(later) < INSTANT ? this.id < other.id : later < 0;
  }
}

/** The timers that wait on time, as a binary heap: each fires before its children, at 2·slot + 1 and + 2. */
class Queue {
  /** The pool's time. In a callback, it is the moment at which that was due. */
  readonly now = new Time();
  #heap: Entry[] = [];

  get first(): Entry | undefined {
    return this.#heap[0];
  }

  add(timer: Entry, seconds: number): void {
    timer.due.set(this.now, seconds);
    this.#settle(timer, this.#heap.length);
  }

  remove(timer: Entry): void {
    const last = this.#heap.pop() as Entry;
    if (last !== timer) this.#settle(last, timer.slot);
    timer.slot = -1;
  }

  trim(): void {
    this.#heap = [...this.#heap];
  }

  /** Fills the hole at `slot` with a timer, first moving the hole up or down to where that belongs. */
  #settle(timer: Entry, slot: number): void {
    const heap = this.#heap;
    while (slot > 0 && timer.firesBefore(heap[(slot - 1) >> 1])) slot = this.#move((slot - 1) >> 1, slot);
    for (let child = 2 * slot + 1; child < heap.length; child = 2 * slot + 1) {
      if (child + 1 < heap.length && heap[child + 1].firesBefore(heap[child])) child++;
      if (!heap[child].firesBefore(timer)) break;
      slot = this.#move(child, slot);
    }
    heap[slot] = timer;
    timer.slot = slot;
  }

  /** Moves a timer into a hole, and returns the hole that this leaves. */
  #move(from: number, to: number): number {
    this.#heap[to] = this.#heap[from];
    this.#heap[to].slot = to;
    return from;
  }
}

/**
 * Timers, fired in order of due time and then of creation. A timer started in a callback starts at that callback's
 * moment, so chains keep time at any frame rate. Conditions are read at the end of each frame.
 *
 * - Times within 1e-9 s are equal, so 60 frames of 1/60 are one second. A delay of 0 fires in the next update, even
 *   `update(0)`; in a callback, or as `yield 0`, it fires in the same one. An interval must be above 0.
 * - A long frame catches up with at most 1,000 firings of a timer, or of a chain of timers that start each other. The
 *   rest are dropped, and do not count towards `times`.
 * - Conditions, `during` and what is yielded from another pool are polled only in frames in which time passed. Timers
 *   that wait on time cost nothing.
 * - A callback may call anything but its pool's `update`.
 */
export class TimerPool {
  readonly #queue = new Queue();
  /** Every timer, by name; those with none are under `undefined`. */
  readonly #named = new Map<string | undefined, Set<Entry>>();
  /** The timers that have a `poll`. `endFrame` puts them in order of creation, and drops those that have lost it. */
  #polled = new Set<Entry>();
  #polledInOrder = true;
  #created = 0;
  #ended = 0;
  /** An update first fires the timers that are due, and then polls. */
  #phase: 'idle' | 'firing' | 'polling' = 'idle';
  /** The number of the latest frame, its length and its end. */
  #frame = 0;
  #dt = 0;
  readonly #frameEnd = new Time();
  /** The `firings` of the timer that fired last. Timers started since then count on from there. */
  #firings = 0;
  readonly #errors: unknown[] = [];

  /** How many timers have not ended, paused ones included. */
  get size(): number {
    return this.#created - this.#ended;
  }

  /** Calls `fn` once, in `delay` seconds. */
  after(delay: number, fn: () => void, options?: TimerOptions): Timer {
    checkSeconds('after: delay', delay);
    const timer = this.#add('after', fn, options);
    timer.fire = () => timer.end?.(true, fn);
    timer.wait(delay);
    return timer;
  }

  /**
   * Resolves in `seconds` with true, or with false as soon as it is cancelled. Never rejects. To cancel one, give it a
   * `name`.
   */
  wait(seconds: number, options?: TimerOptions): Promise<boolean> {
    checkSeconds('wait: seconds', seconds);
    const complete = (): void => timer.end?.(true);
    const timer: Entry = this.#add('wait', complete, options);
    timer.fire = complete;
    timer.wait(seconds);
    return timer.finished;
  }

  /** Calls `fn` every `interval` seconds, with a count from 1. */
  every(interval: number, fn: (count: number) => void, options?: RepeatOptions): Timer {
    return this.#repeat('every', interval, () => true, fn, options);
  }

  /** Calls `fn` whenever `condition` is true and `interval` seconds have passed since the last call. */
  cooldown(
    interval: number,
    condition: () => unknown,
    fn: (count: number) => void,
    options?: RepeatOptions,
  ): Timer {
    checkType('cooldown: condition', condition, 'function');
    return this.#repeat('cooldown', interval, condition, fn, options);
  }

  /** Calls `fn` each frame for `duration` seconds. The `dt`s add up to `duration`; the last `progress` is 1. */
  during(duration: number, fn: (dt: number, progress: number) => void, options?: TimerOptions): Timer {
    checkSeconds('during: duration', duration);
    const timer = this.#add('during', fn, options);
    let left = duration;
    const report = (): void => {
      const before = left;
      left = Math.min(left, timer.remaining);
      fn(before - left, left > 0 ? 1 - left / duration : 1);
    };
    timer.fire = () => {
      this.#call(report);
      timer.end?.(true);
    };
    timer.wait(duration);
    this.#startPolling(timer, report);
    return timer;
  }

  /** Calls `fn` once, in the first frame that ends with `condition` true. */
  when(condition: () => unknown, fn: () => void, options?: TimerOptions): Timer {
    checkType('when: condition', condition, 'function');
    const timer = this.#add('when', fn, options);
    this.#startPolling(timer, () => {
      if (condition()) timer.end?.(true, fn);
    });
    return timer;
  }

  /**
   * Runs a generator, at once as far as its first `yield`, and on from each `yield` when that wait is over. Yielding a
   * tween or timer gives back whether it completed; any other wait gives back true.
   *
   * A yielded list gives back whether all completed. Its functions are waited for in turn, after its longest time.
   * Update your tweens before your timers, since another pool is polled; pools that a `Juice` drives are exact.
   *
   * Cancelling calls nothing, not even a `finally`. A script that throws is cancelled, and an `async` one is refused.
   */
  script(fn: () => Iterator<ScriptWait, unknown, boolean>, options?: TimerOptions): Timer {
    // Before it is called, since an async function cannot be stopped once it has begun.
    if (/Async/.test(Object.prototype.toString.call(fn))) rejectAsync();
    const timer = this.#add('script', fn, options);
    let steps: Iterator<ScriptWait, unknown, boolean> | undefined;
    /** All that it last yielded, and those of them that it has yet to wait for. */
    let waits: ScriptWait[] = [];
    let left: ScriptWait[] = [];
    timer.fire = () => {
      try {
        timer.poll = undefined;
        steps ??= checkGenerator(fn());
        while ((left[0] as Awaited | undefined)?.done) left.shift();
        if (!left.length) {
          const step = steps.next(waits.every((wait) => (wait as Awaited | undefined)?.completed ?? true));
          if (step.done || timer.done) return timer.end?.(true);
          waits = ([step.value] as unknown[]).flat(Infinity) as ScriptWait[];
          left = inTurn(waits);
        }
        this.#suspend(timer, left.shift());
      } catch (error) {
        timer.cancel();
        throw error;
      }
    };
    timer.fire();
    return timer;
  }

  /** Advances by `dt` seconds. If a callback throws, the update still finishes, then rethrows the first error. */
  update(dt: number): void {
    checkType('update: dt', dt, 'number');
    this.beginFrame(dt > 0 ? Math.min(dt, LONGEST_STEP) : 0);
    while (this.#queue.first?.isDueBy(this.#frameEnd)) this.runEvent();
    this.endFrame();
  }

  /** Cancels every timer of that name. */
  cancel(name: string): void {
    checkType('cancel: name', name, 'string');
    for (const timer of this.#named.get(name) ?? []) timer.cancel();
  }

  /** Cancels every timer. */
  clear(): void {
    for (const timers of this.#named.values()) for (const timer of timers) timer.cancel();
  }

  /** Frees the room that the queue kept from when it was longer. */
  trim(): void {
    this.#queue.trim();
  }

  // These are the parts of an update. With them, it can take turns with that of another pool.

  /** @internal */
  beginFrame(dt: number): void {
    if (this.#phase !== 'idle') throw new TypeError('TimerPool.update: called in a timer');
    this.#phase = 'firing';
    this.#frame++;
    this.#firings = 0;
    this.#dt = dt;
    this.#frameEnd.set(this.#frameEnd, dt);
  }

  /** @internal When the next timer is due, in seconds from the frame's end; Infinity if not in this frame. */
  get nextEvent(): number {
    const { first } = this.#queue;
    return first?.isDueBy(this.#frameEnd) ? first.due.since(this.#frameEnd) : Infinity;
  }

  /** @internal Sets the pool's time, in seconds from the frame's end. */
  seek(at: number): void {
    this.#queue.now.set(this.#frameEnd, at);
  }

  /** @internal Fires the next timer. */
  runEvent(): void {
    const { now } = this.#queue;
    const timer = this.#queue.first as Entry;
    if (timer.firedIn !== this.#frame) timer.firings = 0;
    timer.firedIn = this.#frame;
    if (timer.firings < MOST_FIRINGS) {
      timer.firings++;
      this.#firings = timer.firings;
      now.set(timer.due);
      timer.stopWaiting();
      this.#call(timer.fire);
    } else {
      // Drops the backlog: on to the first beat after this frame or, with no beat, to just after the frame.
      const interval = timer.interval ?? INSTANT;
      // Two instants on is clear of this frame, since anything within one is still due in it.
      this.seek(2 * INSTANT);
      timer.wait(interval - (now.since(timer.due) % interval));
    }
  }

  /** @internal Polls, and throws the first error of the update. */
  endFrame(): void {
    this.seek(0);
    this.#phase = 'polling';
    if (!this.#polledInOrder) this.#polled = new Set([...this.#polled].sort((a, b) => a.id - b.id));
    this.#polledInOrder = true;
    for (const timer of this.#polled) {
      if (!timer.poll) this.#polled.delete(timer);
      else if (this.#dt > 0 && !timer.paused && timer.pollsFrom <= this.#frame) this.#call(timer.poll);
    }
    this.#phase = 'idle';
    if (this.#errors.length) throw this.#errors.splice(0)[0];
  }

  /** Checks the arguments, and makes a timer that does nothing yet. */
  #add(verb: string, fn: unknown, options: TimerOptions = {}, known = TIMER_OPTIONS): Entry {
    const { name, replace, onComplete } = options ?? {};
    checkType(`${verb}: fn`, fn, 'function');
    checkType(`${verb}: options`, options, 'object');
    if (onComplete !== undefined) checkType(`${verb}: onComplete`, onComplete, 'function');
    if (replace || name !== undefined) checkType(`${verb}: name`, name, 'string');
    checkOptions(verb, options, known);
    if (replace) this.cancel(name as string);

    const timer = new Entry(this.#created++, this.#queue);
    const namesakes = this.#named.get(name) ?? new Set();
    this.#named.set(name, namesakes.add(timer));
    timer.firedIn = this.#frame;
    timer.firings = this.#firings;
    timer.end = (completed, last) => {
      const { wakers = [] } = timer;
      timer.stopWaiting();
      timer.done = true;
      timer.completed = completed;
      timer.fire = timer.poll = timer.end = timer.wakers = undefined;
      this.#ended++;
      namesakes.delete(timer);
      if (!namesakes.size) this.#named.delete(name);
      for (const wake of wakers) wake();
      this.#call(last);
      if (completed) this.#call(onComplete);
    };
    return timer;
  }

  /** `every` is a `cooldown` whose condition is always true. */
  #repeat(
    verb: 'every' | 'cooldown',
    interval: number,
    condition: Callback,
    fn: (count: number) => void,
    options: RepeatOptions | undefined,
  ): Timer {
    const { times = Infinity, immediate = verb === 'cooldown' } = options ?? {};
    checkNumber(`${verb}: interval`, interval, 'of seconds, more than 0', (n) => n > 0 && n < Infinity);
    checkNumber(`${verb}: times`, times, 'that is whole, 0 or more', (n) => n >= 0 && n === Math.floor(n));
    const timer = this.#add(verb, fn, options, REPEAT_OPTIONS);
    let count = 0;
    const beat = (): void => fn(++count);
    timer.interval = interval;
    timer.fire = () => {
      // The condition may itself cancel the timer.
      const isReady = times > 0 && this.#call(condition) && !timer.done;
      if (isReady) {
        timer.poll = undefined;
        timer.wait(interval);
        this.#call(beat);
      } else {
        // Tries again at the end of each frame.
        this.#startPolling(timer, timer.fire);
      }
      if (count >= times) timer.end?.(true);
    };
    timer.wait(immediate || times === 0 ? 0 : interval);
    return timer;
  }

  /** Has a script's timer fire when what it yielded is over. */
  #suspend(timer: Entry, wait: ScriptWait): void {
    if (wait === undefined) {
      this.#startPolling(timer, timer.fire);
      timer.pollsFrom = this.#frame + 1;
    } else if (typeof wait === 'function') {
      this.#startPolling(timer, () => {
        if (wait()) timer.fire?.();
      });
    } else if ((wait as Awaited | null)?.done !== undefined) {
      this.#suspendUntilDone(timer, wait as Awaited);
    } else {
      checkSeconds('script: yield', wait);
      timer.wait(wait as number);
    }
  }

  #suspendUntilDone(timer: Entry, awaited: Awaited): void {
    const poll = (): void => {
      if (awaited.done) timer.fire?.();
    };
    // Only while timers are firing does the pool know the moment. An end at any other time is left to the poll.
    const wake = (): void => {
      if (this.#phase !== 'firing' || timer.poll !== poll) return;
      timer.poll = undefined;
      timer.wait(0);
    };
    this.#startPolling(timer, poll);
    if (awaited.done && awaited.whenDone) wake();
    else awaited.whenDone?.(wake);
  }

  /** A poll begun while timers are firing runs at the end of this frame; any other, from the next. */
  #startPolling(timer: Entry, poll: Callback | undefined): void {
    timer.poll = poll;
    timer.pollsFrom = this.#phase === 'firing' ? this.#frame : this.#frame + 1;
    if (!this.#polled.has(timer)) this.#polledInOrder = false;
    this.#polled.add(timer);
  }

  /** Calls the user's code. In an update, its error waits until the end. */
  #call(callback: Callback | undefined): unknown {
    try {
      return callback?.();
    } catch (error) {
      if (this.#phase === 'idle') throw error;
      this.#errors.push(error);
    }
  }
}

/** Waits that overlap, as waits to take in turn. The longest time comes first, since it counts from now. */
function inTurn(waits: ScriptWait[]): ScriptWait[] {
  const times = waits.filter((wait) => typeof wait === 'number');
  const others = waits.filter((wait) => typeof wait !== 'number');
  return times.length ? [Math.max(...times), ...others] : others;
}

function complaint(what: string, value: unknown, wanted: string): string {
  const isObject = typeof value === 'object' && value !== null;
  const shown = isObject ? 'an object' : typeof value === 'string' ? `"${value}"` : String(value);
  return `TimerPool.${what} is ${shown}; give ${wanted}`;
}

function checkType(what: string, value: unknown, type: string): void {
  const actual: string = typeof value;
  if (actual !== type)
    throw new TypeError(complaint(what, value, type === 'object' ? 'an object' : `a ${type}`));
}

function checkNumber(
  what: string,
  value: unknown,
  range: string,
  isInRange: (value: number) => boolean,
): void {
  if (typeof value !== 'number') throw new TypeError(complaint(what, value, `a number ${range}`));
  if (!isInRange(value)) throw new RangeError(complaint(what, value, `a number ${range}`));
}

function checkSeconds(what: string, value: unknown): void {
  checkNumber(what, value, 'of seconds, 0 or more', (n) => n >= 0 && n < Infinity);
}

function rejectAsync(): never {
  throw new TypeError(
    'TimerPool.script: fn is async; give a plain function*, and yield what it waits for, or call fn yourself, and await timers.wait(seconds) in it',
  );
}

function checkGenerator<T extends { next: unknown }>(steps: T): T {
  if (Symbol.asyncIterator in Object(steps) || steps instanceof Promise) rejectAsync();
  checkType('script: fn().next', steps?.next, 'function');
  return steps;
}

function checkOptions(verb: string, options: TimerOptions, known: string[]): void {
  for (const option in options) {
    if (known.includes(option) || options[option as keyof TimerOptions] === undefined) continue;
    const alike = known.find((name) => name.toLowerCase().startsWith(option.slice(0, 2).toLowerCase()));
    throw new RangeError(complaint(`${verb}: an option`, option, alike ?? `one of ${known.join(', ')}`));
  }
}
