// A shockwave for pixel art. Square blocks of the picture move by whole pixels of the game's, so no colour is mixed.
import type { FilterKind, FilterStep } from '../../../filters/kind.js';
import { blankLike } from '../../../filters/run.js';
import type { ShockwaveFilter } from '../../../filters/shockwave.js';

/** In the canvas's pixels. `cell` is the side of the game's pixel, and `block` a multiple of that. */
type BlockWave = Required<ShockwaveFilter> & { cell: number; block: number };

/** Canvas2D copies each block by itself, so a ring has about this many at most. */
const MOST_BLOCKS = 2000;
const BLOCKS_ACROSS = 12;

const SHIFT = /* glsl */ `
  uniform vec2 centre;
  uniform float radius, width, amount, cell, block;

  vec4 shade(vec2 p) {
    vec2 away = (floor(p / block) + .5) * block - centre;
    float far = max(length(away), .001), across = min(abs(far - radius) * 2. / width, 1.);
    float push = min(amount * width / 4. * pow(1. - across * across, 2.), far / 2.);
    return layerAt(p - cell * floor(away / far * push / cell + .5));
  }
`;

const kind: FilterKind<BlockWave> = {
  name: 'shockwave',
  fields: {},
  webgl: ({ x, y, ...ring }, layer) => ({ glsl: SHIFT, layer, uniforms: { centre: [x, y], ...ring } }),
  canvas({ x, y, radius, width, amount, cell, block }, content, run) {
    const bent = blankLike(content, run).stamp(content);
    const { context } = bent;
    const { area } = content;
    const source = content.context.canvas;
    const first = (edge: number): number => block * Math.floor(edge / block);
    for (let top = first(area.top); top < area.bottom; top += block) {
      for (let left = first(area.left); left < area.right; left += block) {
        const [awayX, awayY] = [left + block / 2 - x, top + block / 2 - y];
        const far = Math.sqrt(awayX ** 2 + awayY ** 2);
        const across = (2 * Math.abs(far - radius)) / width;
        if (across >= 1) continue;
        const push = Math.min(((amount * width) / 4) * (1 - across ** 2) ** 2, far / 2);
        const [dx, dy] = [awayX, awayY].map((away) => cell * Math.round((away * push) / far / cell));
        if (!dx && !dy) continue;
        context.clearRect(left, top, block, block);
        const [fromX, fromY] = [left - dx - area.left, top - dy - area.top];
        context.drawImage(source, fromX, fromY, block, block, left, top, block, block);
      }
    }
    return bent;
  },
};

/** `lastRadius` is where the ring will end. The blocks go by that, so that they keep their size. */
export function blockWave(ring: Required<ShockwaveFilter>, cell: number, lastRadius: number): FilterStep {
  const affordable = Math.sqrt((2 * Math.PI * lastRadius * ring.width) / MOST_BLOCKS);
  const block = cell * Math.ceil(Math.max(ring.width / BLOCKS_ACROSS, affordable) / cell);
  const values: BlockWave = { ...ring, cell, block };
  return { kind, values };
}
