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
  /** The default, `'auto'`, is WebGL2 where it works, and Canvas2D elsewhere and on `file:` pages. */
  backend?: 'auto' | 'webgl' | 'canvas2d';
  /** Gives the canvas exactly its logical pixels, enlarged crisply, and shapes hard edges. It implies `pixelArt`. */
  pixelGrid?: boolean;
  /** Sizes the canvas to its parent, keeping its shape: as large as fits, or by a whole number of screen pixels. */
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

/** Takes over a canvas and returns the `Graphics` that draws on it. */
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
