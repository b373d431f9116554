import type { Graphics } from '../graphics/graphics.js';
import { reject } from '../math/check.js';
import type { Point } from '../math/transform.js';
import { realNow } from '../time/real-now.js';
import { holdsPointerLock, isOnCanvas, isTyping } from './event-target.js';
import { Fingers, type InputPointer } from './fingers.js';
import { checkCode } from './key-codes.js';
import { type PadButton, PadButtons } from './pad-buttons.js';
import { picturePlace } from './picture-place.js';
import { RIGHT_STICK, readSteering, readStick } from './stick.js';
import { Switches } from './switches.js';
import { Wheel } from './wheel.js';

/** @internal One thing that a pointer did, at (u, v) as fractions of the picture. */
export interface PointerStep {
  type: 'move' | 'down' | 'up' | 'cancel';
  /** The pointer's id. */
  id: number;
  u: number;
  v: number;
  /** Whether the pointer hovers over the canvas afterwards. */
  over: boolean;
  isTouch?: boolean;
  /** On the clock of `realNow`. */
  time: number;
  /** The id of a pointer that went down while the main one was down. Only watchers hear of those. */
  extra?: number;
  /** How far a locked pointer moved, in the same fractions. Its u and v stand still. */
  du?: number;
  dv?: number;
}

/** @internal No pointer at all. */
export const AWAY: PointerStep = { type: 'cancel', id: -1, u: 0, v: 0, over: false, time: 0 };

/** Steps wait for `update`. If that is never called, only the latest are kept. */
const MOST_STEPS = 64;
/** A press this old was meant for something else, such as the game before a menu opened. */
const STALE_MS = 5000;

/** The bit of `MouseEvent.buttons` for each `MouseEvent.button`. The middle and the right one change places. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
const RIGHT_BUTTON = 2;

/**
 * Pointers, the keyboard and gamepads as state to poll. It stops no event, and prevents none until the game
 * reads the wheel or the right button. A canvas with no `touch-action` gets `none`, so that a drag is not taken for a scroll.
 *
 * Places allow for CSS size, border, padding, `object-fit`, scrolling, the pixel ratio and any 2D transform of the canvas
 * or its ancestors. Under pointer lock only `dx` and `dy` change. A pointer that is lost or cancelled is released.
 * The sticks have a dead zone of 0.2, and reuse their objects.
 *
 * Keys typed into a text box or editable content are not seen, except Escape, Enter in a box of one line, and releases. A
 * box in a closed shadow root cannot be told from the page. A name such as `'Left'` warns once, with the right code.
 */
export class Input {
  /** The pointer, in logical pixels. */
  x = 0;
  y = 0;
  /** How far it moved in the last update, under pointer lock too. */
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
  /** @internal */
  readonly wheelEvents: Wheel;
  readonly #units: { width: number; height: number };
  readonly #listening = new AbortController();
  readonly #steps: PointerStep[] = [];
  readonly #keys = new Switches<string>();
  /** All but the main one. */
  readonly #buttons = new Switches<number>();
  readonly #padButtons = new PadButtons();
  readonly #fingers = new Fingers();
  readonly #stick = { x: 0, y: 0 };
  readonly #rightStick = { x: 0, y: 0 };
  #readsRightButton = false;
  readonly #touchAction: string | undefined;
  /** The pointers that are down, as of the last event. `buttons` is as it was at the press. */
  readonly #presses = new Map<number, { isMain: boolean; buttons: number }>();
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
    canvas.addEventListener('contextmenu', this.#onMenu, { signal: options.signal });
    this.wheelEvents = new Wheel(canvas, options.signal);
  }

  /** How far the wheel turned in the last update: CSS pixels, downwards, about 100 a notch. Once it is read, the page no longer scrolls by it. */
  get wheel(): number {
    this.wheelEvents.isRead = true;
    return this.wheelEvents.turned;
  }

  /** Every finger that is down on the canvas, or the mouse while its main button is, oldest first. */
  get pointers(): readonly InputPointer[] {
    return this.#fingers.list;
  }

