// A coloured silhouette behind the content, which is all that a shadow, a glow and an outline are.
//
// A pixel may be half opaque because an edge crosses it, or because its thing is fading. The silhouette must fill
// the rest of the first, or a seam shows, and none of the second, or the thing takes its colour. What tells them
// apart is the opacity of the thing's body: the most that there is close by.
import type { CanvasLayer } from '../layers/canvas-layer.js';
import type { Shading } from '../layers/shading.js';
import { COPY } from '../layers/webgl-compositor.js';
import type { WebGLLayer } from '../layers/webgl-layer.js';
import { type Packed, packedToCss } from '../math/color.js';
import { halfOf } from './blur.js';
import { premultiplied } from './kind.js';
import { type Growth, growOnCanvas, growOnWebGL, ring, strengthen, subtract } from './opacity.js';
import { blankLike, type CanvasRun, type WebGLRun } from './run.js';

export interface Backing {
  color: Packed;
  amount: number;
  /** In pixels. */
  offset?: number[];
  /** Multiplies a soft silhouette's opacity, up to opaque. */
  strength?: number;
  /** Whether the silhouette is blurred. A sharp one is as opaque as the body, which then need not be found. */
  isSoft?: boolean;
}

/** The body is found at half the sharpness, where an edge is four pixels wide. */
const toBody = (): Growth => ({ offsets: ring(4, 0), weight: 1 });

/** A blur on Canvas2D is rounded at each step, which can make a faint one this many times too dense. */
const BLUR_ERROR = 1.2;

/**
 * A shading reads only two layers, so this puts the silhouette's opacity in the red of one, and the body's in its
 * green.
 */
const PAIR = /* glsl */ `
  uniform vec2 offset;

  vec4 shade(vec2 p) {
    return vec4(layerAt(p - offset).a, otherLayerAt(p).a, 0, 0);
  }
`;

const BEHIND_SOFT = /* glsl */ `
  uniform vec4 color;
  uniform float strength;

  vec4 shade(vec2 p) {
    vec4 content = layerAt(p), pair = otherLayerAt(p);
    float uncovered = (1. - content.a) * min(strength * pair.r, 1.);
    // What would show through the body, less the share of this pixel that lies outside it.
    float faded = strength * max(content.a * (1. - pair.g) - (pair.g - content.a), 0.);
    return content + color * max(uncovered - faded, 0.);
  }
`;

const BEHIND_SHARP = /* glsl */ `
  uniform vec4 color;
  uniform vec2 offset;

  vec4 shade(vec2 p) {
    vec4 content = layerAt(p);
    return content + color * max(otherLayerAt(p - offset).a - content.a, 0.);
  }
`;

export function backOnWebGL(
  content: WebGLLayer,
  shape: WebGLLayer,
  backing: Backing,
  run: WebGLRun,
): Shading {
  const { amount, offset = [0, 0], strength = 1, isSoft } = backing;
  const { gpu } = run;
  const color = premultiplied(backing.color, amount);
  if (!isSoft) return { glsl: BEHIND_SHARP, layer: content, otherLayer: shape, uniforms: { color, offset } };
  const half = gpu.render({ glsl: COPY, layer: content }, halfOf(content, gpu.pool));
  const body = growOnWebGL(half, toBody(), run);
  const pair = gpu.render(
    { glsl: PAIR, layer: shape, otherLayer: body, uniforms: { offset } },
    gpu.pool.take(content.area),
  );
  return { glsl: BEHIND_SOFT, layer: content, otherLayer: pair, uniforms: { color, strength } };
}

/** It draws on both layers. */
export function backOnCanvas(
  content: CanvasLayer,
  shape: CanvasLayer,
  backing: Backing,
  run: CanvasRun,
): CanvasLayer {
  const { color, amount, offset: [x, y] = [0, 0], strength = 1, isSoft } = backing;
  const behind = blankLike(content, run).stamp(strengthen(shape, strength), { x, y });
  if (isSoft) behind.stamp(content, { operation: 'destination-out' });
  subtract(behind, isSoft ? fadedOnCanvas(content, strength, run) : content, packedToCss(color));
  return content.stamp(behind, { alpha: amount * Math.min(strength, 1), operation: 'lighter' });
}

/** How much of a thing's own silhouette would show through it because it is translucent: the shader's `faded`. */
function fadedOnCanvas(content: CanvasLayer, strength: number, run: CanvasRun): CanvasLayer {
  const body = growOnCanvas(halfOf(content, run.pool).clear().stamp(content), toBody(), run);
  const faded = blankLike(content, run).stamp(content).stamp(body, { operation: 'destination-out' });
  subtract(faded.stamp(content, { operation: 'lighter' }), body, '#000');
  return strengthen(faded, Math.max(strength, 1) * BLUR_ERROR);
}
