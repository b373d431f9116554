import type { Graphics } from '../graphics/graphics.js';
import { type Blend, IDENTITY, Pen, setPose } from '../graphics/pen.js';
import { kindOf, WORDS } from '../graphics/records.js';
import { type SpriteBatch, Sprites } from '../graphics/sprite-batch.js';
import { type Packed, WHITE } from '../math/color.js';
import type { Style } from './particle-options.js';
import { COLOR, END_SIZE, FIELDS, type ParticleRing, R, SIZE, SPIN, VX, VY, X, Y } from './particle-ring.js';

/** A streak's tail covers this many seconds of travel. */
const TAIL = 0.055;

/** Mixes by `part` in 256, two channels at a time. `mixPacked` would box a double for each particle. */
function fade(from: Packed, to: Packed, part: number): Packed {
  const even = Math.imul(from & 0xff00ff, 256 - part) + Math.imul(to & 0xff00ff, part);
  const odd = Math.imul((from >> 8) & 0xff00ff, 256 - part) + Math.imul((to >> 8) & 0xff00ff, part);
  return ((even >> 8) & 0xff00ff) | (odd & 0xff00ff00);
}

/** Draws particles by writing a batch's records directly, which is several times as fast as `g.draw`. */
export class ParticleBatch implements Pick<SpriteBatch, 'size' | 'sprites'> {
  readonly #sprites = new Sprites();
  readonly #pen = new Pen();
  /** The comfort level. As a field, it is not boxed for each call. */
  motion = 1;

  get size(): number {
    return this.#sprites.count;
  }

  sprites(): Sprites {
    return this.#sprites;
  }

  /** Draws the oldest first, in one batch for each stretch of one blend. */
  draw(g: Graphics, ring: ParticleRing): void {
    const { styles, size } = ring;
    const { blend } = g;
    let slot = (ring.next - size + styles.length) % styles.length;
    let current = blend;
    this.#sprites.reserve(size);
    try {
      for (let left = size; left > 0; ) {
        const style = styles[slot] as Style;
        let count = 1;
        while (count < left && slot + count < styles.length && styles[slot + count] === style) count++;
        const wanted = style.blend ?? blend;
        if (wanted !== current) this.#flush(g, current);
        current = wanted;
        if (style.frame.ready()) this.#write(ring, slot, count, style);
        left -= count;
        slot = (slot + count) % styles.length;
      }
      this.#flush(g, current);
    } finally {
      this.#sprites.count = 0;
      g.blend = blend;
    }
  }

  #flush(g: Graphics, blend: Blend): void {
    this.#sprites.version++;
    g.blend = blend;
    g.drawBatch(this as unknown as SpriteBatch);
    this.#sprites.count = 0;
  }

  /** Appends records for `count` neighbours of one style. */
  #write({ data, ages, lives }: ParticleRing, slot: number, count: number, style: Style): void {
    const { frame, drag, colors, endColor, streak, flutter, alpha, endAlpha } = style;
    const { motion } = this;
    const sprites = this.#sprites;
    const { floats, words, frames } = sprites;
    const width = frame.size[0];
    const pen = this.#pen;
    // The picture at a width of 1, about its anchor.
    setPose(0, 0, 0, 1 / width, 1 / width, width * frame.anchorX, frame.size[1] * frame.anchorY);
    pen.place(IDENTITY);
    pen.color = WHITE;
    pen.alpha = 1;
    pen.fit(frame);
    const { a, b, c, d, e, f, color: base, alpha: opacity } = pen;
    const kind = kindOf(frame);
    const corner = frame.x | (frame.y << 16);
    const extent = frame.w | (frame.h << 16);
    const gravity = style.gravity * style.scale;
    let place = sprites.count;
    let lastAge = 0;
    let reach = 0;
    let fall = 0;
    for (let i = slot; i < slot + count; i++) {
      const at = i * FIELDS;
      const age = ages[i];
      if (age !== lastAge) {
        // v′ = gravity − drag·v gives place = start + v₀·reach + gravity·fall. Near no drag, use the series.
        const z = drag * age;
        fall = age * age * (z < 1e-4 ? 0.5 - z / 6 : (Math.expm1(-z) / z + 1) / z);
        reach = age - drag * fall;
        lastAge = age;
      }
      const t = age / lives[i];
      let size = data[at + SIZE];
      let endSize = data[at + END_SIZE];
      if (size < 0) size *= -width;
      if (endSize < 0) endSize *= -width;
      size += (endSize - size) * (endSize < size ? t * t : t);
      let x = data[at + X] + motion * data[at + VX] * reach;
      let y = data[at + Y] + motion * (data[at + VY] * reach + gravity * fall);
      let length = size;
      let cos = 1;
      let sin = 0;
      if (streak) {
        const vx = data[at + VX] * (1 - drag * reach);
        const vy = data[at + VY] * (1 - drag * reach) + gravity * reach;
        const speed = Math.sqrt(vx * vx + vy * vy);
        // The tail never reaches back beyond the place of birth.
        const tail = motion * Math.min(age, TAIL);
        length += tail * speed;
        x -= (tail * vx) / 2;
        y -= (tail * vy) / 2;
        if (speed) {
          cos = vx / speed;
          sin = vy / speed;
        }
      } else if (data[at + SPIN]) {
        const r = data[at + R] + motion * data[at + SPIN] * age;
        // Series for half the angle, then doubled: within 1e-4, and half the cost of a spinning particle.
        const half = r / 2 - Math.PI * Math.floor(r * (0.5 / Math.PI) + 0.5);
        const q = half * half;
        const s = half * (1 + q * (-0.16666657 + q * (0.00833302 + q * (-0.00019807 + q * 0.0000026))));
        const k = 1 + q * (-0.49999932 + q * (0.04166399 + q * (-0.00138559 + q * 0.00002319)));
        cos = k * k - s * s;
        sin = 2 * s * k;
        if (flutter) size *= Math.cos(1.7 * r);
      }
      // A source that became NaN draws nothing.
      if (!(Math.abs(x + y + length) < 1e30)) continue;
      let color = colors[data[at + COLOR] | 0] | 0;
      // Canvas2D keeps a copy of an image for each tint, so an image's colour changes in 16 steps.
      if (endColor !== undefined)
        color = fade(color, endColor, frame.source ? (t * 16 + 0.5) << 4 : (t * 256) | 0);
      const level = (alpha + (endAlpha - alpha) * t * t) * opacity * (255 - (color >>> 24));
      if (base !== WHITE) {
        pen.color = base;
        pen.tint(color & WHITE);
        color = pen.color;
      }
      const to = place * WORDS;
      const xx = cos * length;
      const xy = sin * length;
      const yx = -sin * size;
      const yy = cos * size;
      floats[to] = xx * a + yx * b;
      floats[to + 1] = xy * a + yy * b;
      floats[to + 2] = xx * c + yx * d;
      floats[to + 3] = xy * c + yy * d;
      floats[to + 4] = xx * e + yx * f + x;
      floats[to + 5] = xy * e + yy * f + y;
      words[to + 6] = (color & WHITE) | ((level + 0.5) << 24);
      words[to + 7] = kind;
      words[to + 8] = corner;
      words[to + 9] = extent;
      if (frames[place] !== frame) frames[place] = frame;
      place++;
    }
    sprites.count = place;
  }
}
