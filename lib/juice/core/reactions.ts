import type { Affine } from '../../math/affine.js';
import { finite, positive, reject } from '../../math/check.js';
import { WHITE } from '../../math/color.js';
import type { Point } from '../../math/transform.js';
import { Spring } from '../../motion/spring.js';
import type { ThingColors } from './thing.js';

/** What a thing is known by. Objects count by identity, and are never written to. */
export type JuiceKey = object | string | number;

/** How a thing is displaced at this moment. At rest the scales are 1 and the rest 0. */
export interface Pose {
  x: number;
  y: number;
  r: number;
  sx: number;
  sy: number;
  /** 0..1 towards `flashColor`. */
  flash: number;
  /** 0xRRGGBB. */
  flashColor: number;
}

/** A thing's springs, each of which rests at 0, and its flash. */
export interface ThingSprings {
  /** Shares of its size and of its width, its offset in the world, and radians. */
  readonly size: Spring;
  readonly squash: Spring;
  readonly x: Spring;
  readonly y: Spring;
  readonly r: Spring;
  /** From its centre to the point that stays put as it squashes. */
  anchorX: number;
  anchorY: number;
  /** Turns it into a silhouette of a 0xRRGGBB colour, which fades. An `amount` under 1 only tints it. */
  flash(color: number, seconds: number, amount?: number): void;
}

/** The least that a scale may be, so that the transform can be undone. */
const SMALLEST = 0.02;

/** A spring that rests as soon as its motion is too small to see. */
function spring(k: number, d: number, epsilon: number): Spring {
  return Object.assign(new Spring(0, k, d), { epsilon });
}

/** @internal The springs and the flash of one key. */
export class Reaction implements ThingSprings {
  readonly size = spring(420, 15, 2e-3);
  readonly squash = spring(620, 13, 2e-3);
  readonly x = spring(500, 18, 0.02);
  readonly y = spring(500, 18, 0.02);
  readonly r = spring(380, 13, 2e-3);
  /** How often it was drawn before the first update. */
  draws = 0;
  anchorX = 0;
  anchorY = 0;
  /** From the centre of what springs to the one that its host poses it about. */
  offCentre: Point = { x: 0, y: 0 };
  /** Its own colours, read before it began to flash. */
  colors: ThingColors | undefined;
  #flashLeft = 0;
  #flashDuration = 1;
  #flashColor = WHITE;
  #flashAmount = 1;

  flash(color: number, seconds: number, amount = 1): void {
    this.#flashAmount = finite('flash: amount', amount, 0, 1);
    this.#flashLeft = this.#flashDuration = positive('flash: seconds', seconds);
    this.#flashColor = color;
  }

  /** Returns whether anything is left to show. */
  update(dt: number): boolean {
    const { size, squash, x, y, r } = this;
    this.#flashLeft -= dt;
    size.update(dt);
    squash.update(dt);
    x.update(dt);
    y.update(dt);
    r.update(dt);
    const resting = size.resting && squash.resting && x.resting && y.resting && r.resting;
    return !resting || this.#flashLeft > 0;
  }

  /** Writes the pose, with movement scaled by `motion` and the flash by `flash`. */
  pose(out: Pose, motion: number, flash: number): Pose {
    const size = Math.max(1 + this.size.x * motion, SMALLEST);
    // Either way from rest by the same factor, and keeping the area.
    const squash = this.squash.x * motion;
    const wide = squash > 0 ? 1 + squash : 1 / (1 - squash);
    const left = Math.max(this.#flashLeft / this.#flashDuration, 0);
    out.x = this.x.x * motion + this.anchorX * (1 - size * wide);
    out.y = this.y.x * motion + this.anchorY * (1 - size / wide);
    out.r = this.r.x * motion;
    out.sx = size * wide;
    out.sy = size / wide;
    movePivot(out, this.offCentre.x, this.offCentre.y);
    out.flash = Math.min(3 * left, 1) * Math.min(flash, 1) * this.#flashAmount;
    out.flashColor = this.#flashColor;
    return out;
  }
}

/** Rewrites a pose as the same one about another centre, which is (x, y) from its own. */
export function movePivot(pose: Pose, x: number, y: number): Pose {
  if (!x && !y) return pose;
  const [cos, sin] = [Math.cos(pose.r), Math.sin(pose.r)];
  pose.x += pose.sx * (x * cos - y * sin) - x;
  pose.y += pose.sy * (x * sin + y * cos) - y;
  return pose;
}

export function restPose(): Pose {
  return { x: 0, y: 0, r: 0, sx: 1, sy: 1, flash: 0, flashColor: WHITE };
}

/** A spring that had overflowed would never come to rest. */
export function checkPull(what: string, amount: number): void {
  finite(what, amount, -1e9, 1e9);
}

export function checkKey(method: string, key: JuiceKey, argument = 'key'): JuiceKey {
  const isKey = Object(key) === key || typeof key === 'string' || typeof key === 'number';
  return isKey ? key : reject(`Juice.${method}: ${argument}`, key, 'an object, a string or a number');
}

/** Writes a pose as `push` applies it about (cx, cy). */
export function poseTransform({ x, y, r, sx, sy }: Pose, cx: number, cy: number, out: Affine): Affine {
  const cos = Math.cos(r);
  const sin = Math.sin(r);
  return out.set(sx * cos, sy * sin, -sx * sin, sy * cos, x, y).about(cx, cy);
}
