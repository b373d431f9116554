// How one puff of dust or fire is drawn.

import { BLACK, DISTINCT, distance, hueOf, isLight } from '../../effects/palette.js';
import { mixPacked, WHITE } from '../../math/color.js';
import type { Play } from '../core/step.js';

import type { ThingColors } from '../core/thing.js';
import { roundChip, type Stamp } from './particles.js';

/** From the hottest to the coolest. */
const FIRE = [0xfff6c8, 0xffd23c, 0xff8a1e, 0xe8402a];

/** Shades of dust, between the ground's colour and white or black. */
export function dustShades({ behind }: ThingColors): number[] {
  const [towards, shares] = isLight(behind) ? [BLACK, [0.22, 0.32, 0.45]] : [WHITE, [0.45, 0.62, 0.8]];
  return shares.map((share) => mixPacked(behind, towards, share));
}

/** Fire, unless the thing and its ground have one hue or none between them. Then it burns in its own colour. */
function flamesOf({ own, behind, flash, pen }: ThingColors): number[] {
  const core = isLight(behind) ? behind : WHITE;
  // Line art has no shades to cool through.
  if (pen) return [core, own[0]];
  const hues = [...own, behind].flatMap((color) => hueOf(color) ?? []);
  return hues.some((hue) => distance(hue, hues[0]) > DISTINCT) ? FIRE : [core, flash, own[0], own[0]];
}

/** A disc, or beside line art, a circle in the thing's pen that hides the circles behind it. */
export function puff(play: Play, color: number | undefined): Stamp {
  const { pen, own, behind } = play.colors;
  if (!pen) return roundChip;
  const line = play.lineWidth(2 * pen);
  return (brush, spot) => {
    brush.ink(behind);
    brush.chip(spot, true);
    brush.ink(color ?? own[0]);
    brush.ring(spot.x, spot.y, spot.h / 2, Math.min(line, spot.h / 2));
  };
}

/** A flame with a hotter core, which cools by a shade every `seconds`, and is then a puff of `smoke`. */
export function flame(play: Play, seconds: number, smoke: Stamp): Stamp {
  const flames = flamesOf(play.colors);
  return (brush, spot, age) => {
    // The small ones cool first.
    const step = Math.floor(age / (seconds * Math.sqrt(spot.h / play.size)));
    if (!spot.h || step + 1 >= flames.length) {
      smoke(brush, spot, age);
      return;
    }
    brush.ink(flames[step + 1]);
    brush.chip(spot, true);
    brush.ink(flames[step]);
    brush.chip({ ...spot, w: 0.62 * spot.w, h: 0.62 * spot.h }, true);
  };
}
