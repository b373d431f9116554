import { checkGraphics } from '../graphics/check-graphics.js';
import { type Frame, partOf } from '../graphics/frame.js';
import type { Graphics } from '../graphics/graphics.js';
import { poseSprite, type Sprite, spriteFrame } from '../graphics/sprite.js';
import { Pose } from '../math/affine.js';
import { elapsed, finite, positive, reject } from '../math/check.js';
import { packColor } from '../math/color.js';
import { Random } from '../math/random.js';
import { checkFields } from '../math/spelling.js';
import { type Comfort, comfortOf } from './comfort.js';

/** How one sprite breaks. */
export interface ShatterOptions {
  /** Pixels a second that every piece inherits, as from whatever hit it. Default 0 and −140: a small hop. */
  vx?: number;
  vy?: number;
  /** A whole number from 1 to 1,024. Default 12. */
  pieces?: number;
  /** Pixels a second away from the centre, at most. Default 220. */
  speed?: number;
  /** Radians a second either way, at most. Default 9. */
  spin?: number;
  /** Pixels a second squared, downwards. Default 900. */
  gravity?: number;
  /** Seconds. Each piece lasts 70 to 100% of it. Default 1. */
  life?: number;
  /** A piece's size at the end of its life, as a factor. The change comes mostly late. Default 0. */
  endScale?: number;
  /** Its opacity then, 0..1. Default 1. */
  endAlpha?: number;
}

const OPTIONS = ['capacity', 'seed', 'comfort'];
const ADD_OPTIONS = ['vx', 'vy', 'pieces', 'speed', 'spin', 'gravity', 'life', 'endScale', 'endAlpha'];

interface Piece {
  /** As it was at the break. */
  sprite: Required<Pick<Sprite, 'x' | 'y' | 'r' | 'sx' | 'sy' | 'tint' | 'alpha'>> & { image: Frame };
  vx: number;
  vy: number;
  spin: number;
  gravity: number;
  life: number;
  endScale: number;
  endAlpha: number;
  age: number;
}

/** Frees the copies of a piece's picture, which nothing can draw again. */
function discard({ sprite: { image } }: Piece): void {
  for (const holder of image.holders ?? []) holder.forgetFrame(image);
}

/** Breaks sprites into pieces of their own picture, which fly, tumble and shrink away. */
export class Shatter {
  /** The oldest first. Those beyond the capacity have given way, and wait for `#trim`. */
  readonly #pieces: Piece[] = [];
  readonly #capacity: number;
  readonly #comfort: Comfort;
  readonly #random: Random;

  /** With more than `capacity` pieces (default 1,024), the oldest give way. */
  constructor(options?: { capacity?: number; seed?: number | string; comfort?: Comfort }) {
    const { capacity = 1024, seed, comfort } = checkFields('Shatter: options', options ?? {}, OPTIONS);
    this.#capacity = Math.floor(finite('Shatter: capacity', capacity, 1));
    this.#comfort = comfortOf('Shatter', comfort);
    this.#random = new Random(seed);
  }

