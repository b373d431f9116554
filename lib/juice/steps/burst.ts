import type { ParticleOptions } from '../../effects/particle-flight.js';
import { readFlight } from '../../effects/particle-flight.js';
import { type ParticlePreset, PRESET_NAMES, presetOf } from '../../effects/particle-presets.js';
import type { Play, Step } from '../core/step.js';
import { roundChip, showSwarm, squareChip } from './particles.js';

const MOST_PARTICLES = 2000;
/** The presets are made for a thing of this many pixels. */
const PRESET_SIZE = 40;

/** Throws particles from the play's centre. `where` names the call in errors. */
export function throwBurst(where: string, play: Play, options: ParticleOptions, share = 1): void {
  const flight = readFlight(where, options);
  const [fewest, most] = flight.count.map((count) => Math.min(count * share, MOST_PARTICLES));
  const stamp = options.shape === 'square' ? squareChip : roundChip;
  showSwarm(play, { ...flight, count: [fewest, most] }, { x: play.x, y: play.y, w: 0, h: 0 }, stamp);
}

/** One of the particle presets, from the thing's centre and sized to it. */
export const burst: Step<{ name: ParticlePreset; amount: number; scale: number; color?: number }> = {
  name: 'burst',
  fields: {
    name: { type: 'name', choices: PRESET_NAMES },
    amount: { usual: 1, min: 0, max: 10, unit: 'factor on its count' },
    scale: { usual: 1, min: 0, max: 20, unit: 'factor on its size' },
    color: { type: 'color' },
  },
  sweep: 9,
  run({ name, amount, scale, color }, play) {
    const tint = color === undefined ? {} : { color, endColor: undefined };
    const options = {
      ...presetOf(name),
      ...tint,
      scale: (scale * play.size * Math.sqrt(play.force)) / PRESET_SIZE,
    };
    throwBurst('burst', play, options, amount * play.force * play.intensity * play.allowed.density);
  },
};
