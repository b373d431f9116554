import type { Step } from '../core/step.js';
import { filledIn, flashed, showUntilTurn, spotOf } from './likeness.js';
import { ring } from './ring.js';

/**
 * The thing's last picture swells and shrinks away, flashed to the end unless it is `plain`. The game keeps nothing
 * alive for it. A thing with no shape gets a ring.
 */
export const ghost: Step<{ life: number; swell: number; color?: number; plain?: boolean }> = {
  name: 'ghost',
  fields: {
    life: { usual: 0.2, min: 0.01, max: 10, unit: 'seconds' },
    swell: { usual: 0.3, min: 0, max: 5, unit: 'share of its size' },
    color: { type: 'color' },
    plain: { type: 'flag' },
  },
  beforeTurn: showUntilTurn,
  run({ life, swell, color, plain }, play) {
    const { comfort, intensity } = play;
    play.bury();
    if (!play.shows || !play.allowed.isWhole) return;
    if (!play.hasShape) return ring.run({ reach: 0.9, width: 0.2, life: 1.6 * life, color }, play, undefined);
    const amount = plain ? 0 : comfort.flash * Math.min(intensity, 1);
    // Line art flashes by turning solid.
    const own = play.colors.pen && amount ? filledIn(play.picture(), play) : play.picture();
    const picture = amount ? flashed(play, own, color, amount) : own;
    // In a crowd it would swell over its neighbours, which the flash limit has no room for.
    const growth = play.allowed.room ? swell * play.give : 0;
    play.show({
      layer: 'ghosts',
      life,
      draw(brush, age) {
        const t = age / life;
        // A flash hides a jump in size, and a plain picture has to be seen to swell.
        const scale = (1 + growth * Math.min(plain ? 4 * t : 0.6 + 2 * t, 1)) * (1 - t ** 2.5);
        // What comfort takes from the shrinking goes to a fade.
        brush.ink(0, 1 - (1 - comfort.motion) * t);
        brush.image(picture.canvas, spotOf(picture, play, 1 + (scale - 1) * comfort.motion));
      },
    });
  },
};
