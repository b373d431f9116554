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

/** Times this close are equal, so that 60 × 1/60 is one second. */
const HAIR = 1e-9;
const MOST_FIRINGS = 1000;

/** Seconds as a sum, with what rounding took from it kept beside it, so that nothing drifts. */
interface Moment {
  sum: number;
  lost: number;
}

function shift(to: Moment, from: Moment, seconds: number): void {
  const sum = from.sum + seconds;
  to.lost = from.lost + (seconds - (sum - from.sum));
  to.sum = sum;
}

const gap = (a: Moment, b: Moment): number => a.sum - b.sum + (a.lost - b.lost);
const byCreation = (a: Entry, b: Entry): number => a.id - b.id;
const isBefore = (a: Entry, b: Entry): boolean => (Math.abs(gap(a, b)) > HAIR ? gap(a, b) : a.id - b.id) < 0;

function check(ok: unknown, what: string, value: unknown, wanted: string, type = 'number'): void {
  if (ok) return;
  const actual: string = typeof value;
  const shown = actual === 'string' ? `"${value}"` : Object(value) === value ? actual : String(value);
  throw new (actual === type ? RangeError : TypeError)(`TimerPool.${what} is ${shown}; give ${wanted}`);
}

function checkSeconds(what: string, value: number): void {
  check(Number.isFinite(value) && value >= 0, what, value, 'finite seconds, 0 or more');
}

function checkType(what: string, value: unknown, type = 'function'): void {
  const actual: string = typeof value;
  check(actual === type, what, value, `a ${type}`, type);
}

/** Fills the heap's hole at `slot` with `timer`, moved up or down to its place. */
function sift(heap: Entry[], timer: Entry, slot: number): void {
  for (;;) {
    let next = (slot - 1) >> 1;
    if (!slot || !isBefore(timer, heap[next])) {
      next = 2 * slot + 1;
      if (next + 1 < heap.length && isBefore(heap[next + 1], heap[next])) next++;
      if (next >= heap.length || !isBefore(heap[next], timer)) break;
    }
    heap[slot] = heap[next];
    heap[slot].slot = slot;
    slot = next;
  }
  heap[slot] = timer;
  timer.slot = slot;
}

/** A timer. As a `Moment` it is the time at which it is due. */
class Entry implements Timer, Moment {
  done = false;
  completed = false;
  paused = false;
  sum = 0;
  lost = 0;
  id = 0;
  /** Its place in the heap, or −1. */
  slot = -1;
  interval = 0;
  /** Its firings in the pass numbered `pass`, with those of the timers that started it. */
  depth = 0;
  pass = 0;
  /** What it does when it is due, at the end of each frame, and when it ends. */
  fire?: () => void;
  poll?: () => void;
  end?: (last?: () => void) => void;
  /** The wait that a pause is holding, or −1. */
  #held = -1;
  #heap: Entry[];
  #now: Moment;

  constructor(heap: Entry[], now: Moment) {
    this.#heap = heap;
    this.#now = now;
  }

