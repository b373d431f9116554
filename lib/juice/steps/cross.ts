import type { Brush } from '../../effects/brush.js';
import { mixPacked } from '../../math/color.js';
import type { Step } from '../core/step.js';
import { tintOf } from './keep-grey.js';

/** Seconds in which it pops up. */
const POP = 0.08;

function drawPixelCross(brush: Brush, x: number, y: number, length: number, grid: number, ink: number): void {
  const side = grid * Math.max(Math.round(length / 5 / grid), 1);
  brush.ink(ink);
  for (let i = -2; i <= 2; i++)
    for (const way of [-1, 1]) brush.rect(x + (i - 0.5) * side, y + (way * i - 0.5) * side, side, side);
}

/** An X at the thing's top right corner, which says "no" without colour. With `keepGrey`, a game of greys does not get the `color`. */
export const cross: Step<{ size: number; life: number; color?: number; keepGrey?: boolean }> = {
  name: 'cross',
  fields: {
    size: { usual: 0.5, min: 0, max: 10, unit: 'sizes' },
    life: { usual: 0.55, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
  },
  inGroup: 'once',
  isLarge: true,
  run({ size, life, ...tint }, play) {
    if (!play.shows) return;
    const { colors, grid } = play;
    const ink = tintOf(tint, play) ?? colors.ink;
    const [length, line] = [Math.max(size * play.size, 8 * grid), play.lineWidth(0.26 * size)];
    const [x, y] = [play.x + play.w / 2 + length / 2.5, play.y - play.h / 2 - length / 2.5];
    const edge = colors.isBusy ? mixPacked(ink, 0, 0.8) : colors.behind;
    play.show({
      layer: 'text',
      life,
      draw(brush, age) {
        if (grid) return drawPixelCross(brush, x, y, length, grid, ink);
        const scale = Math.min(0.4 + (0.6 * age) / POP, (life - age) / POP, 1);
        for (const [shade, margin] of [
          [edge, 0.7 * line],
          [ink, 0],
        ]) {
          brush.ink(shade);
          for (const r of [Math.PI / 4, -Math.PI / 4])
            brush.chip({ x, y, w: scale * (1.2 * length + margin), h: scale * (line + margin), r }, true);
        }
      },
    });
  },
};
