// How one puff of dust or fire is drawn.

import { DISTINCT, deepened, distance, hueOf, isNearWhite, lightened } from '../../effects/palette.js';
import { mixPacked, WHITE } from '../../math/color.js';
import type { Play } from '../core/step.js';
import type { ThingColors } from '../core/thing.js';
import type { Stamp } from './particles.js';

/** Dust is soft, and need be no further than this from what is behind it. */
const SEEN = 0.2;

/** From the hottest to the coolest. */
const FIRE = [0xfff6c8, 0xffd23c, 0xff8a1e, 0xe8402a];
const ORANGE = 0xff7000;

/** Shades of dust: the `ground` in more light, or where that would not be seen, in less. */
export function dustShades(ground: number, { behind, accent }: ThingColors): number[] {
  const lit = lightened(ground, 0.8);
  // A ground of no hue gets a little of the thing's, since grey alone is soot.
  const base = hueOf(lit) ? lit : mixPacked(lit, accent, 0.14);
  const light = [0.25, 0.5, 0.75].map((share) => mixPacked(base, WHITE, share));
  const seen = light.filter((shade) => distance(shade, behind) > SEEN);
  if (seen.length) return seen;
  return isNearWhite(behind) ? [0.22, 0.3].map((depth) => deepened(light[1], depth)) : [WHITE];
}

/** Fire; or in its own colour for line art, in a game of greys, and where it and its ground have one cool hue. */
function flamesOf({ colors: { own, accent, behind, pen }, isGrey }: Play): number[] {
  // Line art has no shades to cool through.
  if (pen) return [behind, own[0]];
  const [hue, groundHue] = [accent, behind].map(hueOf);
  const isOfOneHue = hue && groundHue && distance(hue, groundHue) < DISTINCT && distance(hue, ORANGE) > 0.5;
  return isOfOneHue || isGrey()
    ? [WHITE, mixPacked(accent, WHITE, 0.7), mixPacked(accent, WHITE, 0.35), accent]
    : FIRE;
}

/** A small cloud; in the pixel look, a clump of squares; and beside line art, a circle in its pen that hides those behind. */
export function puff(play: Play, color: number | undefined): Stamp {
  const { pen, own, behind } = play.colors;
  if (!pen) return play.grid ? clump : cloud;
  const line = play.lineWidth(2 * pen);
  return (brush, spot) => {
    brush.ink(behind);
    brush.chip(spot, true);
    brush.ink(color ?? own[0]);
    brush.ring(spot.x, spot.y, spot.h / 2, Math.min(line, spot.h / 2));
  };
}

/** Lobes about a middle: how far across and down each lies and how large it is, as shares of the puff. */
// biome-ignore format: a table
const LOBES = [[0, -0.1, 0.78], [-0.36, 0.16, 0.54], [0.34, 0.12, 0.62]];

const lobed =
  (isRound: boolean, share: number): Stamp =>
  (brush, { x, y, h }) => {
    for (const [across, down, size] of LOBES)
      brush.chip(
        { x: x + across * h, y: y + down * h, w: share * size * h, h: share * size * h, r: 0 },
        isRound,
      );
  };
const cloud = /* @__PURE__ */ lobed(true, 1);
const clump = /* @__PURE__ */ lobed(true, 0.8);

/**
 * Flames that cool by a shade every `seconds`, and are then puffs of `smoke`. They are drawn in two passes, the rims
 * and then the hotter cores, so that they run together into one fireball.
 */
export function flames(play: Play, seconds: number, smoke: Stamp): Stamp[] {
  const shades = flamesOf(play);
  const line = play.colors.pen && play.lineWidth(2 * play.colors.pen);
  return [false, true].map((isCore) => (brush, spot, age) => {
    // The small ones cool first.
    const step = Math.floor(age / (seconds * Math.sqrt(spot.h / play.size)));
    const isBurning = spot.h > 0 && step + 1 < shades.length;
    if (!isBurning) return isCore ? undefined : smoke(brush, spot, age);
    const across = isCore ? Math.max(line ? spot.h - 2 * line : 0.72 * spot.h, 0) : spot.h;
    brush.ink(shades[isCore ? step : step + 1]);
    brush.chip({ ...spot, w: across, h: across }, true);
  });
}
