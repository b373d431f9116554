import { Patches } from '../../../../page/patches.js';
import { listenForPresses, padPresses } from '../../../../page/presses.js';
import { Clocks } from './clocks.js';
import { Frames } from './frames.js';
import { Timers } from './timers.js';

/** An attached Juice, as the page's time sees it. Times here are in milliseconds. */
export interface FrameUser {
  /** Whether it has a hit-stop to come, or under way. */
  readonly wantsStop: boolean;
  /**
   * Called before the game's callbacks of a frame, with the real timestamp. Without `mayStop`, a stop must wait. To hold
   * the page in this frame, it returns how much longer that will last: Infinity for a pause.
   */
  beginFrame(timestamp: number, mayStop: boolean): number | undefined;
  /** Called after the last of them. */
  endFrame(): void;
  /** Called after any callback of the game's, a timer's too. */
  afterCallback(): void;
  endStop(): void;
}

/** Recipes owe at most this. A frame that comes late must not make it more, so there the clocks go on by themselves. */
export const MOST_OWED = 300;
/**
 * The first reader in a stop finds that the clocks have been running since this long before the latest frame. So one
 * that reads in every frame sees true time, and the game's next frame is under 0.05 s at 60 Hz.
 */
const GRACE = 10;
/** A stop that has had no frame for this long past its end is not going to get one, as in a frame that is out of view. */
const FRAMELESS = 50;
/** In a pause each task that reads a clock finds it this much further on, so that none divides by no time. */
const TICK = 1;

/**
 * In a `stop` the page's frames and timers wait, and so do its clocks, unseen. Once those are `read` they run, and the
 * next frame ends it. Nothing that the page does ends a `pause`, though its clocks run while a task is `reading` them.
 */
type State = 'running' | 'stop' | 'read' | 'pause' | 'reading';

/** Borrows the page's time for hit-stops, and pays it back. */
export class PageTime {
  readonly users = new Set<FrameUser>();
  readonly #patches = new Patches();
  readonly #clocks = new Clocks(this.#patches, () => this.#hearRead());
  readonly timers: Timers = new Timers(this.#patches, this.#clocks, () => this.#afterCallback());
  readonly frames: Frames = new Frames(this.#patches, {
    begin: (timestamp) => this.#beginFrame(timestamp),
    timeFor: (timestamp) => (this.held ? undefined : this.#clocks.now(timestamp)),
    afterCallback: () => this.#afterCallback(),
    end: () => {
      for (const user of this.users) user.endFrame();
    },
  });
  #state: State = 'running';
  /** The part of the clocks' lag that pauses made, which is not paid back, and the rest of it when this pause began. */
  #paused = 0;
  #owedAtPause = 0;
  /** Whether a press has come since the last frame, and what was down on gamepads then, if a stop was wanted. */
  #isPressUnseen = false;
  #onPads: string[] = [];

  constructor() {
    listenForPresses(this.#patches, () => {
      this.#endStops();
      this.#awaitStep();
    });
    // A hidden tab has no frames to end a hold with, and no player to see the clocks jump.
    this.#patches.listen('visibilitychange', () => document.hidden && this.#makeTrue());
  }

  get held(): boolean {
    return this.#state !== 'running';
  }

  /** How far the clocks are behind for hit-stops. */
  get owed(): number {
    return this.#owedAt(this.#clocks.real());
  }

  /**
   * Gives back every global. The clocks catch up, and whatever waits still runs. If a hold has delayed any of that, the
   * function that can cancel it stays until it has run, which is by the next frame.
   */
  dispose(): void {
    this.#makeTrue();
    this.frames.release();
    this.timers.release();
    this.#patches.undo();
  }

  get #isPaused(): boolean {
    return this.#state === 'pause' || this.#state === 'reading';
  }

  #owedAt(realTime: number): number {
    return this.#isPaused ? this.#owedAtPause : this.#clocks.lagAt(realTime) - this.#paused;
  }

  #beginFrame(timestamp: number): void {
    this.#pollPads();
    if (this.#state === 'read') this.#endStops(timestamp);
    // A game that polls would lose a press that began before a stop and ended within it.
    const mayStop = this.held || !(this.#isPressUnseen || this.timers.awaitsStep);
    this.#isPressUnseen = false;
    let left = -1;
    for (const user of this.users) left = Math.max(left, user.beginFrame(timestamp, mayStop) ?? -1);
    // A listener may have disposed of the last user.
    if (left < 0 || !this.users.size) this.#run(timestamp);
    else if (left === Infinity) this.#pause();
    else this.#stop(timestamp, left);
  }

  #stop(timestamp: number, left: number): void {
    if (this.#isPaused) this.#run(timestamp);
    // Only an explicit stop asks for more than recipes may, and it gets all of that.
    const most = this.#owedAt(timestamp) + left > MOST_OWED + 1e-6 ? Infinity : this.#paused + MOST_OWED;
    if (!this.held) this.#hold('stop', most);
    else if (this.#state === 'stop') this.#clocks.extend(most);
    this.timers.setAlarm(left + FRAMELESS, () => this.#endStops());
  }

  #pause(): void {
    if (this.#isPaused) return;
    this.#owedAtPause = this.owed;
    this.#hold('pause', Infinity);
  }

  #hold(state: State, mostLag: number): void {
    this.#state = state;
    this.#clocks.aim(this.#clocks.real(), mostLag);
    this.timers.hold();
  }

  #run(from: number): void {
    if (!this.held) return;
    if (this.#isPaused) this.#paused = Math.max(this.#clocks.lagAt(from) - this.#owedAtPause, 0);
    this.#state = 'running';
    this.#clocks.aim(from, this.#paused);
    this.timers.resume();
  }

  #endStops(from = this.#clocks.real()): void {
    if (this.#isPaused) return;
    for (const user of this.users) user.endStop();
    this.#run(from);
  }

  #hearRead(): void {
    const clocks = this.#clocks;
    if (this.#state === 'stop') {
      this.#state = 'read';
      clocks.aim(this.frames.timestamp - GRACE);
    } else if (this.#state === 'pause') {
      this.#state = 'reading';
      clocks.skip(TICK);
      queueMicrotask(() => this.#state === 'reading' && this.#hold('pause', Infinity));
    }
  }

  #awaitStep(): void {
    this.#isPressUnseen = true;
    this.timers.awaitStep();
  }

  /** What is down as a stop is about to begin may be new to the game, which takes one more step to see it. */
  #pollPads(): void {
    let isWanted = false;
    for (const user of this.users) isWanted ||= user.wantsStop;
    if (!isWanted && !this.#onPads.length) return;
    const before = this.#onPads;
    this.#onPads = isWanted ? padPresses() : [];
    if (this.#onPads.every((press) => before.includes(press))) return;
    if (this.held) this.#endStops();
    this.#awaitStep();
  }

  #makeTrue(): void {
    const lag = this.#clocks.lagAt(this.#clocks.real());
    this.#state = 'running';
    this.#paused = 0;
    this.#endStops();
    this.#clocks.skip(Infinity);
    this.timers.resume(lag);
  }

  #afterCallback(): void {
    for (const user of this.users) user.afterCallback();
  }
}
