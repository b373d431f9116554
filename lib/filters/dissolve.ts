import { areaOfSize } from '../layers/area.js';
import { SMALLEST_LAYER } from '../layers/layer-pool.js';
import { hash } from '../math/hash.js';
import type { Filter } from './filter.js';
import { type FilterKind, LENGTH, makeFilter, SHARE, SIGNED } from './kind.js';
import type { Setting } from './run.js';

/** The fields of `dissolve`. */
export interface DissolveFilter extends Filter {
  /** The side of a crumb. The default is 3. */
  size: number;
  /** A whole number that picks the order in which they go. The default is 0. */
  seed: number;
}

/** The order of crumbs repeats after this many, each way. It is the side of the pool's smallest layer. */
const TILE = SMALLEST_LAYER;

const CRUMBLE = /* glsl */ `
  uniform vec2 corner;
  uniform float amount, side;
  uniform int seed, tile;

  // The same as hash.ts.
  float hash(int index) {
    uint bits = uint(index) * 0x9e3779b1u ^ uint(seed);
    bits = (bits ^ bits >> 16) * 0x21f0aaadu;
    bits = (bits ^ bits >> 15) * 0x735a2d97u;
    return float(bits >> 8) / 16777216.;
  }

  vec4 shade(vec2 p) {
    ivec2 crumb = ivec2(floor((p - corner) / side)) & tile - 1;
    return hash(crumb.y * tile + crumb.x) < amount ? vec4(0) : layerAt(p);
  }
`;

/** A corner of a crumb, and its side. They start from the box, and so travel with a thing that moves. */
function crumbsOf(size: number, { box, scale }: Setting): number[] {
  const side = Math.max(Math.round(size * scale), 1);
  return [Math.round(box.left) % (TILE * side), Math.round(box.top) % (TILE * side), side];
}

const kind: FilterKind<DissolveFilter> = {
  name: 'dissolve',
  fields: {
    amount: { usual: 0.5, limits: SHARE },
    size: { usual: 3, limits: LENGTH },
    seed: { usual: 0, limits: SIGNED },
  },
  worksOffScreen: true,
  webgl({ amount, size, seed }, content, run) {
    const [x, y, side] = crumbsOf(size, run);
    return {
      glsl: CRUMBLE,
      layer: content,
      uniforms: { amount, corner: [x, y], side, seed: seed | 0, tile: TILE },
    };
  },
  canvas({ amount, size, seed }, content, run) {
    const [x, y, side] = crumbsOf(size, run);
    const { context } = content;
    const tile = run.pool.take(areaOfSize(TILE, TILE)).clear().context;
    const gone = tile.createImageData(TILE, TILE);
    for (let i = 0; i < TILE * TILE; i++) gone.data[4 * i + 3] = hash(seed, i) < amount ? 255 : 0;
    tile.putImageData(gone, 0, 0);
    const pattern = context.createPattern(tile.canvas, 'repeat') as CanvasPattern;
    pattern.setTransform({ a: side, d: side, e: x, f: y });
    context.imageSmoothingEnabled = false;
    return content.fill(pattern, 'destination-out');
  },
};

/** Crumbles the content away. Its `amount` is the share that has gone, by default a half. */
export function dissolve(options: Partial<DissolveFilter> = {}): DissolveFilter {
  return makeFilter(kind, options);
}
