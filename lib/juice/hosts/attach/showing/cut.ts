import { readPixels } from '../../../../graphics/read-pixels.js';
import {
  type AnyCanvas,
  blank,
  type Context2D,
  flashAtop,
  scratchContext,
} from '../../../../graphics/scratch.js';
import type { Box } from '../../../../math/box.js';

/** A piece of a canvas, and the whole pixels that it came from. */
export interface Cut {
  canvas: AnyCanvas;
  box: Box;
  /** Whether the thing could not be told from its ground, so that this has both. */
  hasGround: boolean;
}

/** The pixels around a box that are looked at for the colours of the ground. */
const BORDER = 3;
const MOST_PIXELS = 512 * 512;
/** How much of a flash's colour is mixed in before a cut is lit, since light alone leaves black and white as they are. */
const TINT = 0.04;

/**
 * Cuts a thing out of a canvas, where no call was seen to draw it: its box, less the colours that lie around that.
 * If that leaves little, as of a brick among its like, or the pixels cannot be read, it is its plain shape: the box,
 * or the disc within that. `from` has the pixels of `canvas`, in which the box is measured.
 */
export function cutOut(
  from: AnyCanvas,
  canvas: AnyCanvas,
  { left, top, right, bottom }: Box,
  isRound: boolean,
): Cut | undefined {
  const [x, y] = [Math.round(left), Math.round(top)];
  const [w, h] = [Math.round(right) - x, Math.round(bottom) - y];
  if (w < 1 || h < 1 || w * h > MOST_PIXELS) return undefined;
  const context = blank(scratchContext(), w + 2 * BORDER, h + 2 * BORDER);
  const { width, height } = context.canvas;
  const box = { left: x - BORDER, top: y - BORDER, right: x + w + BORDER, bottom: y + h + BORDER };
  context.drawImage(from, -box.left, -box.top, canvas.width, canvas.height);
  const isInside = (i: number): boolean => {
    const [column, row] = [(i % width) - BORDER, Math.floor(i / width) - BORDER];
    return column >= 0 && column < w && row >= 0 && row < h;
  };
  const plainShape = (): Cut => {
    context.globalCompositeOperation = 'destination-in';
    if (isRound) context.ellipse(width / 2, height / 2, w / 2, h / 2, 0, 0, 2 * Math.PI);
    else context.rect(BORDER, BORDER, w, h);
    context.fill();
    return { canvas: context.canvas, box, hasGround: true };
  };
  try {
    const image = readPixels(context);
    const pixels = new Uint32Array(image.data.buffer);
    if (!pixels.some((pixel, i) => pixel && isInside(i))) return undefined;
    const shadeOf = (pixel: number): number => (pixel & 0x80f0f0f0) >>> 0;
    const ground = new Set(pixels.filter((_, i) => !isInside(i)).map(shadeOf));
    pixels.set(pixels.map((pixel, i) => (isInside(i) && !ground.has(shadeOf(pixel)) ? pixel : 0)));
    if (pixels.filter(Boolean).length <= 0.04 * w * h) return plainShape();
    context.putImageData(image, 0, 0);
    return { canvas: context.canvas, box, hasGround: false };
  } catch {
    return plainShape();
  }
}

/** A copy of a cut, flashed by 0..1. The silhouette of one that has its ground would hide the thing, so that is lit. */
export function flashed({ canvas, hasGround }: Cut, color: number, amount: number): AnyCanvas {
  const context = blank(scratchContext(), canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  flashAtop(context, color, hasGround ? TINT * amount : amount);
  if (hasGround) spotlight(context, canvas, amount);
  return context.canvas;
}

/** Shines the context's fill colour on its copy of `original`, and fades that out towards its rim. */
function spotlight(context: Context2D, original: AnyCanvas, amount: number): void {
  const { width, height } = original;
  // Soft light lifts the darkest shades the most, and keeps all of them apart.
  context.globalCompositeOperation = 'soft-light';
  context.globalAlpha = amount;
  for (let pass = 0; pass < 2; pass++) context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'destination-in';
  context.globalAlpha = 1;
  context.drawImage(original, 0, 0);
  const fade = context.createRadialGradient(0, 0, 0.4, 0, 0, 1);
  fade.addColorStop(0, '#000');
  fade.addColorStop(1, '#0000');
  context.fillStyle = fade;
  context.setTransform(width / 2 - BORDER, 0, 0, height / 2 - BORDER, width / 2, height / 2);
  context.fillRect(-1, -1, 2, 2);
}
