// The ways in which painting on a game's canvas would leave something behind that cannot be taken back.
import { readError } from '../../../../graphics/read-pixels.js';
import { blank, type Context2D, scratchCanvas, scratchContext } from '../../../../graphics/scratch.js';
import type { Log } from '../noting/log.js';
import { contextLike, overwrite } from './pixels.js';

/** Whether a game's canvas has pixels from another origin. A browser that gives random ones does not make it so. */
export function isTainted(canvas: HTMLCanvasElement): boolean {
  if (!canvas.width || !canvas.height) return true;
  const copy = blank(scratchContext(), 1, 1);
  copy.drawImage(canvas, 0, 0);
  return hasTaint(copy);
}

/** The same of a context of Juice's own. It is asked for a pixel beyond its edge, so that none has to leave the GPU. */
export function hasTaint(context: Context2D): boolean {
  try {
    context.getImageData(-2, -2, 1, 1);
    return false;
  } catch {
    return true;
  }
}

/** Whether a context is in a state in which a copy of its pixels would not put everything back. */
export function isFragile({ context, state, hasPath, keepsPath, hasPutPixels, hasOlderClip }: Log): boolean {
  const { a, b, c, d } = state.transform;
  // A clip keeps a copy from some pixels, and blends it with those at its edge.
  if (state.look.clip || hasOlderClip) return true;
  // To look for an older clip may mean putting back pixels that were read, which must then be exact.
  if (hasOlderClip === undefined && readError(context)) return true;
  // A browser takes the current path through each change of transform, with rounding, and makes another shape of a turned one.
  if (hasPath && !state.transform.isIdentity && (keepsPath || b || c || !(a * d))) return true;
  // Chromium keeps the alpha of pixels that are put on an opaque canvas, but gives it to no copy.
  return hasPutPixels && context.getContextAttributes?.().alpha === false;
}

/** A canvas's pixels as a context like `model` has them. They are read from a copy, or it would be taken off the GPU. */
function pixelsOf(canvas: HTMLCanvasElement, model: CanvasRenderingContext2D, settings?: object): ImageData {
  const copy = contextLike(model, scratchCanvas() as HTMLCanvasElement);
  overwrite(copy, canvas);
  return copy.getImageData(0, 0, canvas.width, canvas.height, settings);
}

/**
 * Whether a context that may be older than `attach` has a clip in force. No browser tells that, so it is filled, to see
 * whether the fill gets everywhere, and its pixels are put back. A tainted one cannot be asked.
 */
export function findClip(context: CanvasRenderingContext2D): boolean {
  const { canvas } = context;
  if (isTainted(canvas)) return false;
  const [kept, solid] = [0, 1].map(() => contextLike(context, scratchCanvas() as HTMLCanvasElement));
  const isSolid = (each: HTMLCanvasElement): boolean => {
    const pixels = new Uint32Array(pixelsOf(each, context).data.buffer);
    // This runs once, in the frame of a page's first play, where a callback for each pixel would take most of that.
    for (let i = 1; i < pixels.length; i++) if (pixels[i] !== pixels[0]) return false;
    return pixels[0] !== 0;
  };
  overwrite(kept, canvas);
  solid.fillStyle = '#f0f';
  solid.fillRect(0, 0, canvas.width, canvas.height);
  overwrite(context, solid.canvas);
  // Noise that `readError` has missed makes nothing look solid.
  const isClipped = !isSolid(canvas) && isSolid(solid.canvas);
  const isFloat = Reflect.get(context.getContextAttributes?.() ?? {}, 'colorType') === 'float16';
  const settings = isFloat ? { pixelFormat: 'rgba-float16' } : undefined;
  overwrite(context, kept.canvas);
  if (isClipped) {
    // A soft edge has kept some of the fill. To put pixels mends that, but may round translucent ones, so it comes last.
    const [before, after] = [kept.canvas, canvas].map((each) => pixelsOf(each, context, settings));
    if (before.data.some((value, i) => value !== after.data[i])) context.putImageData(before, 0, 0);
  }
  for (const each of [kept, solid]) blank(each, 0, 0);
  return isClipped;
}
