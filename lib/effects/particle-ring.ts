import type { Style } from './particle-options.js';

// A particle is its age and what it was born with. Its place is a formula of those, so no error builds up.
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const SIZE = 4;
export const END_SIZE = 5;
export const R = 6;
export const SPIN = 7;
export const COLOR = 8;
export const FIELDS = 9;

/** Living particles in order of birth: the `size` slots that end before `next`, wrapping round. */
export class ParticleRing {
  readonly data: Float32Array;
  /** Apart from the rest, so that ageing reads little memory, and doubles, so that frames add up. */
  readonly ages: Float64Array;
  readonly lives: Float64Array;
  readonly styles: (Style | undefined)[];
  next = 0;
  size = 0;

  constructor(capacity: number) {
    this.data = new Float32Array(capacity * FIELDS);
    this.ages = new Float64Array(capacity);
    this.lives = new Float64Array(capacity);
    this.styles = Array(capacity).fill(undefined);
  }

  /** Takes a slot, the oldest if all are in use, and returns it. */
  add(style: Style): number {
    const { next, styles } = this;
    styles[next] = style;
    this.next = (next + 1) % styles.length;
    if (this.size < styles.length) this.size++;
    return next;
  }

  /** Ages all. Survivors close up towards the newest, so nothing moves when the oldest die first. */
  age(seconds: number): void {
    const { ages, lives, styles } = this;
    const { length } = styles;
    let from = this.next;
    let to = from;
    let dead = 0;
    for (let left = this.size; left > 0; ) {
      from ||= length;
      to ||= length;
      // A stretch of survivors, which ends at a death or where either place wraps round.
      const end = from;
      const first = end - Math.min(left, from, to);
      while (from > first && ages[from - 1] + seconds < lives[from - 1] - 1e-9) ages[--from] += seconds;
      to -= end - from;
      left -= end - from;
      if (to !== from) this.#move(to, from, end);
      if (from === first) continue;
      from--;
      left--;
      dead++;
    }
    this.size -= dead;
    // The slots left behind let go of their styles, and so of their images.
    for (let i = 0; i < dead; i++) styles[(from + i) % length] = undefined;
  }

  #move(to: number, from: number, end: number): void {
    const { styles } = this;
    if (from === end) return;
    this.data.copyWithin(to * FIELDS, from * FIELDS, end * FIELDS);
    this.ages.copyWithin(to, from, end);
    this.lives.copyWithin(to, from, end);
    for (let i = end - from - 1; i >= 0; i--) styles[to + i] = styles[from + i];
  }
}
