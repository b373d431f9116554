import { finite, reject } from '../math/check.js';
import { mixPacked, WHITE } from '../math/color.js';
import { Spring } from '../motion/spring.js';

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
  /** Real seconds until it can be hit again. */
  guard = 0;
  /** How often it was drawn before the first update. */
  draws = 0;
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
  update(dt: number, realDt: number): boolean {
    const { size, squash, x, y, r } = this;
    this.guard -= realDt;
    this.#flashLeft -= dt;
    size.update(dt);
    squash.update(dt);
    x.update(dt);
    y.update(dt);
    r.update(dt);
    const resting = size.resting && squash.resting && x.resting && y.resting && r.resting;
    return !resting || this.#flashLeft > 0 || this.guard > 0;
  }

  /** Writes the pose, with movement scaled by `motion` and the flash by `flash`. */
  pose(out: Pose, motion: number, flash: number): Pose {
    const size = Math.max(1 + this.size.x * motion, SMALLEST);
    // Either way from rest by the same factor, and keeping the area.
    const squash = this.squash.x * motion;
    const wide = squash > 0 ? 1 + squash : 1 / (1 - squash);
    const left = Math.max(this.#flashLeft / this.#flashDuration, 0);
    out.x = this.x.x * motion;
    out.y = this.y.x * motion;
    out.r = this.r.x * motion;
    out.sx = size * wide;
    out.sy = size / wide;
    out.flash = Math.min(3 * left, 1) * Math.min(flash, 1);
    out.flashColor = mixPacked(this.#from, this.#to, (1 - left) ** 2);
    return out;
  }
}

export function restPose(): Pose {
  return { x: 0, y: 0, r: 0, sx: 1, sy: 1, flash: 0, flashColor: WHITE };
}

/** A spring that had overflowed would never come to rest. */
export function checkPull(what: string, amount: number): void {
  finite(what, amount, -1e9, 1e9);
}

export function checkKey(method: string, key: JuiceKey): JuiceKey {
  const isKey = Object(key) === key || typeof key === 'string' || typeof key === 'number';
  return isKey ? key : reject(`Juice.${method}: key`, key, 'an object, a string or a number');
}

const matrix = /* @__PURE__ */ new Float64Array(6);

/** A pose as `push` would apply it about (cx, cy), in an array that the next call reuses. None for NaN. */
export function poseMatrix({ x, y, r, sx, sy }: Pose, cx: number, cy: number): Float64Array | undefined {
  matrix[0] = sx * Math.cos(r);
  matrix[1] = sy * Math.sin(r);
  matrix[2] = -sx * Math.sin(r);
  matrix[3] = sy * Math.cos(r);
  matrix[4] = x + (cx - matrix[0] * cx - matrix[2] * cy);
  matrix[5] = y + (cy - matrix[1] * cx - matrix[3] * cy);
  return Number.isFinite(matrix[4] + matrix[5]) ? matrix : undefined;
}
