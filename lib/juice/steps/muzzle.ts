import type { Brush } from '../../effects/brush.js';
import { isNearWhite } from '../../effects/palette.js';
import { WHITE } from '../../math/color.js';
import type { Step } from '../core/step.js';

/** The tongues of the flame: how far each turns from the shot in radians, and its share of the length. */
const TONGUES = [
  [-0.8, 0.6],
  [0.8, 0.6],
  [0, 1],
];
/** A tongue is this many bars from one root, each shorter and wider than the last, so that it tapers. */
const BARS = 4;

/** A flame on the thing's rim that points along the shot, or with no angle, up. It is largest at once. */
export const muzzle: Step<{ reach: number; life: number; color?: number }> = {
  name: 'muzzle',
  fields: {
    reach: { usual: 1.25, min: 0, max: 50, unit: 'sizes' },
    life: { usual: 0.1, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
  },
  sweep: 1,
  run({ reach, life, color }, play) {
    const { colors } = play;
    const { angle = -Math.PI / 2 } = play.options;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    // The thing recoils, so the root is a little inside its rim.
    const toRoot = 0.6 / Math.hypot(cos / (play.w / 2), sin / (play.h / 2));
    const [x, y] = [play.x + toRoot * cos, play.y + toRoot * sin];

    const drawFlame = (brush: Brush, length: number): void => {
      for (const [turn, share] of TONGUES) {
        const r = angle + turn;
        for (let bar = 0; bar < BARS; bar++) {
          const w = length * share * (1 - (0.7 * bar) / BARS);
          const h = (0.36 * length * share * (bar + 1)) / BARS;
          brush.chip({ x: x + (w / 2) * Math.cos(r), y: y + (w / 2) * Math.sin(r), w, h, r }, true);
        }
      }
    };
    play.show({
      layer: 'particles',
      life,
      draw(brush, age) {
        const length = reach * play.size * Math.sqrt(play.force) * (1 - (age / life) ** 2);
        brush.ink(color ?? colors.accent, play.comfort.flash);
        drawFlame(brush, length);
        brush.ink(colors.pen || isNearWhite(colors.accent) ? colors.flash : WHITE, play.comfort.flash);
        drawFlame(brush, 0.72 * length);
      },
    });
  },
};
