import { defaultOf, type Target } from './access.js';
import type { Curve } from './curves.js';
import { Interpolator } from './interpolator.js';
import {
  BY,
  CANCELLED,
  COMPLETED,
  DRIVER,
  type Ending,
  FADE,
  isFromLayer,
  neutralOf,
  TINT,
} from './kinds.js';
import { dequeue, enqueue, INSTANT, type Queued } from './queue.js';
import type { Controls, TweenState } from './state.js';
import { BATCH } from './table.js';
import type { TweenOptions } from './types.js';

/** In one update, how long a chain of tweens may be, each started by a callback of the one before. */
const MAX_CALLBACK_DEPTH = 1000;
/** Callbacks that each start two tweens would fill the memory long before that depth. */
const MAX_ADDED_IN_FRAME = 250_000;
/** The clock goes back to 0 after this many seconds, so that it keeps its precision. */
const REWIND_AFTER = 1024;
/** Added to the rank of a start, which puts it after every completion of the same moment. */
const STARTS_LAST = 2 ** 52;

/** What a verb of the pool asks for. */
export interface TweenRequest {
  /** The verb, as errors name it. */
  where: string;
  kind: number;
  target: object;
  values: object;
  duration: number;
  options: TweenOptions | undefined;
  /** The options that the verb takes, if not the usual ones. */
  optionNames?: string[];
  /** Where a fade or a tint starts. */
  from?: number;
  /** The path of each key, if it is more than an eased line. */
  curveOf?: (key: string) => Curve | undefined;
}

/**
 * When things happen to tweens. An update first visits each start and completion at its own moment, which
 * is what makes the result the same at any frame rate, and then shows every tween at the end of the frame.
 */
