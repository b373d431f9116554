import type { Random } from '../math/random.js';
import type { Patch, SynthOptions } from './synth-options.js';

/**
 * The name of a sound that `synth` knows. Those that are heard often are the quietest.
 *
 * | Preset | Sounds like | Preset | Sounds like |
 * |---|---|---|---|
 * | `hit` | A smack, short enough for ten a second | `land` | A soft thud |
 * | `explode` | A crack that sinks to a rumble | `hurt` | A rough, falling buzz |
 * | `shoot` | A falling "pew" | `powerUp` | A climbing chord |
 * | `coin` | Two bright notes | `click` | A dry tick |
 * | `jump` | A hollow rise | `bounce` | A rubbery "boip" |
 * | `appear` | A bubble that rises and pops | `vanish` | A breath that sinks away |
 * | `select` | A soft, wooden tick | `score` | One plucked note, to play a scale on |
 * | `clear` | A short, glassy note | `wrong` | "Uh-uh": two dull notes |
 * | `heal` | A gentle chord that swells | `win` | A fanfare |
 */
// biome-ignore format: a list
export type SynthPreset =
  | 'hit' | 'explode' | 'shoot' | 'coin' | 'jump' | 'land' | 'hurt' | 'powerUp' | 'click' | 'bounce'
  | 'appear' | 'vanish' | 'select' | 'score' | 'clear' | 'wrong' | 'heal' | 'win';

/** @internal The volumes make what is heard often quieter than what is rare, by measured loudness and not by peak. */
// biome-ignore format: a table
export const PRESETS: Record<SynthPreset, SynthOptions> = {
  // A smack that dulls at once, and is over before the next of ten a second.
  hit: {
    wave: 'triangle', frequency: 520, endFrequency: 150, noise: 0.45, cutoff: 5000, endCutoff: 700,
    duration: 0.09, attack: 0.001, hold: 0.008, volume: 0.56,
  },
  // A crack that sinks to a rumble.
  explode: {
    frequency: 130, endFrequency: 38, noise: 0.75, cutoff: 3200, endCutoff: 160,
    duration: 0.9, hold: 0.05, volume: 0.8,
  },
  // "Pew": a steep fall.
  shoot: {
    wave: 'saw', frequency: 1500, endFrequency: 240, noise: 0.08, cutoff: 6000, endCutoff: 1200,
    duration: 0.16, hold: 0.02, volume: 0.28,
  },
  // Two bright notes, a fifth apart.
  coin: {
    wave: 'square', frequency: 1046.5, notes: [0, 7], every: 0.06, cutoff: 5500, endCutoff: 2500,
    duration: 0.4, hold: 0.07, volume: 0.13,
  },
  // A hollow rise.
  jump: {
    wave: 'square', frequency: 200, endFrequency: 640, cutoff: 1400, endCutoff: 2800,
    duration: 0.22, attack: 0.005, hold: 0.07, volume: 0.16,
  },
  // A soft thud, with enough scuff for a phone's speaker to play.
  land: {
    wave: 'triangle', frequency: 170, endFrequency: 60, noise: 0.4, cutoff: 1300, endCutoff: 260,
    duration: 0.15, attack: 0.003, hold: 0.01, volume: 0.56,
  },
  // A rough buzz that stumbles downwards.
  hurt: {
    wave: 'saw', frequency: 340, endFrequency: 150, notes: [0, -5, 0, -6], every: 0.04, noise: 0.25,
    cutoff: 3600, endCutoff: 900, duration: 0.34, hold: 0.1, volume: 0.4,
  },
  // A major chord, climbed for two octaves.
  powerUp: {
    wave: 'square', frequency: 392, notes: [0, 4, 7, 12, 16, 19, 24], every: 0.055, cutoff: 2000, endCutoff: 4500,
    duration: 0.75, attack: 0.005, hold: 0.35, volume: 0.16,
  },
  // A dry tick.
  click: {
    frequency: 1700, endFrequency: 1000, noise: 0.2, cutoff: 5000,
    duration: 0.035, attack: 0.001, hold: 0.002, volume: 0.35,
  },
  // A round, rubbery "boip".
  bounce: {
    wave: 'triangle', frequency: 150, endFrequency: 392, sweep: 0.08, cutoff: 2200,
    duration: 0.2, attack: 0.003, hold: 0.025, volume: 0.36,
  },
  // A bubble that rises and pops.
  appear: {
    frequency: 330, endFrequency: 880, sweep: 0.09, cutoff: 4000,
    duration: 0.14, attack: 0.006, hold: 0.04, volume: 0.24,
  },
  // A breath that sinks away.
  vanish: {
    frequency: 760, endFrequency: 220, noise: 0.45, cutoff: 3000, endCutoff: 600,
    duration: 0.2, attack: 0.012, hold: 0.03, volume: 0.3,
  },
  // A soft, wooden tick with a note in it.
  select: {
    wave: 'triangle', frequency: 784, noise: 0.05, cutoff: 4000, endCutoff: 1500,
    duration: 0.08, attack: 0.001, hold: 0.008, volume: 0.3,
  },
  // One plucked C, steady in pitch, so that a combo can play a scale on it.
  score: {
    wave: 'square', frequency: 523.25, cutoff: 4200, endCutoff: 700, sweep: 0.12,
    duration: 0.26, attack: 0.001, hold: 0.02, volume: 0.2,
  },
  // A short glassy note. A row plays several, each higher than the last.
  clear: {
    wave: 'triangle', frequency: 659.26, notes: [0, 12], every: 0.035, noise: 0.08, cutoff: 7000, endCutoff: 2500,
    duration: 0.22, attack: 0.001, hold: 0.03, volume: 0.26,
  },
  // "Uh-uh": two dull notes, the second a minor third lower.
  wrong: {
    wave: 'square', frequency: 196, notes: [0, -3], every: 0.11, cutoff: 1100, endCutoff: 600,
    duration: 0.3, attack: 0.004, hold: 0.19, volume: 0.15,
  },
  // A gentle, open chord that swells.
  heal: {
    frequency: 523.25, notes: [0, 7, 12, 16], every: 0.075, cutoff: 3000,
    duration: 0.5, attack: 0.04, hold: 0.2, volume: 0.17,
  },
  // A fanfare that ends on a held octave.
  win: {
    wave: 'saw', frequency: 392, notes: [0, 5, 9, 12, 12, 9, 12, 17], every: 0.085, cutoff: 2200, endCutoff: 3800,
    duration: 1.1, attack: 0.005, hold: 0.72, volume: 0.2,
  },
};

/** @internal The presets' names. */
export const SYNTH_PRESETS: readonly SynthPreset[] = /* @__PURE__ */ Object.keys(PRESETS) as SynthPreset[];

/** @internal The same sound, up to two semitones higher or lower, and a little longer or shorter, brighter or duller. */
export function varied(patch: Patch, random: Random): Patch {
  const pitch = 2 ** (random.range(-2, 2) / 12);
  const length = random.range(0.9, 1.1);
  const brightness = random.range(0.8, 1.2);
  return {
    ...patch,
    frequency: patch.frequency * pitch,
    endFrequency: patch.endFrequency * pitch,
    cutoff: patch.cutoff * brightness,
    endCutoff: patch.endCutoff * brightness,
    duration: patch.duration * length,
    sweep: patch.sweep * length,
    every: patch.every * length,
    hold: patch.hold * length,
  };
}
