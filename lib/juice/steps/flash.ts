import { WHITE } from '../../math/color.js';
import type { Point } from '../../math/transform.js';
import type { Play, Step } from '../core/step.js';
import { tintOf } from './keep-grey.js';
import { drawOnThing, flashed, needsRim } from './likeness.js';

const SPIKES = 9;

/** The jagged outline that a comic draws around a blow. It keeps with the thing for as long as that lives. */
function showStar(play: Play, life: number): void {
  const { size, w, h } = play;
  const line = play.lineWidth(1);
  play.show({
    layer: 'rings',
    life,
    draw(brush) {
      const [centre, pose] = [play.centreNow(), play.pose()];
      if (!pose) return;
      const [x, y] = [centre.x + pose.x, centre.y + pose.y];
      const corner = (i: number): Point => {
        // Every other corner is a spike, of uneven length, and those between just clear the thing as it swells.
        const out = size * (i % 2 ? 0.68 + 0.12 * Math.sin(5 * i) : 0.3);
        const bearing = (Math.PI * i) / SPIKES;
        return { x: x + (w / 2 + out) * Math.sin(bearing), y: y + (h / 2 + out) * Math.cos(bearing) };
      };
      brush.ink(pose.flashColor, pose.flash);
      for (let i = 0; i < 2 * SPIKES; i++) {
        const [from, to] = [corner(i), corner((i + 1) % (2 * SPIKES))];
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        const side = { x: from.x + dx / 2, y: from.y + dy / 2, r: Math.atan2(dy, dx) };
        brush.chip({ ...side, w: Math.hypot(dx, dy) + line, h: line }, true);
      }
    },
  });
}

/** A host can only fill the thing with one colour, so the flash with its rim is drawn over it. */
function showRimmed(play: Play, life: number): void {
  const picture = flashed(play, play.picture(), undefined, 1);
  play.show({
    layer: 'things',
    life,
    draw(brush) {
      const pose = play.pose();
      brush.ink(0, pose?.flash ?? 0);
      drawOnThing(brush, picture, play, pose);
    },
  });
}

/**
 * Turns the thing into a silhouette, by default white, or with an `amount` under 1 only tints it. Line art looks much
 * the same as its silhouette, so it gets a star too. With `keepGrey`, a game of greys does not get the `color`.
 */
export const flash: Step<{ duration: number; amount: number; color?: number; keepGrey?: boolean }> = {
  name: 'flash',
  fields: {
    duration: { usual: 0.12, min: 0.01, max: 10, unit: 'seconds' },
    amount: { usual: 1, min: 0, max: 1, unit: 'share of a silhouette' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
  },
  follows: true,
  isLarge: true,
  run({ duration, amount, ...tint }, play) {
    const given = tintOf(tint, play);
    const hasRim = given === undefined && play.hasPicture && needsRim(play);
    // A thing that is only tinted is still seen, on any ground.
    const usual = hasRim || (amount < 1 && needsRim(play)) ? WHITE : play.colors.flash;
    play.springs().flash(given ?? usual, duration, amount);
    if (amount < 1) return;
    if (hasRim) showRimmed(play, duration);
    if (play.colors.pen) showStar(play, duration);
  },
};