  get remaining(): number {
    return Math.max(0, this.slot < 0 ? this.#held : gap(this, this.#now));
  }

  cancel(): void {
    this.finish(undefined, false);
  }

  finish(last?: () => void, completed = true): void {
    const { end } = this;
    if (!end) return;
    this.lift();
    this.done = true;
    this.completed = completed;
    this.fire = this.poll = this.end = undefined;
    end(last);
  }

  pause(): void {
    this.paused = true;
    if (this.slot >= 0) this.wait(this.remaining);
  }

  resume(): void {
    this.paused = false;
    if (this.#held >= 0) this.wait(this.#held);
  }

  wait(seconds: number, from = this.#now): void {
    this.lift();
    shift(this, from, seconds);
    if (this.paused) this.#held = seconds;
    else sift(this.#heap, this, this.#heap.push(this) - 1);
  }

  /** Stops waiting on time. */
  lift(): void {
    if (this.slot >= 0) {
      const last = this.#heap.pop() as Entry;
      if (last !== this) sift(this.#heap, last, this.slot);
    }
    this.slot = this.#held = -1;
  }
}

/**
 * Timers, fired in order of due time and then of creation. A timer started in a callback starts at that
 * callback's moment, so chains keep time at any frame rate. Conditions are read at the end of each frame.
 */
export class TimerPool {
  #heap: Entry[] = [];
  #live = new Set<Entry>();
  #polled = new Set<Entry>();
  #named = new Map<string, Set<Entry>>();
  #now: Moment = { sum: 0, lost: 0 };
  #frameEnd: Moment = { sum: 0, lost: 0 };
  #created = 0;
  #unsorted = false;
  /** An update is two passes: an odd one for timers that are due, then an even one for polling. */
  #pass = 0;
  #current?: Entry;
  #thrown?: [unknown];

  /** How many timers have not ended, paused ones included. */
  get size(): number {
    return this.#live.size;
  }

  /** Calls `fn` once, in `delay` seconds. */
  after(delay: number, fn: () => void, options?: TimerOptions): Timer {
    checkSeconds('after: delay', delay);
    const timer = this.#add('after', fn, options);
    timer.fire = () => timer.finish(fn);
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
    checkType('cooldown: condition', condition);
    return this.#repeat('cooldown', interval, condition, fn, options, true);
  }

  /** Calls `fn` each frame for `duration` seconds. The `dt`s add up to `duration`; the last `progress` is 1. */
  during(duration: number, fn: (dt: number, progress: number) => void, options?: TimerOptions): Timer {
    checkSeconds('during: duration', duration);
    const timer = this.#add('during', fn, options);
    let left = duration;
    const step = (): void => {
      const dt = left - timer.remaining;
      left = timer.remaining;
      if (dt > 0 || !left) fn(dt, left ? 1 - left / duration : 1);
    };
    timer.fire = () => {
      this.#call(step);
      timer.finish();
    };
    timer.wait(duration);
    this.#watch(timer, step);
    return timer;
  }

  /** Calls `fn` once, in the first frame that ends with `condition` true. */
  when(condition: () => unknown, fn: () => void, options?: TimerOptions): Timer {
    checkType('when: condition', condition);
    const timer = this.#add('when', fn, options);
    this.#watch(timer, () => condition() && timer.finish(fn));
    return timer;
  }

  /**
   * Runs a generator, at once as far as its first `yield`, and on from each `yield` when that wait is over.
   * Yielding a tween or timer gives back whether it completed; any other wait gives back true.
   */
  script(fn: () => Iterator<ScriptWait, unknown, boolean>, options?: TimerOptions): Timer {
    const timer = this.#add('script', fn, options);
    let steps: ReturnType<typeof fn>;
    const resume = (completed = true): void => {
      this.#polled.delete(timer);
      try {
        steps ??= fn();
        check(steps?.next, 'script: fn()', steps, 'a generator');
        const { done, value } = steps.next(completed) as { done?: boolean; value: ScriptWait };
        if (done || timer.done) timer.finish();
        else if (typeof value === 'function') this.#watch(timer, () => value() && !timer.done && resume());
        else if (value === undefined) this.#watch(timer, resume, 1);
        else if (typeof value === 'object' && typeof value?.done === 'boolean') {
          this.#watch(timer, () => value.done && resume(value.completed));
        } else {
          check(
            (value as number) >= 0 && Number.isFinite(value),
            'script: yield',
            value,
            'seconds, a function or a tween',
          );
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
    checkType('update: dt', dt, 'number');
    if (this.#current) throw new Error('TimerPool.update: called from a timer; give it one caller');
    const end = this.#frameEnd;
    shift(end, end, dt > 0 ? Math.min(dt, 1e9) : 0);
    this.#pass++;
    while (this.#heap.length && gap(this.#heap[0], end) <= HAIR) {
      const timer = this.#heap[0];
      timer.depth = timer.pass === this.#pass ? timer.depth + 1 : 1;
      timer.pass = this.#pass;
      if (timer.depth > MOST_FIRINGS) {
        // Drops the backlog: on to the first beat after this frame, or with no beat, just past the frame.
        const beat = timer.interval - ((gap(end, timer) + HAIR) % timer.interval) + HAIR;
        timer.wait(Math.max(beat || 0, 2 * HAIR), end);
      } else {
        shift(this.#now, timer, 0);
        timer.lift();
        this.#current = timer;
        this.#call(timer.fire);
      }
    }
    shift(this.#now, end, 0);
    this.#pass++;
    if (this.#unsorted) this.#polled = new Set([...this.#polled].sort(byCreation));
    this.#unsorted = false;
    if (dt > 0) this.#polled.forEach(this.#poll, this);
    const thrown = this.#thrown;
    this.#thrown = this.#current = undefined;
    if (thrown) throw thrown[0];
  }

  /** Cancels every timer of that name. */
  cancel(name: string): void {
    checkType('cancel: name', name, 'string');
    for (const timer of this.#named.get(name) ?? []) timer.cancel();
  }

  /** Cancels every timer. */
  clear(): void {
    for (const timer of this.#live) timer.cancel();
  }

  /** Frees the room that the queue kept from when it was longer. */
  trim(): void {
    for (const timer of this.#heap.splice(0)) this.#heap.push(timer);
  }

  #add(verb: string, fn: unknown, options: TimerOptions = {}): Entry {
    check(options && typeof options === 'object', `${verb}: options`, options, 'an object');
    const { name, replace, onComplete } = options;
    checkType(`${verb}: fn`, fn);
    if (onComplete !== undefined) checkType(`${verb}: onComplete`, onComplete);
    if (replace || name !== undefined) checkType(`${verb}: name`, name, 'string');
    if (replace) this.cancel(name as string);
    const timer = new Entry(this.#heap, this.#now);
    timer.id = this.#created++;
    timer.pass = this.#pass;
    timer.depth = this.#current?.depth ?? 0;
    const namesakes = name === undefined ? undefined : (this.#named.get(name) ?? new Set());
    if (namesakes) this.#named.set(name as string, namesakes.add(timer));
    this.#live.add(timer);
    timer.end = (last) => {
      this.#live.delete(timer);
      this.#polled.delete(timer);
      if (namesakes?.delete(timer) && !namesakes.size) this.#named.delete(name as string);
      this.#call(last);
      if (timer.completed) this.#call(onComplete);
    };
    return timer;
  }

  #repeat(
    verb: string,
    interval: number,
    condition: () => unknown,
    fn: (count: number) => void,
    options: RepeatOptions | undefined,
    ready: boolean,
  ): Timer {
    const { times = Infinity, immediate = ready } = options ?? {};
    check(
      Number.isFinite(interval) && interval > 0,
      `${verb}: interval`,
      interval,
      'finite seconds, more than 0',
    );
    check(
      times === Infinity || (Number.isInteger(times) && times >= 0),
      `${verb}: times`,
      times,
      'a whole number, 0 or more',
    );
    const timer = this.#add(verb, fn, options);
    let count = 0;
    const beat = (): void => fn(++count);
    timer.interval = interval;
    timer.fire = () => {
      if (count < times && this.#call(condition) && !timer.done) {
        this.#polled.delete(timer);
        timer.wait(interval);
        this.#call(beat);
      } else if (!timer.done && !this.#polled.has(timer)) this.#watch(timer, timer.fire);
      if (count >= times) timer.finish();
    };
    timer.wait(immediate || !times ? 0 : interval);
    return timer;
  }

  /** Calls `poll` at the end of each frame, from the first polling pass that is more than `skip` away. */
  #watch(timer: Entry, poll?: () => void, skip = 0): void {
    timer.poll = poll;
    timer.pass = this.#pass + skip;
    this.#unsorted ||= timer.id < this.#created - 1;
    this.#polled.add(timer);
  }

  #poll(timer: Entry): void {
    this.#current = timer;
    if (!timer.paused && timer.pass < this.#pass) this.#call(timer.poll);
  }

  /** Calls the user's code. In an update, its error waits until the end. */
  #call(fn?: () => unknown): unknown {
    try {
      return fn?.();
    } catch (error) {
      if (!this.#current) throw error;
      this.#thrown ??= [error];
    }
  }
}
