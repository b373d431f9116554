import type { Color } from '../math/color.js';
import { backOnCanvas, backOnWebGL } from './backing.js';
import { blurOnCanvas, blurOnWebGL, blurReach } from './blur.js';
import type { Filter } from './filter.js';
import { type FilterKind, GAIN, LENGTH, makeFilter, SHARE } from './kind.js';

/** The fields of `glow`. */
export interface GlowFilter extends Filter {
  /** How far it reaches. The default is 14. */
  radius: number;
  /** How dense it is near the edge, from 0 to 16. The default is 1.3. */
  strength: number;
  /** The default is a warm white. */
  color: Color;
}

const kind: FilterKind<GlowFilter> = {
  name: 'glow',
  fields: {
    amount: { usual: 1, limits: SHARE },
    radius: { usual: 14, limits: LENGTH },
    strength: { usual: 1.3, limits: GAIN },
    color: { usual: 0xfff0b0 },
  },
  reach: ({ radius }, { scale }) => blurReach(radius * scale),
  worksOffScreen: true,
  webgl: (filter, content, run) =>
    backOnWebGL(
      content,
      blurOnWebGL(content, filter.radius * run.scale, run),
      { ...filter, isSoft: true },
      run,
    ),
  canvas: (filter, content, run) =>
    backOnCanvas(
      content,
      blurOnCanvas(content, filter.radius * run.scale, run),
      { ...filter, isSoft: true },
      run,
    ),
};

/** A soft halo of one colour behind the content, which fades as the content does. */
export function glow(options: Partial<GlowFilter> = {}): GlowFilter {
  return makeFilter(kind, options);
}
