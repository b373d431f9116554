import { realNow } from '../time/real-now.js';

// A mouse grants activation on the way down and a finger on the way up; old iOS wants touchend or click.
const GESTURES = ['pointerdown', 'mousedown', 'pointerup', 'touchend', 'click', 'keydown'];
/** How long, in milliseconds, an effect waits for a finger to lift. */
const TAP = 400;
/** How long it then waits for the device to start. */
const START = 1500;
/** How long a running context's clock may stand still before it is taken to be stuck. */
const STALL = 250;

function activates(event: Event): boolean {
  if (event.type === 'pointerdown' && (event as PointerEvent).pointerType !== 'mouse') return false;
  // The browser knows about Escape, shortcuts and touches that became scrolls.
  return navigator.userActivation?.isActive ?? (event as KeyboardEvent).key !== 'Escape';
}

/** @internal Gets a context running as soon as the browser allows, and again whenever it has stopped. */
export class Lock {
  context: BaseAudioContext | undefined;
  /** An offline context plays whatever is scheduled, so it is never locked. */
  readonly isOffline: boolean;
  readonly #isOwner: boolean;
  readonly #sampleRate: number | undefined;
  readonly #room: number;
  readonly #onChange: () => void;
  #isDisposed = false;
  /** Whether the page has come back into view, and the clock has not been checked since. */
  #mayBeStuck = false;
  #resumesWhenShown = false;
  #stallTimer: ReturnType<typeof setTimeout> | undefined;
  #touchedAt = -Infinity;
  #wokenAt = -Infinity;
  #waiting: { at: number; start: () => void }[] = [];

  /** At most `room` effects wait for a gesture to finish. `onChange` hears of opening, locking, hiding and showing. */
  constructor(
    context: BaseAudioContext | undefined,
    sampleRate: number | undefined,
    room: number,
    onChange: () => void,
  ) {
    this.context = context;
    this.isOffline = !!context && 'startRendering' in context;
    this.#isOwner = !context;
    this.#sampleRate = sampleRate;
    this.#room = room;
    this.#onChange = onChange;
    if (this.isOffline || !(context || globalThis.AudioContext)) return;
    context?.addEventListener('statechange', this.#changed);
    for (const type of GESTURES) {
      globalThis.addEventListener?.(type, this.#gesture, { capture: true, passive: true });
    }
    globalThis.addEventListener?.('visibilitychange', this.#shownOrHidden, true);
  }

  get isOpen(): boolean {
    return !this.#isDisposed && (this.isOffline || this.context?.state === 'running');
  }

  /** Whether the page is out of sight. That means nothing to an offline context. */
  get isHidden(): boolean {
    return !this.isOffline && globalThis.document?.visibilityState === 'hidden';
  }

  /** Makes use of a gesture that the listeners missed, such as the click whose handler made the `Sound`. */
  catchUp(): void {
    if (this.isOpen || this.#wokenAt > -Infinity) return;
    if (globalThis.navigator?.userActivation?.hasBeenActive) this.#wake();
  }

  /** Calls `start` now, or once a gesture under way has opened the lock, or never. */
  whenAudible(start: () => void): void {
    this.catchUp();
    const at = realNow();
    if (this.isOpen) start();
    else if (at - this.#touchedAt < TAP || at - this.#wokenAt < START) {
      if (this.#waiting.push({ at, start }) > this.#room) this.#waiting.shift();
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#waiting = [];
    for (const type of GESTURES) globalThis.removeEventListener?.(type, this.#gesture, true);
    globalThis.removeEventListener?.('visibilitychange', this.#shownOrHidden, true);
    clearTimeout(this.#stallTimer);
    const context = this.context as AudioContext | undefined;
    context?.removeEventListener('statechange', this.#changed);
    if (this.#isOwner && context?.state !== 'closed') context?.close().catch(() => {});
  }

  #wake(): void {
    if (this.#isDisposed || this.context?.state === 'closed') return;
    if (!this.context) {
      if (!globalThis.AudioContext) return;
      this.context = new AudioContext({ sampleRate: this.#sampleRate });
      this.context.addEventListener('statechange', this.#changed);
    }
    this.#wokenAt = realNow();
    // A refusal, as during a phone call, leaves it locked until the next gesture.
    (this.context as AudioContext).resume().catch(() => {});
    if (this.isOpen) this.#changed();
  }

  /** Back from another app, iOS may call a context running while its clock stands still. A restart frees it. */
  #checkClock(): void {
    clearTimeout(this.#stallTimer);
    if (!this.#mayBeStuck || !this.isOpen) return;
    const context = this.context as AudioContext;
    const before = context.currentTime;
    this.#stallTimer = setTimeout(() => {
      this.#mayBeStuck = false;
      if (!this.isOpen || context.currentTime > before) return;
      // If `resume` is refused, it is locked, and the next gesture opens it.
      context
        .suspend()
        .then(() => context.resume())
        .catch(() => {});
    }, STALL);
  }

  readonly #shownOrHidden = (): void => {
    const { isHidden, isOpen } = this;
    this.#mayBeStuck = !!this.context && !isHidden;
    // A phone stops the context of a page that is put away, and may not start it again unless asked.
    if (!isHidden && !isOpen && this.#resumesWhenShown) this.#wake();
    this.#resumesWhenShown = isHidden && (isOpen || this.context?.state === 'interrupted');
    this.#checkClock();
    this.#onChange();
  };

  readonly #gesture = (event: Event): void => {
    if (this.isOpen || !event.isTrusted) return;
    if (activates(event)) {
      const now = realNow();
      if (now - this.#wokenAt > START) this.#waiting = this.#waiting.filter(({ at }) => now - at < TAP);
      this.#wake();
    } else if (event.type === 'pointerdown') this.#touchedAt = realNow();
  };

  readonly #changed = (): void => {
    const now = realNow();
    const due = this.isOpen ? this.#waiting.filter(({ at }) => now - at < START) : [];
    this.#waiting = [];
    // The gesture is spent: it must not hold effects through the next interruption.
    this.#touchedAt = -Infinity;
    this.#wokenAt = -START;
    this.#checkClock();
    this.#onChange();
    for (const { start } of due) start();
  };
}
