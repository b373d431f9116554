import { reject } from '../math/check.js';
import type { ParticleOptions } from './particle-flight.js';

/** Quick streaks in the colours of fire, saturated enough to show on white as well as on black. */
export const sparks: Readonly<ParticleOptions> = {
  count: 26,
  shape: 'streak',
  speed: [160, 820],
  life: [0.25, 0.6],
  drag: 5.5,
  gravity: 520,
  radius: 4,
  size: [3.5, 6.5],
  endSize: 0,
  color: [0xffc21a, 0xffc21a, 0xff9210, 0xff5a2b],
  endColor: 0xff2e63,
  endAlpha: 1,
};

/** Grey puffs that swell, rise and fade. */
export const smoke: Readonly<ParticleOptions> = {
  count: 14,
  speed: [20, 120],
  life: [0.6, 1.3],
  drag: 3,
  gravity: -170,
  radius: 10,
  size: [10, 22],
  endSize: [30, 58],
  color: [0x8a8799, 0xa3a0b0, 0xbdbac7],
  alpha: 0.45,
};

/** Bright paper, thrown up, that flutters down. */
export const confetti: Readonly<ParticleOptions> = {
  count: 60,
  shape: 'square',
  speed: [220, 820],
  spread: 1.5,
  life: [1.2, 2.2],
  drag: 3,
  gravity: 380,
  spin: [-9, 9],
  flutter: true,
  size: [7, 12],
  color: [0xff4d8d, 0xff8a2b, 0xffc81f, 0x2fd69b, 0x3da5ff, 0xa970ff],
};

/** Heavy chips that jump, spin and fall. */
export const debris: Readonly<ParticleOptions> = {
  count: 16,
  shape: 'square',
  speed: [160, 460],
  spread: 2.4,
  life: [0.5, 0.9],
  drag: 0.6,
  gravity: 1300,
  spin: [-14, 14],
  radius: 8,
  size: [6, 15],
  endSize: 0,
  color: [0xc98f5a, 0xa66a45, 0x7d5a4f],
  endAlpha: 1,
};

/** The name of a preset. */
export type ParticlePreset = 'sparks' | 'smoke' | 'confetti' | 'debris';

const PRESETS = { sparks, smoke, confetti, debris };

/** @internal */
export const PRESET_NAMES = /* @__PURE__ */ Object.keys(PRESETS);

/** @internal The preset of a name, or the options themselves. */
export function presetOf(
  options: ParticlePreset | ParticleOptions,
  where = 'Particles.burst',
): ParticleOptions {
  if (typeof options === 'object' && options) return options;
  if (Object.hasOwn(PRESETS, options)) return PRESETS[options];
  return reject(`${where}: options`, options, `an object or one of ${PRESET_NAMES.join(', ')}`, 'string');
}
