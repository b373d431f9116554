import type { Comfort } from '../effects/comfort.js';
import { type Box, pointInBox } from '../math/box.js';
import type { Point } from '../math/transform.js';
import { Spring } from '../motion/spring.js';

export type Kind = 'button' | 'toggle' | 'slider' | 'options' | 'panel' | 'list';

export const ENTRY_PULL = 0.15;
export const PRESS_PULL = 0.5;

/** A widget's state between frames. Events leave their requests here, and the next draw takes them. */
export class Widget {
  readonly kind: Kind;
  readonly whole = new Spring(1, 100, 5);
  /** The label, the value or icon, and the two arrows. */
  readonly pieces = Array.from({ length: 4 }, () => new Spring(1, 200, 10));
  /** 0..1, towards the highlighted look. */
  readonly glow = new Spring(0, 900, 60);
  /** A panel's angle. */
  readonly tilt = new Spring(0, 140, 6);
  /** Where a knob shows, 0..1. */
  readonly knob = new Spring(0, 500, 24);
  /** From its coordinates to fractions of the picture, with no widget's or panel's spring in it. */
  readonly matrix = new Float64Array(6);
  readonly box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** The upright box around it, in fractions of the picture. */
  bounds: Box = { ...this.box };
  /** What the game's own clips leave, in the same fractions, if it is under any. */
  clip: Box | undefined;
  /** Where its control starts and ends across the box: a slider's track, or an options row's arrows. */
  from = 0;
  to = 0;
  id: string | number = '';
  /** The panel and the list that it is in. */
  panel: Widget | undefined;
  list: Widget | undefined;
  /** Whether its list should scroll to it. */
  wantsSight = false;
  disabled = false;
  /** Whether it was out of sight in the last frame, and under what, unless that was a clip. */
  isCovered = false;
  cover: Widget | undefined;
  /** Whether it is a panel that covers all that was drawn before it. */
  isModal = false;
  drawn = false;
  focused = false;
  hover = false;
  pressed = false;
  clicks = 0;
  /** Steps asked for: to the right if positive. */
  steps = 0;
  /** A place asked for along a slider, 0..1. */
  place: number | undefined;
  readonly #comfort: Comfort;
  #hasKnob = false;

  constructor(kind: Kind, comfort: Comfort) {
    this.kind = kind;
    this.#comfort = comfort;
  }

  /** Whether it can have the focus. */
  get isUsable(): boolean {
    return !this.disabled && !this.isCovered;
  }

  /** Whether Left and Right change it, and so do not move the focus. */
  get isAdjustable(): boolean {
    return this.kind === 'slider' || this.kind === 'options' || this.kind === 'toggle';
  }

  /** A spring's value as a scale, with comfort applied. `share` takes less of its swing. */
  scaleOf(spring: Spring, share = 1): number {
    return 1 + (spring.x - 1) * share * this.#comfort.motion;
  }

  /** Where a place in the picture is in its own coordinates. */
  toLocal(u: number, v: number): Point {
    const [a, b, c, d, e, f] = this.matrix;
    const area = a * d - b * c;
    return { x: (d * (u - e) - c * (v - f)) / area, y: (a * (v - f) - b * (u - e)) / area };
  }

  /** Where a place in its own coordinates is in the picture. */
  toPicture(x: number, y: number): Point {
    const [a, b, c, d, e, f] = this.matrix;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  /** Whether it is drawn at a place in the picture, or would be if its list were scrolled there. */
  liesOn(place: Point): boolean {
    const { x, y } = this.toLocal(place.x, place.y);
    return Number.isFinite(x + y) && pointInBox(x, y, this.box) && !this.isClippedAt(place);
  }

  /** Whether a clip of the game's hides a place. What is scrolled out of its list cannot be told, and is not counted. */
  isClippedAt({ x, y }: Point): boolean {
    if (!this.clip || !Number.isFinite(x + y)) return false;
    return !pointInBox(x, y, this.clip) && (this.list?.contains(x, y) ?? true);
  }

  /** Whether it shows at a place in the picture: a list hides what is scrolled out of it. */
  contains(u: number, v: number): boolean {
    return this.liesOn({ x: u, y: v }) && (this.list?.contains(u, v) ?? true);
  }

  /** Pulls the whole, and the pieces: all of them, or one. Mashing a button does not blow it up. */
  pull(amount: number, piece?: number): void {
    for (const spring of [this.whole, ...this.pieces.filter((_, i) => i === (piece ?? i))]) {
      spring.pull(Math.max(0, Math.min(amount, 1 + ENTRY_PULL + PRESS_PULL - spring.x)));
    }
  }

  update(dt: number): void {
    this.whole.update(dt);
    this.glow.update(dt);
    this.knob.update(dt);
    this.tilt.update(dt);
    for (const piece of this.pieces) piece.update(dt);
  }

  /** Sets the panels around it swinging by about `angle`. */
  wobblePanels(angle: number): void {
    for (let { panel } = this; panel; { panel } = panel) panel.tilt.v = angle * Math.sqrt(panel.tilt.k);
  }

  /** Sends the knob to 0..1: at once when it first shows or with no motion, and otherwise on its spring. */
  moveKnob(to: number): void {
    if (this.#hasKnob && this.#comfort.motion) this.knob.to(to);
    else this.knob.snap(to);
    this.#hasKnob = true;
  }

  /** Whether a click is waiting. Two that came in one frame are given in turn. */
  takeClick(): boolean {
    if (!this.clicks) return false;
    this.clicks--;
    return true;
  }

  forgetRequests(): void {
    this.clicks = this.steps = 0;
    this.place = undefined;
  }
}
