// The pictures that ghosts, shards and afterimages are made of.

import type { Brush, Spot } from '../../effects/brush.js';
import { isLight, isNearWhite } from '../../effects/palette.js';
import { type AnyCanvas, blank, type Context2D, flashAtop, scratchContext } from '../../graphics/scratch.js';
import { grown } from '../../math/bounds.js';
import { WHITE } from '../../math/color.js';
import type { Play } from '../core/step.js';
import type { ThingPicture } from '../core/thing.js';

/** How wide the rim of a flash is, in sizes. */
const RIM = 0.06;
/** A rim is this many copies of the picture, in a circle. */
const RIM_COPIES = 12;

/** A copy of a picture, mixed towards one colour. */
export function silhouetteOf({ canvas }: ThingPicture, color: number, amount: number): AnyCanvas {
  const context = blank(scratchContext(), canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  flashAtop(context, color, amount);
  return context.canvas;
}

/** A copy of a picture inside a rim, `width` wide in the world. */
export function rimmed(picture: ThingPicture, color: number, width: number): ThingPicture {
  const { canvas } = picture;
  const perUnit = canvas.width / (picture.right - picture.left);
  const pixels = Math.max(Math.round(width * perUnit), 1);
  const context = blank(scratchContext(), canvas.width + 2 * pixels, canvas.height + 2 * pixels);
  for (let i = 0; i < RIM_COPIES; i++) {
    const [dx, dy] = [Math.cos, Math.sin].map((side) =>
      Math.round(pixels * (1 + side((2 * i * Math.PI) / RIM_COPIES))),
    );
    context.drawImage(canvas, dx, dy);
  }
  flashAtop(context, color, 1);
  context.globalCompositeOperation = 'source-over';
  context.drawImage(canvas, pixels, pixels);
  return { ...grown(picture, pixels / perUnit), canvas: context.canvas };
}

/** Cuts a picture out of the middle of a larger one, which it changes. */
export function hollowed(outer: ThingPicture, { canvas }: ThingPicture): ThingPicture {
  const context = outer.canvas.getContext('2d') as Context2D;
  context.globalCompositeOperation = 'destination-out';
  context.drawImage(
    canvas,
    (outer.canvas.width - canvas.width) / 2,
    (outer.canvas.height - canvas.height) / 2,
  );
  return outer;
}

/** A picture as it is when it flashes. On a light ground that is white, inside a rim of the thing's own colour. */
export function flashed(
  play: Play,
  picture: ThingPicture,
  color: number | undefined,
  amount: number,
): ThingPicture {
  const hasRim = color === undefined && needsRim(play);
  const canvas = silhouetteOf(picture, color ?? (hasRim ? WHITE : play.colors.flash), amount);
  if (!hasRim || !amount) return { ...picture, canvas };
  return rimmed({ ...picture, canvas }, play.colors.accent, play.lineWidth(RIM));
}

/** Whether a white flash would be lost on the ground. Line art and text have no room for a rim, and a white thing dims. */
export function needsRim({ colors: { behind, own, pen }, panel }: Play): boolean {
  return isLight(behind) && !pen && !panel?.isText && !isNearWhite(own[0]);
}

/** Draws a picture of the thing wherever that has got to, in its pose. */
export function drawOnThing(
  brush: Brush,
  picture: ThingPicture,
  play: Play,
  pose: ReturnType<Play['pose']>,
): void {
  const { x = 0, y = 0, r = 0, sx = 1, sy = 1 } = pose ?? {};
  const centre = play.centreNow();
  const spot = spotOf(picture, play, 1, 0, 0);
  const [cos, sin] = [Math.cos(r), Math.sin(r)];
  brush.image(picture.canvas, {
    x: centre.x + x + sx * (spot.x * cos - spot.y * sin),
    y: centre.y + y + sy * (spot.x * sin + spot.y * cos),
    w: spot.w * sx,
    h: spot.h * sy,
    r,
  });
}

/** For a member of a group that the game has dropped already: its picture stands where it was until its turn. */
export function showUntilTurn(play: Play, seconds: number): void {
  play.bury();
  if (!play.shows || !play.hasShape) return;
  const picture = play.picture();
  play.show({
    layer: 'rings',
    life: seconds,
    draw(brush) {
      brush.ink(0);
      brush.image(picture.canvas, spotOf(picture, play));
    },
  });
}

/** A copy of a picture with its outline filled in, by drawing it over itself ever smaller about the thing's centre. */
export function filledIn(picture: ThingPicture, play: Play): ThingPicture {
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
  { left, top, right, bottom }: ThingPicture,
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
