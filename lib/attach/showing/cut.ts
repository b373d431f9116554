import type { AnyCanvas } from '../../graphics/scratch.js';
import { blank, scratchContext } from '../../graphics/scratch.js';
import type { Box } from '../../math/box.js';

/** A piece of a canvas, and the whole pixels that it came from. */
export interface Cut {
  canvas: AnyCanvas;
  box: Box;
}

/** The pixels around a box that are looked at for the colours of the ground. */
const BORDER = 3;
const MOST_PIXELS = 512 * 512;

/**
 * Cuts a thing out of a canvas, where no call was seen to draw it: its box, less the colours that lie around that.
 * If that leaves little, as of a brick among its like, or the pixels cannot be read, it is its plain shape: the box,
 * or the disc within that.
 */
export function cutOut(
  from: AnyCanvas,
  { left, top, right, bottom }: Box,
  isRound: boolean,
): Cut | undefined {
  const [x, y] = [Math.round(left), Math.round(top)];
  const [w, h] = [Math.round(right) - x, Math.round(bottom) - y];
  if (w < 1 || h < 1 || w * h > MOST_PIXELS) return undefined;
  const context = blank(scratchContext(), w + 2 * BORDER, h + 2 * BORDER);
  const { width, height } = context.canvas;
  const box = { left: x - BORDER, top: y - BORDER, right: x + w + BORDER, bottom: y + h + BORDER };
  context.drawImage(from, -box.left, -box.top);
  const isInside = (i: number): boolean => {
    const [column, row] = [(i % width) - BORDER, Math.floor(i / width) - BORDER];
    return column >= 0 && column < w && row >= 0 && row < h;
  };
  const keepShape = (): void => {
    context.globalCompositeOperation = 'destination-in';
    if (isRound) context.ellipse(width / 2, height / 2, w / 2, h / 2, 0, 0, 2 * Math.PI);
    else context.rect(BORDER, BORDER, w, h);
    context.fill();
  };
  try {
    const image = context.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(image.data.buffer);
    if (!pixels.some((pixel, i) => pixel && isInside(i))) return undefined;
    const shadeOf = (pixel: number): number => (pixel & 0x80f0f0f0) >>> 0;
    const ground = new Set(pixels.filter((_, i) => !isInside(i)).map(shadeOf));
    pixels.set(pixels.map((pixel, i) => (isInside(i) && !ground.has(shadeOf(pixel)) ? pixel : 0)));
    if (pixels.filter(Boolean).length > 0.04 * w * h) context.putImageData(image, 0, 0);
    else keepShape();
  } catch {
    keepShape();
  }
  return { canvas: context.canvas, box };
}
