import type { Ease } from '../easing.js';
import { linear } from './curves.js';
import type { Subject, Target } from './subjects.js';
import type { Timeline } from './timeline.js';
import type { Tween, TweenOptions } from './types.js';

/** One tween: the handle that users hold, and whatever about it is not a row in a table. Never reused. */
export class Run implements Tween {
  /** Its row in the timeline. */
  row = 0;
  target: Target | undefined;
  ease: Ease;
  readonly kind: number;
  /** Its keys, while it is in the fast lane. */
  key: string | undefined;
  otherKey: string | undefined;
  /** Its first track. */
  track = 0;
  started = false;
  done = false;
  paused = false;
  onUpdate: TweenOptions['onUpdate'];
  completed = false;
  readonly yoyo: boolean;
  readonly delay: number;
  readonly name: string | undefined;
  readonly runs: number;
  onStart: TweenOptions['onStart'];
  onComplete: TweenOptions['onComplete'];
  timeline: Timeline | undefined;
  /** Counts up in order of creation. */
  serial = 0;
  /** How many callbacks deep it was made, in the update that made it. */
  generation = 0;
  /** How many properties it still has. */
  holds = 0;
  /** Those that wait `after` it. */
  followers: Run[] | undefined;
  subject: Subject | undefined;
  /** Its neighbours among the tweens of its target. */
  older: Run | undefined;
  newer: Run | undefined;
  /** Its `progress` once it is done. */
  reached = 0;
  /** Those who wait for it to end: scripts, and its `finished` promise. */
  #wakers: (() => void)[] | undefined;
  #finished: Promise<boolean> | undefined;

  constructor(kind: number, options: TweenOptions) {
    this.kind = kind;
    this.ease = options.ease ?? linear;
    this.yoyo = !!options.yoyo;
    this.runs = 1 + (options.repeat ?? +this.yoyo);
    this.delay = options.delay ?? 0;
    this.name = options.name;
    this.onStart = options.onStart;
    this.onUpdate = options.onUpdate;
    this.onComplete = options.onComplete;
  }

  /** Whether its last run plays backwards. An endless yoyo counts as two runs. */
  get returns(): boolean {
    return this.yoyo && this.runs % 2 !== 1;
  }

  get progress(): number {
    return this.timeline?.stage.progress(this) ?? this.reached;
  }

  get finished(): Promise<boolean> {
    this.#finished ??= new Promise((resolve) => {
      if (this.done) resolve(this.completed);
      else this.whenDone(() => resolve(this.completed));
    });
    return this.#finished;
  }

  cancel(): void {
    this.timeline?.cancel([this]);
  }

  finish(): void {
    this.timeline?.finish([this]);
  }

  pause(): void {
    this.timeline?.hold(this, true);
  }

  resume(): void {
    this.timeline?.hold(this, false);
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
  forget(): void {
    if (this.#wakers) for (const wake of this.#wakers.splice(0)) wake();
    this.timeline = this.target = this.followers = this.onStart = this.onUpdate = this.onComplete = undefined;
    this.ease = linear;
  }
}
