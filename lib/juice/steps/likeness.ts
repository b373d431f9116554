// The pictures that ghosts, shards and afterimages are made of.

import type { Spot } from '../../effects/brush.js';
import { type AnyCanvas, blank, flashAtop, scratchContext } from '../../graphics/scratch.js';
import type { Play } from '../core/step.js';
import type { Picture } from '../core/thing.js';

/** A copy of a picture, mixed towards one colour. */
export function silhouetteOf({ canvas }: Picture, color: number, amount: number): AnyCanvas {
  const context = blank(scratchContext(), canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  flashAtop(context, color, amount);
  return context.canvas;
}

/** A copy of a picture with its outline filled in, by drawing it over itself ever smaller about the thing's centre. */
export function filledIn(picture: Picture, play: Play): Picture {
  const { width, height } = picture.canvas;
  const context = blank(scratchContext(), width, height);
  const x = (width * (play.x - picture.left)) / (picture.right - picture.left);
  const y = (height * (play.y - picture.top)) / (picture.bottom - picture.top);
  context.drawImage(picture.canvas, 0, 0);
  // The first pass moves the outline in by under a pixel, and each doubles the band that is filled.
  for (let scale = 1 - 1 / Math.max(width, height, 2); scale > 0.01; scale *= scale) {
    context.setTransform(scale, 0, 0, scale, x * (1 - scale), y * (1 - scale));
    context.drawImage(context.canvas, 0, 0);
  }
  return { ...picture, canvas: context.canvas };
}

/** Where a picture lies when its thing is scaled about its centre, and that is moved to (x, y). */
export function spotOf(
  { left, top, right, bottom }: Picture,
  play: Play,
  scale = 1,
  x = play.x,
  y = play.y,
): Spot {
  return {
    x: x + ((left + right) / 2 - play.x) * scale,
    y: y + ((top + bottom) / 2 - play.y) * scale,
    w: (right - left) * scale,
    h: (bottom - top) * scale,
    r: 0,
  };
}
