// The colours of an element and of its ground, from their styles.

import { distance, hueOf, isLight } from '../../../effects/palette.js';
import { mixPacked, packColor, WHITE } from '../../../math/color.js';
import { type Ground, groundOf } from '../../../page/ground.js';
import { parentOf } from '../../../page/parent-of.js';
import { colorsOf } from '../../core/colors.js';
import type { ThingColors } from '../../core/thing.js';
import { colorsIn, opacityOf } from './likeness/css.js';

/** A colour nearer than this to the ground is the ground's. */
const FAINT = 0.12;
/** How far a grey is mixed towards the ground, for effects and for the edges of shards. */
const SOFTER = 0.4;

const packed = (color: string): number => packColor("The element's colour", color);
const over = (ground: number, color: string): number =>
  mixPacked(ground, packed(color) & WHITE, opacityOf(color));

/** What shows behind an element's content. A gradient counts as the mean of its colours. */
export function groundAt(element: Element): Ground {
  const ground = groundOf(element);
  for (let each: Element | undefined = element; each && ground.hasImage; each = parentOf(each)) {
    const { backgroundImage } = getComputedStyle(each);
    const stops = colorsIn(backgroundImage).map((color) => over(ground.color, color));
    if (stops.length)
      return { color: stops.reduce((mean, stop, i) => mixPacked(mean, stop, 1 / (i + 1))), hasImage: false };
    if (backgroundImage !== 'none') break;
  }
  return ground;
}

export const groundBehind = (element: Element): Ground => groundAt(parentOf(element) ?? element);

/** `drawn` is the commonest colours of its picture. Where those are all the ground's, as in a row of a list, its text has the say. */
export function elementColors(style: CSSStyleDeclaration, drawn: number[], ground: Ground): ThingColors {
  const behind = ground.color;
  const styled = [style.backgroundColor, style.color].map((color) => over(behind, color));
  const showing = (colors: number[]): number[] => colors.filter((color) => distance(color, behind) > FAINT);
  const own = [showing(drawn), showing(styled)].find((colors) => colors.length) ?? styled;
  const colors = colorsOf(own, behind, 0, true);
  const [pageAccent] = colorsIn(style.accentColor ?? '');
  // Rings and sparks in the black of its text would be heavier than anything on the page.
  const sober = isLight(behind) ? mixPacked(colors.accent, behind, SOFTER) : colors.accent;
  const accent = hueOf(colors.accent) ? colors.accent : pageAccent ? over(behind, pageAccent) : sober;
  const isOfGround = drawn.length > 0 && !showing(drawn.slice(0, 1)).length;
  const edge = isOfGround ? mixPacked(own[0], behind, SOFTER) : colors.edge;
  return { ...colors, accent, edge, ground: behind, isBusy: ground.hasImage };
}
