// A sprite often fills only a part of its frame. Effects go by that part, though hosts pose the frame about its own centre.
import { CLEAR, SIDE } from '../../effects/samples.js';
import { boxAround } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';

/** Less padding than this share of a side is left alone. It is a soft edge, or differs from one frame of a walk to the next. */
const SLIGHT = 0.1;

/** The clear margins of a thing's `box`, as shares of its sides, from `samples` of a picture that covers `whole`. */
export function paddingOf(samples: number[], whole: Box, box: Box): Box | undefined {
  const inked = [...samples.keys()].filter((i) => samples[i] !== CLEAR);
  const cells = boxAround(
    inked.map((i) => i % SIDE),
    inked.map((i) => Math.floor(i / SIDE)),
  );
  const xOf = (column: number): number => whole.left + ((whole.right - whole.left) * column) / SIDE;
  const yOf = (row: number): number => whole.top + ((whole.bottom - whole.top) * row) / SIDE;
  const [w, h] = [box.right - box.left, box.bottom - box.top];
  const [left, top, right, bottom] = [
    (xOf(cells.left) - box.left) / w,
    (yOf(cells.top) - box.top) / h,
    (box.right - xOf(cells.right + 1)) / w,
    (box.bottom - yOf(cells.bottom + 1)) / h,
  ].map((share) => (share > SLIGHT ? share : 0));
  const isPadded = left + top + right + bottom > 0 && left + right < 1 && top + bottom < 1;
  return isPadded ? { left, top, right, bottom } : undefined;
}

/** The part of a box within its padding. */
export function within({ left, top, right, bottom }: Box, padding: Box): Box {
  const [w, h] = [right - left, bottom - top];
  return {
    left: left + w * padding.left,
    top: top + h * padding.top,
    right: right - w * padding.right,
    bottom: bottom - h * padding.bottom,
  };
}
