// Moves pixels on a context, and leaves its state as it was.

import { plainly } from '../../../../effects/context-brush.js';
import { resizeCanvas } from '../../../../graphics/canvas-limit.js';
import type { Affine } from '../../../../math/affine.js';
import { contains } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';

type Context = CanvasRenderingContext2D;

/** Gives a canvas the size of a context's, and a context whose pixels are of the same kind, so that copies are exact. */
export function contextLike(
  model: CanvasRenderingContext2D,
  canvas: HTMLCanvasElement,
): CanvasRenderingContext2D {
  const { width, height } = model.canvas;
  resizeCanvas(canvas, width, height);
  const settings = { ...model.getContextAttributes?.(), desynchronized: false };
  return canvas.getContext('2d', settings) as CanvasRenderingContext2D;
}

/** Has `draw` replace pixels, whatever state the game has left the context in. */
function replace(context: Context, draw: () => void): void {
  plainly(context, () => {
    context.resetTransform();
    context.globalCompositeOperation = 'copy';
    context.imageSmoothingEnabled = false;
    draw();
  });
}

/** Takes a canvas's pixels: all of them, or those in some boxes of whole pixels. */
export function overwrite(context: Context, from: HTMLCanvasElement, areas?: Box[]): void {
  const whole = { left: 0, top: 0, right: from.width, bottom: from.height };
  replace(context, () => {
    if (!areas || areas.some((area) => contains(area, whole))) return context.drawImage(from, 0, 0);
    // To copy would clear the rest of the canvas.
    context.globalCompositeOperation = 'source-over';
    for (const { left, top, right, bottom } of areas) {
      const width = Math.min(right, whole.right) - left;
      const height = Math.min(bottom, whole.bottom) - top;
      context.clearRect(left, top, width, height);
      context.drawImage(from, left, top, width, height, left, top, width, height);
    }
  });
}

/** A game's border lies within this share of its shorter side, or `THINNEST_BORDER` pixels, of the canvas's edge. */
const [BORDER, THINNEST_BORDER] = [0.01, 2];

/** Moves the picture within its border, which holds still. The strips that it moves off keep the pixels that they had. */
export function shift(context: Context, transform: Affine): void {
  const { canvas } = context;
  const border = Math.max(Math.round(BORDER * Math.min(canvas.width, canvas.height)), THINNEST_BORDER);
  const [inside, moved] = [new Path2D(), new Path2D()];
  inside.rect(border, border, canvas.width - 2 * border, canvas.height - 2 * border);
  moved.addPath(inside, transform);
  replace(context, () => {
    context.clip(inside);
    context.clip(moved);
    context.setTransform(transform);
    context.imageSmoothingEnabled = transform.a !== 1 || transform.b !== 0;
    context.drawImage(canvas, 0, 0);
  });
}
