import type { SpringSettings } from './arbitraries.js';

/** All that the laws need of a spring. */
export interface SpringSubject {
  /** Its value. */
  readonly x: number;
  /** Advances by `dt` seconds. */
  update(dt: number): unknown;
  /** Adds `amount` to `x`, from where it springs back. */
  pull(amount: number): unknown;
}

/** Makes a spring of mass 1, at rest at `x`, with stiffness `k` and damping `d`. */
export type MakeSpring = (x: number, k: number, d: number) => SpringSubject;

/** To replay it: `make(x, k, d)`, `pull(pull)` unless that is 0, then `update` with each of `frames`. */
export interface Counterexample extends SpringSettings {
  x: number;
  pull: number;
  /** Seconds for each frame, up to the one that broke the law. */
  frames: number[];
}

/** @internal One value of what is being checked, in the shape of a spring. */
export interface Subject {
  make: MakeSpring;
  /** Which of a vector's axes it is. */
  axis?: number;
  /** Whether `k` and `d` mean anything to it. If not, messages leave them out. */
  hasSettings(): boolean;
  /** In words, what it seems to have that the laws are not given. */
  unseen?: string[];
  /** Only a smoothing function has this: the seconds in which it must arrive. */
  within?: number;
}

/** @internal One spring put through one case, with a record of the frames that it was given. */
export class Trial {
  readonly frames: number[] = [];
  time = 0;
  /** Set by a law that could check this case only in part. */
  isPartial = false;
  /** Whether a law plays on after it is broken, to find the worst error. */
  isThorough = false;
  #spring?: SpringSubject;

  constructor(
    readonly subject: Subject,
    readonly start: Omit<Counterexample, 'frames'>,
    readonly nextFrame: () => number,
  ) {}

  /** A fresh spring, just pulled. */
  pulled(): SpringSubject {
    const { x, k, d, pull } = this.start;
    const spring = this.subject.make(x, k, d);
    if (pull) spring.pull(pull);
    return spring;
  }

  /** How far a spring is from rest, in pulls: 1 at the start, and negative past its rest. */
  offsetOf(spring: SpringSubject): number {
    const { x } = spring;
    return typeof x === 'number' ? (x - this.start.x) / (this.start.pull || 1) : Number.NaN;
  }

  /** Plays a frame, and returns the offset after it. */
  step(): number {
    this.#spring ??= this.pulled();
    const dt = this.nextFrame();
    this.frames.push(dt);
    this.time += dt;
    this.#spring.update(dt);
    return this.offsetOf(this.#spring);
  }
}
