import type { Ease } from '../easing.js';
import type { Target } from './access.js';
import { linear } from './curves.js';
import type { LayerTally } from './flips.js';
import type { Tween, TweenOptions } from './types.js';

/** What a handle asks of its pool. */
export interface Controls {
  cancel(tweens: TweenState[]): void;
  finish(tweens: TweenState[]): void;
  setPaused(tween: TweenState, paused: boolean): void;
  progress(tween: TweenState): number;
}

/** What a pool knows about one target. */
export interface TargetRecord {
  /** The row of each property in use, by key. */
  rows: Target | undefined;
  /** The last of its tweens, which are linked by `older` and `newer`. */
  newest: TweenState | undefined;
  named: Map<string, Set<TweenState>> | undefined;
  /** How many of its tweens are layers, and the same for all pools. */
  layers: number;
  tally: LayerTally | undefined;
}

/** One tween: the handle that users hold, and whatever about it is not a row in a table. Never reused. */
export class TweenState implements Tween {
  /** Its row in the animator, and in the lane. */
  row = 0;
  target: Target | undefined;
  ease: Ease;
  readonly kind: number;
  /** Whether it runs in the fast lane. If not, it has tracks. */
  inLane = false;
  /** Its keys in the lane. */
  firstKey = '';
  secondKey: string | undefined;
  firstTrack = 0;
  started = false;
  done = false;
  paused = false;
  onUpdate: TweenOptions['onUpdate'];
  completed = false;
  readonly yoyo: boolean;
  readonly delay: number;
  readonly name: string | undefined;
  /** How many times it plays. */
  readonly runs: number;
  onStart: TweenOptions['onStart'];
  onComplete: TweenOptions['onComplete'];
  /** Its pool, until it is done. */
  controls: Controls | undefined;
  /** Counts up in order of creation. */
  id = 0;
  /** How many callbacks deep it was made, in the update that made it. */
  callbackDepth = 0;
  /** How many of its tracks still have their property. */
  trackCount = 0;
  /** Those that wait `after` it. */
  followers: TweenState[] | undefined;
  record: TargetRecord | undefined;
  /** Its neighbours among the tweens of its target. */
  older: TweenState | undefined;
  newer: TweenState | undefined;
  /** Its `progress` once it is done. */
  finalProgress = 0;
  /** Those who wait for it to end: scripts, and its `finished` promise. */
  #wakers: (() => void)[] | undefined;
  #finished: Promise<boolean> | undefined;

  constructor(kind: number, options: TweenOptions) {
    this.kind = kind;
    this.ease = options.ease ?? linear;
    this.yoyo = !!options.yoyo;
    this.runs = 1 + (options.repeat ?? (this.yoyo ? 1 : 0));
    this.delay = options.delay ?? 0;
    this.name = options.name;
    this.onStart = options.onStart;
    this.onUpdate = options.onUpdate;
    this.onComplete = options.onComplete;
  }

  /** Whether its last run plays backwards. An endless yoyo counts as two runs. */
  get endsAtStart(): boolean {
    return this.yoyo && this.runs % 2 !== 1;
  }

  get progress(): number {
    return this.controls?.progress(this) ?? this.finalProgress;
  }

  get finished(): Promise<boolean> {
    this.#finished ??= new Promise((resolve) => {
      if (this.done) resolve(this.completed);
      else this.whenDone(() => resolve(this.completed));
    });
    return this.#finished;
  }

  cancel(): void {
    this.controls?.cancel([this]);
  }

  finish(): void {
    this.controls?.finish([this]);
  }

  pause(): void {
    this.controls?.setPaused(this, true);
  }

  resume(): void {
    this.controls?.setPaused(this, false);
  }

  /** How a `TimerPool` script that yields it hears of its end. */
  whenDone(wake: () => void): void {
    this.#wakers ??= [];
    this.#wakers.push(wake);
  }

  /** Whether anything happens at the moment that it completes. */
  get watched(): boolean {
    return !!(this.onComplete || this.followers || this.#wakers);
  }

  /** Wakes those who wait, and drops whatever could keep the target or the pool alive. */
  release(): void {
    if (this.#wakers) for (const wake of this.#wakers.splice(0)) wake();
    this.controls = this.target = this.followers = this.onStart = this.onUpdate = this.onComplete = undefined;
    this.ease = linear;
  }
}
