import { zeroStats } from '../../graphics/backend.js';
import { Graphics } from '../../graphics/graphics.js';
import type { AnyCanvas } from '../../graphics/scratch.js';
import { checkSurface, GRAPHICS_OPTIONS, type GraphicsOptions } from '../../graphics/surface.js';
import { checkFields } from '../../math/spelling.js';
import { contextOf } from './context-lease.js';
import { WebGLBackend } from './webgl-backend.js';

/**
 * `Graphics` on WebGL2, with no Canvas2D back end. It recovers from a lost context by itself.
 *
 * A page has about 16 contexts. So in a task after `dispose`, one that the library made is given up if its canvas is out
 * of the document and not in use again. A later `Graphics` on that canvas restores it, which takes a moment.
 *
 * It draws with `WEBGL_provoking_vertex` set to the first vertex, which is faster on Metal and Direct3D. Inside `raw`
 * that is GL's default, the last. Of the textures that only one frame has used, it keeps at most 32.
 */
export class WebGLGraphics extends Graphics {
  /** Takes over a canvas. Throws if it cannot have a WebGL2 context. */
  constructor(canvas: AnyCanvas, options: GraphicsOptions = {}) {
    checkSurface('WebGLGraphics', canvas, options);
    checkFields('WebGLGraphics: options', options, GRAPHICS_OPTIONS);
    const gl = contextOf(canvas);
    if (!gl) {
      throw new TypeError(
        "WebGLGraphics: the canvas gives no WebGL2 context; give a new canvas or use backend: 'canvas2d'",
      );
    }
    const stats = zeroStats();
    super(new WebGLBackend(gl, !!options.pixelArt, stats), stats, canvas, options);
  }
}