export class Scheduler implements Controls {
  readonly #errors: unknown[] = [];
  readonly interpolator = new Interpolator(this.#errors);
  #events: (Queued & { tween: TweenState })[] = [];
  /** What rounding has taken from the clock, to be put back in the next frame. */
  #roundedOff = 0;
  /** Whether a frame's events are running, between `beginFrame` and `endFrame`. */
  #inFrame = false;
  #frameEnd = 0;
  #timePasses = false;
  /** Whether this frame's events go through the queue. */
  #usesQueue = false;
  #lastId = 0;
  #lastIdBeforeFrame = 0;
  /** That of the tween whose event is running; 0 if it is from an earlier frame. */
  #callbackDepth = 0;
  /** How many of the pool's calls are under way, one inside another. */
  #openCalls = 0;

  /** Whether one of the pool's calls is under way, so that the caller is a callback, an ease or a setter. */
  get busy(): boolean {
    return this.#openCalls > 0;
  }

  /** Does `work` to the end whatever the user's code throws; the outermost call then throws the first error. */
  guard<T>(work: () => T): T {
    this.#openCalls++;
    try {
      const result = work();
      this.#throwFirstError();
      return result;
    } finally {
      this.#openCalls--;
    }
  }

  /** Sets a new tween going. The request has been checked, and `keys` are those of its values. */
  add(tween: TweenState, keys: string[], request: TweenRequest): void {
    // As `guard`, without a closure to make for each tween.
    this.#openCalls++;
    try {
      const errorsBefore = this.#errors.length;
      this.#start(tween, keys, request);
      // A call that is going to throw returns no handle, so it must leave no tween.
      if (this.#errors.length > errorsBefore) tween.cancel();
      this.#throwFirstError();
    } finally {
      this.#openCalls--;
    }
  }

  update(dt: number): void {
    this.beginFrame(dt, false);
    while (this.nextEvent < Infinity) this.runEvent();
    this.endFrame();
  }

  /** Queues the frame's starts and completions. It is `shared` if something outside the pool has events in it too. */
  beginFrame(dt: number, shared: boolean): void {
    if (this.busy) throw new Error('TweenPool.update: called from a callback; call it once, from the loop');
    const { interpolator } = this;
    const { top } = interpolator;
    this.#openCalls++;
    // Kahan summation, and a clock that stays small, keep an hour of frames within an instant of an hour.
    const step = dt ? dt + this.#roundedOff : 0;
    this.#inFrame = true;
    this.#frameEnd = interpolator.now + step;
    if (dt) this.#roundedOff = this.#frameEnd > REWIND_AFTER ? 0 : step - (this.#frameEnd - interpolator.now);
    this.#timePasses = dt > 0;
    this.#lastIdBeforeFrame = this.#lastId;
    this.#callbackDepth = 0;
    const unwatched: TweenState[] = [];
    for (let row = 1; row <= top; row += BATCH) this.#findDue(row, Math.min(row + BATCH - 1, top), unwatched);
    // If there is nothing else in the frame to see their order, these need not queue.
    this.#usesQueue = shared || this.#events.length > 0;
    for (const tween of unwatched) {
      if (this.#usesQueue) this.#schedule(tween);
      else this.#complete(tween);
    }
  }

  /** When the next start or completion is, in seconds from the frame's end; Infinity if none is left. */
  get nextEvent(): number {
    return this.#events.length ? this.#events[0].time - this.#frameEnd : Infinity;
  }

  /** Sets the pool's time, in seconds from the frame's end. */
  seek(at: number): void {
    this.interpolator.now = this.#frameEnd + Math.min(at, 0);
  }

  /** Starts or completes the tween that is next in the queue. */
  runEvent(): void {
    const { interpolator } = this;
    const { time, tween } = dequeue(this.#events);
    // An event stays in the queue when its tween is cancelled or paused.
    if (tween.done || interpolator.due[tween.row] !== time) return;
    interpolator.now = Math.min(time, this.#frameEnd);
    this.#callbackDepth = tween.id > this.#lastIdBeforeFrame ? tween.callbackDepth : 0;
    const { onStart } = tween;
    if (tween.started && !onStart) {
      this.#complete(tween);
    } else {
      if (!tween.started) interpolator.begin(tween);
      tween.onStart = undefined;
      this.#schedule(tween);
      if (onStart) this.#call(onStart);
    }
  }

  /** Shows every tween at the frame's end, and throws the first error of the update. */
  endFrame(): void {
    const { interpolator } = this;
    interpolator.now = this.#frameEnd;
    this.#inFrame = false;
    // Popping does not give memory back.
    if (this.#usesQueue) this.#events = [];
    this.#openCalls--;
    this.guard(() => {
      if (interpolator.now > REWIND_AFTER) interpolator.rewind();
      const tweens = interpolator.show();
      if (!this.#timePasses) return;
      // Not those that these callbacks add.
      for (let i = 0, count = tweens.length; i < count; i++) {
        const tween = tweens[i];
        if (tween.onUpdate && tween.started && !tween.paused)
          this.#call(tween.onUpdate, interpolator.progress(tween));
      }
    });
  }

  /** Cancels the tweens in a list, and their followers, which are added to it. */
  cancel(tweens: TweenState[]): void {
    this.guard(() => {
      for (const tween of tweens) {
        const followers = this.#end(tween, CANCELLED);
        if (followers) for (const follower of followers) tweens.push(follower);
      }
    });
  }

  finish(tweens: TweenState[]): void {
    const { interpolator } = this;
    this.guard(() => {
      // In the order that they would have started, so that the same driver has the last word.
      for (const tween of tweens.sort((a, b) => interpolator.elapsed(b) - interpolator.elapsed(a))) {
        if (!tween.done && !tween.started) interpolator.begin(tween);
        this.#complete(tween);
      }
    });
  }

  progress(tween: TweenState): number {
    return this.interpolator.progress(tween);
  }

  setPaused(tween: TweenState, paused: boolean): void {
    if (tween.paused === paused) return;
    const { interpolator } = this;
    this.guard(() => {
      interpolator.leaveLane(tween);
      tween.paused = paused;
      interpolator.start[tween.row] += paused ? -interpolator.now : interpolator.now;
      this.#schedule(tween);
    });
  }

  #throwFirstError(): void {
    if (this.#openCalls > 1 || !this.#errors.length) return;
    this.interpolator.cancelBroken();
    throw this.#errors.splice(0)[0];
  }

  #start(tween: TweenState, keys: string[], request: TweenRequest): void {
    const target = request.target as Target;
    for (const key of keys) {
      if (defaultOf(key) !== undefined && target[key] === undefined) target[key] = defaultOf(key);
    }
    tween.controls = this;
    tween.id = ++this.#lastId;
    tween.callbackDepth = this.#callbackDepth + 1;
    this.interpolator.add(tween, target, request.duration);
    const waits = tween.delay || request.options?.after || tween.onStart || this.#isRunaway(tween);
    const isPlain = !(waits || request.curveOf || tween.kind & FADE || tween.runs > 1 || tween.onUpdate);
    if (isPlain && this.interpolator.useLane(tween, keys, request.values as Target)) this.#schedule(tween);
    else this.#startOnTracks(tween, keys, request);
  }

  /** Gives a new tween its tracks, and sets it going. */
  #startOnTracks(tween: TweenState, keys: string[], request: TweenRequest): void {
    const { target, values, options = {}, curveOf, from = NaN } = request;
    const { interpolator } = this;
    const { kind } = tween;
    const after = options.after as TweenState | undefined;
    let track = 0;
    interpolator.useTracks(tween);
    for (const key of keys) {
      const value = (values as Target)[key] as number;
      const path = { from: kind & DRIVER ? from : neutralOf(kind), to: value, curve: curveOf?.(key) };
      if (isFromLayer(kind)) {
        path.from = value;
        path.to = neutralOf(kind);
      }
      track = interpolator.tracks.add(tween, track, key, path);
    }
    if (options.replace) {
      if (!tween.delay && !after) interpolator.inheritVelocity(tween);
      // All of that name but the last, which is this one.
      this.cancel(interpolator.targets.list(target, tween.name).slice(0, -1));
    }
    if (after?.done && !after.completed) tween.cancel();
    if (tween.done) return;
    const hides = options.waitUntilAfterDelay && (tween.delay || after);
    // A "from" layer that begins within this call is shown by `Interpolator.begin`.
    const beginsLater = tween.delay || this.#inFrame;
    const showsWhileWaiting = isFromLayer(kind) ? beginsLater && !after : kind & (FADE | TINT);
    if (showsWhileWaiting && !hides) interpolator.preview(tween);
    if (after && !after.done) after.addFollower(tween);
    else this.#beginDelay(tween);
  }

  /** Whether callbacks have made so many tweens before this one that it must wait for the next update. */
  #isRunaway(tween: TweenState): boolean {
    const nthInFrame = tween.id - this.#lastIdBeforeFrame;
    return (
      this.#inFrame &&
      nthInFrame > 0 &&
      (tween.callbackDepth > MAX_CALLBACK_DEPTH || nthInFrame > MAX_ADDED_IN_FRAME)
    );
  }

  #beginDelay(tween: TweenState): void {
    if (tween.done) return;
    const { interpolator } = this;
    const now = this.#isRunaway(tween) ? this.#frameEnd : interpolator.now;
    interpolator.start[tween.row] = (tween.paused ? 0 : now) + tween.delay;
    // Among events it takes its turn, after the completions of the same moment.
    if (!tween.delay && !tween.paused && !this.#inFrame) interpolator.begin(tween);
    this.#schedule(tween);
  }

  /** Notes when a tween next starts or completes, and queues that if it falls in the running frame. */
  #schedule(tween: TweenState): void {
    if (tween.done) return;
    const { interpolator } = this;
    const starts = !tween.started || tween.onStart;
    const time = tween.paused
      ? Infinity
      : interpolator.start[tween.row] + (starts ? 0 : interpolator.totalDuration(tween));
    interpolator.due[tween.row] = time;
    if (this.#inFrame && time <= this.#frameEnd + INSTANT && !this.#isRunaway(tween)) {
      enqueue(this.#events, { time, rank: tween.id + (starts ? STARTS_LAST : 0), tween });
    }
  }

  #complete(tween: TweenState): void {
    if (tween.done) return;
    const { onUpdate } = tween;
    const onComplete = tween.waiters?.onComplete;
    const followers = this.#end(tween, COMPLETED);
    if (followers) for (const follower of followers) this.#beginDelay(follower);
    if (onUpdate) this.#call(onUpdate, 1);
    if (onComplete) this.#call(onComplete);
  }

  /** Returns the tween's followers. */
  #end(tween: TweenState, ending: Ending): TweenState[] | undefined {
    const { interpolator } = this;
    // Only tracks can stop a "by" layer, or a driver in mid-frame, part of the way.
    if (ending === CANCELLED && tween.kind & (this.#inFrame ? BY | DRIVER : BY))
      interpolator.leaveLane(tween);
    if (tween.done) return;
    const followers = tween.waiters?.followers;
    tween.done = true;
    tween.completed = ending === COMPLETED;
    tween.finalProgress = tween.completed ? 1 : interpolator.progress(tween);
    interpolator.remove(tween, ending, this.#inFrame);
    tween.release();
    return followers;
  }

  #call<A extends unknown[]>(callback: (...args: A) => void, ...args: A): void {
    try {
      callback(...args);
    } catch (error) {
      this.#errors.push(error);
    }
  }

  /** Queues the rows that fall due in this frame, or adds them to `unwatched` if nothing waits for them. */
  #findDue(first: number, last: number, unwatched: TweenState[]): void {
    const { due, tween: tweens } = this.interpolator;
    const limit = this.#frameEnd + INSTANT;
    for (let row = first; row <= last; row++) {
      if (due[row] > limit) continue;
      const tween = tweens[row] as TweenState;
      if (!tween.inLane || tween.waiters) this.#schedule(tween);
      else unwatched.push(tween);
    }
  }
}
