import type { Graphics, Spring } from 'boing2d';
import { heavy, palette } from '../shared/palette.js';

const SAMPLES = 180;
const INTERVAL = 1 / 90;
const LEFT = 70;
const RIGHT = 930;
const REST = 590;
const COLORS = [palette.orange, palette.cream, palette.sky, palette.pink];
const LABEL = heavy(32);

/** The last two seconds of some springs, as lines along the bottom of a stage. */
export class Plot {
  readonly #traces: { name: string; spring: Spring; points: Float32Array }[];
  #unspent = 0;

  constructor(springs: Record<string, Spring>) {
    const flat = (_: unknown, i: number): number =>
      i % 2 ? REST : LEFT + ((RIGHT - LEFT) * (i / 2)) / (SAMPLES - 1);
    this.#traces = Object.entries(springs).map(([name, spring]) => ({
      name,
      spring,
      points: Float32Array.from({ length: 2 * SAMPLES }, flat),
    }));
  }

  update(dt: number): void {
    this.#unspent += dt;
    const steps = Math.floor(this.#unspent / INTERVAL);
    this.#unspent -= steps * INTERVAL;
    const last = 2 * SAMPLES - 1;
    for (const { spring, points } of this.#traces) {
      const y = REST - 75 * Math.tanh(3 * (spring.x - spring.target));
      for (let left = steps; left > 0; left--) {
        for (let i = 1; i < last; i += 2) points[i] = points[i + 2];
        points[last] += (y - points[last]) / left;
      }
    }
  }

  draw(g: Graphics): void {
    g.font = LABEL;
    const traces = this.#traces;
    for (let i = 0; i < traces.length; i++) {
      const { name, points } = traces[i];
      g.color = COLORS[i];
      // Earlier lines are wider, so that springs which move alike all show.
      g.polyline(points, i === 0 && traces.length > 1 ? 9 : 4);
      g.circle(RIGHT, points[points.length - 1], 10);
      g.printCentered(name, 500 + 140 * (i - (traces.length - 1) / 2), 656);
    }
  }
}
