import { MOST_FLASHES } from '../../effects/screen-flash.js';
import type { Play, Showing, Step } from '../core/step.js';

/** When the last flashes of the whole view began, the oldest first, and the one that shows. */
interface Flashes {
  starts: number[];
  showing?: Showing;
}

/** Flashes the view, in place of the last flash, unless three have started in the last second. `color` is 0xRRGGBB. */
export function flashView(play: Play, flashes: Flashes, color: number, alpha: number, life: number): void {
  const { clock, comfort, view } = play;
  if (clock.time - flashes.starts[0] < 1) return;
  flashes.starts = [...flashes.starts.slice(1), clock.time];
  flashes.showing?.cancel();
  flashes.showing = play.show({
    layer: 'view',
    inRealTime: true,
    life,
    draw(brush, age) {
      brush.ink(color, alpha * ((1 - age / life) ** 2 * comfort.flash) * Math.min(play.intensity, 1));
      brush.rect(0, 0, view.width, view.height);
    },
  });
}

/** Flashes the whole view. With `keepGrey`, a game of greys does not get the `color`. */
export const screenFlash: Step<
  { duration: number; alpha: number; color?: number; keepGrey?: boolean },
  Flashes
> = {
  name: 'screenFlash',
  fields: {
    duration: { usual: 0.2, min: 0.01, max: 10, unit: 'seconds' },
    alpha: { usual: 0.35, min: 0, max: 1, unit: 'opacity' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
  },
  state: () => ({ starts: Array(MOST_FLASHES).fill(-Infinity) }),
  sweep: 16,
  run({ duration, alpha, color, keepGrey }, play, flashes) {
    if (!play.allowed.isFirst) return;
    const shown = keepGrey && play.isGrey() ? play.colors.ink : (color ?? play.colors.flash);
    flashView(play, flashes, shown, alpha, duration);
  },
};
