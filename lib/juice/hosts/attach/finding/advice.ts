// What is said of a thing that was not found, or not surely.
import type { Match } from './match.js';
import type { Reading } from './reading.js';

const brief = (value: number): number => +value.toFixed(1);

/** What was read, what was nearest, and the line to add. */
export function adviceFor(
  { places, sizes, isSizeSure }: Reading,
  nearest: Match | undefined,
  isOnCanvas: boolean,
): string {
  const [{ from, x, y }] = places;
  const size = isSizeSure ? `, and a size of ${brief(sizes[0].w)} × ${brief(sizes[0].h)}` : '';
  const { left = 0, top = 0, right = 0, bottom = 0 } = nearest?.figure.box ?? {};
  const seen = nearest
    ? `The nearest call, ${brief(right - left)} × ${brief(bottom - top)} at (${brief(left)}, ${brief(top)}) of the canvas, is not clearly it.`
    : `Nothing like it was drawn there${isOnCanvas ? '' : ', which is off the canvas'}.`;
  return `Its ${from} are (${brief(x)}, ${brief(y)})${size}. ${seen} ${REMEDIES}`;
}

/** Why a match that was taken may be wrong. */
export function doubtOf({ hypothesis }: Match): string {
  if (hypothesis === 'cells')
    return 'attach: a thing was taken for a cell, but may be mistaken, as when its x counts rows.';
  return hypothesis === 'scrolled'
    ? 'attach: a thing was known only by its size, so it may be mistaken, and its effects do not scroll.'
    : 'attach: a thing is only roughly where a call is, so it may be mistaken.';
}

export const REMEDIES =
  'If the game subtracts its camera by hand, give that: attach({scroll: () => ({x: camera.x, y: camera.y})}). ' +
  'Otherwise say where it is drawn: attach({locate: (thing) => ({x, y, w, h})})';
