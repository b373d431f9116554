import type { Spot } from '../../../../effects/brush.js';
import { ContextBrush } from '../../../../effects/context-brush.js';
import type { AnyCanvas } from '../../../../graphics/scratch.js';
import type { Affine } from '../../../../math/affine.js';
import { boxUnder, grown } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';

/** How far a soft edge reaches beyond its shape, in pixels. */
const FRINGE = 2;

/** Draws on a context under a transform, and before each shape tells `touch` the box of pixels that it may change. */
export class TouchingBrush extends ContextBrush {
  readonly #transform: Affine;
  readonly #touch: ((box: Box) => void) | undefined;

  constructor(context: CanvasRenderingContext2D, transform: Affine, touch?: (box: Box) => void) {
    super(context);
    context.setTransform(transform);
    this.#transform = transform;
    this.#touch = touch;
  }

  override rect(x: number, y: number, w: number, h: number): void {
    this.#tell(x, y, w, h);
    super.rect(x, y, w, h);
  }

  override ring(x: number, y: number, radius: number, width: number): void {
    const outer = Math.abs(radius) + Math.abs(width);
    this.#tell(x - outer, y - outer, 2 * outer, 2 * outer);
    super.ring(x, y, radius, width);
  }

  override chip(spot: Spot, round: boolean): void {
    this.#tellSpot(spot);
    super.chip(spot, round);
  }

  override image(canvas: AnyCanvas, spot: Spot, crisp?: boolean): void {
    this.#tellSpot(spot);
    super.image(canvas, spot, crisp);
  }

  #tellSpot({ x, y, w, h, r }: Spot): void {
    // A context ignores a turn that is not finite.
    const turn = Number.isFinite(r) ? r : 0;
    const across = Math.abs(w * Math.cos(turn)) + Math.abs(h * Math.sin(turn));
    const down = Math.abs(w * Math.sin(turn)) + Math.abs(h * Math.cos(turn));
    this.#tell(x - across / 2, y - down / 2, across, down);
  }

  #tell(x: number, y: number, w: number, h: number): void {
    this.#touch?.(grown(boxUnder(this.#transform, x, y, w, h), FRINGE));
  }
}
