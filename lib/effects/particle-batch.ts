import type { Graphics } from '../graphics/graphics.js';
import { type Blend, IDENTITY, Pen, setPose } from '../graphics/pen.js';
import { kindOf, POSED, WORDS } from '../graphics/records.js';
import { type SpriteBatch, Sprites } from '../graphics/sprite-batch.js';
import { WHITE } from '../math/color.js';
import type { Style } from './particle-options.js';
import { Posed, type Swarm } from './swarm.js';

/** Draws particles by writing a batch's records directly, which is several times as fast as `g.draw`. */
export class ParticleBatch implements Pick<SpriteBatch, 'size' | 'sprites'> {
  readonly #sprites = new Sprites();
  readonly #pen = new Pen();

  get size(): number {
    return this.#sprites.count;
  }

  sprites(): Sprites {
    return this.#sprites;
  }

  /** Draws the oldest first, in one batch for each stretch of one blend. */
  draw(g: Graphics, swarm: Swarm<Style>): void {
    const { blend } = g;
    let current = blend;
    this.#sprites.reserve(swarm.size);
    try {
      for (let first = 0; first < swarm.size; ) {
        const style = swarm.flightAt(first);
        const wanted = style.blend ?? blend;
        if (wanted !== current) this.#flush(g, current);
        current = wanted;
        const ready = style.frame.ready();
        if (style.naturalSize) style.size.fill(style.frame.size[0]);
        const count = swarm.pose(first);
        if (ready) this.#write(swarm.poses, count, style);
        first += count;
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
  #write(poses: Float64Array, count: number, { frame }: Style): void {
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
    // One that is turned in its sheet has its axes swapped, and is turned back by a right angle.
    const turn = a ? 0 : Math.PI / 2;
    const left = a ? e / a : f / b;
    const top = a ? f / d : e / c;
    const tag = kindOf(frame) | POSED;
    const corner = frame.x | (frame.y << 16);
    const extent = frame.w | (frame.h << 16);
    const tinted = base !== WHITE;
    let place = sprites.count;
    for (let at = 0; at < count * Posed.Fields; at += Posed.Fields) {
      const x = poses[at + Posed.X];
      const y = poses[at + Posed.Y];
      const r = poses[at + Posed.R];
      const length = poses[at + Posed.Length];
      const size = poses[at + Posed.Width];
      // A source that became NaN draws nothing.
      if (!(Math.abs(x + y + length) < 1e30)) continue;
      let color = poses[at + Posed.Color] | 0;
      const level = poses[at + Posed.Alpha] * opacity * 255;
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
