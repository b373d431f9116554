import { overlap, pixelsAround, widthOf } from '../layers/area.js';
import type { Box } from '../math/box.js';
import { type Color, packedToCss } from '../math/color.js';
import type { Filter } from './filter.js';
import { type FilterKind, LENGTH, makeFilter, premultiplied, SHARE } from './kind.js';
import type { Setting } from './run.js';

/** The fields of `scanlines`. */
export interface ScanlinesFilter extends Filter {
  /** From one line to the next. The default is 3. It is rounded to whole pixels, and is at least two. */
  spacing: number;
  /** The default is black. */
  color: Color;
}

const LINES = /* glsl */ `
  uniform vec4 box, color; // The box's left, top, right and bottom.
  uniform float period, thickness;

  vec4 shade(vec2 p) {
    bool isOnLine = p == clamp(p, box.xy, box.zw) && mod(p.y - box.y, period) < thickness;
    vec4 ink = isOnLine ? color : vec4(0);
    return ink + (1. - ink.a) * layerAt(p);
  }
`;

/** Lines that are not whole pixels apart beat against the screen's own. */
function linesOf(spacing: number, { box, scale }: Setting): { box: Box; period: number; thickness: number } {
  const period = Math.max(Math.round(spacing * scale), 2);
  return { box: pixelsAround(box), period, thickness: Math.floor(period / 2) };
}

const kind: FilterKind<ScanlinesFilter> = {
  name: 'scanlines',
  fields: {
    amount: { usual: 0.25, limits: SHARE },
    spacing: { usual: 3, limits: LENGTH },
    color: { usual: 0x000000 },
  },
  worksOffScreen: true,
  webgl({ amount, spacing, color }, content, run) {
    const { box, period, thickness } = linesOf(spacing, run);
    const uniforms = {
      box: [box.left, box.top, box.right, box.bottom],
      period,
      thickness,
      color: premultiplied(color, amount),
    };
    return { glsl: LINES, layer: content, uniforms };
  },
  canvas({ amount, spacing, color }, content, run) {
    const { box, period, thickness } = linesOf(spacing, run);
    const { context } = content;
    const shown = overlap(box, content.area);
    context.globalAlpha = amount;
    context.fillStyle = packedToCss(color);
    for (let y = shown.top - ((shown.top - box.top) % period); y < shown.bottom; y += period) {
      context.fillRect(shown.left, y, widthOf(shown), Math.min(thickness, shown.bottom - y));
    }
    return content;
  },
};

/** The dark lines of an old screen, across the box. Its `amount` is their opacity, by default 0.25. */
export function scanlines(options: Partial<ScanlinesFilter> = {}): ScanlinesFilter {
  return makeFilter(kind, options);
}
