import type { Color } from '../math/color.js';
import { backOnCanvas, backOnWebGL } from './backing.js';
import type { Filter } from './filter.js';
import { type FilterKind, LENGTH, makeFilter, SHARE } from './kind.js';
import { type Growth, growOnCanvas, growOnWebGL, ring } from './opacity.js';
import type { Setting } from './run.js';

/** The fields of `outline`. */
export interface OutlineFilter extends Filter {
  /** The default is 1. */
  width: number;
  /** The default is white. */
  color: Color;
}

/** Each round may reach as far again as those before it without leaving a gap, so a wide line takes few. */
function growths(width: number, { scale, isPixelated }: Setting): Growth[] {
  // Pixel art grows by its own pixels, however far it is enlarged.
  const cell = isPixelated ? Math.max(scale, 1) : 1;
  const cells = (width * scale) / cell;
  const whole = isPixelated ? Math.ceil(cells - 0.01) : Math.floor(cells + 0.01);
  const rounds: Growth[] = [];
  for (let grown = 0; grown < whole; ) {
    const reach = Math.min(grown || 1, whole - grown);
    // By one cell, the sides alone and then the corners too come nearest to a circle.
    const corner = reach > 1 ? Math.round(reach * Math.SQRT1_2) : grown === 1 ? 1 : 0;
    rounds.push({ offsets: ring(Math.round(reach * cell), Math.round(corner * cell)), weight: 1 });
    grown += reach;
  }
  if (cells - whole > 0.01 || (width && !whole)) rounds.push({ offsets: ring(1, 0), weight: cells - whole });
  return rounds;
}

const kind: FilterKind<OutlineFilter> = {
  name: 'outline',
  fields: {
    amount: { usual: 1, limits: SHARE },
    width: { usual: 1, limits: LENGTH },
    color: { usual: 0xffffff },
  },
  reach: ({ width }, { scale }) => (width + 1) * scale,
  worksOffScreen: true,
  webgl(filter, content, run) {
    const shape = growths(filter.width, run).reduce(
      (layer, round) => growOnWebGL(layer, round, run),
      content,
    );
    return backOnWebGL(content, shape, filter, run);
  },
  canvas(filter, content, run) {
    const shape = growths(filter.width, run).reduce(
      (layer, round) => growOnCanvas(layer, round, run),
      content,
    );
    return filter.width ? backOnCanvas(content, shape, filter, run) : content;
  },
};

/** A line around the content, which fades as the content does. Its `amount` is its opacity. */
export function outline(options: Partial<OutlineFilter> = {}): OutlineFilter {
  return makeFilter(kind, options);
}
