import { packedToCss } from '../math/color.js';
import { canvasSize, resizeCanvas } from './canvas-limit.js';

/** A 2D context, on the page or off it. */
export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A canvas, on the page or off it. */
export type AnyCanvas = HTMLCanvasElement | OffscreenCanvas;

/** A new canvas, in a page or in a worker. */
export function scratchCanvas(): AnyCanvas {
  return globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
}

/** An off-screen context. It is kept in main memory, because many small accelerated canvases are slow. */
export function scratchContext(): Context2D {
  return scratchCanvas().getContext('2d', { willReadFrequently: true }) as Context2D;
}

/** Gives a scratch context a size, blank pixels and default state. */
export function blank(context: Context2D, width: number, height: number): Context2D {
  const { canvas } = context;
  // To be given even the size that it has resets a canvas.
  if (canvas.width === width && canvas.height === height) canvas.width = width;
  else resizeCanvas(canvas, width, height);
  return context;
}

/** The same for a size that may be over the limit. The context is scaled, so that it still counts in that size. */
export function blankWithin(context: Context2D, width: number, height: number): Context2D {
  const { canvas } = blank(context, ...canvasSize(width, height));
  context.scale(canvas.width / width, canvas.height / height);
  return context;
}

/** Makes a scratch context a copy of a game's canvas. One of WebGL may be larger than a 2D one can be, and is shrunk. */
export function copyCanvas(context: Context2D, from: AnyCanvas): Context2D {
  const { canvas } = blank(context, ...canvasSize(from.width, from.height));
  context.drawImage(from, 0, 0, canvas.width, canvas.height);
  return context;
}

/** Mixes everything on a scratch context towards a 0xRRGGBB colour, and leaves its alpha alone. */
export function flashAtop(context: Context2D, color: number, amount: number): void {
  context.resetTransform();
  context.globalCompositeOperation = 'source-atop';
  context.globalAlpha = amount;
  context.fillStyle = packedToCss(color);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Whether a canvas can draw `value`. It goes by tag, which holds across frames and overwritten globals. */
export function isImageSource(value: unknown): value is CanvasImageSource {
  return /^\[object (HTML(Image|Canvas|Video)Element|SVGImageElement|OffscreenCanvas|ImageBitmap|VideoFrame)/.test(
    Object.prototype.toString.call(value),
  );
}
