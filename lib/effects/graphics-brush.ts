import type { Graphics } from '../graphics/graphics.js';
import type { Brush } from './brush.js';

/** Draws through a `Graphics`, on either back end. */
export class GraphicsBrush implements Brush {
  readonly #g: Graphics;

  constructor(g: Graphics) {
    this.#g = g;
  }

  ink(color: number, alpha = 1): void {
    this.#g.color = color;
    this.#g.alpha = alpha;
  }

  rect(x: number, y: number, w: number, h: number): void {
    this.#g.rect(x, y, w, h);
  }

  ring(x: number, y: number, radius: number, width: number): void {
    this.#g.strokeCircle(x, y, radius, width);
  }
}
