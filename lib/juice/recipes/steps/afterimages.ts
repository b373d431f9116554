import type { Point } from '../../../math/transform.js';
import type { Kind } from '../kind.js';
import { locate, type Play } from '../play.js';
import { drawPicture } from './draw-picture.js';
import { likenessOf, silhouetteOf, spotOf } from './likeness.js';

/** Where a thing's centre is now. If it can no longer be read, that is where it was played. */
function whereNow(play: Play): Point {
  const { stage, thing, options, located } = play;
  try {
    const now = locate(stage, thing, options);
    // A box that was written out in the call stays where it is, but the thing's own x and y may have moved.
    const [dx, dy] = [
      now.left - located.left || movedBy(play, 'x'),
      now.top - located.top || movedBy(play, 'y'),
    ];
    return { x: play.x + dx, y: play.y + dy };
  } catch {
    return play;
  }
}

function movedBy({ thing, options, origin }: Play, axis: 'x' | 'y'): number {
  return (options.box && (thing as Point)[axis] - origin[axis]) || 0;
}

/** Silhouettes that the thing leaves behind as it moves, and that fade where they are. */
export const afterimages: Kind<{ count: number; gap: number; life: number; color?: number }> = {
  name: 'afterimages',
  fields: {
    count: { usual: 4, min: 1, max: 24, unit: 'images' },
    gap: { usual: 0.05, min: 0, max: 10, unit: 'seconds' },
    life: { usual: 0.3, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
  },
  follows: true,
  run({ count, gap, life, color }, { play }) {
    if (!play.shows) return;
    const { stage } = play;
    const picture = likenessOf(play);
    const silhouette = silhouetteOf(picture, color ?? play.colors.own[0], 0.85);
    const images = Math.round(count);
    // This task waits until the last image has faded, or the thing dies. A pool may reuse it after that.
    const whileAlive = (): void => {};
    let now: Point = play;
    const stamp = (): void => {
      const at = whereNow(play);
      now = at;
      play.show({
        layer: 'things',
        life,
        draw(brush, age) {
          // One that the thing is still on top of would hide it.
          if (stage.schedule.has(whileAlive)) now = whereNow(play);
          const clear = Math.min(Math.hypot((now.x - at.x) / play.w, (now.y - at.y) / play.h), 1);
          brush.ink(0, 0.6 * (1 - age / life) * clear ** 2 * stage.comfort.motion);
          drawPicture(play, brush, silhouette, spotOf(picture, play, 1, at.x, at.y));
        },
      });
    };
    for (let i = 0; i < images; i++) stage.schedule.add(i * gap, stamp, play.key);
    stage.schedule.add((images - 1) * gap + life, whileAlive, play.key);
  },
};
