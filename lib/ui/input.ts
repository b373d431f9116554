import type { Graphics } from '../graphics/graphics.js';
import { pictureRect } from '../graphics/picture-rect.js';
import { reject } from '../math/check.js';

/** @internal One thing that the pointer did, at (u, v) as fractions of the picture. */
export interface PointerStep {
  type: 'move' | 'down' | 'up' | 'cancel';
  u: number;
  v: number;
  /** Whether the pointer hovers over the canvas afterwards. */
  over: boolean;
  /** On the clock of `performance.now`. */
  time: number;
}

/** @internal No pointer at all. */
export const AWAY: PointerStep = { type: 'cancel', u: 0, v: 0, over: false, time: 0 };

/** Steps wait for `update`. If that is never called, only the latest are kept. */
const MOST_STEPS = 64;
/** A press this old was meant for something else, such as the game before a menu opened. */
const STALE_MS = 5000;

/** The pointer and the keyboard as state to poll. It only listens: no event is stopped or prevented. */
export class Input {
  /** The pointer, in logical pixels. */
  x = 0;
  y = 0;
  /** How far it moved in the last update. */
  dx = 0;
  dy = 0;
  /** Whether the main button, or a finger, went down on the canvas and is still down. */
  down = false;
  /** Whether it went down, or came up or was lost, in the last update. A quick click is both at once. */
  pressed = false;
  released = false;
  /** @internal Told of each step as `update` takes it. */
  readonly watchers = new Set<(step: PointerStep) => void>();
  /** @internal */
  readonly canvas: HTMLCanvasElement;
  readonly #units: { width: number; height: number };
  readonly #listening = new AbortController();
  readonly #steps: PointerStep[] = [];
  readonly #held = new Set<string>();
  readonly #keys = new Set<string>();
  readonly #struck = new Set<string>();
  readonly #pressedKeys = new Set<string>();
  readonly #touchAction: string | undefined;
  /** The pointer that is down, as of the last event. */
  #pointerId: number | undefined;
  /** Whether the last position leads on to the next, as it does not from one finger to another. */
  #tracking = false;

  /** Give it the `Graphics` if there is one. With a bare canvas, the units are its `width` and `height`. */
  constructor(target: HTMLCanvasElement | Graphics) {
    const canvas = ((target as Graphics)?.canvas ?? target) as HTMLCanvasElement;
    if (!canvas?.ownerDocument || !canvas.getContext)
      reject('Input: canvas', target, 'a canvas element or its Graphics');
    this.canvas = canvas;
    this.#units = target;
    // Otherwise the browser takes a drag for a scroll, and cancels the pointer.
    if (/^(auto)?$/.test(getComputedStyle(canvas).touchAction)) {
      this.#touchAction = canvas.style.touchAction;
      canvas.style.touchAction = 'none';
    }
    const view = canvas.ownerDocument.defaultView ?? window;
    // Capturing, so that a host that stops an event cannot leave a press stuck.
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerout'] as const) {
      view.addEventListener(type, this.#onPointer, options);
    }
    for (const type of ['keydown', 'keyup'] as const) view.addEventListener(type, this.#onKey, options);
    view.addEventListener('blur', this.#onBlur, { signal: options.signal });
  }

  /** Takes in what has happened. Call it once a step, before reading; presses wait for it, one to an update. */
  update(): void {
    const steps = this.#steps;
    this.pressed = this.released = false;
    this.dx = this.dy = 0;
    // It stops at a release, so that x and y are those of the click.
    while (steps.length && !this.released) {
      const step = steps.shift() as PointerStep;
      if (step.type !== 'down' || performance.now() - step.time < STALE_MS) this.#take(step);
    }
    refill(this.#keys, this.#held);
    refill(this.#pressedKeys, this.#struck);
    if (this.#struck.size) this.#struck.clear();
  }

  /** Whether a key is down, by its `KeyboardEvent.code`. A tap shorter than a step counts for that step. */
  key(code: string): boolean {
    return this.keyPressed(code) || this.#keys.has(code);
  }

  /** Whether a key went down in the last update. Repeats do not count. */
  keyPressed(code: string): boolean {
    // A character, such as 'w', would never match.
    if (typeof code !== 'string' || !/^[A-Z]\w/.test(code)) {
      reject('Input: code', code, "a KeyboardEvent.code such as 'KeyW' or 'Space'", 'string');
    }
    return this.#pressedKeys.has(code);
  }

  /** Stops listening. Whatever is down is released at the next update. */
  dispose(): void {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.#onBlur();
    if (this.#touchAction !== undefined) this.canvas.style.touchAction = this.#touchAction;
  }

  #take(step: PointerStep): void {
    if (step.type !== 'cancel') {
      const x = step.u * this.#units.width;
      const y = step.v * this.#units.height;
      if (this.#tracking) {
        this.dx += x - this.x;
        this.dy += y - this.y;
      }
      this.x = x;
      this.y = y;
    }
    if (step.type === 'down') this.pressed = this.down = true;
    else if (step.type !== 'move' && this.down) {
      this.released = true;
      this.down = false;
    }
    this.#tracking = step.over || this.down;
    for (const watcher of this.watchers) watcher(step);
  }

  #record(type: PointerStep['type'], over: boolean, event?: PointerEvent): void {
    const steps = this.#steps;
    const { left, top, width, height } = pictureRect(this.canvas);
    const u = ((event?.clientX ?? 0) - left) / width;
    const v = ((event?.clientY ?? 0) - top) / height;
    if (type === 'up' || type === 'cancel') this.#pointerId = undefined;
    if (type === 'move' && steps.at(-1)?.type === 'move') steps.pop();
    // A canvas that has been hidden has no place for the pointer to be in.
    const time = performance.now();
    const step: PointerStep = Number.isFinite(u + v) ? { type, u, v, over, time } : { ...AWAY, time };
    if (steps.push(step) > MOST_STEPS) steps.shift();
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    const holding = this.#pointerId !== undefined;
    if (holding && pointerId !== this.#pointerId) return;
    const onCanvas = event.composedPath()[0] === this.canvas;
    const hovers = onCanvas && event.pointerType !== 'touch';
    const isDown = event.buttons & 1;
    if (type === 'pointercancel') this.#record('cancel', false);
    else if (type === 'pointerout') {
      if (hovers) this.#record('move', false, event);
    } else if (!holding && isDown && event.button === 0 && onCanvas) {
      this.#pointerId = pointerId;
      this.#record('down', true, event);
    } else if (holding && !isDown) {
      // With no button named, this is a move that shows the release to have been missed.
      this.#record(event.button === 0 ? 'up' : 'cancel', hovers, event);
    } else if (holding || event.pointerType !== 'touch') this.#record('move', onCanvas, event);
  };

  readonly #onKey = ({ type, code, repeat }: KeyboardEvent): void => {
    if (type === 'keydown') {
      if (!repeat) this.#struck.add(code);
      this.#held.add(code);
    } else if (code.startsWith('Meta')) {
      // macOS sends no keyup for keys that were let go while Command was down.
      this.#held.clear();
    } else this.#held.delete(code);
  };

  readonly #onBlur = (): void => {
    this.#held.clear();
    this.#record('cancel', false);
  };
}

function refill(set: Set<string>, from: Set<string>): void {
  if (set.size) set.clear();
  for (const code of from) set.add(code);
}
