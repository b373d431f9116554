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
    const { data, ages, lives, styles } = this;
    const last = styles.length - 1;
    let from = this.next;
    let to = from;
    for (let left = this.size; left > 0; left--) {
      from = from ? from - 1 : last;
      ages[from] += seconds;
      if (ages[from] < lives[from] - 1e-9) {
        to = to ? to - 1 : last;
        if (to === from) continue;
        for (let field = 0; field < FIELDS; field++) data[to * FIELDS + field] = data[from * FIELDS + field];
        ages[to] = ages[from];
        lives[to] = lives[from];
        styles[to] = styles[from];
      } else this.size--;
      styles[from] = undefined;
    }
  }
}
