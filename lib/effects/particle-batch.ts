import type { Graphics } from '../graphics/graphics.js';
import { type Blend, IDENTITY, Pen, setPose } from '../graphics/pen.js';
import { kindOf, POSED, WORDS } from '../graphics/records.js';
import { type SpriteBatch, Sprites } from '../graphics/sprite-batch.js';
import { fadePacked, type Packed, WHITE } from '../math/color.js';
import type { Style } from './particle-options.js';
import { COLOR, END_SIZE, FIELDS, type ParticleRing, R, SIZE, SPIN, VX, VY, X, Y } from './particle-ring.js';

/** A streak's tail covers this many seconds of travel. */
const TAIL = 0.055;

/** Mixes by `part` in 256, two channels at a time. `mixPacked` would box a double for each particle. */
function fade(from: Packed, to: Packed, part: number): Packed {
  if ((from ^ to) >>> 24) return fadePacked(from, to, part / 256);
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
        // In short stretches: V8 compiles a function that it first meets in a long loop late, and to slower code.
        const most = Math.min(left, styles.length - slot, 1024);
        while (count < most && styles[slot + count] === style) count++;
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

  /** Appends posed records for `count` neighbours of one style. */
  #write({ data, ages, lives }: ParticleRing, slot: number, count: number, style: Style): void {
    const { frame, colors, endColor, streak, flutter } = style;
    const sprites = this.#sprites;
    const { floats, words, frames } = sprites;
    // Each is made a plain double here, so that the loop need not unbox it.
    const drag = +style.drag;
    const alpha = +style.alpha;
    const fading = style.endAlpha - alpha;
    const motion = +this.motion;
    const gravity = style.gravity * style.scale * motion;
    const perDrag2 = 1 / drag / drag;
    const width = frame.size[0];
    const pen = this.#pen;
    // The picture at a width of 1, about its anchor.
    setPose(0, 0, 0, 1 / width, 1 / width, width * frame.anchorX, frame.size[1] * frame.anchorY);
    pen.place(IDENTITY);
    pen.color = WHITE;
    pen.alpha = 1;
    pen.fit(frame);
    const { a, b, c, d, e, f, color: base, alpha: opacity } = pen;
    // One that is turned in its sheet has its axes swapped, and is turned back by a right angle.
    const turn = a ? 0 : Math.PI / 2;
    const left = a ? e / a : f / b;
    const top = a ? f / d : e / c;
    const tag = kindOf(frame) | POSED;
    const corner = frame.x | (frame.y << 16);
    const extent = frame.w | (frame.h << 16);
    const tinted = base !== WHITE;
    let place = sprites.count;
    let lastZ = -1;
    let kept = 1;
    for (let i = slot, at = slot * FIELDS; i < slot + count; i++, at += FIELDS) {
      const age = ages[i];
      // v′ = gravity − drag·v gives place = start + v₀·reach + gravity·fall, by way of kept = e^−z. Neighbours
      // are nearly of an age, so a short series gets each one's from the last. Near no drag, `fall` has its own.
      const z = drag * age;
      const dz = lastZ - z;
      kept = dz * dz < 1e-6 ? kept * (1 + dz * (1 + dz * (0.5 + dz * (1 / 6)))) : Math.exp(-z);
      lastZ = z;
      const fall = z < 0.02 ? age * age * (0.5 - z * (1 / 6 - z * (1 / 24))) : (kept - 1 + z) * perDrag2;
      const reach = age - drag * fall;
      const t = age / lives[i];
      const vx = data[at + VX];
      const vy = data[at + VY];
      let x = data[at + X] + motion * vx * reach;
      let y = data[at + Y] + motion * vy * reach + gravity * fall;
      let size = data[at + SIZE];
      let endSize = data[at + END_SIZE];
      if (size < 0) size *= -width;
      if (endSize < 0) endSize *= -width;
      size += (endSize - size) * (endSize < size ? t * t : t);
      let length = size;
      let r = data[at + R] + motion * data[at + SPIN] * age;
      if (streak) {
        const nowX = vx * kept;
        const nowY = vy * kept + style.gravity * style.scale * reach;
        // The tail never reaches back beyond the place of birth.
        const tail = motion * Math.min(age, TAIL);
        length += tail * Math.sqrt(nowX * nowX + nowY * nowY);
        x -= (tail * nowX) / 2;
        y -= (tail * nowY) / 2;
        r = Math.atan2(nowY, nowX);
      } else if (flutter) size *= Math.cos(1.7 * r);
      // A source that became NaN draws nothing.
      if (!(Math.abs(x + y + length) < 1e30)) continue;
      let color = colors[data[at + COLOR] | 0] | 0;
      // Canvas2D keeps a copy of an image for each tint, so an image's colour changes in 16 steps.
      if (endColor !== undefined)
        color = fade(color, endColor, frame.source ? (t * 16 + 0.5) << 4 : (t * 256) | 0);
      const level = (alpha + fading * t * t) * opacity * (255 - (color >>> 24));
      if (tinted) {
        pen.color = base;
        pen.tint(color & WHITE);
        color = pen.color;
      }
      const to = place * WORDS;
      floats[to + 11] = top;
      floats[to] = r + turn;
      floats[to + 1] = a * length + b * size;
      floats[to + 2] = d * size - c * length;
      floats[to + 3] = left;
      floats[to + 4] = x;
      floats[to + 5] = y;
      words[to + 6] = (color & WHITE) | ((level + 0.5) << 24);
      words[to + 7] = tag;
      words[to + 8] = corner;
      words[to + 9] = extent;
      if (frames[place] !== frame) frames[place] = frame;
      place++;
    }
    sprites.count = place;
  }
}
