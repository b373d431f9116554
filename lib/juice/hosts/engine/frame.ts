import { blankWithin, type Context2D, scratchContext } from '../../../graphics/scratch.js';
import { packedToCss, WHITE } from '../../../math/color.js';

/** A rectangle of an image, in the image's own pixels. */
export interface Frame {
  image: CanvasImageSource;
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Paints a frame from (0, 0) to its size, multiplied by a 0xRRGGBB tint. The caller's transform trims, turns and flips it. */
export function paintFrame(context: Context2D, { image, x, y, w, h }: Frame, tint = WHITE): void {
  if (!(w >= 1 && h >= 1)) return;
  if (tint === WHITE) {
    context.drawImage(image, x, y, w, h, 0, 0, w, h);
    return;
  }
  const tinted = blankWithin(scratchContext(), w, h);
  tinted.drawImage(image, -x, -y);
  tinted.globalCompositeOperation = 'multiply';
  tinted.fillStyle = packedToCss(tint);
  tinted.fillRect(0, 0, w, h);
  tinted.globalCompositeOperation = 'destination-in';
  tinted.drawImage(image, -x, -y);
  context.drawImage(tinted.canvas, 0, 0, w, h);
}
