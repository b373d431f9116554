import type { Point } from '../../math/transform.js';
import type { Step } from '../core/step.js';
import { silhouetteOf, spotOf } from './likeness.js';

/** Silhouettes that the thing leaves behind as it moves, and that fade where they are. */
export const afterimages: Step<{ count: number; gap: number; life: number; color?: number }> = {
  name: 'afterimages',
  fields: {
    count: { usual: 4, min: 1, max: 24, unit: 'images' },
    gap: { usual: 0.05, min: 0, max: 10, unit: 'seconds' },
    life: { usual: 0.3, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
  },
  follows: true,
  sweep: 12.5,
  isLarge: true,
  run({ count, gap, life, color }, play) {
    if (!play.shows) return;
    const picture = play.picture();
    const silhouette = silhouetteOf(picture, color ?? play.colors.accent, 0.7);
    const images = Math.round(count);
    // This waits until the last image has faded, or the thing dies. A pool may reuse it after that.
    const whileAlive = play.later((images - 1) * gap + life, () => {});
    let now: Point = play;
    const stamp = (): void => {
      const at = play.centreNow();
      now = at;
      play.show({
        layer: 'things',
        life,
        draw(brush, age) {
          // One that the thing is still on top of would hide it.
          if (whileAlive.active) now = play.centreNow();
          const clear = Math.min(Math.hypot((now.x - at.x) / play.w, (now.y - at.y) / play.h), 1);
          brush.ink(0, 0.75 * (1 - age / life) * clear ** 2 * play.comfort.motion);
          brush.image(silhouette, spotOf(picture, play, 1, at.x, at.y));
        },
      });
    };
    for (let i = 0; i < images; i++) play.later(i * gap, stamp);
  },
};
