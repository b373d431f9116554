import type { Color } from '../math/color.js';
import { backOnCanvas, backOnWebGL } from './backing.js';
import { blurOnCanvas, blurOnWebGL, blurReach } from './blur.js';
import type { Filter } from './filter.js';
import { type FilterKind, LENGTH, makeFilter, SHARE, SIGNED } from './kind.js';
import { offsetOf } from './run.js';

/** The fields of `shadow`. */
export interface ShadowFilter extends Filter {
  /** How far it falls. The default is 3 each way. */
  x: number;
  y: number;
  /** The width of its soft edge. The default is 0. */
  blur: number;
  /** The default is black. */
  color: Color;
}

const kind: FilterKind<ShadowFilter> = {
  name: 'shadow',
  fields: {
    amount: { usual: 0.4, limits: SHARE },
    x: { usual: 3, limits: SIGNED },
    y: { usual: 3, limits: SIGNED },
    blur: { usual: 0, limits: LENGTH },
    color: { usual: 0x000000 },
  },
  reach: ({ x, y, blur }, setting) =>
    Math.hypot(...offsetOf(setting, x, y)) + blurReach(blur * setting.scale),
  worksOffScreen: true,
  webgl({ amount, x, y, blur, color }, content, run) {
    const shape = blurOnWebGL(content, blur * run.scale, run);
    return backOnWebGL(content, shape, { color, amount, offset: offsetOf(run, x, y), isSoft: blur > 0 }, run);
  },
  canvas({ amount, x, y, blur, color }, content, run) {
    const shape = blurOnCanvas(content, blur * run.scale, run);
    return backOnCanvas(
      content,
      shape,
      { color, amount, offset: offsetOf(run, x, y), isSoft: blur > 0 },
      run,
    );
  },
};

/** A drop shadow, which fades as the content does. Its `amount` is its opacity, by default 0.4. */
export function shadow(options: Partial<ShadowFilter> = {}): ShadowFilter {
  return makeFilter(kind, options);
}
