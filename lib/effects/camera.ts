import type { Watcher } from '../graphics/backend.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import { type Box, checkBox } from '../math/box.js';
import { checkObject, elapsed, finite, positive, reject } from '../math/check.js';
import { nextSeed, rollsOf } from '../math/generator.js';
import { checkFields } from '../math/spelling.js';
import { type Point, pop, push } from '../math/transform.js';
import { noticeMilliseconds, warnOnce } from '../math/warn.js';
import { readSpring, SPRING_SETTINGS, type SpringSettings } from '../motion/spring-settings.js';
import { CameraAxis, FARTHEST, fitView } from './camera-axis.js';
import { SnapAxis } from './camera-snap.js';
import { type Jolt, type JoltOptions, noise, swingOf } from './camera-swings.js';
import { type Comfort, comfortOf } from './comfort.js';

export type { JoltOptions };

/** Options for `Camera`. */
export interface CameraOptions {
  /** Makes shakes repeatable, at any frame rate. */
  seed?: number | string;
  /** Its `shake` level scales every effect. The default follows `prefers-reduced-motion`. */
  comfort?: Comfort;
}

/** What effects do to the picture: a move in view pixels, a turn in radians and a zoom factor. */
export interface CameraOffset {
  x: number;
  y: number;
  r: number;
  scale: number;
}

const MOST_JOLTS = 64;

/** A view of the world that follows, shakes and recoils. Effects go to `offset` and leave the rest alone. */
export class Camera {
  /** Turns the picture about the view's centre: radians, clockwise. */
  r = 0;
  /** Enlarges the picture about the view's centre. */
  scale = 1;
  /**
   * Moves the picture by whole view pixels only, shakes included, as it always does under `pixelGrid`. `x` and `y` stay
   * exact. It steps when the followed point does, so a sprite that is drawn at that point, rounded, holds still.
   */
  snap = false;
  readonly #comfort: Comfort;
  readonly #x = new CameraAxis((x) =>
    this.#bounds
      ? fitView(x, this.#span(this.#width, this.#height), this.#bounds.left, this.#bounds.right)
      : x,
  );
  readonly #y = new CameraAxis((y) =>
    this.#bounds
      ? fitView(y, this.#span(this.#height, this.#width), this.#bounds.top, this.#bounds.bottom)
      : y,
  );
  readonly #snapX = new SnapAxis();
  readonly #snapY = new SnapAxis();
  readonly #followed: Point = { x: 0, y: 0 };
  readonly #jolts: Jolt[] = [];
  readonly #offset: CameraOffset = { x: 0, y: 0, r: 0, scale: 1 };
  readonly #matrix = new Float64Array(6);
  #bounds: Box | undefined;
  #width = 0;
  #height = 0;
  #intensity = 1;
  #roll = 0;
  #trauma = 0;
  /** Seconds since this shake began. */
  #time = 0;
  /** @internal The tuner copies this, to shake again as a play did. */
  noiseSeed: number;
  /** @internal A camera whose `offset` is shown in place of this one's. */
  standIn: Camera | undefined;

  /** A view of `width` by `height` that at first changes nothing. */
  constructor(width: number, height: number, options?: CameraOptions) {
    this.#fit('Camera', width, height);
    const { comfort, seed } = checkFields('Camera: options', options ?? {}, ['seed', 'comfort']);
    this.#comfort = comfortOf('Camera', comfort);
    this.noiseSeed = nextSeed(rollsOf(seed));
  }

  /**
   * The world point at the view's centre. Assigning it cuts there, whatever the bounds, and ends following on that
   * axis.
   */
  get x(): number {
    return this.#x.position;
  }
  set x(x: number) {
    this.#x.cutTo(finite('Camera.x', x));
  }

