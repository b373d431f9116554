import type { FrameRateCause } from './causes.js';

/** A value in one run, beside the same value at the first rate. */
export interface FrameRateDifference {
  /** Where it is in what `read` returns, such as `enemies[2].x`. */
  path: string;
  rate: number;
  pacing: 'steady' | 'jittered' | 'hitching';
  /** Seconds from the start. */
  at: number;
  /** Undefined in a run that has no such value. */
  expected: number | boolean | string | undefined;
  got: number | boolean | string | undefined;
}

/** What `checkFrameRates` found. */
export interface FrameRateCheck {
  ok: boolean;
  /** Replays this run. */
  seed: number;
  /** On a failure, the most that the value at fault differs. On a pass, the most that any does. */
  worst?: FrameRateDifference;
  /** The likely cause of a difference. */
  cause?: FrameRateCause;
  /** Advice on a failure. On a pass, what was compared and what was not. */
  message: string;
  /**
   * On a pass, each thing that it met and did not compare, in words, such as `ship.#fuel`.
   *
   * - For a private field, add a getter.
   * - Have `read` return the values behind a function, `WeakMap`, buffer, generator or element; of a getter that
   *   throws, gives NaN or too many values, or changes when it is read; and of effects or a camera that is following.
   * - For what the game gave to `setTimeout`, `requestAnimationFrame` and their like, use a `TimerPool` that `step`
   *   updates.
   */
  notCompared?: string[];
  /** What the game threw, if it did. */
  error?: unknown;
}
