import { defaultOf } from './access.js';
import type { Curve } from './curves.js';
import { BY, CANCEL, DRIVER, FADE, LAND, SCALE, TINT } from './kinds.js';
import { dequeue, enqueue, INSTANT, type Queued } from './queue.js';
import type { Run } from './run.js';
import { Stage } from './stage.js';
import type { Target } from './subjects.js';
import type { TweenOptions } from './types.js';

const MAX_GENERATIONS = 1000;
/** Callbacks that each start two tweens would fill the memory long before the last generation. */
const MAX_BIRTHS = 250_000;

/** What a verb asks for, already checked. */
export interface Order {
  target: Target;
  keys: string[];
  values: Target;
  duration: number;
  options: TweenOptions;
  curveOf: ((key: string) => Curve | undefined) | undefined;
  /** Where a fade or a tint starts. */
  from: number;
}

/**
 * When things happen to tweens. An update first visits each start and completion at its own moment, which
 * is what makes the result the same at any frame rate, and then shows every tween at the end of the frame.
 */
export class Timeline {
  readonly #errors: unknown[] = [];
  readonly stage = new Stage(this.#errors);
  #events: (Queued & { run: Run })[] = [];
  #roundedOff = 0;
  /** The end of the frame while its events run, else -1. */
  #until = -1;
  #timePasses = false;
  /** Whether this frame's events go through the queue. */
  #queues = false;
  #serial = 0;
  /** The last serial from before this update. */
  #elders = 0;
  #generation = 0;
  /** How many of the pool's calls are under way. */
  depth = 0;

  /** Does `work` to the end whatever the user's code throws; the outermost call then throws the first error. */
  guard<T, A, B>(work: (this: Timeline, a: A, b: B) => T, a?: A, b?: B): T {
    this.depth++;
    try {
      const result = work.call(this, a as A, b as B);
      if (this.depth > 1 || !this.#errors.length) return result;
      this.stage.cancelBroken();
      throw this.#errors.splice(0)[0];
    } finally {
      this.depth--;
    }
  }

  add(run: Run, order: Order): void {
    const { target, keys } = order;
    const failures = this.#errors.length;
    for (const key of keys) {
      if (defaultOf(key) !== undefined && target[key] === undefined) target[key] = defaultOf(key);
    }
    run.timeline = this;
    run.serial = ++this.#serial;
    run.generation = this.#generation + 1;
    this.stage.add(run, target, order.duration);
    const waits = run.delay || order.options.after || run.onStart || this.#isRunaway(run);
    const plain = !(waits || order.curveOf || run.kind & FADE || run.runs > 1 || run.onUpdate);
    if (plain && this.stage.useLane(run, keys, order.values)) this.#schedule(run);
    else this.#launch(run, order);
    // A call that is going to throw returns no handle, so it must leave no tween.
    if (this.#errors.length > failures) run.cancel();
  }

  update(dt: number): void {
    this.beginFrame(dt, false);
    while (this.nextEvent < Infinity) this.runEvent();
    this.endFrame();
  }

  /** Queues the frame's starts and completions. It is `shared` if something outside the pool has events in it too. */
  beginFrame(dt: number, shared: boolean): void {
    if (this.depth) throw new Error('TweenPool.update: called from a callback; call it once, from the loop');
    const { stage } = this;
    const { top } = stage;
    this.depth++;
    // Kahan summation, and a clock that stays small, keep an hour of frames within an instant of an hour.
    const step = dt && dt + this.#roundedOff;
    this.#until = stage.now + step;
    if (dt) this.#roundedOff = this.#until > 1024 ? 0 : step - (this.#until - stage.now);
    this.#timePasses = dt > 0;
    this.#elders = this.#serial;
    this.#generation = 0;
    const quiet: Run[] = [];
    // In short stretches, as in `Stage.show`.
    for (let row = 1; row <= top; row += 256) this.#findDue(row, Math.min(row + 255, top), quiet);
    // If there is nothing else in the frame to see their order, these need not queue.
    this.#queues = shared || this.#events.length > 0;
    for (const run of quiet) this.#queues ? this.#schedule(run) : this.#complete(run);
  }

  /** When the next start or completion is, in seconds from the frame's end; Infinity if none is left. */
  get nextEvent(): number {
    return this.#events.length ? this.#events[0].time - this.#until : Infinity;
  }

  /** Sets the pool's time, in seconds from the frame's end. */
  seek(at: number): void {
    this.stage.now = this.#until + Math.min(at, 0);
  }

  runEvent(): void {
    const { stage } = this;
    const { time, run } = dequeue(this.#events);
    if (run.done || stage.due[run.row] !== time) return;
    stage.now = Math.min(time, this.#until);
    this.#generation = run.serial > this.#elders ? run.generation : 0;
    const { onStart } = run;
    if (run.started && !onStart) {
      this.#complete(run);
    } else {
      if (!run.started) stage.begin(run);
      run.onStart = undefined;
      this.#schedule(run);
      if (onStart) this.#call(onStart);
    }
  }

  /** Shows every tween at the frame's end, and throws the first error of the update. */
  endFrame(): void {
    const { stage } = this;
    stage.now = this.#until;
    this.#until = -1;
    // Popping does not give memory back.
    if (this.#queues) this.#events = [];
    this.depth--;
    this.guard(() => {
      if (stage.now > 1024) stage.rewind();
      const runs = stage.show();
      for (let i = 0, count = this.#timePasses ? runs.length : 0; i < count; i++) {
        const run = runs[i];
        if (run.onUpdate && run.started && !run.paused) this.#call(run.onUpdate, stage.progress(run));
      }
    });
  }

  /** Cancels the tweens in a list, and their followers, which are added to it. */
  cancel(runs: Run[]): void {
    this.guard(() => {
      for (const run of runs) for (const follower of this.#end(run, CANCEL) ?? []) runs.push(follower);
    });
  }

  finish(runs: Run[]): void {
    const { stage } = this;
    this.guard(() => {
      // In the order that they would have started, so that the same driver has the last word.
      for (const run of runs.sort((a, b) => stage.elapsed(b) - stage.elapsed(a))) {
        if (!run.done && !run.started) stage.begin(run);
        this.#complete(run);
      }
    });
  }

  /** Pauses or resumes. */
  hold(run: Run, paused: boolean): void {
    if (run.paused === paused) return;
    const { stage } = this;
    this.guard(() => {
      stage.leaveLane(run);
      run.paused = paused;
      stage.start[run.row] += paused ? -stage.now : stage.now;
      this.#schedule(run);
    });
  }

  /** Gives a new tween its tracks, and sets it going. */
  #launch(run: Run, { target, keys, values, options, curveOf, from }: Order): void {
    const { stage } = this;
    const { kind } = run;
    const after = options.after as Run | undefined;
    const none = kind & SCALE ? 1 : 0;
    const arrives = kind & (DRIVER | BY);
    let track = 0;
    stage.useTracks(run);
    for (const key of keys) {
      const value = values[key] as number;
      const start = kind & DRIVER ? from : arrives ? none : value;
      track = stage.tracks.add(run, track, key, start, arrives ? value : none, curveOf?.(key));
    }
    if (options.replace) {
      if (!run.delay && !after) stage.inheritSpeed(run);
      this.cancel(stage.subjects.list(target, run.name).slice(0, -1));
    }
    if (after?.done && !after.completed) run.cancel();
    if (run.done) return;
    const hides = options.waitUntilAfterDelay && (run.delay || after);
    if (!hides && (arrives ? kind & (FADE | TINT) : !after)) stage.preview(run);
    if (after && !after.done) {
      after.followers ??= [];
      after.followers.push(run);
    } else this.#beginDelay(run);
  }

  /** Whether callbacks have made so many tweens before this one that it must wait for the next update. */
  #isRunaway(run: Run): boolean {
    const birth = run.serial - this.#elders;
    return this.#until >= 0 && birth > 0 && (run.generation > MAX_GENERATIONS || birth > MAX_BIRTHS);
  }

  #beginDelay(run: Run): void {
    if (run.done) return;
    const { stage } = this;
    const now = this.#isRunaway(run) ? this.#until : stage.now;
    stage.start[run.row] = (run.paused ? 0 : now) + run.delay;
    // Among events it takes its turn, after the completions of the same moment.
    if (!run.delay && !run.paused && this.#until < 0) stage.begin(run);
    this.#schedule(run);
  }

  #schedule(run: Run): void {
    if (run.done) return;
    const { stage } = this;
    const starts = !run.started || run.onStart;
    const time = run.paused ? Infinity : stage.start[run.row] + (starts ? 0 : stage.length(run));
    stage.due[run.row] = time;
    if (time <= this.#until + INSTANT && !this.#isRunaway(run)) {
      enqueue(this.#events, { time, rank: run.serial + (starts ? 2 ** 52 : 0), run });
    }
  }

  #complete(run: Run): void {
    if (run.done) return;
    const { onUpdate, onComplete } = run;
    const followers = this.#end(run, LAND);
    if (followers) for (const follower of followers) this.#beginDelay(follower);
    if (onUpdate) this.#call(onUpdate, 1);
    if (onComplete) this.#call(onComplete);
  }

  /** Returns the tween's followers. */
  #end(run: Run, how: number): Run[] | undefined {
    const { stage } = this;
    // Only tracks can stop a "by" layer, or a driver in mid-frame, part of the way.
    if (how === CANCEL && run.kind & (this.#until < 0 ? BY : BY | DRIVER)) stage.leaveLane(run);
    if (run.done) return;
    const { followers } = run;
    run.done = true;
    run.completed = how === LAND;
    run.reached = run.completed ? 1 : stage.progress(run);
    stage.remove(run, how, this.#until >= 0);
    run.forget();
    return followers;
  }

  #call<A extends unknown[]>(callback: (...args: A) => void, ...args: A): void {
    try {
      callback(...args);
    } catch (error) {
      this.#errors.push(error);
    }
  }

  /** Queues the rows that fall due in this frame, or adds them to `quiet` if nothing watches them complete. */
  #findDue(first: number, last: number, quiet: Run[]): void {
    const { due, owner } = this.stage;
    const limit = this.#until + INSTANT;
    for (let row = first; row <= last; row++) {
      if (due[row] > limit) continue;
      const run = owner[row] as Run;
      if (run.key === undefined || run.watched) this.#schedule(run);
      else quiet.push(run);
    }
  }
}