  /** Which way to move, from WASD, the arrows, or a standard gamepad's d-pad or left stick. Its length is at most 1. */
  get stick(): Readonly<Point> {
    return readSteering(this.#keys, this.#stick);
  }

  /** A standard gamepad's right stick, to aim by. Its length is at most 1. */
  get rightStick(): Readonly<Point> {
    return readStick(RIGHT_STICK, this.#rightStick);
  }

  /**
   * Takes in what has happened. Call it once a step, before reading. Presses wait for it, one to an update, so none is
   * lost or counted twice. One that has waited five seconds is dropped.
   */
  update(): void {
    const steps = this.#steps;
    this.pressed = this.released = false;
    this.dx = this.dy = 0;
    this.#fingers.update();
    // It stops at a release, so that x and y are those of the click.
    while (steps.length && !this.released) {
      const step = steps.shift() as PointerStep;
      if (step.type === 'down' && realNow() - step.time >= STALE_MS) continue;
      if (step.extra === undefined) this.#take(step);
      this.#follow(step);
      for (const watcher of this.watchers) watcher(step);
    }
    this.#keys.update();
    this.#buttons.update();
    this.#padButtons.update();
    this.wheelEvents.update();
  }

  /** Whether a key is down, by its `KeyboardEvent.code`. A tap shorter than a step counts for that step. */
  key(code: string): boolean {
    checkCode(code);
    return this.#keys.isDown(code);
  }

  /** Whether a key went down in the last update. Repeats do not count. */
  keyPressed(code: string): boolean {
    checkCode(code);
    return this.#keys.wasPressed(code);
  }

  /**
   * Whether a mouse button is down: 0 is the main one or a finger, 1 the middle and 2 the right. A click shorter than
   * a step counts for that step. Once the right one is read, it no longer opens the browser's menu.
   */
  button(n: number): boolean {
    return this.#askFor('button', n) ? this.#buttons.isDown(n) : this.down || this.pressed;
  }

  /** Whether it went down in the last update. */
  buttonPressed(n: number): boolean {
    return this.#askFor('buttonPressed', n) ? this.#buttons.wasPressed(n) : this.pressed;
  }

  /** Whether a button is down on any standard gamepad. */
  padButton(name: PadButton): boolean {
    return this.#padButtons.ask('Input.padButton: name', name).isDown(name);
  }

  /** Whether it went down in the last update. */
  padButtonPressed(name: PadButton): boolean {
    return this.#padButtons.ask('Input.padButtonPressed: name', name).wasPressed(name);
  }

  /** Stops listening. Whatever is down is released at the next update. */
  dispose(): void {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.#onBlur();
    if (this.#touchAction !== undefined) this.canvas.style.touchAction = this.#touchAction;
  }

  #askFor(method: string, n: number): number {
    if (!Number.isInteger(n) || !BUTTON_BITS[n])
      reject(`Input.${method}: n`, n, 'a whole number from 0 to 4', 'number');
    if (n === RIGHT_BUTTON) this.#readsRightButton = true;
    return n;
  }

  #follow({ type, id, u, v, isTouch = false }: PointerStep): void {
    const [x, y] = [u * this.#units.width, v * this.#units.height];
    if (type === 'down') this.#fingers.press(id, x, y, isTouch);
    else if (type === 'move') this.#fingers.move(id, x, y);
    else this.#fingers.release(id);
  }

  #take(step: PointerStep): void {
    if (step.type !== 'cancel') {
      const x = step.u * this.#units.width;
      const y = step.v * this.#units.height;
      if (step.du !== undefined && step.dv !== undefined) {
        this.dx += step.du * this.#units.width;
        this.dy += step.dv * this.#units.height;
      } else if (this.#tracking) {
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
  }

  #record(type: PointerStep['type'], over: boolean, event: PointerEvent, extra: number | undefined): void {
    const { u, v, width, height } = picturePlace(this.canvas, event);
    // A canvas that has been hidden has no place for the pointer to be in.
    if (!Number.isFinite(u + v)) {
      this.#queue({ ...AWAY, id: event.pointerId, extra });
      return;
    }
    const step: PointerStep = { type, id: event.pointerId, u, v, over, extra, time: realNow() };
    step.isTouch = event.pointerType === 'touch';
    const replaced = type === 'move' ? this.#dropWaitingMove(extra) : undefined;
    if (event.type === 'pointermove' && holdsPointerLock(this.canvas)) {
      step.du = (replaced?.du ?? 0) + (event.movementX || 0) / width;
      step.dv = (replaced?.dv ?? 0) + (event.movementY || 0) / height;
    }
    this.#queue(step);
  }

  /** Removes and returns a pointer's last move, if only moves have come since. */
  #dropWaitingMove(extra: number | undefined): PointerStep | undefined {
    const steps = this.#steps;
    for (let i = steps.length - 1; steps[i]?.type === 'move'; i--) {
      if (steps[i].extra === extra) return steps.splice(i, 1)[0];
    }
  }

  #queue(step: PointerStep): void {
    if (this.#steps.push(step) > MOST_STEPS) this.#steps.shift();
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const { type, pointerId, button, buttons } = event;
    // A bare `Event` from a script has no place.
    if (event.clientX === undefined) return;
    const press = this.#presses.get(pointerId);
    const isMain = press?.isMain ?? ![...this.#presses.values()].some((other) => other.isMain);
    const extra = isMain ? undefined : pointerId;
    const onCanvas = isOnCanvas(event, this.canvas);
    const hovers = onCanvas && isMain && event.pointerType !== 'touch';
    if (event.pointerType !== 'touch') this.#noteButtons(event, onCanvas);
    // A tap on a Mac's trackpad is over before its `pointerdown` is sent, so its `buttons` say nothing.
    const isDown =
      type === 'pointerdown' || !!(buttons & 1) || (type === 'pointermove' && press?.buttons === 0);
    if (type === 'pointercancel') {
      this.#presses.delete(pointerId);
      this.#queue({ ...AWAY, id: pointerId, extra });
    } else if (type === 'pointerout') {
      if (hovers) this.#record('move', false, event, extra);
    } else if (!press && isDown && button === 0 && onCanvas) {
      this.#presses.set(pointerId, { isMain, buttons });
      this.#record('down', true, event, extra);
    } else if (press && !isDown) {
      this.#presses.delete(pointerId);
      // With no button named, this is a move that shows the release to have been missed.
      this.#record(button === 0 ? 'up' : 'cancel', hovers, event, extra);
    } else if (press || (isMain && event.pointerType !== 'touch'))
      this.#record('move', onCanvas, event, extra);
  };

  /** While one button is down, another's press and release come as moves. */
  #noteButtons({ type, button, buttons }: PointerEvent, onCanvas: boolean): void {
    const { held, struck } = this.#buttons;
    for (const each of held) if (!(buttons & BUTTON_BITS[each])) held.delete(each);
    if (
      button > 0 &&
      onCanvas &&
      (type === 'pointerdown' || buttons & BUTTON_BITS[button]) &&
      !held.has(button)
    ) {
      held.add(button);
      struck.add(button);
    }
  }

  readonly #onMenu = (event: Event): void => {
    if (this.#readsRightButton) event.preventDefault();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { type, code, repeat } = event;
    // Autofill sends bare events, with no key.
    if (!code) return;
    if (type === 'keydown') {
      if (isTyping(event, this.canvas)) return;
      if (!repeat) this.#keys.struck.add(code);
      this.#keys.held.add(code);
    } else if (code.startsWith('Meta')) {
      // macOS sends no keyup for keys that were let go while Command was down.
      this.#keys.held.clear();
    } else this.#keys.held.delete(code);
  };

  readonly #onBlur = (): void => {
    let main = AWAY;
    this.#keys.held.clear();
    this.#buttons.held.clear();
    for (const [id, { isMain }] of this.#presses) {
      if (isMain) main = { ...AWAY, id };
      else this.#queue({ ...AWAY, id, extra: id });
    }
    this.#presses.clear();
    this.#queue(main);
  };
}
