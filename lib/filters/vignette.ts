import { type Color, packedToCss } from '../math/color.js';
import type { Filter } from './filter.js';
import { type FilterKind, makeFilter, premultiplied, SHARE } from './kind.js';
import { centreOf } from './run.js';

/** The fields of `vignette`. */
export interface VignetteFilter extends Filter {
  /** The share of the way from the middle to the corners that stays clear. The default is 0.4. */
  size: number;
  /** The default is black. */
  color: Color;
}

/** A shade needs some way to grow in. */
const LATEST = 0.99;
/** A canvas gradient is straight between its stops, so it takes this many to follow the shader's curve. */
const STOPS = 8;

const SHADE = /* glsl */ `
  uniform vec4 box, color; // The box's middle, and half its size.
  uniform float start;

  vec4 shade(vec2 p) {
    vec2 away = abs(p - box.xy) / box.zw;
    vec4 ink = max(away.x, away.y) > 1. ? vec4(0) : color * smoothstep(start, 1., length(away) / sqrt(2.));
    return ink + (1. - ink.a) * layerAt(p);
  }
`;

const kind: FilterKind<VignetteFilter> = {
  name: 'vignette',
  fields: {
    amount: { usual: 0.6, limits: SHARE },
    size: { usual: 0.4, limits: SHARE },
    color: { usual: 0x000000 },
  },
  worksOffScreen: true,
  webgl({ amount, size, color }, content, run) {
    const uniforms = {
      box: centreOf(run),
      start: Math.min(size, LATEST),
      color: premultiplied(color, amount),
    };
    return { glsl: SHADE, layer: content, uniforms };
  },
  canvas({ amount, size, color }, content, run) {
    const [x, y, halfWidth, halfHeight] = centreOf(run);
    const { context } = content;
    const gradient = context.createRadialGradient(
      0,
      0,
      Math.SQRT2 * Math.min(size, LATEST),
      0,
      0,
      Math.SQRT2,
    );
    for (let i = 0; i <= STOPS; i++) {
      const t = i / STOPS;
      const opacity = t * t * (3 - 2 * t) * (255 - (color >>> 24));
      gradient.addColorStop(t, packedToCss((color & 0xffffff) | ((255 - Math.round(opacity)) << 24)));
    }
    context.transform(halfWidth, 0, 0, halfHeight, x, y);
    context.globalAlpha = amount;
    context.fillStyle = gradient;
    context.fillRect(-1, -1, 2, 2);
    return content;
  },
};

/** Shades the box towards its corners, where its opacity is `amount`, by default 0.6. */
export function vignette(options: Partial<VignetteFilter> = {}): VignetteFilter {
  return makeFilter(kind, options);
}
