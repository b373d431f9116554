import type { CanvasBackend } from '../backends/canvas/canvas-backend.js';
import { canvasSize } from '../graphics/canvas-limit.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import type { Box } from '../math/box.js';
import { heightOf, overlap, widthOf } from './area.js';
import { CanvasLayer, inPixels } from './canvas-layer.js';
import { Compositor, type Destination } from './compositor.js';
import { LayerPool } from './layer-pool.js';

/** More saves than any drawing leaves open. */
const MOST_SAVES = 1024;

/** Layers and clips on Canvas2D. */
export class CanvasCompositor extends Compositor<CanvasLayer> {
  readonly pool = new LayerPool((width, height) => this.makeLayer(width, height));
  /** Browsers differ, and all give a blank canvas, with no error, when theirs is passed. */
  readonly maxSide = 16_384;

  constructor(g: Graphics) {
    super(g);
    (g.renderer as CanvasBackend).detour = this;
  }

  override layerSize(width: number, height: number): number[] {
    return canvasSize(Math.min(width, this.maxSide), Math.min(height, this.maxSide));
  }

  /** Has `draw` use the destination's context, in the destination's pixels. */
  paint(draw: (context: Context2D) => void): void {
    const { layer, view } = this.destination;
    inPixels(this.#contextOf(layer), layer?.area ?? view, draw);
  }

  protected enter(destination: Destination<CanvasLayer>): () => void {
    const outer = this.destination.layer;
    const { layer, view, clip } = destination;
    const { left, top } = layer?.area ?? view;
    const { a, b, c, d, e, f } = this.transform();
    const context = this.#contextOf(layer);
    const restore = save(context);
    // A path object, since `save` does not keep a host's current path.
    const path = new Path2D();
    path.rect(clip.left - left, clip.top - top, widthOf(clip), heightOf(clip));
    context.resetTransform();
    context.clip(path);
    context.setTransform(a, b, c, d, e - left, f - top);
    this.detour = destination;
    this.#aim(layer);
    return () => {
      restore();
      this.#aim(outer);
    };
  }

  /** A host may draw on its own context too. So there the drawing is done in place, and lifted off afterwards. */
  override capture(area: Box, draw: () => void): CanvasLayer {
    const { layer, clip } = this.destination;
    if (layer || !this.g.borrowed || isOpaque(this.g.borrowed)) return super.capture(area, draw);
    const room = overlap(area, clip);
    const erase = (context: Context2D): void =>
      context.clearRect(room.left, room.top, widthOf(room), heightOf(room));
    const backdrop = this.grab(area);
    this.paint(erase);
    try {
      this.clip(room, draw);
      return this.grab(area);
    } finally {
      this.paint(erase);
      this.stamp(backdrop);
    }
  }

  protected makeLayer(width: number, height: number): CanvasLayer {
    return new CanvasLayer(width, height);
  }

  clear(layer: CanvasLayer): void {
    layer.clear();
  }

  grab(area: Box): CanvasLayer {
    const { layer, view, clip } = this.destination;
    const corner = layer?.area ?? view;
    const copy = this.pool.take(area).clear();
    const part = overlap(area, clip);
    const [x, y, w, h] = [part.left, part.top, widthOf(part), heightOf(part)];
    if (w)
      copy.context.drawImage(
        this.#contextOf(layer).canvas,
        x - corner.left,
        y - corner.top,
        w,
        h,
        x,
        y,
        w,
        h,
      );
    return copy;
  }

  stamp(layer: CanvasLayer, operation: GlobalCompositeOperation = 'source-over'): void {
    this.paint((context) => {
      context.globalCompositeOperation = operation;
      layer.drawOn(context);
    });
  }

  restoreOutside(mask: CanvasLayer, backdrop: CanvasLayer): void {
    const outside = mask.ready().fill('#000', 'source-out');
    this.stamp(outside, 'destination-out');
    this.stamp(backdrop.stamp(outside, { operation: 'destination-in' }), 'lighter');
  }

  #contextOf(layer: CanvasLayer | undefined): Context2D {
    return layer?.context ?? (this.g.canvas.getContext('2d') as Context2D);
  }

  #aim(layer: CanvasLayer | undefined): void {
    const { g } = this;
    const context = this.#contextOf(layer);
    // A borrowed context carries the transform, and so the layer's corner too.
    const corner = g.borrowed ? undefined : layer?.area;
    if (g.borrowed) g.borrowed = context;
    (g.renderer as CanvasBackend).drawOn(context, corner?.left ?? 0, corner?.top ?? 0);
  }
}

function isOpaque(context: Context2D): boolean {
  return 'getContextAttributes' in context && context.getContextAttributes().alpha === false;
}

/**
 * Saves a context's state, and returns the call that restores it. A host's drawing that throws may leave saves of
 * its own open, so ours is marked by a change to `miterLimit` that is too slight to see.
 */
function save(context: Context2D): () => void {
  const { miterLimit } = context;
  context.save();
  context.miterLimit = miterLimit * 1.0001;
  const mark = context.miterLimit;
  return () => {
    context.restore();
    for (let i = 0; i < MOST_SAVES && context.miterLimit === mark; i++) context.restore();
  };
}
