// Timers that run on the caller's time. This file has no imports, so it can be copied alone.

/** The handle of a timer. Once it is `done`, its methods do nothing. */
export interface Timer {
  /** Whether it has ended, by completing or by being cancelled. */
  readonly done: boolean;
  /** Whether it ran to its end. */
  readonly completed: boolean;
  /** Seconds until it next fires or ends; 0 while it waits on a condition, and once it is done. */
  readonly remaining: number;
  /** Ends it, calling nothing. */
  cancel(): void;
  pause(): void;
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

/** What a script can yield: seconds, a condition, a tween or timer, or nothing for the next frame. */
export type ScriptWait = number | (() => unknown) | { done: boolean; completed?: boolean } | undefined;

const MOST_FIRINGS = 1000;

/** Seconds as a sum, with what rounding took from it kept beside it, so that nothing drifts. */
type Moment = { sum: number; lost: number };
type Call = () => unknown;

const shift = (to: Moment, from: Moment, seconds: number): void => {
  to.lost = from.lost + (seconds - (from.sum + seconds - from.sum));
  to.sum = from.sum + seconds;
};
const gap = (a: Moment, b: Moment): number => a.sum - b.sum + (a.lost - b.lost);
// Here and below, times within 1e-9 s are equal, so that 60 × 1/60 is one second.
const isBefore = (a: Entry, b: Entry): boolean => gap(a, b) < (a.id < b.id ? 1e-9 : -1e-9);

/** Throws unless `value` is of the `type` and is `ok`. */
const check = (what: string, value: unknown, type = 'function', ok = true, range = ''): void => {
  const actual: string = typeof value;
  if (actual !== type || !ok) {
    const shown = actual === 'string' ? `"${value}"` : String(value);
    throw new (actual !== type ? TypeError : RangeError)(
      `TimerPool.${what} is ${shown}; give a ${type}${range}`,
    );
  }
};
const checkSeconds = (what: string, value: number): void =>
  check(what, value, 'number', value >= 0 && value < Infinity, ' of seconds, 0 or more');

/** A timer. As a `Moment` it is the time at which it is due. */
class Entry implements Timer {
  done = false;
  completed = false;
  sum = 0;
  lost = 0;
  declare id: number;
  /** Its firings in the pass numbered `pass`, with those of the timers that started it. */
  declare depth: number;
  declare pass: number;
  declare interval?: number;
  declare paused?: boolean;
  /** What it does when it is due, at the end of each frame, and when it ends. */
  declare fire?: Call;
  declare poll?: Call;
  declare end?: (completed: boolean, last?: Call) => void;
  /** Its place in the heap, and the wait that a pause is holding; −1 for none. */
  #slot = -1;
  #held = -1;
  #heap: Entry[];
  #now: Moment;

  constructor(heap: Entry[], now: Moment) {
    this.#heap = heap;
    this.#now = now;
  }

