import { brightness, inkFor, isLight, SHADOW } from '../../effects/palette.js';
import { type AnyCanvas, blank, scratchContext } from '../../graphics/scratch.js';
import { packedToCss, WHITE } from '../../math/color.js';
import { pixelLine } from '../../math/pixel-font.js';
import type { Play } from '../core/step.js';

/** A line of outlined text, painted once, and its size in the world. */
export interface Label {
  canvas: AnyCanvas;
  w: number;
  h: number;
}

/** Text is painted this many pixels high at most, and cut off at this many across. */
const [TALLEST, WIDEST] = [160, 2048];

/** A pixel letter's own pixel is at most this many of the game's. */
const MOST_SQUARES = 32;

/** A capital's height, as a share of its font's size. */
export const CAP_HEIGHT = 0.72;

const USUAL_FAMILY = 'system-ui, sans-serif';

/** The size in a CSS font: the first length, keyword or sum. Before it, a weight has no unit, and a slant has an angle's. */
const FONT_SIZE =
  /(^|\s)(\+?[\d.]+(e[+-]?\d+)?(?!deg|g?rad|turn)([a-z]+|%)|(x+-)?(small|large)(e?r)?|medium|\w+\(.*\))(?=[\s/"'])/i;

/** A CSS font at a size in pixels. A system font, such as `menu`, names none. */
function resized(font: string, pixels: number): string {
  return FONT_SIZE.test(font)
    ? font.replace(FONT_SIZE, (_, space) => `${space}${pixels}px`)
    : `${pixels}px ${USUAL_FAMILY}`;
}

/** `height` is that of a capital, in the world. Of a `font`, the size is not used. */
export function paintLabel(
  { grid, view, colors, panel }: Play,
  text: string,
  height: number,
  given: number,
  font: string | undefined,
): Label {
  // Pixel letters are too fine to be read by their outline, so on a light ground they are dark.
  const color =
    grid && isLight(colors.behind) && brightness(given) > 0.4 ? inkFor(given, colors.behind) : given;
  // Beside line art, an outline only clears the lines that cross the text.
  const around = colors.pen ? colors.behind : brightness(color & WHITE) < 0.4 ? WHITE : SHADOW;
  const [face, outline] = [color, around].map(packedToCss);
  const context = scratchContext();
  const letters = grid && !font ? pixelLine(text.slice(0, WIDEST / 4)) : undefined;
  if (letters) {
    // A letter's pixel is this many of the game's. At one, an outline would fill its gaps, so it has only a shadow.
    const side = Math.max(1, Math.min(Math.round(height / 5 / grid), MOST_SQUARES));
    const { canvas } = blank(context, Math.min(letters.width + 1, WIDEST / side) * side + 2, 7 * side);
    const edge = side > 1 ? 1 : 0;
    context.fillStyle = outline;
    for (const [x, y, length] of letters.runs)
      context.fillRect(1 + x * side - edge, (y + 1) * side - edge, length * side + 2 * edge, side + edge + 1);
    context.fillStyle = face;
    for (const [x, y, length] of letters.runs)
      context.fillRect(1 + x * side, (y + 1) * side, length * side, side);
    return { canvas, w: grid * canvas.width, h: grid * canvas.height };
  }
  // A little sharper than the screen, since it pops up larger than it stays.
  const sharp = 1.3 * view.sharpness;
  const em = Math.ceil(
    grid ? Math.max(height / CAP_HEIGHT / grid, 8) : Math.min((height / CAP_HEIGHT) * sharp, TALLEST),
  );
  const perUnit = grid ? 1 / grid : (em * CAP_HEIGHT) / height;
  const useFont = (): void => {
    context.font = font
      ? resized(font, em)
      : `${colors.pen ? 500 : 900} ${em}px ${panel?.fontFamily ?? USUAL_FAMILY}`;
  };
  useFont();
  const width = Math.min(Math.ceil(context.measureText(text).width + em / 2), WIDEST);
  const { canvas } = blank(context, width, Math.ceil(1.5 * em));
  useFont();
  Object.assign(context, {
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: em / 5,
    strokeStyle: outline,
    fillStyle: face,
  });
  context.strokeText(text, width / 2, Math.round(1.1 * em));
  context.fillText(text, width / 2, Math.round(1.1 * em));
  return { canvas, w: canvas.width / perUnit, h: canvas.height / perUnit };
}
