import type { Affine } from '../math/affine.js';
import { finite, reject } from '../math/check.js';
import { mixPacked, WHITE } from '../math/color.js';
import { Spring } from '../motion/spring.js';
import type { Effect } from './effects.js';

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

/** @internal The colours of a thing and its place, as 0xRRGGBB. */
export interface Colors {
  /** Its own, the commonest first. */
  own: number[];
  behind: number;
  /** One that can be read on what is behind, for text. */
  ink: number;
  /** The thing when it is lit up, which stands out from the thing and from what is behind. */
  flash: number;
  /** How wide its strokes are, as a share of its size, if it is line art. Otherwise 0. */
  pen: number;
}

/** The least that a scale may be, so that the transform can be undone. */
const SMALLEST = 0.02;

/** A spring that rests as soon as its motion is too small to see. */
function spring(k: number, d: number, epsilon: number): Spring {
  return Object.assign(new Spring(0, k, d), { epsilon });
}

/** The springs and the flash of one key. */
export class Reaction {
  readonly size = spring(420, 15, 2e-3);
  readonly squash = spring(620, 13, 2e-3);
  readonly x = spring(500, 18, 0.02);
  readonly y = spring(500, 18, 0.02);
  readonly r = spring(380, 13, 2e-3);
  /** How often it was drawn before the first update. */
  draws = 0;
  /** From its centre to the point that stays put as it squashes. */
  anchorX = 0;
  anchorY = 0;
  /** @internal Its own colours, read before it began to flash. */
  colors: Colors | undefined;
  #flashLeft = 0;
  #flashDuration = 1;
  #from = WHITE;
  #to = WHITE;

  /** Holds the colour `from`, then cools to `to` while it fades. */
  flash(from: number, to: number, duration: number): void {
    this.#from = from;
    this.#to = to;
    this.#flashLeft = this.#flashDuration = duration;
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
    out.flash = Math.min(3 * left, 1) * Math.min(flash, 1);
    out.flashColor = mixPacked(this.#from, this.#to, (1 - left) ** 2);
    return out;
  }
}

/** The reaction of each key that moves or flashes. One that has come to rest is dropped. */
export class Reactions extends Map<JuiceKey, Reaction> implements Effect {
  readonly clock = 'effect';

  isActive(): boolean {
    return this.size > 0;
  }

  update(dt: number): void {
    for (const [key, reaction] of this) if (!reaction.update(dt)) this.delete(key);
  }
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
