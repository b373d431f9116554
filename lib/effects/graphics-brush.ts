import type { Graphics } from '../graphics/graphics.js';
import type { AnyCanvas } from '../graphics/scratch.js';
import type { Brush, Spot } from './brush.js';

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

  chip({ x, y, w, h, r }: Spot, round: boolean): void {
    this.#g.push(x, y, r);
    this.#g.rect(x - w / 2, y - h / 2, w, h, round ? h / 2 : 0);
    this.#g.pop();
  }

  image(canvas: AnyCanvas, { x, y, w, h, r }: Spot): void {
    this.#g.draw(canvas, x, y, r, w / canvas.width, h / canvas.height);
  }
}
