import {
  type AnyCanvas,
  blank,
  blankWithin,
  type Context2D,
  scratchContext,
} from '../../graphics/scratch.js';
import { moved } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import { Patches } from '../../page/patches.js';
import { grainOf } from './grain.js';
import type { ThingPicture } from './thing.js';
import type { World } from './world.js';

type DrawImage = (image: CanvasImageSource, ...place: number[]) => void;

/** A picture of a huge thing is painted smaller, since it shows only for a moment. */
const MOST_PIXELS = 512;

/**
 * Has `paint` draw a part of the world on a canvas of its own, as sharp as the game's. The canvas is never used
 * again, since a tainted image would spoil it for good.
 */
export function paintPicture(world: World, box: Box, paint: (context: Context2D) => void): ThingPicture {
  const { grid } = world;
  const longest = Math.max(box.right - box.left, box.bottom - box.top);
  const sharp = grid ? world.scale : Math.max(world.scale, world.sharpness);
  const scale = Math.min(sharp, MOST_PIXELS / longest);
  // On whole pixels, so that pixel art is copied exactly.
  const [left, top] = [Math.floor(box.left * scale), Math.floor(box.top * scale)];
  const [right, bottom] = [Math.floor(box.right * scale) + 1, Math.floor(box.bottom * scale) + 1];
  const context = blank(scratchContext(), right - left, bottom - top);
  const picture: ThingPicture = {
    canvas: context.canvas,
    left: left / scale,
    top: top / scale,
    right: right / scale,
    bottom: bottom / scale,
  };
  // How far an image is enlarged tells the size of the art's pixels.
  new Patches().replace<DrawImage>(context, 'drawImage', (real) => (image, ...place) => {
    const { a, b } = context.getTransform();
    const stretch = place[6] / place[2] || place[2] / (image as ImageBitmap).width || 1;
    picture.pixel ??= (Math.abs(stretch) * Math.hypot(a, b)) / scale;
    const { width, height } = image as ImageBitmap;
    if (world.guessesLook)
      picture.grain ??=
        picture.pixel * grainOf(image, place.length > 4 ? place.slice(0, 4) : [0, 0, width, height]);
    real.call(context, image, ...place);
  });
  context.imageSmoothingEnabled = !grid;
  context.setTransform(scale, 0, 0, scale, -left, -top);
  paint(context);
  return picture;
}

/** Copies the part of the game's `pixels` that shows a box of the world, pixel for pixel. A view that is turned gives none. */
export function copyOfView(world: World, box: Box, pixels: AnyCanvas | undefined): ThingPicture | undefined {
  const toPixels = world.toView();
  if (!pixels || toPixels.b || toPixels.c) return undefined;
  const density = pixels.width / world.width;
  const inView = moved(box, toPixels);
  const within = (at: number, most: number): number => Math.max(0, Math.min(Math.round(at * density), most));
  const [left, right] = [inView.left, inView.right].map((x) => within(x, pixels.width));
  const [top, bottom] = [inView.top, inView.bottom].map((y) => within(y, pixels.height));
  if (right <= left || bottom <= top) return undefined;
  const context = blankWithin(scratchContext(), right - left, bottom - top);
  context.drawImage(pixels, -left, -top);
  const copied = {
    left: left / density,
    top: top / density,
    right: right / density,
    bottom: bottom / density,
  };
  return { canvas: context.canvas, ...moved(copied, toPixels.invert()) };
}
