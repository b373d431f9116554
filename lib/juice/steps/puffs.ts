// How one puff of dust or fire is drawn.

import type { Brush, Spot } from '../../effects/brush.js';
import {
  brightness,
  DISTINCT,
  deepened,
  distance,
  hueOf,
  isLight,
  lightened,
} from '../../effects/palette.js';
import { mixPacked, WHITE } from '../../math/color.js';
import type { Play } from '../core/step.js';
import type { Stamp } from './particles.js';

/** From the hottest to the coolest. */
const FIRE = [0xffffff, 0xfff2b0, 0xffd23c, 0xff8a1e, 0xe8402a];
const ORANGE = 0xff7000;

/** The share of its ground's colour that dust has. More would make it moss on grass, and sugar on pink. */
const GROUND_SHARE = 0.22;

/** A grey with a little warmth, since a cold one is soot; but a game of greys gets none. */
const warmed = (grey: number, { isGrey }: Play): number =>
  isGrey() ? grey : mixPacked(grey, 0xe09040, 0.07);

/** Shades of dust, from its underside to its top. On a pale ground it has a dark underside, and on white it is all darker. */
export function dustShades(play: Play, ground: number): number[] {
  const { behind } = play.colors;
  const pale = mixPacked(0xf2f2f2, lightened(ground, 0.8), GROUND_SHARE);
  const base = hueOf(ground) ? pale : warmed(pale, play);
  const light = brightness(behind);
  if (light > 0.95) return [0.4, 0.22, 0.17].map((depth) => deepened(base, depth));
  if (light > 0.7) return [mixPacked(deepened(behind, 0.4), 0, 0.2), mixPacked(base, WHITE, 0.7), WHITE];
  return [mixPacked(base, behind, 0.35), base, mixPacked(base, WHITE, 0.4)];
}

/** The same of smoke, which is charcoal wherever that shows. */
export function smokeShades(play: Play): number[] {
  const { behind } = play.colors;
  const base = mixPacked(
    warmed(brightness(behind) < 0.3 ? 0x808080 : 0x505050, play),
    behind,
    isLight(behind) ? 0.5 : 0.22,
  );
  return [mixPacked(base, 0, 0.22), base, mixPacked(base, WHITE, 0.1)];
}

/** Fire; or in its own colour in a game of greys, and where it and its ground have one cool hue. */
function flamesOf({ colors: { accent, behind }, isGrey }: Play): number[] {
  const [hue, groundHue] = [accent, behind].map(hueOf);
  const isOfOneHue = hue && groundHue && distance(hue, groundHue) < DISTINCT && distance(hue, ORANGE) > 0.5;
  return isOfOneHue || isGrey()
    ? [1, 0.85, 0.6, 0.3, 0].map((share) => mixPacked(accent, WHITE, share))
    : FIRE;
}

/** Lobes about a middle: the bearing and distance of each, and its size, in radians and shares of the puff. */
// biome-ignore format: a table
const LOBES = [[0, 0.08, 0.8], [2.3, 0.3, 0.56], [4.1, 0.27, 0.62]];

/** Where the flash limit has thinned them, puffs are too many or too small for lobes to tell. */
const ONE_LOBE = [[0, 0, 1]];
const THINNED = 0.5;

/** Each puff is turned its own way, so that no two have one outline. */
function drawCloud(brush: Brush, play: Play, { x, y, h, r }: Spot, inset = 0, lift = 0): void {
  for (const [bearing, out, size] of play.allowed.density < THINNED ? ONE_LOBE : LOBES) {
    const side = Math.max(size * h - 2 * inset, 0);
    const [dx, dy] = [out * h * Math.cos(r + bearing), out * h * Math.sin(r + bearing)];
    brush.chip({ x: x + dx, y: y + dy - lift, w: side, h: side, r: 0 }, true);
  }
}

/**
 * Small clouds, in two passes so that they run together: their undersides in the `shade`, and then their tops in the
 * light. Beside line art, those are their outlines in the thing's pen and their insides.
 */
export function puffs(play: Play, shade: number, color: number | undefined): Stamp[] {
  const { pen, own, behind } = play.colors;
  const line = play.lineWidth(2 * pen);
  const ink = pen ? (color ?? own[0]) : color === undefined ? shade : mixPacked(color, behind, 0.15);
  const under: Stamp = (brush, spot) => {
    brush.ink(ink);
    drawCloud(brush, play, spot);
  };
  const over: Stamp = (brush, spot) => {
    if (pen) brush.ink(behind);
    const inset = pen ? line : Math.max(spot.h / 16, play.grid / 2);
    drawCloud(brush, play, spot, inset, pen ? 0 : inset);
  };
  return [under, over];
}

/** From the rim of a flame to its core: the share of the puff that each layer starts with, and when it has burnt away. */
// biome-ignore format: a table
const LAYERS = [[1.04, 2.7], [0.9, 2.1], [0.74, 1.45], [0.58, 0.95], [0.42, 0.6]];

/**
 * Flames over `smoke`, in layers that each burn away towards the middle of the fire, the hottest first, in about so many
 * `seconds`. They are drawn in passes, so that they make one fireball, which leaves its smoke as it shrinks.
 */
export function flames(play: Play, seconds: number, smoke: Stamp[]): Stamp[] {
  // Line art has no shades to cool through.
  if (play.colors.pen) return smoke;
  const shades = flamesOf(play);
  const layers = LAYERS.map(
    ([share, lasts], layer): Stamp =>
      (brush, spot, age) => {
        // The small ones cool first.
        const left = share * (1 - (age / (lasts * seconds * Math.sqrt(spot.h / play.size))) ** 3);
        if (!(left > 0)) return;
        const [dx, dy] = [play.x - spot.x, play.y - spot.y];
        const inwards = Math.min((0.4 * (1 - left) * spot.h) / (Math.hypot(dx, dy) || 1), 1);
        brush.ink(shades[LAYERS.length - 1 - layer]);
        drawCloud(brush, play, {
          ...spot,
          x: spot.x + inwards * dx,
          y: spot.y + inwards * dy,
          h: left * spot.h,
        });
      },
  );
  return [...smoke, ...layers];
}
