import { type Ease, type Graphics, mixColors } from 'boing2d';
import { palette } from '../shared/palette.js';

export const WIDTH = 200;
const SAMPLES = 120;
const LEFT = 20;
const RIGHT = 136;
const RAIL = 168;
const TOP = 16;
const BOTTOM = 154;
/** Seconds for the dot to travel the curve. */
export const RUN = 1.6;
const REST = 0.7;
const FADE = 0.18;

/** A curve with a dot that travels along it, beside a square that rises and grows by it. */
export class Plot {
  readonly #points = new Float32Array(2 * SAMPLES + 2);
  readonly #color: string;
  readonly #dim: number;
  #ease: Ease;
  #low = 0;
  #high = 1;

  constructor(ease: Ease, color: string) {
    this.#ease = ease;
    this.#color = color;
    this.#dim = mixColors(palette.panel, color, 0.35);
    this.trace(ease);
  }

  /** Changes the curve. All share one scale, unless they overshoot too far to fit. */
  trace(ease: Ease): void {
    const values = Array.from({ length: SAMPLES + 1 }, (_, i) => ease(i / SAMPLES));
    this.#ease = ease;
    this.#low = Math.min(-0.3, ...values);
    this.#high = Math.max(1.3, ...values);
    values.forEach((value, i) => {
      this.#points.set([LEFT + ((RIGHT - LEFT) * i) / SAMPLES, this.#y(value)], 2 * i);
    });
  }

  /** Draws it as it is `time` seconds into an endless round of running, resting and fading. */
  draw(g: Graphics, time: number): void {
    const age = time % (RUN + REST);
    const t = Math.min(1, age / RUN);
    const value = this.#ease(t);
    const x = LEFT + (RIGHT - LEFT) * t;
    const y = this.#y(value);
    const size = 13 + 15 * value;

    g.color = palette.line;
    g.rect(LEFT, this.#y(0) - 0.5, RAIL - LEFT, 1);
    g.rect(LEFT, this.#y(1) - 0.5, RAIL - LEFT, 1);
    g.rect(RAIL - 2, this.#y(1), 4, this.#y(0) - this.#y(1), 2);
    g.color = this.#dim;
    g.polyline(this.#points, 3);

    g.alpha = Math.min(1, age / FADE, (RUN + REST - age) / FADE);
    g.rect(x, y - 0.5, RAIL - x, 1);
    g.color = this.#color;
    g.polyline(this.#points.subarray(0, 2 * Math.floor(t * SAMPLES) + 2), 3.5);
    g.rect(RAIL - size / 2, y - size / 2, size, size, 0.3 * size);
    g.color = palette.cream;
    g.circle(x, y, 5.5);
  }

  #y(value: number): number {
    return BOTTOM + ((TOP - BOTTOM) * (value - this.#low)) / (this.#high - this.#low);
  }
}
