import type { Step } from '../core/step.js';
import { showUntilTurn, spotOf } from './likeness.js';

/** Rises from 0 to 1 in the first third, and settles back. t(1 − t)² peaks at 4/27. */
const hopAt = (t: number): number => (27 / 4) * t * (1 - t) ** 2;

/** The thing's picture hops `arc` high, and then flies to the play's `to`, such as the score. */
export const flyTo: Step<{ duration: number; arc: number; endScale: number }> = {
  name: 'flyTo',
  fields: {
    duration: { usual: 0.55, min: 0.01, max: 10, unit: 'seconds' },
    arc: { usual: 0.85, min: -50, max: 50, unit: 'sizes' },
    endScale: { usual: 0.55, min: 0, max: 10, unit: 'share of its size' },
  },
  beforeTurn: showUntilTurn,
  sweep: 12,
  isLarge: true,
  run({ duration, arc, endScale }, play) {
    const { to } = play.options;
    const { view, comfort } = play;
    if (!to || !play.shows) return;
    const picture = play.picture();
    // A crowd of them would flicker as they crossed, so those that the flash limit has no room for fly small.
    const share = play.allowed.room ? 1 : 0.45;
    // Both ends are fixed in the view, so that it arrives however the world scrolls.
    const start = view.fromWorld(play.x, play.y);
    play.show({
      layer: 'text',
      life: duration,
      draw(brush, age) {
        // It lies at the goal for the last tenth, or no frame would show it there.
        const t = Math.min(age / (0.9 * duration), 1);
        // With less motion it makes less of the way, and fades instead.
        const way = t ** 2.4 * comfort.motion;
        const x = start.x + (to.x * view.pixelRatio - start.x) * way;
        const y = start.y + (to.y * view.pixelRatio - start.y) * way;
        const at = view.toWorld(x, y);
        const hop = arc * play.size * hopAt(t) * comfort.motion;
        brush.ink(0, 1 - (1 - comfort.motion) * t);
        brush.image(
          picture.canvas,
          spotOf(picture, play, share * (1 + (endScale - 1) * way), at.x, at.y - hop),
        );
      },
    });
  },
};
