import { isNearWhite } from '../../effects/palette.js';
import { type AnyCanvas, blank, scratchContext } from '../../graphics/scratch.js';
import { packedToCss, WHITE } from '../../math/color.js';
import type { Play, Step } from '../core/step.js';

/** Half of the flame's outline, from its root to its tip: along the shot and across it, as shares of its length. */
// biome-ignore format: a table
const HALF = [[0, 0.06], [0.16, 0.2], [0.52, 0.4], [0.4, 0.14], [0.96, 0]];
/** The share of the flame that its core has. */
const CORE = 0.62;
/** It is painted this many pixels long, at most. */
const SHARPEST = 128;

/** A square picture with the flame's root in its middle. It is painted turned, since the pixel look turns nothing. */
function paintFlame(play: Play, length: number, angle: number, color: number): AnyCanvas {
  const { pen, accent, flash } = play.colors;
  const pixels = Math.max(Math.min(Math.ceil(length * play.view.sharpness), SHARPEST), 2);
  const context = blank(scratchContext(), 2 * pixels, 2 * pixels);
  context.translate(pixels, pixels);
  context.rotate(angle);
  context.scale(pixels, pixels);
  const outline = [...HALF, ...HALF.map(([along, across]) => [along, -across]).reverse()];
  const path = new Path2D(`M${outline.join('L')}Z`);
  context.fillStyle = context.strokeStyle = packedToCss(color);
  context.lineWidth = play.lineWidth(1) / length;
  context.lineJoin = 'round';
  if (pen) context.stroke(path);
  else {
    context.fill(path);
    context.scale(CORE, CORE);
    context.fillStyle = packedToCss(isNearWhite(accent) ? flash : WHITE);
    context.fill(path);
  }
  return context.canvas;
}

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
    if (!play.shows || !reach) return;
    const { angle = -Math.PI / 2 } = play.options;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    // The thing recoils, so the root is a little inside its rim.
    const toRoot = 0.6 / Math.hypot(cos / (play.w / 2), sin / (play.h / 2));
    const [x, y] = [play.x + toRoot * cos, play.y + toRoot * sin];
    const length = reach * play.size * Math.sqrt(play.force);
    const flame = paintFlame(play, length, angle, color ?? play.colors.accent);
    play.show({
      layer: 'particles',
      life,
      draw(brush, age) {
        const side = 2 * length * (1 - (age / life) ** 2);
        brush.ink(0, play.comfort.flash);
        brush.image(flame, { x, y, w: side, h: side, r: 0 });
      },
    });
  },
};
