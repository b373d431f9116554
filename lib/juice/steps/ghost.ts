import type { Step } from '../core/step.js';
import { filledIn, silhouetteOf, spotOf } from './likeness.js';
import { ring } from './ring.js';

/** The thing's last picture, flashed to the end, swells and shrinks away. The game keeps nothing alive for it. A thing with no shape gets a ring. */
export const ghost: Step<{ life: number; swell: number; color?: number }> = {
  name: 'ghost',
  fields: {
    life: { usual: 0.2, min: 0.01, max: 10, unit: 'seconds' },
    swell: { usual: 0.3, min: 0, max: 5, unit: 'share of its size' },
    color: { type: 'color' },
  },
  run({ life, swell, color }, play) {
    const { comfort, intensity } = play;
    play.bury();
    if (!play.shows || !play.allowed.isWhole) return;
    if (!play.hasShape) return ring.run({ reach: 0.9, width: 0.2, life: 1.6 * life, color }, play, undefined);
    // Line art flashes by turning solid.
    const picture = play.colors.pen && comfort.flash ? filledIn(play.picture(), play) : play.picture();
    const flashed = silhouetteOf(picture, color ?? play.colors.flash, comfort.flash * Math.min(intensity, 1));
    const growth = swell * play.give;
    play.show({
      layer: 'ghosts',
      life,
      draw(brush, age) {
        const t = age / life;
        const scale = (1 + growth * Math.min(0.6 + 2 * t, 1)) * (1 - t ** 2.5);
        // What comfort takes from the shrinking goes to a fade.
        brush.ink(0, 1 - (1 - comfort.motion) * t);
        brush.image(flashed, spotOf(picture, play, 1 + (scale - 1) * comfort.motion));
      },
    });
  },
};
