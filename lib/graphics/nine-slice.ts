import { checkObject, finite, reject } from '../math/check.js';
import { checkGraphics } from './check-graphics.js';
import { type Drawable, type Frame, partOf, toFrame } from './frame.js';
import type { Graphics } from './graphics.js';

/** The borders at the start and the end of one axis. */
type Borders = [start: number, end: number];

/** The nine parts of each frame, as it was last cut. They are kept because Canvas2D keeps copies by frame. */
const slicings = /* @__PURE__ */ new WeakMap<Frame, { cuts: number[]; parts: Frame[] }>();
const matrix = /* @__PURE__ */ new Float64Array(6);

/**
 * Stretches a picture over a box from its top-left, while its corners keep their size. `insets` are the borders, in
 * the frame's logical pixels before any trimming: one number for all, or each. They must leave a middle. The default is
 * what its sheet says, such as libGDX's `split` or the centre of an Aseprite slice, or else thirds. In a box that is too
 * small, the corners shrink in shape. The parts meet as tiles do, with no seam.
 */
export function nineSlice(
  g: Graphics,
  frame: Drawable,
  x: number,
  y: number,
  w: number,
  h: number,
  insets?: number | { left: number; right: number; top: number; bottom: number },
): void {
  checkGraphics('nineSlice: g', g);
  const whole = toFrame('nineSlice: frame', frame);
  const given = insets === undefined ? undefined : readInsets(insets);
  g.checkFrame();
  if (!whole.ready()) return;
  const [width, height] = whole.size;
  if (given && (given[0] + given[1] >= width || given[2] + given[3] >= height))
    reject(
      'nineSlice: insets',
      insets,
      `borders that leave a middle in a frame of ${width}×${height}`,
      typeof insets,
    );

  // The logical size of one of the image's pixels, or for plain colour, of any small part.
  const texel = whole.source ? Math.hypot(whole.matrix.a, whole.matrix.b) : Math.min(width, height) / 64;
  const sheet = whole.cut.insets;
  const [left, right, top, bottom] =
    given ??
    (sheet
      ? [sheet.left, sheet.right, sheet.top, sheet.bottom].map((inset) => inset * texel)
      : [width / 3, width / 3, height / 3, height / 3]);
  const across = fitBorders([left, right], width, texel);
  const down = fitBorders([top, bottom], height, texel);
  const parts = partsOf(whole, [
    0,
    across[0],
    width - across[1],
    width,
    0,
    down[0],
    height - down[1],
    height,
  ]);

  // Both axes shrink alike, so that round corners stay round.
  const shrink = Math.min(1, Math.abs(w) / (across[0] + across[1]), Math.abs(h) / (down[0] + down[1]));
  const [a, b, c, d] = g.readMatrix(matrix);
  const xs = edges(+x, +w, across, shrink, Math.hypot(a, b) * g.density[0]);
  const ys = edges(+y, +h, down, shrink, Math.hypot(c, d) * g.density[1]);
  for (const [i, part] of parts.entries()) {
    const [column, row] = [i % 3, Math.floor(i / 3)];
    const sx = (xs[column + 1] - xs[column]) / part.size[0];
    const sy = (ys[row + 1] - ys[row]) / part.size[1];
    g.draw(part, xs[column], ys[row], 0, sx, sy, 0, 0);
  }
}

function readInsets(insets: number | Record<string, number>): number[] {
  if (typeof insets === 'number') return Array(4).fill(finite('nineSlice: insets', insets, 0));
  checkObject('nineSlice: insets', insets);
  return ['left', 'right', 'top', 'bottom'].map((side) =>
    finite(`nineSlice: insets.${side}`, insets[side], 0),
  );
}

/** Borders of whole texels, which leave at least one between them. */
function fitBorders(borders: Borders, length: number, texel: number): Borders {
  const whole = (border: number, most: number): number =>
    Math.max(0, Math.min(Math.round(border / texel) * texel, most));
  const start = whole(borders[0], length - texel);
  return [start, whole(borders[1], length - texel - start)];
}

/** The parts in reading order, between four `cuts` across and four down. */
function partsOf(frame: Frame, cuts: number[]): Frame[] {
  const known = slicings.get(frame);
  if (known?.cuts.every((cut, i) => cut === cuts[i])) return known.parts;
  const parts = [4, 5, 6].flatMap((row) =>
    [0, 1, 2].map((column) =>
      partOf(frame, cuts[column], cuts[row], cuts[column + 1] - cuts[column], cuts[row + 1] - cuts[row]),
    ),
  );
  slicings.set(frame, { cuts, parts });
  return parts;
}

/** Where the four cuts of one axis land. `zoom` is canvas pixels to a logical one. */
function edges(from: number, length: number, [start, end]: Borders, shrink: number, zoom: number): number[] {
  const first = from + Math.min(length, 0);
  const last = first + Math.abs(length);
  const [second, third] = [first + start * shrink, last - end * shrink];
  // A middle thinner than a pixel would be drawn soft, and show as a seam. So the borders meet.
  const meet = (third - second) * zoom < 1 && start + end > 0;
  const join = end ? second : last;
  return meet ? [first, join, join, last] : [first, second, third, last];
}
