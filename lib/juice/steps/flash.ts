import type { Point } from '../../math/transform.js';
import type { Play, Step } from '../core/step.js';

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

/**
 * Turns the thing into a silhouette, by default of a colour that stands out from what is behind it. Line art looks
 * much the same as its silhouette, so it gets a star too. With `keepGrey`, a game of greys does not get the `color`.
 */
export const flash: Step<{ duration: number; color?: number; keepGrey?: boolean }> = {
  name: 'flash',
  fields: {
    duration: { usual: 0.12, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
  },
  follows: true,
  isLarge: true,
  run({ duration, color, keepGrey }, play) {
    const given = keepGrey && play.isGrey() ? undefined : color;
    play.springs().flash(given ?? play.colors.flash, duration);
    if (play.colors.pen) showStar(play, duration);
  },
};
