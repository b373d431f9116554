import { Patches } from '../patches.js';
import { Clocks } from './clocks.js';
import { Keys } from './keys.js';
import { Timers } from './timers.js';

/** An attached Juice, as the page's frames see it. */
export interface FrameUser {
  /** Called before the game's callbacks of a frame, with the real timestamp. Returns whether to hold the page. */
  beginFrame(timestamp: number): boolean;
  /** Called after the last of them. */
  endFrame(): void;
  /** Called after any callback of the game's, a timer's too. */
  afterCallback(): void;
}

/** A game that takes no step for this many frames after a hold is not going to poll its keys. */
const PATIENCE = 15;

/**
 * Holds the page's time. A hold begins and ends as an animation frame begins, and lasts the difference of their
 * timestamps, so the game's next frame gets just the timestamp that it would have got.
 */
export class PageTime {
  readonly users = new Set<FrameUser>();
  readonly #patches = new Patches();
  readonly #clocks = new Clocks(this.#patches);
  readonly #timers = new Timers(this.#patches, this.#clocks, (loops) =>
    this.#afterCallback(loops && this.#calledIn < this.#frame),
  );
  readonly #keys = new Keys(this.#patches, () => this.held);
  readonly #request = requestAnimationFrame.bind(globalThis);
  readonly #cancel = cancelAnimationFrame.bind(globalThis);
  /** Given back last, since the real function does not know the id under which a held request waits. */
  readonly #cancels = new Patches();
  /** By the id that was given out: the browser's latest id for it, and the frame in which it was asked for. */
  readonly #requests = new Map<number, { id: number; frame: number }>();
  /** The ids of Juice's own, which are not the game's to cancel. */
  readonly #own = new Set<number>();
  #disposed = false;
  #frame = 0;
  #timestamp = Number.NaN;
  /** The timestamp at which the hold began. */
  #heldAt: number | undefined;
  #releasedIn = 0;
  /** The last frame that had a callback of the game's. If that is not this one, its steps are an interval's. */
  #calledIn = -1;

  constructor() {
    const patches = this.#patches;
    patches.replace<typeof requestAnimationFrame>(
      globalThis,
      'requestAnimationFrame',
      (real) => (callback) =>
        typeof callback === 'function' ? this.#requestForGame(callback) : real(callback),
    );
    this.#cancels.replace<typeof cancelAnimationFrame>(
      globalThis,
      'cancelAnimationFrame',
      (real) =>
        (...args) => {
          const id = Number(args[0]);
          if (this.#own.has(id)) return;
          if (this.#requests.has(id)) this.#drop(id);
          else real(...args);
        },
    );
    // A hidden tab has no frames to end a hold with, and no player to see the clocks jump.
    patches.listen('visibilitychange', () => document.hidden && this.#catchUp());
  }

  get held(): boolean {
    return this.#heldAt !== undefined;
  }

  /** Makes sure that a frame is coming, held or not. */
  requestFrame(): void {
    this.#own.add(this.#inFrame(() => true));
  }

  /**
   * Gives back every global. The clocks catch up, and whatever waits still runs. If a hold has delayed any of that, the
   * function that can cancel it stays until it has run, which is by the next frame.
   */
  dispose(): void {
    this.#disposed = true;
    for (const id of this.#own) this.#drop(id);
    this.#leaveIfDone();
    this.#release(0);
    this.#timers.release();
    this.#keys.seen();
    this.#keys.release();
    this.#patches.undo();
  }

  #requestForGame(callback: FrameRequestCallback): number {
    return this.#inFrame((timestamp, forget) => {
      this.#calledIn = this.#frame;
      if (this.held) return false;
      forget();
      try {
        callback(timestamp - this.#clocks.lag);
      } finally {
        this.#afterCallback(true);
      }
      return true;
    });
  }

  /** Calls `run` in each frame until it returns true. */
  #inFrame(run: (timestamp: number, forget: () => void) => boolean): number {
    const forget = (): void => this.#forget(id);
    const attempt = (timestamp: number): void => {
      this.#begin(timestamp);
      try {
        // A listener that ran as the frame began may have cancelled it.
        if (!this.#requests.has(id) || run(timestamp, forget)) forget();
        else this.#requests.set(id, { id: this.#request(attempt), frame: this.#frame });
      } finally {
        if (!this.#moreInFrame()) for (const user of this.users) user.endFrame();
      }
    };
    const id = this.#request(attempt);
    this.#requests.set(id, { id, frame: this.#frame });
    return id;
  }

  #drop(id: number): void {
    this.#cancel(this.#requests.get(id)?.id ?? id);
    this.#forget(id);
  }

  #forget(id: number): void {
    this.#requests.delete(id);
    this.#own.delete(id);
    this.#leaveIfDone();
  }

  #leaveIfDone(): void {
    if (this.#disposed && [...this.#requests].every(([given, { id }]) => id === given)) this.#cancels.undo();
  }

  #moreInFrame(): boolean {
    for (const { frame } of this.#requests.values()) if (frame < this.#frame) return true;
    return false;
  }

  /** Every callback of a frame has one timestamp, so the first to come with a new one begins the frame. */
  #begin(timestamp: number): void {
    if (timestamp === this.#timestamp && this.#moreInFrame()) return;
    this.#timestamp = timestamp;
    this.#frame++;
    let wanted = false;
    for (const user of this.users) wanted = user.beginFrame(timestamp) || wanted;
    if (this.#disposed) return;
    if (wanted && this.#heldAt === undefined) {
      this.#heldAt = timestamp;
      this.#clocks.stop();
      this.#timers.hold();
    } else if (!wanted && this.#heldAt !== undefined)
      this.#release(this.#clocks.lag + timestamp - this.#heldAt);
    if (!this.#keys.waiting) return;
    if (!this.held && this.#frame > this.#releasedIn + PATIENCE) this.#keys.seen();
    this.#keys.release();
    this.requestFrame();
  }

  #catchUp(): void {
    const before = this.#clocks.now();
    this.#clocks.start(0);
    this.#timers.postpone(this.#clocks.now() - before);
    this.#release(0);
  }

  #release(lag: number): void {
    this.#heldAt = undefined;
    this.#releasedIn = this.#frame;
    this.#clocks.start(lag);
    this.#timers.resume();
  }

  #afterCallback(isStep: boolean): void {
    if (isStep) this.#keys.seen();
    for (const user of this.users) user.afterCallback();
  }
}
