import { finite, positive, textOf } from '../math/check.js';
import { pixelLine } from '../math/pixel-font.js';
import { checkFields } from '../math/spelling.js';
import { checkGraphics } from './check-graphics.js';
import type { Graphics } from './graphics.js';

/** Options for `pixelText`. */
export interface PixelTextOptions {
  /** The side of a letter's pixel. Default 1, for letters 5 high. */
  size?: number;
  /** The point of the text that sits at x, y, from 0 to 1. The default is its top-left. */
  anchorX?: number;
  anchorY?: number;
}

/** A letter's height, in its pixels. */
const LETTER_HEIGHT = 5;

/**
 * Prints one line of hard-edged capitals in `g.color`, to match pixel art and the numbers that recipes pop up. A line
 * with a letter that they lack, such as any beyond A to Z, is printed in `g.font` instead.
 */
export function pixelText(
  g: Graphics,
  text: string | number,
  x: number,
  y: number,
  options: PixelTextOptions = {},
): void {
  checkGraphics('pixelText: g', g);
  const line = textOf('pixelText: text', text);
  checkFields('pixelText: options', options, ['size', 'anchorX', 'anchorY']);
  const size = positive('pixelText: size', options.size ?? 1);
  const anchorX = finite('pixelText: anchorX', options.anchorX ?? 0);
  const anchorY = finite('pixelText: anchorY', options.anchorY ?? 0);
  const letters = pixelLine(line);
  if (!letters) {
    const printed = g.measure(line);
    g.print(line, x, y, 0, 1, 1, anchorX * printed.width, anchorY * printed.height);
    return;
  }
  const left = x - Math.floor(anchorX * letters.width * size);
  const top = y - Math.floor(anchorY * LETTER_HEIGHT * size);
  for (const [column, row, length] of letters.runs)
    g.rect(left + column * size, top + row * size, length * size, size);
}
