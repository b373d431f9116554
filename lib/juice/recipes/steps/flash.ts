import type { Kind } from '../kind.js';

/** Turns the thing into a silhouette, by default of a colour that stands out from what is behind it. */
export const flash: Kind<{ duration: number; color?: number }> = {
  name: 'flash',
  fields: { duration: { usual: 0.12, min: 0.01, max: 10, unit: 'seconds' }, color: { type: 'color' } },
  follows: true,
  run(step, { play }) {
    const { duration, color = play.colors.flash } = step;
    play.react().flash(color, color, duration);
  },
};
