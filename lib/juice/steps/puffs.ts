// How one puff of dust or fire is drawn.

import type { Brush, Spot } from '../../effects/brush.js';
import { brightness, DISTINCT, deepened, distance, hueOf, lightened } from '../../effects/palette.js';
import { mixPacked, WHITE } from '../../math/color.js';
import type { Play } from '../core/step.js';
import type { ThingColors } from '../core/thing.js';
import type { Stamp } from './particles.js';

/** From the hottest to the coolest. */
const FIRE = [0xffffff, 0xfff2b0, 0xffd23c, 0xff8a1e, 0xe8402a];
const ORANGE = 0xff7000;

/** Shades of dust: the `ground` in more light. */
export function dustShades(ground: number, { accent, behind }: ThingColors): number[] {
  const lit = lightened(ground, 0.8);
  // A ground of no hue gets a little of the thing's, since grey alone is soot.
  const base = hueOf(ground) ? lit : mixPacked(lit, accent, 0.14);
  // Against a pale sky it must be the darker of the two.
  if (brightness(behind) > 0.7)
    return [0.2, 0.28].map((depth) => deepened(mixPacked(base, WHITE, 0.85), depth));
  return [0.45, 0.6, 0.75].map((share) => mixPacked(base, WHITE, share));
}

/** Fire; or in its own colour in a game of greys, and where it and its ground have one cool hue. */
function flamesOf({ colors: { accent, behind }, isGrey }: Play): number[] {
  const [hue, groundHue] = [accent, behind].map(hueOf);
  const isOfOneHue = hue && groundHue && distance(hue, groundHue) < DISTINCT && distance(hue, ORANGE) > 0.5;
  return isOfOneHue || isGrey()
    ? [1, 0.85, 0.6, 0.3, 0].map((share) => mixPacked(accent, WHITE, share))
    : FIRE;
}

/** Lobes about a middle: how far across and down each lies and how large it is, as shares of the puff. */
// biome-ignore format: a table
const LOBES = [[0, -0.1, 0.78], [-0.36, 0.16, 0.54], [0.34, 0.12, 0.62]];

function drawCloud(brush: Brush, { x, y, h }: Spot, inset: number, lift: number): void {
  for (const [across, down, size] of LOBES) {
    const side = Math.max(size * h - 2 * inset, 0);
    brush.chip({ x: x + across * h, y: y + down * h - lift, w: side, h: side, r: 0 }, true);
  }
}

/**
 * Small clouds, in two passes so that they run together: their undersides in the shade, and then their tops in the
 * light. Beside line art, those are their outlines in the thing's pen and their insides.
 */
export function puffs(play: Play, ground: number, color: number | undefined): Stamp[] {
  const { pen, own, behind } = play.colors;
  const line = play.lineWidth(2 * pen);
  const shade = pen ? (color ?? own[0]) : mixPacked(color ?? undersideOf(ground, behind), behind, 0.15);
  const under: Stamp = (brush, spot) => {
    brush.ink(shade);
    drawCloud(brush, spot, 0, 0);
  };
  const over: Stamp = (brush, spot) => {
    if (pen) brush.ink(behind);
    const inset = pen ? line : Math.max(spot.h / 16, play.grid / 2);
    drawCloud(brush, spot, inset, pen ? 0 : inset);
  };
  return [under, over];
}

/** Darker than a pale sky, so that dust is seen on that too. */
function undersideOf(ground: number, behind: number): number {
  const lit = mixPacked(lightened(ground, 0.6), WHITE, 0.15);
  return brightness(behind) > 0.55 ? mixPacked(deepened(lit, 0.45), 0, 0.12) : lit;
}

/**
 * Flames that cool by a shade every `seconds`, and are then `smoke`. Like that they are drawn in passes, from the rims
 * to the hottest cores, so that they make one fireball.
 */
export function flames(play: Play, seconds: number, smoke: Stamp[]): Stamp[] {
  // Line art has no shades to cool through.
  if (play.colors.pen) return smoke;
  const shades = flamesOf(play);
  return [1, 0.76, 0.42].map((share, pass) => (brush, spot, age) => {
    // The small ones cool first.
    const rim = 2 + Math.floor(age / (seconds * Math.sqrt(spot.h / play.size)));
    if (!(rim < shades.length)) return smoke[pass]?.(brush, spot, age);
    brush.ink(shades[rim - pass]);
    brush.chip(
      { ...spot, y: spot.y - 0.1 * (1 - share) * spot.h, w: share * spot.h, h: share * spot.h },
      true,
    );
  });
}
