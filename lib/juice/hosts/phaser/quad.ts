// Paints a texture's frame on a 2D context, from its source image, just as the game's renderer shows it.
import {
  type AnyCanvas,
  blankWithin,
  type Context2D,
  flashAtop,
  isImageSource,
  scratchContext,
} from '../../../graphics/scratch.js';
import type { Affine } from '../../../math/affine.js';
import { WHITE } from '../../../math/color.js';
import { paintFrame } from '../engine/frame.js';
import type { Frame, GameObject } from './engine.js';

export const FILL_MODE = 1;

type Rectangle = [x: number, y: number, w: number, h: number];

/** Where an object's frame lies, in its own coordinates before any flip. */
export function quadOf(object: GameObject, frame: Frame): Rectangle {
  const { displayOriginX = 0, displayOriginY = 0, flipX, flipY } = object;
  const { resolution } = frame.source;
  const crop = object.isCropped ? object._crop : undefined;
  let [x, y] = [(crop ?? frame).x - displayOriginX, (crop ?? frame).y - displayOriginY];
  // A flip keeps the whole picture in its place, unless the frame has a pivot of its own.
  if (flipX && !frame.customPivot) x += 2 * displayOriginX - frame.realWidth;
  if (flipY && !frame.customPivot) y += 2 * displayOriginY - frame.realHeight;
  return [x, y, (crop?.width ?? frame.cutWidth) / resolution, (crop?.height ?? frame.cutHeight) / resolution];
}

export function withFlips({ flipX, flipY }: GameObject, transform: Affine): Affine {
  return transform.multiply({ a: flipX ? -1 : 1, b: 0, c: 0, d: flipY ? -1 : 1, e: 0, f: 0 });
}

function filled(image: CanvasImageSource, [x, y, w, h]: Rectangle, color: number): AnyCanvas {
  const context = blankWithin(scratchContext(), w, h);
  context.drawImage(image, -x, -y);
  flashAtop(context, color, 1);
  return context.canvas;
}

/** The context's transform is the object's, with its flips. Only WebGL heeds a tint, or that an atlas has turned a frame. */
export function paintQuad(context: Context2D, object: GameObject, frame: Frame, isWebGL: boolean): void {
  const { image } = frame.source;
  const [x, y, w, h] = quadOf(object, frame);
  if (!isImageSource(image) || !w || !h) return;
  const crop = object.isCropped ? object._crop : undefined;
  const { cutX, cutY, cutWidth, cutHeight } = frame;
  // Phaser does not turn such a frame back. It mirrors the turned part of the sheet, and stretches it to fit.
  const isTurned = isWebGL && frame.rotated && !crop;
  const whole: Rectangle = isTurned ? [cutX, cutY, cutHeight, cutWidth] : [cutX, cutY, cutWidth, cutHeight];
  const cut: Rectangle = crop ? [crop.cx, crop.cy, crop.width, crop.height] : whole;
  if (isTurned) context.transform(-1, 0, 0, 1, 2 * x + w, 0);
  const { tintTopLeft: tint = WHITE, tintMode, tintFill } = object;
  const fills = tintMode === undefined ? !!tintFill : tintMode === FILL_MODE;
  context.transform(w / cut[2], 0, 0, h / cut[3], x, y);
  if (isWebGL && fills) context.drawImage(filled(image, cut, tint), 0, 0, cut[2], cut[3]);
  else
    paintFrame(
      context,
      { image, x: cut[0], y: cut[1], w: cut[2], h: cut[3] },
      isWebGL && !tintMode ? tint : WHITE,
    );
}
