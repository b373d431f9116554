import { SHADOW } from '../../effects/palette.js';
import { WHITE } from '../../math/color.js';
import type { Step } from '../core/step.js';
import { drawAround } from './outline.js';
import { edgeWidth, needsEdge } from './particles.js';

/** It starts this many sizes outside a panel. */
const CLEAR_BY = 0.08;
/** And is this much finer, since it lies among text. */
const FINER = 0.6;
/** It starts this many sizes further out while line art flashes, which has a star around it. */
const CLEAR_OF_STAR = 0.55;

/** A circle, or a panel's outline, that spreads from the thing's rim and thins away. With `keepGrey`, line art and a game of greys do not get the `color`. */
export const ring: Step<{ reach: number; width: number; life: number; color?: number; keepGrey?: boolean }> =
  {
    name: 'ring',
    fields: {
      reach: { usual: 0.9, min: 0, max: 50, unit: 'sizes' },
      width: { usual: 0.14, min: 0, max: 10, unit: 'sizes' },
      life: { usual: 0.28, min: 0.01, max: 10, unit: 'seconds' },
      color: { type: 'color' },
      keepGrey: { type: 'flag' },
    },
    sweep: 9,
    isLarge: true,
    run({ reach, width, life, color: given, keepGrey }, play) {
      const { x, y, w, h, size } = play;
      if (!play.allowed.room) return;
      const color = keepGrey && (play.colors.pen || play.isGrey()) ? undefined : given;
      const { isBusy, flash, accent, pen } = play.colors;
      const hasStar = pen > 0 && !!play.pose()?.flash;
      // For a square, this radius just clears the corners. A long thing sticks out of it.
      const rim = (Math.SQRT1_2 * (w + h)) / 2 + (hasStar ? CLEAR_OF_STAR * size : 0);
      play.show({
        layer: 'rings',
        life,
        draw(brush, age) {
          const left = 1 - age / life;
          const line = play.lineWidth(play.panel ? FINER * width : width) * left ** 1.2;
          const spread = reach * size * Math.sqrt(play.force) * (1 - left ** 3) * play.comfort.motion;
          if (needsEdge(play) && !play.panel) {
            brush.ink(SHADOW);
            brush.ring(x, y, rim + line / 2 + spread, line + 2 * edgeWidth(play, line));
          }
          brush.ink(color ?? (isBusy && flash === WHITE ? WHITE : accent));
          if (play.panel)
            drawAround(brush, play, play.panel.corner, CLEAR_BY * size + line / 2 + spread, line);
          else brush.ring(x, y, rim + line / 2 + spread, line);
        },
      });
    },
  };