  get remaining(): number {
    return Math.max(0, this.#slot < 0 ? this.#held : gap(this, this.#now));
  }

  cancel(): void {
    this.end?.(false);
  }

  pause(): void {
    this.paused = true;
    if (this.#slot >= 0) this.wait(this.remaining);
  }

  resume(): void {
    this.paused = false;
    if (this.#held >= 0) this.wait(this.#held);
  }

  /** Leaves the heap and, unless `seconds` is −1, falls due that long from now. */
  wait(seconds: number): void {
    if (this.#slot >= 0) {
      const last = this.#heap.pop() as Entry;
      if (last !== this) last.#sift(this.#slot);
    }
    this.#slot = this.#held = -1;
    shift(this, this.#now, seconds);
    if (this.paused) this.#held = seconds;
    else if (seconds >= 0) this.#sift(this.#heap.length);
  }

  /** Fills the heap's hole at `slot`, and moves up or down to its place. */
  #sift(slot: number): void {
    const heap = this.#heap;
    for (;;) {
      let next = (slot - 1) >> 1;
      heap[slot] = this;
      this.#slot = slot;
      if (!slot || !isBefore(this, heap[next])) {
        next = 2 * slot + 1;
        if (heap[next + 1] && isBefore(heap[next + 1], heap[next])) next++;
        if (!heap[next] || !isBefore(heap[next], this)) return;
      }
      heap[slot] = heap[next];
      heap[slot].#slot = slot;
      slot = next;
    }
  }
}

/**
 * Timers, fired in order of due time and then of creation. A timer started in a callback starts at that
 * callback's moment, so chains keep time at any frame rate. Conditions are read at the end of each frame.
 */
export class TimerPool {
  #heap: Entry[] = [];
  #polled = new Set<Entry>();
  #named = new Map<string | undefined, Set<Entry>>();
  #now: Moment = { sum: 0, lost: 0 };
  #frameEnd: Moment = { sum: 0, lost: 0 };
  #created = 0;
  #ended = 0;
  /** An update is two passes: one for the timers that are due, then one for polling. */
  #pass = 0;
  #unsorted?: boolean;
  #current?: Entry;
  #thrown?: [unknown];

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

  /** Calls `fn` every `interval` seconds, with a count from 1. */
  every(interval: number, fn: (count: number) => void, options?: RepeatOptions): Timer {
    return this.#repeat('every', interval, () => true, fn, options, false);
  }

  /** Calls `fn` whenever `condition` is true and `interval` seconds have passed since the last call. */
  cooldown(
    interval: number,
    condition: () => unknown,
    fn: (count: number) => void,
    options?: RepeatOptions,
  ): Timer {
    return this.#repeat('cooldown', interval, condition, fn, options, true);
  }

  /** Calls `fn` each frame for `duration` seconds. The `dt`s add up to `duration`; the last `progress` is 1. */
  during(duration: number, fn: (dt: number, progress: number) => void, options?: TimerOptions): Timer {
    checkSeconds('during: duration', duration);
    const timer = this.#add('during', fn, options);
    let left = duration;
    timer.fire = () => {
      this.#call(timer.poll);
      timer.end?.(true);
    };
    timer.wait(duration);
    return this.#watch(timer, () => {
      const before = left;
      left = Math.min(left, timer.remaining);
      fn(before - left, 1 - (left && left / duration));
    });
  }

  /** Calls `fn` once, in the first frame that ends with `condition` true. */
  when(condition: () => unknown, fn: () => void, options?: TimerOptions): Timer {
    check('when: condition', condition);
    const timer = this.#add('when', fn, options);
    return this.#watch(timer, () => condition() && timer.end?.(true, fn));
  }

  /**
   * Runs a generator, at once as far as its first `yield`, and on from each `yield` when that wait is over.
   * Yielding a tween or timer gives back whether it completed; any other wait gives back true.
   */
  script(fn: () => Iterator<ScriptWait, unknown, boolean>, options?: TimerOptions): Timer {
    const timer = this.#add('script', fn, options);
    let steps: Iterator<ScriptWait, unknown, boolean>;
    const resume = (completed = true): void => {
      try {
        timer.poll = undefined;
        steps ??= fn();
        check('script: fn().next', steps?.next);
        const { done, value } = steps.next(completed) as { done?: boolean; value: ScriptWait };
        if (done || timer.done) timer.end?.(true);
        else if (typeof value === 'function') this.#watch(timer, () => value() && timer.fire?.());
        else if (value === undefined) this.#watch(timer, resume).pass++;
        else if ((value as Timer)?.done !== undefined) {
          this.#watch(timer, () => (value as Timer).done && resume((value as Timer).completed));
        } else {
          checkSeconds('script: yield', value as number);
          timer.wait(value as number);
        }
      } catch (error) {
        timer.cancel();
        throw error;
      }
    };
    timer.fire = resume;
    resume();
    return timer;
  }

  /** Advances by `dt` seconds. If a callback throws, the update still finishes, then rethrows the first error. */
  update(dt: number): void {
    check('update: dt', dt, 'number');
    if (this.#current) throw new TypeError('TimerPool.update: called in a timer');
    if (dt > 0) shift(this.#frameEnd, this.#frameEnd, Math.min(dt, 1e9));
    this.#pass++;
    while (this.#heap[0] && gap(this.#heap[0], this.#frameEnd) < 1e-9) {
      const timer = this.#heap[0];
      this.#current = timer;
      if (timer.pass !== this.#pass) timer.depth = 0;
      timer.pass = this.#pass;
      if (timer.depth++ < MOST_FIRINGS) {
        shift(this.#now, timer, 0);
        timer.wait(-1);
        this.#call(timer.fire);
      } else {
        // Drops the backlog: on to the first beat after this frame or, with no beat, to just after the frame.
        const interval = timer.interval ?? 1e-9;
        shift(this.#now, this.#frameEnd, 2e-9);
        timer.wait(interval - (gap(this.#now, timer) % interval));
      }
    }
    shift(this.#now, this.#frameEnd, 0);
    this.#pass++;
    if (this.#unsorted) this.#polled = new Set([...this.#polled].sort((a, b) => a.id - b.id));
    this.#unsorted = false;
    for (const timer of this.#polled) {
      this.#current = timer;
      if (!timer.poll) this.#polled.delete(timer);
      else if (dt > 0 && !timer.paused && timer.pass < this.#pass) this.#call(timer.poll);
    }
    const thrown = this.#thrown;
    this.#thrown = this.#current = undefined;
    if (thrown) throw thrown[0];
  }

  /** Cancels every timer of that name. */
  cancel(name: string): void {
    check('cancel: name', name, 'string');
    for (const timer of this.#named.get(name) ?? []) timer.cancel();
  }

  /** Cancels every timer. */
  clear(): void {
    for (const timers of this.#named.values()) for (const timer of timers) timer.cancel();
  }

  /** Frees the room that the queue kept from when it was longer. */
  trim(): void {
    for (const timer of this.#heap.splice(0)) this.#heap.push(timer);
  }

  #add(verb: string, fn: unknown, options: TimerOptions = {}): Entry {
    const { name, replace, onComplete } = options ?? {};
    check(`${verb}: fn`, fn);
    check(`${verb}: options`, options, 'object');
    if (onComplete !== undefined) check(`${verb}: onComplete`, onComplete);
    if (replace || name !== undefined) check(`${verb}: name`, name, 'string');
    if (replace) this.cancel(name as string);
    const timer = new Entry(this.#heap, this.#now);
    const namesakes = this.#named.get(name) ?? new Set();
    this.#named.set(name, namesakes.add(timer));
    timer.id = this.#created++;
    timer.pass = this.#pass;
    timer.depth = this.#current?.depth ?? 0;
    timer.end = (completed, last) => {
      timer.wait(-1);
      timer.done = true;
      timer.completed = completed;
      timer.fire = timer.poll = timer.end = undefined;
      this.#ended++;
      namesakes.delete(timer);
      if (!namesakes.size) this.#named.delete(name);
      this.#call(last);
      if (completed) this.#call(onComplete);
    };
    return timer;
  }

  #repeat(
    verb: string,
    interval: number,
    condition: Call,
    fn: (count: number) => void,
    options: RepeatOptions | undefined,
    ready: boolean,
  ): Timer {
    const { times = Infinity, immediate = ready } = options ?? {};
    check(`${verb}: condition`, condition);
    check(
      `${verb}: interval`,
      interval,
      'number',
      interval > 0 && interval < Infinity,
      ' of seconds, more than 0',
    );
    check(`${verb}: times`, times, 'number', times >= 0 && !(times % 1), ', whole, 0 or more');
    const timer = this.#add(verb, fn, options);
    let count = 0;
    const beat = (): void => fn(++count);
    timer.interval = interval;
    timer.fire = () => {
      if (times && this.#call(condition) && !timer.done) {
        timer.poll = undefined;
        timer.wait(interval);
        this.#call(beat);
      } else this.#watch(timer, timer.fire);
      if (count >= times) timer.end?.(true);
    };
    timer.wait(immediate || !times ? 0 : interval);
    return timer;
  }

  /** Calls `poll` at the end of each frame, in every pass after `timer.pass`. */
  #watch(timer: Entry, poll?: Call): Entry {
    timer.poll = poll;
    timer.pass = this.#pass;
    this.#unsorted ||= !this.#polled.has(timer);
    this.#polled.add(timer);
    return timer;
  }

  /** Calls the user's code. In an update, its error waits until the end. */
  #call(fn?: Call): unknown {
    try {
      return fn?.();
    } catch (error) {
      if (!this.#current) throw error;
      this.#thrown ??= [error];
    }
  }
}
