import { checkCallback, elapsed, finite, positive, reject, whole } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import type { Frame } from './frame.js';

/** Frames in playing order, as `atlas.animation(name)` gives them. */
export interface FrameAnimation<F = Frame> {
  frames: readonly F[];
  /** Seconds for each frame, where the sheet has timing. */
  durations?: readonly number[];
  /** How many times it plays, where the sheet says. */
  times?: number;
}

/** Options for `Animator.play`. */
export interface PlayOptions {
  /** Frames a second. The default is the animation's own durations, or else 12. */
  fps?: number;
  /** The index of the frame to start on. That first pass counts as one of `times`. Default 0. */
  from?: number;
  /** How many passes to play. The default is the animation's own, or else `Infinity`. */
  times?: number;
  /** Whether to go back to the rest frame at the end, and not stay on the last. Default false. */
  restore?: boolean;
  /** With false, the call does nothing if this animation is already playing. Default true. */
  restart?: boolean;
  /** Called after the last pass. An animation that it starts gets the rest of the frame. */
  onComplete?: () => void;
}

const PLAY_OPTIONS = ['fps', 'from', 'times', 'restore', 'restart', 'onComplete'];

/** Sums of frame times within this many seconds of a boundary have reached it. */
const INSTANT = 1e-9;
const MAX_CHAINED = 1000;

function checkFrames(animation: unknown, frames: readonly unknown[] | undefined): void {
  if (!Array.isArray(frames) || !frames.length) {
    const isInside = typeof animation === 'object' && !!animation && frames !== animation;
    const what = `Animator.play: animation${isInside ? '.frames' : ''}`;
    reject(what, isInside ? frames : animation, 'atlas.animation(name), or a list of one or more frames');
  }
  const gap = frames.findIndex((frame) => frame === undefined || frame === null);
  if (gap >= 0) reject(`Animator.play: animation.frames[${gap}]`, frames[gap], 'a frame');
}

/** When each frame ends, in seconds from the start of a pass. */
function endsOf({ frames, durations }: FrameAnimation<unknown>, fps: number | undefined): number[] {
  if (fps !== undefined || !durations) {
    const rate = positive('Animator.play: fps', fps ?? 12);
    return Array.from(frames, (_, i) => (i + 1) / rate);
  }
  let sum = 0;
  const ends = Array.from(frames, (_, i) => {
    sum += finite(`Animator.play: durations[${i}]`, durations[i], 0);
    return sum;
  });
  positive('Animator.play: the sum of durations', sum);
  return ends;
}

/** Says which frame of an animation to draw. Frames may be anything, such as images or indices. */
export class Animator<F = Frame> {
  readonly #restFrame: F | undefined;
  #frame: F | undefined;
  #animation: unknown;
  #frames: readonly F[] = [];
  #ends: number[] = [];
  /** Seconds into the current pass. */
  #time = 0;
  /** Passes still to finish; 0 when stopped. */
  #passes = 0;
  #restore = false;
  #onComplete: (() => void) | undefined;

  /** `restFrame` shows before anything plays, after `stop`, and after an animation with `restore`. */
  constructor(restFrame?: F) {
    this.#frame = this.#restFrame = restFrame;
  }

  /** The frame to draw. Throws if there is no rest frame and nothing has been played. */
  get frame(): F {
    return (
      this.#frame ?? reject('Animator.frame', this.#frame, 'the Animator a rest frame, or play something')
    );
  }

  /** Whether an animation is running. */
  get playing(): boolean {
    return this.#passes > 0;
  }

  /** Starts an animation, or a plain list of frames, afresh. Its first frame shows at once. */
  play(animation: FrameAnimation<F> | readonly F[], options: PlayOptions = {}): this {
    const given = (Array.isArray(animation) ? { frames: animation } : animation) as FrameAnimation<F>;
    checkFrames(animation, given?.frames);
    checkFields('Animator.play: options', options, PLAY_OPTIONS);
    const {
      fps,
      from = 0,
      times = given.times ?? Infinity,
      restart = true,
      restore = false,
      onComplete,
    } = options;
    whole('Animator.play: from', from, 0, given.frames.length - 1);
    if (times !== Infinity) whole('Animator.play: times', times, 1, Infinity);
    checkCallback('Animator.play: onComplete', onComplete);
    if (!restart && this.playing && animation === this.#animation) return this;
    this.#ends = endsOf(given, fps);
    this.#animation = animation;
    this.#frames = [...given.frames];
    this.#frame = given.frames[from];
    this.#time = from && this.#ends[from - 1];
    this.#passes = times;
    this.#restore = restore;
    this.#onComplete = onComplete;
    return this;
  }

  /** Stops without calling `onComplete`, and shows the rest frame if there is one. */
  stop(): this {
    this.#passes = 0;
    this.#frame = this.#restFrame ?? this.#frame;
    return this;
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    let left = elapsed('Animator.update: dt', dt);
    for (let chained = 0; left > 0 && this.#passes > 0 && chained < MAX_CHAINED; chained++) {
      const ends = this.#ends;
      const length = ends[ends.length - 1];
      const time = this.#time + left;
      const laps = Math.floor((time + INSTANT) / length);
      if (laps < this.#passes || this.#passes === Infinity) {
        if (this.#passes < Infinity) this.#passes -= laps;
        this.#time = laps < Infinity ? time - laps * length : 0;
        this.#frame = this.#frames[this.#indexAt(this.#time + INSTANT)];
        return;
      }
      left = time - this.#passes * length;
      this.#passes = 0;
      this.#frame = (this.#restore ? this.#restFrame : undefined) ?? this.#frames[ends.length - 1];
      this.#onComplete?.();
    }
  }

  #indexAt(time: number): number {
    let low = 0;
    let high = this.#ends.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#ends[middle] > time) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
