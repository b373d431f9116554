import type { AnyCanvas, Context2D } from '../graphics/scratch.js';
import { packedToCss } from '../math/color.js';
import type { Brush, Spot } from './brush.js';

/** Has `draw` use a game's context with no blend, shadow or filter, and then puts its state back. */
export function plainly(context: Context2D, draw: () => void): void {
  context.save();
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
  context.shadowColor = 'transparent';
  if (context.filter) context.filter = 'none';
  try {
    draw();
  } finally {
    context.restore();
  }
}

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
    const [outer, inner] = [radius + width / 2, radius - width / 2];
    const path = new Path2D();
    path.roundRect(0, 0, 2 * outer, 2 * outer, outer);
    if (inner > 0) path.roundRect(width, width, 2 * inner, 2 * inner, inner);
    this.#at(x - outer, y - outer, 0, (context) => context.fill(path, 'evenodd'));
  }

  chip({ x, y, w, h, r }: Spot, round: boolean): void {
    const path = new Path2D();
    path.roundRect(-w / 2, -h / 2, w, h, round ? h / 2 : 0);
    this.#at(x, y, r, (context) => context.fill(path));
  }

  image(canvas: AnyCanvas, { x, y, w, h, r }: Spot, crisp = false): void {
    this.#at(x, y, r, (context) => {
      context.imageSmoothingEnabled = !crisp;
      context.drawImage(canvas, -w / 2, -h / 2, w, h);
    });
  }

  #at(x: number, y: number, r: number, draw: (context: Context2D) => void): void {
    const context = this.#context;
    context.save();
    context.translate(x, y);
    context.rotate(r);
    try {
      draw(context);
    } finally {
      context.restore();
    }
  }
}
