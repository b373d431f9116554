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
    const path = new Path2D();
    for (const edge of [radius + width / 2, radius - width / 2]) {
      if (edge > 0) path.roundRect(x - edge, y - edge, 2 * edge, 2 * edge, edge);
    }
    this.#context.fill(path, 'evenodd');
  }
}
