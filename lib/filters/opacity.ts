// Sums on the opacity of layers, whose colours do not count. Canvas2D has no subtraction and no maximum of alpha,
// but it can invert, and its addition stops at opaque: a − b, stopping at 0, is 1 − ((1 − a) + b).
import type { CanvasLayer } from '../layers/canvas-layer.js';
import type { WebGLLayer } from '../layers/webgl-layer.js';
import { blankLike, type CanvasRun, type WebGLRun } from './run.js';

/** One round of growing a shape: each pixel goes `weight` of the way to the most opaque of those at the offsets. */
export interface Growth {
  offsets: number[][];
  weight: number;
}

const GROW = /* glsl */ `
  uniform vec2 offsets[8];
  uniform int count;
  uniform float weight;

  vec4 shade(vec2 p) {
    float own = layerAt(p).a, most = own;
    for (int i = 0; i < count; i++) most = max(most, layerAt(p + offsets[i]).a);
    return vec4(mix(own, most, weight));
  }
`;

/** Offsets to the four sides, and to the four corners unless `corner` is 0. */
export function ring(side: number, corner: number): number[][] {
  const turns = (x: number, y: number): number[][] => [
    [x, y],
    [-y, x],
    [-x, -y],
    [y, -x],
  ];
  return corner ? [...turns(side, 0), ...turns(corner, corner)] : turns(side, 0);
}

export function growOnWebGL(shape: WebGLLayer, { offsets, weight }: Growth, { gpu }: WebGLRun): WebGLLayer {
  const uniforms = { offsets: offsets.flat(), count: offsets.length, weight };
  const grown = gpu.pool.take(shape.area, shape.width, shape.height);
  return gpu.render({ glsl: GROW, layer: shape, uniforms }, grown);
}

/** The result is a new layer. */
export function growOnCanvas(shape: CanvasLayer, { offsets, weight }: Growth, run: CanvasRun): CanvasLayer {
  const grown = blankLike(shape, run).stamp(shape);
  // The greater of two is the second, and what the first has over that.
  for (const [x, y] of offsets)
    subtract(grown, shape, '#000', x, y).stamp(shape, { x, y, operation: 'lighter' });
  if (weight < 1) subtract(grown, shape, `rgb(0 0 0 / ${weight})`).stamp(shape, { operation: 'lighter' });
  return grown;
}

/** Takes the opacity of `other`, moved by x and y, from a layer's, stopping at clear, and paints what is left in a colour. */
export function subtract(layer: CanvasLayer, other: CanvasLayer, color: string, x = 0, y = 0): CanvasLayer {
  return layer.fill('#000', 'xor').stamp(other, { x, y, operation: 'lighter' }).fill(color, 'source-out');
}

/** Multiplies a layer's opacity by a factor of 1 or more, up to opaque. */
export function strengthen(layer: CanvasLayer, factor: number): CanvasLayer {
  // Adding a layer to itself doubles it, and adding a share of it does the rest.
  for (let left = factor; left > 1; left /= 2) {
    layer.stamp(layer, { alpha: Math.min(left - 1, 1), operation: 'lighter' });
  }
  return layer;
}
