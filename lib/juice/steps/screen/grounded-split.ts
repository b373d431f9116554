// A colour split for a canvas that may be transparent. A fringe has one channel of the content and two of what is
// behind it, so the picture is split as it is seen, on its ground, and that is shown only where the content reaches.
import type { Filter } from '../../../filters/filter.js';
import { type FilterKind, type FilterStep, premultiplied, stepsOf } from '../../../filters/kind.js';
import { rgbSplit } from '../../../filters/rgb-split.js';
import { blankLike } from '../../../filters/run.js';
import type { AnyCanvas } from '../../../graphics/scratch.js';
import { heightOf, widthOf } from '../../../layers/area.js';
import { packedToCss } from '../../../math/color.js';

interface GroundedSplit extends Filter {
  x: number;
  y: number;
  ground: number;
  under: AnyCanvas[];
}

const SPLIT = /* glsl */ `
  uniform vec2 offset;
  uniform vec4 ground;

  vec4 shade(vec2 p) {
    vec4 red = layerAt(p - offset), green = layerAt(p), blue = layerAt(p + offset);
    float alpha = max(green.a, max(red.a, blue.a));
    return vec4(vec3(red.r, green.g, blue.b) + (alpha - vec3(red.a, green.a, blue.a)) * ground.rgb, alpha);
  }
`;

const kind: FilterKind<GroundedSplit> = {
  name: 'rgbSplit',
  fields: {},
  webgl({ x, y, ground }, layer) {
    return { glsl: SPLIT, layer, uniforms: { offset: [x, y], ground: premultiplied(ground, 1) } };
  },
  canvas({ x, y, ground, under }, content, run) {
    const { area } = content;
    const seen = blankLike(content, run).fill(packedToCss(ground), 'source-over');
    for (const canvas of under) seen.context.drawImage(canvas, 0, 0, widthOf(area), heightOf(area));
    const [opaque] = stepsOf('rgbSplit', [rgbSplit({ x, y })]);
    const split = opaque.kind.canvas?.(opaque.values, seen.stamp(content), run) ?? seen;
    // Alpha to the fourth power tells solid content from a wash, which must go on showing what is behind it.
    const solid = blankLike(content, run).stamp(content);
    for (let i = 0; i < 3; i++) solid.stamp(content, { operation: 'destination-in' });
    const reached = seen.clear();
    for (const way of [-1, 0, 1]) reached.stamp(solid, { x: way * x, y: way * y });
    split.stamp(reached, { operation: 'destination-in' });
    return content.stamp(reached, { operation: 'destination-out' }).stamp(split, { operation: 'lighter' });
  },
};

/** Red moves by (x, y) pixels. Behind the content are the canvases `under` it, from the back, on the colour `ground`. */
export function groundedSplit(x: number, y: number, ground: number, under: AnyCanvas[]): FilterStep {
  const values: GroundedSplit = { amount: 1, x, y, ground, under };
  return { kind, values };
}
