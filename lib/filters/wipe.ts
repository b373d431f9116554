import { type Color, packedToCss } from '../math/color.js';
import type { Filter } from './filter.js';
import { type FilterKind, makeFilter, premultiplied, SHARE, SIGNED } from './kind.js';
import { centreOf, type Setting } from './run.js';

/** The fields of `wipe`. */
export interface WipeFilter extends Filter {
  /** The way that it travels, in radians. The default, 0, is to the right. */
  angle: number;
  /** How many bars sweep over, each a little behind the last. The default is 12, and 1 gives a straight edge. */
  bars: number;
  /** What they leave. The default is `'#0000'`, which shows whatever was drawn before. */
  color: Color;
}

/** How far the last bar trails the first, as a share of the way across. */
const TRAIL = 0.4;
/** The outer bars reach this many pixels outside the box, over whatever an earlier filter has spilled there. */
const BEYOND = 4096;

const SWEEP = /* glsl */ `
  uniform vec2 corner, way;
  uniform float bars, breadth, front, lag;
  uniform vec4 color;

  vec4 shade(vec2 p) {
    vec2 at = (p - corner) * mat2(way, -way.y, way.x);
    float end = floor(front - clamp(floor(at.y / breadth), 0., bars - 1.) * lag + .5);
    return mix(layerAt(p), color, end > 0. ? clamp(end - at.x + .5, 0., 1.) : 0.);
  }
`;

interface Sweep {
  /** Where the first bar starts, and the unit vector along it. */
  corner: number[];
  way: number[];
  bars: number;
  /** Of one bar. */
  breadth: number;
  /** How far the first bar has got, and how far each is behind the one before. */
  front: number;
  lag: number;
}

function sweepOf({ amount, angle, bars: asked }: WipeFilter, setting: Setting): Sweep {
  const [x, y, halfWidth, halfHeight] = centreOf(setting);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // Half the size of the turned rectangle that holds the box.
  const along = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
  const across = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos);
  const bars = Math.round(asked);
  const lag = (TRAIL * 2 * along) / bars;
  return {
    corner: [x - along * cos + across * sin, y - along * sin - across * cos].map(Math.round),
    way: [cos, sin],
    bars,
    breadth: Math.ceil((2 * across) / bars - 1e-6),
    front: amount * (2 * along + (bars - 1) * lag) + (amount < 1 ? 0 : BEYOND),
    lag,
  };
}

const kind: FilterKind<WipeFilter> = {
  name: 'wipe',
  fields: {
    amount: { usual: 0.5, limits: SHARE },
    angle: { usual: 0, limits: SIGNED },
    bars: { usual: 12, limits: [1, 256] },
    color: { usual: '#0000' },
  },
  worksOffScreen: true,
  webgl(filter, content, run) {
    return {
      glsl: SWEEP,
      layer: content,
      uniforms: { ...sweepOf(filter, run), color: premultiplied(filter.color, 1) },
    };
  },
  canvas(filter, content, run) {
    const {
      corner: [x, y],
      way: [cos, sin],
      bars,
      breadth,
      front,
      lag,
    } = sweepOf(filter, run);
    const { context } = content;
    context.transform(cos, sin, -sin, cos, x, y);
    context.beginPath();
    // One outline for all the bars, so that no seam shows between them.
    context.moveTo(-BEYOND, -BEYOND);
    for (let bar = 0; bar < bars; bar++) {
      const end = Math.round(front - bar * lag);
      const reached = end > 0 ? end : -BEYOND;
      context.lineTo(reached, bar ? bar * breadth : -BEYOND);
      context.lineTo(reached, (bar + 1) * breadth + (bar < bars - 1 ? 0 : BEYOND));
    }
    context.lineTo(-BEYOND, bars * breadth + BEYOND);
    for (const [operation, color] of [
      ['destination-out', 0],
      ['lighter', filter.color],
    ] as const) {
      context.globalCompositeOperation = operation;
      context.fillStyle = packedToCss(color);
      context.fill();
    }
    return content;
  },
};

/** Sweeps the content away, from none at an `amount` of 0 to all at 1. The default is half way. */
export function wipe(options: Partial<WipeFilter> = {}): WipeFilter {
  return makeFilter(kind, options);
}
