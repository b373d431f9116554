import type { Play, Showing, Step } from '../core/step.js';

/** The flash of the whole view that shows. */
interface Latest {
  showing?: Showing;
}

/** Flashes the view in place of the last flash, if the flash limit lets it. `color` is 0xRRGGBB. */
export function flashView(play: Play, latest: Latest, color: number, alpha: number, life: number): void {
  const { comfort, view } = play;
  if (!play.allowed.flashView()) return;
  latest.showing?.cancel();
  latest.showing = play.show({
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
  Latest
> = {
  name: 'screenFlash',
  fields: {
    duration: { usual: 0.2, min: 0.01, max: 10, unit: 'seconds' },
    alpha: { usual: 0.35, min: 0, max: 1, unit: 'opacity' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
  },
  inGroup: 'once',
  state: () => ({}),
  run({ duration, alpha, color, keepGrey }, play, latest) {
    const shown = keepGrey && play.isGrey() ? play.colors.ink : (color ?? play.colors.flash);
    flashView(play, latest, shown, alpha, duration);
  },
};
