import { reject } from '../../math/check.js';
import { fadePacked } from '../../math/color.js';
import type { Ease } from '../easing.js';
import { Spring } from '../spring.js';
import { INSTANT } from './queue.js';

export const linear: Ease = (t) => t;

/** Where a tween is, and what one track makes of that. Doubles travel in here, as arguments are boxed. */
export class Point {
  /** Seconds into the current run, counted from its end if it plays backwards. */
  seconds = NaN;
  /** The same as a fraction, and after `bend` the eased fraction. */
  t = NaN;
  from = NaN;
  to = NaN;
  value = NaN;
  readonly #errors: unknown[];

  constructor(errors: unknown[]) {
    this.#errors = errors;
  }

  /** Eases `t`. An ease that fails is reported and gives false, for the caller to go on in a straight line. */
  bend(ease: Ease): boolean {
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
  /** Sets `point.value`. */
  sample(point: Point): void;
}

export const colorCurve: Curve = {
  sample(point) {
    point.value = fadePacked(point.from, point.to, point.t);
  },
};

/** Solved afresh from its start for every sample, so that no frame rate leaves a trace in it. */
export class SpringCurve implements Curve {
  /** The velocity that it starts with. */
  speed = 0;
  readonly spring: Spring;
  readonly #epsilon: number;

  constructor(k: number, d: number, epsilon: number) {
    this.spring = new Spring(0, k, d);
    this.spring.epsilon = 0;
    this.#epsilon = epsilon;
  }

  /**
   * Seconds to come to rest from `distance` away. Knowing this up front lets a spring complete at an exact
   * moment, like any tween. The motion is within size · e^(−decay·t) · (1 + lag), where the lag term
   * matters only near critical damping, and is there at most decay·t.
   */
  duration(distance: number): number {
    const { k, d } = this.spring;
    this.spring.v = this.speed;
    const beat = Math.sqrt(Math.abs(k - (d * d) / 4));
    const decay = d * d > 4 * k ? k / (d / 2 + beat) : d / 2;
    const folds = Math.log(Math.hypot(distance, this.speed / Math.sqrt(k)) / this.#epsilon);
    return folds > 0 ? Math.min((folds + Math.log(1 + Math.min(folds, d / 2 / beat))) / decay, 1e9) : 0;
  }

  sample(point: Point): void {
    const { spring } = this;
    spring.x = point.from;
    spring.v = this.speed;
    spring.target = point.to;
    spring.update(point.seconds);
    point.value = spring.x;
  }
}

/** One keyframe of one key. Times are seconds into the run. */
export interface Step {
  start: number;
  duration: number;
  to: number;
  ease: Ease;
}

export class KeyframeCurve implements Curve {
  readonly steps: Step[] = [];

  sample(point: Point): void {
    const { steps } = this;
    let begun = 0;
    for (let high = steps.length; begun < high; ) {
      const middle = (begun + high) >> 1;
      if (steps[middle].start > point.seconds + INSTANT) high = middle;
      else begun = middle + 1;
    }
    const from = begun > 1 ? steps[begun - 2].to : point.from;
    const step = steps[begun && begun - 1];
    const into = point.seconds - step.start;
    if (!begun) {
      point.value = from;
    } else if (into + INSTANT >= step.duration) {
      point.value = step.to;
    } else {
      point.t = Math.max(into, 0) / step.duration;
      if (!point.bend(step.ease)) step.ease = linear;
      point.value = from + (step.to - from) * point.t;
    }
  }
}
