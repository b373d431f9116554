import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, finite, positive } from '../math/check.js';
import { type Color, packColor } from '../math/color.js';
import { checkFields } from '../math/spelling.js';
import { Spring } from '../motion/spring.js';
import { type Comfort, comfortOf } from './comfort.js';

/** Options for a `WobbleLine`. */
export interface WobbleLineOptions {
  /** Default pink. */
  color?: Color;
  /** Pixels across. Default 4. */
  width?: number;
  /** Swings a second, up to 1,000. Default 4.5. */
  frequency?: number;
  /** Seconds in which the swing halves, 0.001 or more. Default 0.22. */
  halfLife?: number;
  /** Its `motion` scales the swing. */
  comfort?: Comfort;
}

const HARMONICS = 8;
const SEGMENTS = 48;
/** A pluck counts as no nearer to an end than this fraction, since the ends cannot move. */
const MARGIN = 0.08;

/** A taut string with fixed ends, for walls, floors and ropes that twang. The ends may be moved at any time. */
export class WobbleLine {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  #color: Color = 0;
  #width = 0;
  readonly #comfort: Comfort;
  /** The wave equation splits into standing waves, sin(nπt), each an exact spring of its own. */
  readonly #harmonics: Spring[];
  readonly #points = new Float64Array(2 * (SEGMENTS + 1));

  constructor(x1: number, y1: number, x2: number, y2: number, options?: WobbleLineOptions) {
    const {
      color = 0xff5c93,
      width = 4,
      frequency = 4.5,
      halfLife = 0.22,
      comfort,
    } = checkFields('WobbleLine: options', options ?? {}, [
      'color',
      'width',
      'frequency',
      'halfLife',
      'comfort',
    ]);
    this.x1 = finite('WobbleLine: x1', x1);
    this.y1 = finite('WobbleLine: y1', y1);
    this.x2 = finite('WobbleLine: x2', x2);
    this.y2 = finite('WobbleLine: y2', y2);
    this.color = color;
    this.width = width;
    this.#comfort = comfortOf('WobbleLine', comfort);
    const turn =
      2 * Math.PI * finite('WobbleLine: frequency', positive('WobbleLine: frequency', frequency), 0, 1000);
    const decay = Math.LN2 / finite('WobbleLine: halfLife', halfLife, 0.001);
    this.#harmonics = Array.from({ length: HARMONICS }, (_, i) => {
      // Higher harmonics die sooner, so the kink rounds off. k = ω² + λ² and d = 2λ swing at ω and decay at λ.
      const rate = decay * (1 + 0.6 * i);
      return Object.assign(new Spring(0, (turn * (i + 1)) ** 2 + rate ** 2, 2 * rate), { epsilon: 0.01 });
    });
  }

  /** May be assigned or tweened at any time. */
  get color(): Color {
    return this.#color;
  }

  set color(color: Color) {
    packColor('WobbleLine: color', color);
    this.#color = color;
  }

  /** Pixels across, above 0. */
  get width(): number {
    return this.#width;
  }

  set width(width: number) {
    this.#width = positive('WobbleLine: width', width);
  }

  /** Whether it is exactly straight and still. */
  get resting(): boolean {
    return this.#harmonics.every(isResting);
  }

  /**
   * Pulls the point nearest to (x, y) aside by `amount` pixels and lets go. Positive is down for a line that
   * runs left to right, and turns with the line. Plucks add up.
   */
  pluck(x: number, y: number, amount = 20): void {
    finite('WobbleLine.pluck: x', x);
    finite('WobbleLine.pluck: y', y);
    finite('WobbleLine.pluck: amount', amount);
    const dx = this.x2 - this.x1;
    const dy = this.y2 - this.y1;
    const nearest = ((x - this.x1) * dx + (y - this.y1) * dy) / (dx * dx + dy * dy) || 0;
    const angle = Math.PI * Math.max(MARGIN, Math.min(nearest, 1 - MARGIN));
    // The Fourier series of a triangle, scaled to be exactly `amount` high at the pluck.
    let height = 0;
    for (let n = 1; n <= HARMONICS; n++) height += (Math.sin(n * angle) / n) ** 2;
    for (let n = 1; n <= HARMONICS; n++)
      this.#harmonics[n - 1].pull((amount * Math.sin(n * angle)) / (n * n * height));
  }

  /** How many pixels aside the line is shown, a fraction `t` (0..1) of the way along. */
  offsetAt(t: number): number {
    finite('WobbleLine.offsetAt: t', t, 0, 1);
    let offset = 0;
    for (let n = 1; n <= HARMONICS; n++) offset += this.#harmonics[n - 1].x * Math.sin(n * Math.PI * t);
    return t < 1 ? offset * this.#comfort.motion : 0;
  }

  /** Straightens it at once. */
  reset(): void {
    for (const harmonic of this.#harmonics) harmonic.snap();
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('WobbleLine.update: dt', dt);
    for (const harmonic of this.#harmonics) harmonic.update(seconds);
  }

  /** Draws it with round ends. At rest that is one plain `g.line`. */
  draw(g: Graphics): void {
    checkGraphics('WobbleLine.draw: g', g);
    g.push();
    g.color = this.#color;
    if (this.resting) g.line(this.x1, this.y1, this.x2, this.y2, this.#width);
    else g.polyline(this.#trace(), this.#width);
    g.pop();
  }

  #trace(): Float64Array {
    const dx = this.x2 - this.x1;
    const dy = this.y2 - this.y1;
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    for (let i = 0; i <= SEGMENTS; i++) {
      const t = i / SEGMENTS;
      const aside = this.offsetAt(t) / length;
      this.#points[2 * i] = this.x1 + dx * t - dy * aside;
      this.#points[2 * i + 1] = this.y1 + dy * t + dx * aside;
    }
    return this.#points;
  }
}

function isResting(spring: Spring): boolean {
  return spring.resting;
}
