import type { Brush } from '../../effects/brush.js';
import type { Context2D } from '../../graphics/scratch.js';
import { packedToCss } from '../../math/color.js';

/** Draws straight on a 2D context. Its shapes are path objects, since games collide by the current path. */
export class ContextBrush implements Brush {
  readonly #context: Context2D;

  constructor(context: Context2D) {
    this.#context = context;
  }

  ink(color: number, alpha = 1): void {
    this.#context.fillStyle = packedToCss(color);
    this.#context.globalAlpha = alpha;
  }

  rect(x: number, y: number, w: number, h: number): void {
    this.#context.fillRect(x, y, w, h);
  }

  ring(x: number, y: number, radius: number, width: number): void {
    const context = this.#context;
    const [outer, inner] = [radius + width / 2, radius - width / 2];
    const path = new Path2D();
    path.roundRect(0, 0, 2 * outer, 2 * outer, outer);
    if (inner > 0) path.roundRect(width, width, 2 * inner, 2 * inner, inner);
    context.save();
    context.translate(x - outer, y - outer);
    context.fill(path, 'evenodd');
    context.restore();
  }
}
