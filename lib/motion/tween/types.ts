import type { Ease } from '../easing.js';
import type { SpringSettings } from '../spring-settings.js';

type KeysHolding<T, V> = { [K in keyof T]-?: NonNullable<T[K]> extends V ? K : never }[keyof T];

/**
 * The keys of `T` that hold a `V`, and those that a tween fills in when they are missing.
 * For an array or a typed array, its indices.
 */
export type TweenKey<T, V = number> =
  T extends ArrayLike<number>
    ? number
    : Exclude<KeysHolding<T, V>, symbol> | Exclude<'r' | 'sx' | 'sy' | 'alpha' | 'tint', keyof T>;

/** A number for each property to animate. */
export type TweenValues<T> = { readonly [K in TweenKey<T>]?: number };

/** The handle of one tween. Once the tween has ended, its methods do nothing. It then lets go of its target. */
export interface Tween {
  /** From 0 to 1 over all its runs, before easing; over the current run if it is endless. */
  readonly progress: number;
  /** Whether it has ended, by completing or by being cancelled. */
  readonly done: boolean;
  /** Whether it has ended by completing. */
  readonly completed: boolean;
  /** Resolves when it ends: true if completed, false if cancelled. Never rejects. */
  readonly finished: Promise<boolean>;
  /** Ends it and those waiting `after` it, calling nothing. What would have ended at none goes home. */
  cancel(): void;
  /** Jumps to the end (of one run, or two with yoyo, if endless) and calls `onComplete`. */
  finish(): void;
  /** Stops its time, delay included. It goes on showing what it shows. */
  pause(): void;
  /** Lets its time run again. */
  resume(): void;
}

export interface TweenOptions {
  /** Default: linear. */
  ease?: Ease;
  /** Seconds before the first run. Default: 0. */
  delay?: number;
  /** Keeps a "from" layer, a fade or a tint from showing anything until it starts. */
  waitUntilAfterDelay?: boolean;
  /** A tween of the same pool that must complete before the delay begins. */
  after?: Tween;
  /** Extra runs; may be `Infinity`. Default: 0, or 1 with `yoyo`. Each restarts, so they never accumulate. */
  repeat?: number;
  /** Plays every second run backwards. */
  yoyo?: boolean;
  /** What `cancel`, `finish`, `list` and `replace` know it by. */
  name?: string;
  /** First cancels the target's tweens of the same `name`. */
  replace?: boolean;
  /** Called once, in the update in which the delay ends. */
  onStart?: () => void;
  /** Called with the tween's `progress` once its values are written: each frame it runs, and at its end. */
  onUpdate?: (progress: number) => void;
  /** Called once, with the end values in place. Not called if the tween is cancelled. */
  onComplete?: () => void;
}

/**
 * The spring is set by `duration` and `bounce`, or by `k` and `d`, which default to 100 and 10. The tween lasts until the
 * spring has settled, which is longer than `duration`.
 */
export interface SpringTweenOptions extends Omit<TweenOptions, 'ease' | 'yoyo'>, SpringSettings {
  /**
   * The tween completes when the motion left is about this small. For `springTo` the default is too small to see: 0.01, or
   * a thousandth of the move if that is less. For `pull` it is 1e-6.
   */
  epsilon?: number;
}

export interface SpringToOptions<T> extends SpringTweenOptions {
  /** The speed that each key starts with, in units a second. A key left out keeps that of the spring that it is on. */
  velocity?: TweenValues<T>;
}

export interface TweenKeyframe<T> {
  /** Where this step ends. A key left out holds still. */
  values: TweenValues<T>;
  /** Seconds. */
  duration: number;
  /** Default: the tween's `ease`. */
  ease?: Ease;
}

export interface KeyframeOptions extends TweenOptions {
  /** Whether values are absolute (`to`, the default), offsets (`move`) or factors (`scale`). */
  mode?: 'to' | 'move' | 'scale';
}
