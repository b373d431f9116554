import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, finite, positive } from '../math/check.js';
import { type Color, mixColors, packColor, WHITE } from '../math/color.js';
import { checkFields } from '../math/spelling.js';
import { type Comfort, comfortOf } from './comfort.js';

/** Options for a `Trail`. */
export interface TrailOptions {
  /** Seconds that a point lasts, which sets the length. Default 0.35. */
  life?: number;
  /** Pixels across at the head. Default 14. */
  width?: number;
  /** At the head; its opacity is not used. Default pink. */
  color?: Color;
  /** At the tail. Default `color`. */
  endColor?: Color;
  /** The most points kept; the oldest gives way. Default: enough for `life` at 720 frames a second, from 256 to 100,000. */
  capacity?: number;
  /** Its `motion` scales the width. */
  comfort?: Comfort;
}

/** The taper is drawn in steps of width too small to see, however few points there are. */
const TAPER_STEPS = 48;

/** Frames a second of the fastest screen whose points a default trail has room for. */
const FASTEST_SCREEN = 720;

/** A point for each frame of its life, the head, and one that has expired. */
const capacityFor = (life: number): number => Math.min(Math.max(life * FASTEST_SCREEN + 2, 256), 1e5);

/**
 * A ribbon that follows a moving thing and tapers to nothing behind it. It is made of overlapping lines, which show
 * under an `alpha` below 1 or an additive `blend`. To fade it, give the background as `endColor`.
 */
export class Trail {
  readonly #life: number;
  readonly #width: number;
  readonly #color: number;
  readonly #endColor: number;
  readonly #comfort: Comfort;
  /** A ring of x, y and age. */
  readonly #points: Float64Array;
  #oldest = 0;
  #size = 0;

  constructor(options?: TrailOptions) {
    const {
      life = 0.35,
      width = 14,
      color = 0xff5c93,
      endColor = color,
      capacity,
      comfort,
    } = checkFields('Trail: options', options ?? {}, [
      'life',
      'width',
      'color',
      'endColor',
      'capacity',
      'comfort',
    ]);
    this.#life = positive('Trail: life', life);
    this.#width = positive('Trail: width', width);
    this.#color = packColor('Trail: color', color) & WHITE;
    this.#endColor = packColor('Trail: endColor', endColor) & WHITE;
    this.#comfort = comfortOf('Trail', comfort);
    const most = capacity === undefined ? capacityFor(life) : finite('Trail: capacity', capacity, 2, 1e6);
    this.#points = new Float64Array(3 * Math.floor(most));
  }

  /** How many points it holds: 0 once it has faded. */
  get size(): number {
    return this.#size;
  }

  /** Moves the head to (x, y). Call it once a frame, after `update`. */
  add(x: number, y: number): void {
    finite('Trail.add: x', x);
    finite('Trail.add: y', y);
    if (3 * this.#size === this.#points.length) this.#dropOldest();
    const at = this.#at(this.#size++);
    this.#points[at] = x;
    this.#points[at + 1] = y;
    this.#points[at + 2] = 0;
  }

  /** Removes the ribbon. Call it on a teleport, or the jump is drawn too. */
  clear(): void {
    this.#size = 0;
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('Trail.update: dt', dt);
    const points = this.#points;
    for (let i = 0; i < this.#size; i++) points[this.#at(i) + 2] += seconds;
    // One expired point stays while the next lives, so that the tail slides between them.
    while (this.#size && points[this.#at(this.#size > 1 ? 1 : 0) + 2] >= this.#life - 1e-9)
      this.#dropOldest();
  }

  /** Draws it from tail to head. It may cross itself. */
  draw(g: Graphics): void {
    checkGraphics('Trail.draw: g', g);
    if (this.#size < 2) return;
    const points = this.#points;
    const width = this.#width * this.#comfort.motion;
    g.push();
    for (let i = 1; i < this.#size; i++) {
      const from = this.#at(i - 1);
      const to = this.#at(i);
      const x = points[to];
      const y = points[to + 1];
      const dx = points[from] - x;
      const dy = points[from + 1] - y;
      const young = points[to + 2] / this.#life;
      const span = points[from + 2] / this.#life - young;
      const alive = young + span > 1 ? (1 - young) / span : 1;
      const steps = Math.max(1, Math.ceil(span * alive * TAPER_STEPS));
      for (let step = steps; step > 0; step--) {
        const far = (alive * step) / steps;
        const near = (alive * (step - 1)) / steps;
        const spent = young + (span * (far + near)) / 2;
        g.color = mixColors(this.#color, this.#endColor, spent);
        g.line(x + dx * far, y + dy * far, x + dx * near, y + dy * near, width * (1 - spent));
      }
    }
    g.pop();
  }

  #at(index: number): number {
    return (this.#oldest + 3 * index) % this.#points.length;
  }

  #dropOldest(): void {
    this.#oldest = this.#at(1);
    this.#size--;
  }
}
