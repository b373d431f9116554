import { reject } from '../../math/check.js';
import { fadePacked } from '../../math/color.js';
import type { Ease } from '../easing.js';
import { type Step, sharedStep, solve } from '../spring.js';
import { INSTANT } from './queue.js';

export const linear: Ease = (t) => t;

/**
 * Where a tween is in time, and one track's value there. A pool has one, which it fills in and passes round,
 * because V8 allocates a box for each fractional number that is passed to a function or returned from it.
 */
export class Sample {
  /** Seconds into the current run, counted from its end if it plays backwards. */
  seconds = NaN;
  /** The same as a fraction, and after `applyEase` the eased fraction. */
  t = NaN;
  from = NaN;
  to = NaN;
  value = NaN;
  readonly #errors: unknown[];

  constructor(errors: unknown[]) {
    this.#errors = errors;
  }

  /** Eases `t`. An ease that fails is reported and gives false, for the caller to go on in a straight line. */
  applyEase(ease: Ease): boolean {
    try {
      const t = ease(this.t);
      if (Number.isFinite(t)) this.t = t;
      else reject('TweenPool: the result of ease', t, 'a finite number', 'number');
      return true;
    } catch (error) {
      this.#errors.push(error);
      return false;
    }
  }
}

/** The path of a track that is more than an eased line. */
export interface Curve {
  /** Sets `sample.value`. */
  evaluate(sample: Sample): void;
}

export const colorCurve: Curve = {
  evaluate(sample) {
    sample.value = fadePacked(sample.from, sample.to, sample.t);
  },
};

/** Motion is too small to see below a hundredth, as of a pixel, and a thousandth of the whole move, as of a fade. */
const UNSEEN = 0.01;
const UNSEEN_PART = 1e-3;
/** Motion that is as good as none, however small the move. */
export const NO_MOTION = 1e-6;

/** Solved afresh from its start for every sample, so that no frame rate leaves a trace in it. */
export class SpringCurve implements Curve {
  /** The velocity that it starts with. */
  startVelocity: number;
  /** Whether it was given none, and so keeps that of a spring that it takes over from. */
  readonly inherits: boolean;
  /** Its velocity at the last sample, for a spring that takes over from it. */
  velocity: number;
  readonly #step: Step;
  readonly #epsilon: number | undefined;

  /** With no `epsilon`, it ends when what is left is too small to see. */
  constructor(k: number, d: number, epsilon?: number, velocity?: number) {
    this.startVelocity = this.velocity = velocity ?? 0;
    this.inherits = velocity === undefined;
    this.#step = sharedStep(k, d);
    this.#epsilon = epsilon;
  }

  /**
   * Seconds to come to rest from `distance` away. Knowing this up front lets a spring complete at an exact
   * moment, like any tween. The motion is within size · e^(−decay·t) · (1 + lag), where the lag term
   * matters only near critical damping, and is there at most decay·t.
   */
  duration(distance: number): number {
    const { k, d } = this.#step;
    const frequency = Math.sqrt(Math.abs(k - (d * d) / 4));
    const decay = d * d > 4 * k ? k / (d / 2 + frequency) : d / 2;
    const size = Math.hypot(distance, this.startVelocity / Math.sqrt(k));
    const epsilon = this.#epsilon ?? Math.max(Math.min(UNSEEN, UNSEEN_PART * size), NO_MOTION);
    const timeConstants = Math.log(size / epsilon);
    const lag = Math.min(timeConstants, d / 2 / frequency);
    return timeConstants > 0 ? Math.min((timeConstants + Math.log(1 + lag)) / decay, 1e9) : 0;
  }

  evaluate(sample: Sample): void {
    const step = this.#step;
    if (step.dt !== sample.seconds) {
      step.dt = sample.seconds;
      solve(step);
    }
    const offset = sample.from - sample.to;
    this.velocity = step.vv * this.startVelocity - step.k * step.xv * offset;
    sample.value = step.dt > 0 ? sample.to + (step.xx * offset + step.xv * this.startVelocity) : sample.from;
  }
}

/** One keyframe of one key. Times are seconds into the run. */
export interface Keyframe {
  start: number;
  duration: number;
  to: number;
  ease: Ease;
}

export class KeyframeCurve implements Curve {
  readonly frames: Keyframe[] = [];

  evaluate(sample: Sample): void {
    const { frames } = this;
    // A binary search for how many frames have begun.
    let begun = 0;
    for (let high = frames.length; begun < high; ) {
      const middle = (begun + high) >> 1;
      if (frames[middle].start > sample.seconds + INSTANT) high = middle;
      else begun = middle + 1;
    }
    const from = begun > 1 ? frames[begun - 2].to : sample.from;
    const frame = frames[Math.max(begun - 1, 0)];
    const into = sample.seconds - frame.start;
    if (!begun) {
      sample.value = from;
    } else if (into + INSTANT >= frame.duration) {
      sample.value = frame.to;
    } else {
      sample.t = Math.max(into, 0) / frame.duration;
      if (!sample.applyEase(frame.ease)) frame.ease = linear;
      sample.value = from + (frame.to - from) * sample.t;
    }
  }
}
