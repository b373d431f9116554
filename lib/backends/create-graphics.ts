import type { Graphics } from '../graphics/graphics.js';
import { type AnyCanvas, scratchCanvas } from '../graphics/scratch.js';
import { checkSurface, GRAPHICS_OPTIONS, type GraphicsOptions } from '../graphics/surface.js';
import { reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { CanvasGraphics } from './canvas/canvas-graphics.js';
import { fitToParent } from './fit.js';
import { usePixelGrid } from './grid/pixel-grid.js';
import { WebGLGraphics } from './webgl/webgl-graphics.js';

/** Options for `createGraphics`. */
export interface CreateGraphicsOptions extends GraphicsOptions {
  /**
   * The default, `'auto'`, tries WebGL2 on a throwaway canvas. It picks Canvas2D if that fails, if the canvas has a 2D
   * context already, or on a `file:` page, where every image counts as tainted.
   */
  backend?: 'auto' | 'webgl' | 'canvas2d';
  /**
   * Gives the canvas exactly its logical pixels, rounded and enlarged crisply, so that `resize` does nothing. It implies
   * `pixelArt`.
   *
   * - Shapes have hard edges, and the same pixels on both back ends. In a turned or unevenly scaled picture, a pixel on
   *   the line between two of the picture's may take either.
   * - Circles, ellipses and rounded rectangles are symmetric, and keep their size as they move. A slice, or an arc one
   *   pixel wide, has the pixels of its circle, up to a radius of 256.
   * - A line's width is rounded to whole pixels. One of a single pixel has no gaps, and a square corner only where it
   *   turns sharply.
   * - A shape or an upright picture is at least one pixel each way. A turned picture thinner than that can have gaps.
   * - `translate` and a camera put the origin on a whole pixel, unless the view is turned. So still things keep their
   *   pixels and their distances, and ten moves of 0.4 add up to none. A camera that turns or zooms draws everything anew.
   * - `UI` prints with `pixelText`, unless its theme names a font.
   * - A shape costs a rectangle for each step in its outline, and batches and particles are drawn a sprite at a time.
   */
  pixelGrid?: boolean;
  /**
   * Sizes the canvas to its parent at each `begin`, keeping its shape: as large as fits, or by a whole number of screen
   * pixels where there is room for one. CSS places it: `margin: auto` centres it across. In a parent with no height of its
   * own it fits the width, and with no width either it has its logical size. In such a `body` it fits the window, less
   * the margins.
   */
  fit?: 'contain' | 'integer';
}

/** A canvas cannot change its kind of context, so WebGL is proved, shaders and all, on a throwaway one. */
function webglWorks(): boolean {
  // On file: pages every image counts as tainted, which only Canvas2D can draw.
  if (globalThis.location?.protocol === 'file:') return false;
  try {
    const g = new WebGLGraphics(scratchCanvas(), { width: 1, height: 1 });
    g.dispose();
    const gl = g.canvas.getContext('webgl2') as WebGL2RenderingContext;
    const works = !gl.isContextLost();
    gl.getExtension('WEBGL_lose_context')?.loseContext();
    return works;
  } catch {
    return false;
  }
}

/**
 * Takes over a canvas and returns the `Graphics` that draws on it. Until `dispose`, the canvas has the inline styles
 * `contain`, `contain-intrinsic-size` and `aspect-ratio`, without which an unstyled one would grow for ever.
 */
export function createGraphics(canvas: AnyCanvas, options: CreateGraphicsOptions = {}): Graphics {
  checkSurface('createGraphics', canvas, options);
  checkFields('createGraphics: options', options, [...GRAPHICS_OPTIONS, 'backend', 'pixelGrid', 'fit']);
  const { backend = 'auto', width, height, pixelArt, pixelGrid = false, fit } = options;
  if (typeof pixelGrid !== 'boolean') reject('createGraphics: pixelGrid', pixelGrid, 'true or false');
  if (fit !== undefined && fit !== 'contain' && fit !== 'integer')
    reject('createGraphics: fit', fit, "'contain' or 'integer'", 'string');
  if (fit && !('style' in canvas))
    reject('createGraphics: fit', fit, 'none for an OffscreenCanvas, which has no parent');
  const g = onBackend(backend, canvas, { width, height, pixelArt: pixelArt || pixelGrid });
  if (pixelGrid) usePixelGrid(g);
  if (fit) fitToParent(g, fit === 'integer');
  return g;
}

function onBackend(backend: string, canvas: AnyCanvas, shared: GraphicsOptions): Graphics {
  if (backend === 'webgl') return new WebGLGraphics(canvas, shared);
  if (backend === 'canvas2d') return new CanvasGraphics(canvas, shared);
  if (backend !== 'auto')
    reject('createGraphics: backend', backend, "'auto', 'webgl' or 'canvas2d'", 'string');
  if (webglWorks()) {
    try {
      return new WebGLGraphics(canvas, shared);
    } catch {
      // The canvas has a 2D context already.
    }
  }
  return new CanvasGraphics(canvas, shared);
}
