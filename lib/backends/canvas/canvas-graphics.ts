import { zeroStats } from '../../graphics/backend.js';
import { Graphics } from '../../graphics/graphics.js';
import type { AnyCanvas, Context2D } from '../../graphics/scratch.js';
import { checkSurface, GRAPHICS_OPTIONS, type GraphicsOptions } from '../../graphics/surface.js';
import { checkFields } from '../../math/spelling.js';
import { CanvasBackend } from './canvas-backend.js';

/** `Graphics` on Canvas2D, with no WebGL code. */
export class CanvasGraphics extends Graphics {
  /**
   * Owns a canvas, or borrows a 2D context. A borrowed context is never resized and keeps its host's
   * transform, styles and path; `begin` and `end` are optional on it, and it may have no size at first. The host's own
   * calls between `push` and `pop` are transformed too. `toWorld` and `toLocal` leave the host's transform out.
   */
  constructor(target: AnyCanvas | Context2D, options: GraphicsOptions = {}) {
    const borrowed =
      typeof (target as Context2D)?.fillRect === 'function' ? (target as Context2D) : undefined;
    const canvas = borrowed?.canvas ?? (target as AnyCanvas);
    checkSurface('CanvasGraphics', canvas, options, !!borrowed);
    checkFields('CanvasGraphics: options', options, GRAPHICS_OPTIONS);
    const context = borrowed ?? (canvas.getContext('2d') as Context2D | null);
    if (!context)
      throw new TypeError('CanvasGraphics: the canvas has another kind of context; give a new canvas');
    const stats = zeroStats();
    super(
      new CanvasBackend(context, !!borrowed, !!options.pixelArt, stats),
      stats,
      canvas,
      options,
      borrowed,
    );
  }
}
