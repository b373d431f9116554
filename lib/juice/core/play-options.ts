import { checkCallback, checkObject, finite, reject, textOf } from '../../math/check.js';
import { checkFields } from '../../math/spelling.js';
import { checkKey } from './reactions.js';
import { readColor } from './read-color.js';
import type { RecipeOptions } from './step.js';

export const STRONGEST = 10;
/** Each play of a combo is this much stronger than its first, up to the play that is its `CLIMAX`. */
const [COMBO_GAIN, CLIMAX] = [0.35, 10];
/** Up to this strength a play's force is the square root, and beyond it grows only just enough to be seen. */
const [HEAVY, GAIN_BEYOND] = [4, 0.08];

// biome-ignore format: a list
const OPTIONS = ['strength', 'angle', 'color', 'text', 'to', 'box', 'key', 'draw', 'seed', 'combo', 'stagger', 'floor'];

/** Checks the options of a play, and copies them, since steps read them later. */
export function readOptions(given: RecipeOptions): RecipeOptions {
  if (typeof given === 'number') reject('Juice.play: options', given, 'a place as one {x, y}');
  const options = { ...checkFields('Juice.play: options', given, OPTIONS) };
  const { strength = 1, angle = 0, color = 0, text = '', to, key = '', draw } = options;
  const { combo = 1, stagger = 0, floor = 0 } = options;
  options.strength = Math.min(finite('Juice.play: strength', strength, 0), STRONGEST);
  finite('Juice.play: angle', angle);
  finite('Juice.play: combo', combo, 0);
  finite('Juice.play: stagger', stagger, 0, 10);
  finite('Juice.play: floor', floor);
  readColor('Juice.play: color', color);
  checkKey('play', key);
  textOf('Juice.play: text', text);
  checkCallback('Juice.play: draw', draw);
  if (to !== undefined)
    options.to = {
      x: finite('Juice.play: to.x', checkObject('Juice.play: to', to).x),
      y: finite('Juice.play: to.y', to.y),
    };
  return options;
}

/** A play's strength with what its combo adds. */
export function powerOf(strength: number, { combo = 1 }: RecipeOptions): number {
  return Math.min(strength * (1 + COMBO_GAIN * Math.max(Math.min(combo, CLIMAX) - 1, 0)), STRONGEST);
}

/** Strength as it scales a spring, a speed or a length. */
export function forceOf(power: number): number {
  return Math.sqrt(Math.min(power, HEAVY)) + GAIN_BEYOND * Math.max(power - HEAVY, 0);
}
