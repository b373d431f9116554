import type { Drawable } from '../graphics/frame.js';
import type { Blend } from '../graphics/pass.js';
import { finite, reject } from '../math/check.js';
import { type Color, packColor, WHITE } from '../math/color.js';
import { checkFields } from '../math/spelling.js';
import type { Flight, Range } from './swarm.js';

/** A number, or `[min, max]` for each particle to pick its own from. */
export type ParticleRange = number | readonly [min: number, max: number];

/** How particles are born, move and look. Lengths are pixels, times seconds and angles radians. */
export interface ParticleOptions {
  /** How many in a burst. Default 20. */
  count?: ParticleRange;
  /** Pixels a second at birth. Default `[60, 240]`. */
  speed?: ParticleRange;
  /** The middle direction, clockwise from the right. The default is up. */
  angle?: number;
  /** The whole width of the fan. The default is a full turn. */
  spread?: number;
  /** Default `[0.4, 0.8]`. */
  life?: ParticleRange;
  /** Pixels a second squared, downwards. Default 0. */
  gravity?: number;
  /** Speed falls by a factor of e every 1/`drag` seconds. Default 0. */
  drag?: number;
  /** Radians a second. A particle that spins starts at a random angle. Default 0. */
  spin?: ParticleRange;
  /** Also turns over as it spins, like paper. */
  flutter?: boolean;
  /** Of the disc in which particles are born. Default 0. */
  radius?: number;
  /** A picture to draw instead of a shape. */
  image?: Drawable;
  /** A streak points along its velocity and lengthens with it. Default `'circle'`. */
  shape?: 'circle' | 'square' | 'streak';
  /** Width at birth. The default is 8, or an image's own. */
  size?: ParticleRange;
  /** Width at death. The default is `size`. Growth is steady, and shrinking comes mostly late in life. */
  endSize?: ParticleRange;
  /** One colour, or a list to pick from. It tints an image. Default white. */
  color?: Color | readonly Color[];
  /** The default is no change. */
  endColor?: Color;
  /** Default 1. */
  alpha?: number;
  /** Default 0. Most of the change comes late in life. */
  endAlpha?: number;
  /** The default is the blend in force at `draw`. */
  blend?: Blend;
  /** Multiplies all lengths, speeds and gravity. Default 1. */
  scale?: number;
}

// biome-ignore format: a list
const OPTIONS = [
  'count', 'speed', 'angle', 'spread', 'life', 'gravity', 'drag', 'spin', 'flutter', 'radius', 'image', 'shape',
  'size', 'endSize', 'color', 'endColor', 'alpha', 'endAlpha', 'blend', 'scale', 'rate',
];

/** @internal Checks options, fills them in and copies them. `where` names the method in errors. */
export function readFlight(where: string, options: ParticleOptions): Flight {
  const number = (name: keyof ParticleOptions, usual: number, min?: number, max?: number): number =>
    finite(`${where}: ${name}`, options[name] ?? usual, min, max);
  const range = (name: keyof ParticleOptions, usual: ParticleRange, min?: number): Range => {
    const value = options[name] ?? usual;
    const ends = Array.isArray(value) ? value : [value, value];
    if (ends.length !== 2) reject(`${where}: ${name}.length`, ends.length, '[min, max]', 'number');
    return [finite(`${where}: ${name}`, ends[0], min), finite(`${where}: ${name}`, ends[1], min)];
  };
  const choice = (name: 'shape' | 'blend', choices: string[]): void => {
    const value = options[name] ?? choices[0];
    if (!choices.includes(value))
      reject(`${where}: ${name}`, value, `one of ${choices.join(', ')}`, 'string');
  };
  checkFields(`${where}: options`, options, OPTIONS);
  choice('shape', ['circle', 'square', 'streak']);
  choice('blend', ['normal', 'add', 'multiply', 'screen']);
  const { shape, endColor } = options;
  const colors = [options.color ?? WHITE].flat().map((color) => packColor(`${where}: color`, color));
  if (!colors.length) reject(`${where}: color.length`, 0, 'at least one colour', 'number');
  const size = range('size', 8, 0);
  return {
    count: range('count', 20, 0),
    speed: range('speed', [60, 240]),
    life: range('life', [0.4, 0.8], 0),
    spin: range('spin', 0),
    size,
    endSize: options.endSize === undefined ? size : range('endSize', 0, 0),
    angle: number('angle', -Math.PI / 2),
    spread: number('spread', 2 * Math.PI, 0),
    gravity: number('gravity', 0),
    drag: number('drag', 0, 0),
    radius: number('radius', 0, 0),
    alpha: number('alpha', 1, 0, 1),
    endAlpha: number('endAlpha', 0, 0, 1),
    scale: number('scale', 1, 0),
    streak: shape === 'streak',
    flutter: !!options.flutter,
    colors,
    endColor: endColor === undefined ? endColor : packColor(`${where}: endColor`, endColor),
  };
}
