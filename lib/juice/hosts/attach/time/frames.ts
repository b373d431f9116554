import { Patches } from '../../../../page/patches.js';

/** What the page's frames are run by. */
interface FrameRules {
  /** Called before the first callback of a frame, with the real timestamp. */
  begin(timestamp: number): void;
  /** The timestamp to give the game's callbacks, or none while they must wait. */
  timeFor(timestamp: number): number | undefined;
  afterCallback(): void;
  /** Called after the last callback of a frame. */
  end(): void;
}

/** Each function has older names, which some games still try first. */
const REQUESTS = ['requestAnimationFrame', 'webkitRequestAnimationFrame'];
const CANCELS = ['cancelAnimationFrame', 'webkitCancelAnimationFrame', 'webkitCancelRequestAnimationFrame'];

/** The page's animation frames. A callback that must wait is asked for again, under the id that the game was given. */
export class Frames {
  readonly #rules: FrameRules;
  readonly #request = requestAnimationFrame.bind(globalThis);
  readonly #cancel = cancelAnimationFrame.bind(globalThis);
  /** Given back last, since the real function does not know the id under which a held request waits. */
  readonly #cancels = new Patches();
  /** By the id that was given out: the browser's latest id for it, and the frame in which it was asked for. */
  readonly #requests = new Map<number, { id: number; frame: number }>();
  /** The ids of Juice's own, which are not the game's to cancel. */
  readonly #own = new Set<number>();
  #released = false;
  #frame = 0;
  #timestamp = Number.NaN;

  constructor(patches: Patches, rules: FrameRules) {
    this.#rules = rules;
    for (const name of REQUESTS) {
      patches.replace<typeof requestAnimationFrame>(
        globalThis,
        name,
        (real) => (callback) =>
          typeof callback === 'function' ? this.#requestForGame(callback) : real(callback),
      );
    }
    for (const name of CANCELS) {
      this.#cancels.replace<typeof cancelAnimationFrame>(globalThis, name, (real) => (...args) => {
        const id = Number(args[0]);
        if (this.#own.has(id)) return;
        if (this.#requests.has(id)) this.#drop(id);
        else real(...args);
      });
    }
  }

  /** The real timestamp of the latest frame. */
  get timestamp(): number {
    return this.#timestamp;
  }

  /** Makes sure that a frame is coming, held or not. */
  request(): void {
    this.#own.add(this.#inFrame(() => true));
  }

  /** Drops Juice's own requests. The game's still run, and can be cancelled until they have. */
  release(): void {
    this.#released = true;
    for (const id of this.#own) this.#drop(id);
    this.#leaveIfDone();
  }

  #requestForGame(callback: FrameRequestCallback): number {
    return this.#inFrame((timestamp, forget) => {
      const time = this.#rules.timeFor(timestamp);
      if (time === undefined) return false;
      forget();
      try {
        callback(time);
      } finally {
        this.#rules.afterCallback();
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
        if (!this.#moreInFrame()) this.#rules.end();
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
    if (this.#released && [...this.#requests].every(([given, { id }]) => id === given)) this.#cancels.undo();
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
    this.#rules.begin(timestamp);
  }
}
