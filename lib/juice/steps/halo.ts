import { isLight } from '../../effects/palette.js';
import type { Play, Step } from '../core/step.js';
import { tintOf } from './keep-grey.js';
import { drawOnThing, filledIn, hollowed, rimmed } from './likeness.js';
import { drawAround } from './outline.js';
import { ring } from './ring.js';

/** The gap within the line, as a share of its width. */
const GAP = 0.6;
/** On a board it must be this much wider, or it is taken for one of the board's own lines. */
const BOLDER = 1.8;

/** Text has a line around its box. Its strokes overlap, so it thins where another would fade. */
function showAroundText(play: Play, ink: number, line: number, life: number): void {
  const whileAlive = play.later(life, () => {});
  play.show({
    layer: 'rings',
    life,
    draw(brush, age) {
      if (!whileAlive.active) return;
      const centre = play.centreNow();
      const { x = 0, y = 0, sx = 1, sy = 1 } = play.pose() ?? {};
      const box = { x: centre.x + x, y: centre.y + y, w: play.w * sx, h: play.h * sy };
      brush.ink(ink);
      drawAround(
        brush,
        box,
        Math.min(box.w, box.h) / 4,
        (1 + GAP) * line,
        line * Math.min(2 * (1 - age / life), 1),
      );
    },
  });
}

/** A line around the thing's own outline, which keeps with it and fades. A thing with no shape gets a ring. */
export const halo: Step<{ width: number; life: number; color?: number; keepGrey?: boolean }> = {
  name: 'halo',
  fields: {
    width: { usual: 0.07, min: 0, max: 1, unit: 'sizes' },
    life: { usual: 0.4, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
  },
  follows: true,
  sweep: 1.5,
  isLarge: true,
  run({ width, life, ...tint }, play) {
    if (!play.shows) return;
    const { behind, accent, flash, pen, isBusy } = play.colors;
    const given = tintOf(tint, play);
    const ink = given ?? (isLight(behind) && !pen ? accent : flash);
    if (!play.hasShape) return ring.run({ reach: 0.2, width, life, color: ink }, play, undefined);
    if (play.panel?.isText) return showAroundText(play, ink, play.lineWidth(width), life);
    const whole = pen ? filledIn(play.picture(), play) : play.picture();
    // A gap of the ground's colour sets the line off from the thing, and from its neighbours.
    const line = play.lineWidth(isBusy ? BOLDER * width : width);
    const picture = hollowed(rimmed(rimmed(whole, behind, play.lineWidth(GAP * width)), ink, line), whole);
    const whileAlive = play.later(life, () => {});
    play.show({
      layer: 'rings',
      life,
      draw(brush, age) {
        brush.ink(0, whileAlive.active ? Math.min(2 * (1 - age / life), 1) : 0);
        drawOnThing(brush, picture, play, play.pose());
      },
    });
  },
};