  /** How many pieces there are. */
  get size(): number {
    return Math.min(this.#pieces.length, this.#capacity);
  }

  /**
   * Breaks a sprite as it looks now, without its flash, and neither changes nor keeps it. One that is hidden,
   * or whose image has not loaded, leaves no pieces. They start with its rotation, scale, flips, anchor, tint and alpha.
   */
  add(sprite: Sprite, options?: ShatterOptions): void {
    const {
      vx = 0,
      vy = -140,
      pieces = 12,
      speed = 220,
      spin = 9,
      gravity = 900,
      life = 1,
    } = checkFields('Shatter.add: options', options ?? {}, ADD_OPTIONS);
    const endScale = finite('Shatter.add: endScale', options?.endScale ?? 0, 0);
    const endAlpha = finite('Shatter.add: endAlpha', options?.endAlpha ?? 1, 0, 1);
    const frame = spriteFrame('Shatter.add: sprite', sprite);
    const { x, y, r = 0, sx = 1, sy = 1, anchorX = 0, anchorY = 0, tint = 0xffffff, alpha = 1 } = sprite;
    for (const [name, value] of Object.entries({ x, y, r, sx, sy, anchorX, anchorY, alpha })) {
      finite(`Shatter.add: sprite.${name}`, value);
    }
    for (const [name, value] of Object.entries({ vx, vy, speed, spin, gravity }))
      finite(`Shatter.add: ${name}`, value);
    packColor('Shatter.add: sprite.tint', tint);
    positive('Shatter.add: life', life);
    if (!Number.isInteger(pieces) || pieces < 1 || pieces > 1024) {
      reject('Shatter.add: pieces', pieces, 'a whole number from 1 to 1024', 'number');
    }
    const { width, height } = frame;
    if (sprite.hidden || !width || !height) return;

    const { sx: scaleX, sy: scaleY, ox: originX, oy: originY } = poseSprite(new Pose(), sprite, frame);
    const cos = Math.cos(r);
    const sin = Math.sin(r);
    const random = this.#random;
    const rows = Math.max(1, Math.min(pieces, Math.round(Math.sqrt((pieces * height) / width))));
    const tops = this.#cuts(height, rows);
    for (let row = 0; row < rows; row++) {
      const columns = Math.floor((pieces + row) / rows);
      const lefts = this.#cuts(width, columns);
      for (let column = 0; column < columns; column++) {
        const w = lefts[column + 1] - lefts[column];
        const h = tops[row + 1] - tops[row];
        const u = lefts[column] + w / 2;
        const v = tops[row] + h / 2;
        const dx = (u - originX) * scaleX;
        const dy = (v - originY) * scaleY;
        const outward =
          r + Math.atan2((v - height / 2) * scaleY, (u - width / 2) * scaleX) + random.range(-0.4, 0.4);
        const push = speed * random.range(0.35, 1);
        const image = partOf(frame, lefts[column], tops[row], w, h);
        image.holders = [];
        this.#pieces.push({
          sprite: {
            image,
            x: x + dx * cos - dy * sin,
            y: y + dx * sin + dy * cos,
            r,
            sx: scaleX,
            sy: scaleY,
            tint,
            alpha: Math.min(alpha, 1),
          },
          vx: vx + push * Math.cos(outward),
          vy: vy + push * Math.sin(outward),
          spin: random.range(-spin, spin),
          gravity,
          life: life * random.range(0.7, 1),
          endScale,
          endAlpha,
          age: 0,
        });
      }
    }
    // Those that have just given way.
    const beyond = this.#pieces.length - this.#capacity;
    if (beyond > 0) this.#pieces.slice(Math.max(beyond - pieces, 0), beyond).forEach(discard);
    // Trimming moves all that stay, so it waits until as many are to go.
    if (this.#pieces.length >= 2 * this.#capacity) this.#trim();
  }

  /** Removes every piece. */
  clear(): void {
    this.#trim();
    this.#pieces.splice(0).forEach(discard);
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('Shatter.update: dt', dt);
    const pieces = this.#pieces;
    this.#trim();
    let kept = 0;
    for (const piece of pieces) {
      piece.age += seconds;
      if (piece.age < piece.life) pieces[kept++] = piece;
      else discard(piece);
    }
    pieces.length = kept;
  }

  /** Draws the pieces, each with its sprite's tint. */
  draw(g: Graphics): void {
    checkGraphics('Shatter.draw: g', g);
    if (!this.#pieces.length) return;
    this.#trim();
    const { motion } = this.#comfort;
    const { alpha } = g;
    g.push();
    for (const { sprite, vx, vy, spin, gravity, life, endScale, endAlpha, age } of this.#pieces) {
      const flown = age * motion;
      const leaving = (age / life) ** 4;
      const size = 1 - motion * leaving * (1 - endScale);
      const x = sprite.x + vx * flown;
      const y = sprite.y + (vy + (gravity * age) / 2) * flown;
      g.tint = sprite.tint;
      // What comfort takes from the shrinking goes to a fade.
      const kept = endAlpha * (motion + (1 - motion) * Math.min(endScale, 1));
      g.alpha = alpha * sprite.alpha * (1 - (1 - kept) * leaving);
      g.draw(sprite.image, x, y, sprite.r + spin * flown, sprite.sx * size, sprite.sy * size);
    }
    g.pop();
  }

  #trim(): void {
    this.#pieces.splice(0, this.#pieces.length - this.#capacity);
  }

  /** The edges of `count` uneven parts of `length`. */
  #cuts(length: number, count: number): number[] {
    return Array.from({ length: count + 1 }, (_, i) =>
      i % count ? ((i + this.#random.range(-0.3, 0.3)) / count) * length : i && length,
    );
  }
}
