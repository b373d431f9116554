import { mixPacked, packedToCss, WHITE } from '../math/color.js';
import { blurOnCanvas, blurOnWebGL, blurReach, halfOf } from './blur.js';
import type { Filter } from './filter.js';
import { type FilterKind, GAIN, LENGTH, makeFilter, SHARE } from './kind.js';
import { blankLike } from './run.js';

/** The fields of `bloom`. */
export interface BloomFilter extends Filter {
  /** How far the light spreads. The default is 16. */
  radius: number;
  /** How bright a channel must be to shine, 0..1. The default is 0.5. */
  threshold: number;
  /** Multiplies the light, from 0 to 16. The default is 1.5. */
  strength: number;
}

const BRIGHT = /* glsl */ `
  uniform float threshold;

  vec4 shade(vec2 p) {
    vec4 content = layerAt(p);
    return vec4(content.a * max(content.rgb - threshold, 0.) / max(1. - threshold, .001), 0);
  }
`;

const SHINE = /* glsl */ `
  uniform float gain;

  vec4 shade(vec2 p) {
    vec3 light = min(gain * otherLayerAt(p).rgb, 1.);
    // Light is as opaque as it is bright, and is screened on, so that bright colours keep their hue.
    vec4 lit = vec4(light, max(light.r, max(light.g, light.b))), content = layerAt(p);
    return content + lit - content * lit;
  }
`;

const kind: FilterKind<BloomFilter> = {
  name: 'bloom',
  fields: {
    amount: { usual: 1, limits: SHARE },
    radius: { usual: 16, limits: LENGTH },
    threshold: { usual: 0.5, limits: SHARE },
    strength: { usual: 1.5, limits: GAIN },
  },
  reach: ({ radius }, { scale }) => blurReach(radius * scale) + 2,
  worksOffScreen: true,
  webgl({ amount, radius, threshold, strength }, content, run) {
    const { gpu } = run;
    const bright = gpu.render(
      { glsl: BRIGHT, layer: content, uniforms: { threshold } },
      halfOf(content, gpu.pool),
    );
    const light = blurOnWebGL(bright, radius * run.scale, run);
    return { glsl: SHINE, layer: content, otherLayer: light, uniforms: { gain: amount * strength } };
  },
  canvas({ amount, radius, threshold, strength }, content, run) {
    const half = halfOf(content, run.pool).clear().stamp(content);
    // Over black, `color-burn` by a grey of 1 − threshold is (colour − threshold) / (1 − threshold).
    const bright = blankLike(half, run).fill('#000', 'source-over').stamp(half);
    bright.fill(packedToCss(mixPacked(WHITE, 0, threshold)), 'color-burn');
    bright.stamp(half, { operation: 'destination-in' });
    const blurred = blurOnCanvas(bright, radius * run.scale, run);
    const light = blankLike(blurred, run);
    for (let gain = amount * strength; gain > 0; gain--) {
      light.stamp(blurred, { alpha: Math.min(gain, 1), operation: 'lighter' });
    }
    if (threshold < 1) run.lights.push(light);
    return content;
  },
};

/** Lets whatever is bright shine on what is around it, in its own colours. */
export function bloom(options: Partial<BloomFilter> = {}): BloomFilter {
  return makeFilter(kind, options);
}
