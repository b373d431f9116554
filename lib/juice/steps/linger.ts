import { distance } from '../../effects/palette.js';
import { CLEAR, commonest, sample } from '../../effects/samples.js';
import { areaOf } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import type { Play, Step } from '../core/step.js';
import type { ThingPicture } from '../core/thing.js';
import { spotOf } from './likeness.js';

/** Colours this near are one. */
const ALIKE = 0.1;

/** A box of the world in a picture's pixels. */
function within({ canvas, left, top, right }: ThingPicture, box: Box): Box {
  const perUnit = canvas.width / (right - left);
  const [x, y] = [(box.left - left) * perUnit, (box.top - top) * perUnit];
  return {
    left: x,
    top: y,
    right: x + (box.right - box.left) * perUnit,
    bottom: y + (box.bottom - box.top) * perUnit,
  };
}

const mainColorOf = (samples: number[] = []): number => commonest(samples, () => 1)[0] ?? CLEAR;

/** Those of the things' places that others have dropped into since, which only a plain ground can be painted over. */
function filledPlaces(play: Play, before: ThingPicture): Box[] {
  const isGround = (color: number): boolean => color !== CLEAR && distance(color, play.colors.behind) < ALIKE;
  const now = isGround(mainColorOf(sample(before.canvas))) && play.backdrop(play.box());
  return now
    ? play.boxes.filter((box) => !isGround(mainColorOf(sample(now.canvas, within(now, box), 6))))
    : [];
}

/**
 * For as long as the game is stopped, what lay above the things stays as it was last drawn, and their own places are
 * empty. So a row is seen to go before the board drops, though the game has dropped it already.
 */
export const linger: Step<{ life: number }> = {
  name: 'linger',
  fields: { life: { usual: 0.3, min: 0.01, max: 1, unit: 'seconds at most' } },
  inGroup: 'once',
  isLarge: true,
  run({ life }, play) {
    const { boxes } = play;
    // Things that lie apart are no row, and what is between them is none of its business.
    const isRow = boxes.length > 1 && 3 * boxes.reduce((sum, box) => sum + areaOf(box), 0) > play.w * play.h;
    const before =
      isRow && play.clock.isStopped && play.shows && play.backdrop({ ...play.box(), top: play.view.box.top });
    if (!before) return;
    const context = before.canvas.getContext('2d') as CanvasRenderingContext2D;
    for (const { left, top, right, bottom } of boxes.map((box) => within(before, box)))
      context.clearRect(Math.floor(left), Math.floor(top), Math.ceil(right - left), Math.ceil(bottom - top));
    let filled: Box[] | undefined;
    let hasResumed = false;
    play.show({
      layer: 'things',
      life,
      draw(brush) {
        hasResumed ||= !play.clock.isStopped;
        if (hasResumed) return;
        filled ??= filledPlaces(play, before);
        brush.ink(play.colors.behind);
        for (const { left, top, right, bottom } of filled) brush.rect(left, top, right - left, bottom - top);
        brush.image(before.canvas, spotOf(before, play), true);
      },
    });
  },
};