  /** As `x`. */
  get y(): number {
    return this.#y.position;
  }
  set y(y: number) {
    this.#y.cutTo(finite('Camera.y', y));
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  /**
   * A box of the world that following keeps the view inside, at any `scale` and `r`; a change holds at once. A larger
   * view is centred on it. Effects may show a little beyond it. Default: none.
   */
  get bounds(): Box | undefined {
    return this.#bounds;
  }
  set bounds(bounds: Box | undefined) {
    if (bounds !== undefined) checkBox('Camera.bounds', bounds);
    this.#bounds = bounds;
  }

  /** Multiplies every effect. Default 1. */
  get intensity(): number {
    return this.#intensity;
  }
  set intensity(intensity: number) {
    this.#intensity = finite('Camera.intensity', intensity, 0);
  }

  /** The most radians that a shake turns the picture. Default 0, which keeps tiles on whole pixels; try 0.05. */
  get roll(): number {
    return this.#roll;
  }
  set roll(roll: number) {
    this.#roll = finite('Camera.roll', roll, 0, Math.PI);
  }

  /** How hard it is shaking, 0..1. */
  get trauma(): number {
    return this.#trauma;
  }

  /** Whether every effect is over and following has arrived. */
  get resting(): boolean {
    return !this.#trauma && !this.#jolts.length && this.#x.resting && this.#y.resting;
  }

  /**
   * All effects together, now: exactly `{x: 0, y: 0, r: 0, scale: 1}` at rest. The object is reused. Beyond 64
   * jolts, the oldest is dropped.
   */
  get offset(): Readonly<CameraOffset> {
    if (this.standIn) return this.standIn.offset;
    const shake = this.#trauma ** 2;
    const reach = shake * 0.07 * Math.sqrt(this.#width) * Math.sqrt(this.#height);
    // Unrelated rates keep the axes from moving in step.
    let x = reach * noise(this.noiseSeed, this.#time * 23);
    let y = reach * noise(this.noiseSeed + 1, this.#time * 29);
    let r = shake * this.#roll * noise(this.noiseSeed + 2, this.#time * 17);
    let zoom = 0;
    for (const jolt of this.#jolts) {
      const swing = swingOf(jolt);
      x += jolt.x * swing;
      y += jolt.y * swing;
      r += jolt.r * swing;
      zoom += jolt.zoom * swing;
    }
    const level = this.#intensity * this.#comfort.shake;
    const offset = this.#offset;
    // Adding 0 turns −0 into 0.
    offset.x = this.#snapped(x * level) + 0;
    offset.y = this.#snapped(y * level) + 0;
    offset.r = r * level + 0;
    offset.scale = Math.exp(zoom * level);
    return offset;
  }

  /** Changes the view's size. `x` and `y` keep their distance from the view's own centre. */
  resize(width: number, height: number): this {
    return this.#fit('Camera.resize', width, height);
  }

  /**
   * Adds trauma, which stops at 1 and fades by 1.25 a second. The shake is smooth noise times its square: 0.4 is a
   * small hit, and 1 reaches up to 7% of √(width × height).
   */
  shake(amount = 0.4): this {
    // A sum that runs a little over 1 is just as hard a shake as there is.
    if (finite('Camera.shake: amount', amount, 0) > 2) {
      warnOnce('Camera.shake: amount', `is ${amount}, which looks like pixels; give trauma from 0 to 1`);
    }
    if (!this.#trauma) {
      this.#time = 0;
      this.noiseSeed += 3;
    }
    this.#trauma = Math.min(this.#trauma + amount, 1);
    return this;
  }

  /** Lowers the trauma to `most`, if it is over that. */
  calm(most = 0): this {
    this.#trauma = Math.min(this.#trauma, finite('Camera.calm: most', most, 0));
    return this;
  }

  /** Knocks the picture by `dx, dy` view pixels, from where it swings back. */
  kick(dx: number, dy: number, options?: JoltOptions): this {
    return this.#jolt('kick', options, 2, finite('Camera.kick: dx', dx), finite('Camera.kick: dy', dy), 0, 0);
  }

  /** Turns the picture by `angle` radians, from where it swings back. */
  tumble(angle: number, options?: JoltOptions): this {
    return this.#jolt('tumble', options, 2, 0, 0, finite('Camera.tumble: angle', angle), 0);
  }

  /** Enlarges the picture by `factor`, such as 1.1, from where it swings back. */
  punchZoom(factor: number, options?: JoltOptions): this {
    const zoom = Math.log(positive('Camera.punchZoom: factor', factor));
    return this.#jolt('punchZoom', options, 1, 0, 0, 0, zoom);
  }

  /**
   * Heads for a world point on a spring: by default `k` 64, or that `duration`, with no overshoot. The point may stray
   * `deadZone` view pixels each way before the camera moves, and it aims where the point will be in `lookAhead` seconds,
   * up to 10. The spring trails by `d / k` seconds, 0.25 by default, so give more than that to get in front.
   */
  follow(x: number, y: number, options?: SpringSettings & { deadZone?: number; lookAhead?: number }): this {
    finite('Camera.follow: x', x, -FARTHEST, FARTHEST);
    finite('Camera.follow: y', y, -FARTHEST, FARTHEST);
    checkFields('Camera.follow: options', options ?? {}, [...SPRING_SETTINGS, 'deadZone', 'lookAhead']);
    const { k, d } = readSpring('Camera.follow', options ?? {}, undefined, 64);
    const deadZone = finite('Camera.follow: deadZone', options?.deadZone ?? 0, 0);
    const lookAhead = finite('Camera.follow: lookAhead', options?.lookAhead ?? 0, 0, 10);
    const worldZone = deadZone / Math.abs(this.scale) || 0;
    this.#x.follow(x, k, d, worldZone, lookAhead);
    this.#y.follow(y, k, d, worldZone, lookAhead);
    return this;
  }

  /** Ends every effect at once, and cuts to the point being followed. */
  reset(): this {
    this.#trauma = this.#jolts.length = 0;
    this.#x.arrive();
    this.#y.arrive();
    return this;
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('Camera.update: dt', dt);
    if (!seconds) return;
    const trauma = this.#trauma - 1.25 * seconds;
    this.#trauma = trauma > 1e-9 ? trauma : 0;
    this.#time += seconds;
    this.#x.update(seconds);
    this.#y.update(seconds);
    const jolts = this.#jolts;
    let kept = 0;
    for (const jolt of jolts) {
      jolt.age += seconds;
      if (jolt.age < jolt.duration - 1e-9) jolts[kept++] = jolt;
    }
    jolts.length = kept;
  }

  /** Draws what follows in world coordinates, until `pop`. It saves state as `g.push` or `ctx.save` does. */
  push(g: Graphics | Context2D): void {
    if (isContext('Camera.push: g', g)) {
      const m = this.matrix(this.#matrix);
      push(g);
      if (m.every(Number.isFinite)) g.transform(m[0], m[1], m[2], m[3], m[4], m[5]);
      else g.scale(0, 0);
    } else {
      g.push();
      g.transform(this.matrix(this.#matrix, this.snap || !!g.snapOrigin));
      if (g.painter.watch) this.#watchOn(g);
    }
  }

  /** Undoes `push`. */
  pop(g: Graphics | Context2D): void {
    if (isContext('Camera.pop: g', g)) pop(g);
    else g.pop();
  }

  /** Where a world point shows in the view, effects included. Pass `out` to reuse an object. */
  worldToScreen(x: number, y: number, out: Point = { x: 0, y: 0 }): Point {
    finite('Camera.worldToScreen: x', x);
    finite('Camera.worldToScreen: y', y);
    checkObject('Camera.worldToScreen: out', out);
    const m = this.matrix(this.#matrix);
    out.x = m[0] * x + m[2] * y + m[4];
    out.y = m[1] * x + m[3] * y + m[5];
    return out;
  }

  /** The world point that shows at a point of the view, effects included. NaN under a scale of 0. */
  screenToWorld(x: number, y: number, out: Point = { x: 0, y: 0 }): Point {
    const m = this.matrix(this.#matrix);
    const dx = finite('Camera.screenToWorld: x', x) - m[4];
    const dy = finite('Camera.screenToWorld: y', y) - m[5];
    checkObject('Camera.screenToWorld: out', out);
    const area = m[0] ** 2 + m[1] ** 2;
    out.x = (m[0] * dx + m[1] * dy) / area;
    out.y = (m[0] * dy - m[1] * dx) / area;
    return out;
  }

  /** @internal Writes the matrix a..f from the world to the view. */
  matrix(out: Float64Array, snap = this.snap): Float64Array {
    const { x, y, offset } = this;
    const scale = this.scale * offset.scale;
    const cos = scale * Math.cos(this.r + offset.r);
    const sin = scale * Math.sin(this.r + offset.r);
    out[0] = out[3] = cos;
    out[1] = sin;
    out[2] = 0 - sin;
    const shiftX = this.#width / 2 - cos * x + sin * y;
    const shiftY = this.#height / 2 - sin * x - cos * y;
    const pointX = this.#x.point;
    const pointY = this.#y.point;
    out[4] = (snap ? this.#snapX.shift(shiftX, cos * pointX - sin * pointY) : shiftX) + offset.x;
    out[5] = (snap ? this.#snapY.shift(shiftY, sin * pointX + cos * pointY) : shiftY) + offset.y;
    return out;
  }

  /** A pixel grid rounds a sprite's edges and not its place, so the camera must see where those lie. */
  #watchOn(g: Graphics): void {
    const { x, y } = g.toWorld(this.#x.point, this.#y.point, this.#followed);
    this.#snapX.watch(x);
    this.#snapY.watch(y);
    g.painter.watch?.(this.#watcher);
  }

  readonly #watcher: Watcher = (x, y, across, down) => {
    if (!this.#snapX.covers(x, across) || !this.#snapY.covers(y, down)) return;
    this.#snapX.see(x, across);
    this.#snapY.see(y, down);
  };

  #snapped(pixels: number): number {
    return this.snap ? Math.round(pixels) : pixels;
  }

  /** How much of the world shows along one axis, given the view's size along it and across it. */
  #span(along: number, across: number): number {
    return (along * Math.abs(Math.cos(this.r)) + across * Math.abs(Math.sin(this.r))) / Math.abs(this.scale);
  }

  #fit(where: string, width: number, height: number): this {
    positive(`${where}: width`, width);
    positive(`${where}: height`, height);
    this.#x.resize(this.#width, width);
    this.#y.resize(this.#height, height);
    this.#width = width;
    this.#height = height;
    return this;
  }

  #jolt(
    name: string,
    options: JoltOptions = {},
    swings: number,
    x: number,
    y: number,
    r: number,
    zoom: number,
  ): this {
    checkFields(`Camera.${name}: options`, options, ['duration', 'oscillations']);
    const duration = positive(`Camera.${name}: duration`, options.duration ?? 0.4);
    noticeMilliseconds(`Camera.${name}: duration`, duration, 30);
    const oscillations = finite(`Camera.${name}: oscillations`, options.oscillations ?? swings, 0, 1e9);
    if (this.#jolts.push({ x, y, r, zoom, duration, oscillations, age: 0 }) > MOST_JOLTS) this.#jolts.shift();
    return this;
  }
}

function isContext(what: string, g: Graphics | Context2D): g is Context2D {
  if (typeof g?.transform !== 'function') reject(what, g, 'a Graphics or a 2D context');
  return 'save' in g;
}
