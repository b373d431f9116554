import { reject } from '../math/check.js';
import { Random } from '../math/random.js';
import { checkFields, checkName } from '../math/spelling.js';
import { checkRate } from './clips.js';
import { LowPass, Oscillator } from './signal.js';
import { type Patch, patchOf, type SynthOptions } from './synth-options.js';
import { PRESETS, SYNTH_PRESETS, type SynthPreset, varied } from './synth-presets.js';

export type { SynthOptions, SynthPreset };

/** A swell or a fade that is quicker than this many seconds is heard as a click. */
const QUICKEST_ATTACK = 0.001;
const QUICKEST_FADE = 0.005;
/** The filter's limit, as a share of the sample rate. */
const HIGHEST_CUTOFF = 0.45;

/**
 * Makes a sound, as mono samples for `sound.add`. It needs no Web Audio, and the same arguments give the same samples.
 * They start and end at silence, so they do not click. A `seed` moves a preset by up to two semitones and a tenth of its
 * length, and picks any sound's noise. `sampleRate` is 8,000..192,000 Hz and 44,100 by default; give `add` the same.
 */
export function synth(
  sound: SynthPreset | SynthOptions,
  options: { seed?: number | string; sampleRate?: number } = {},
): ReturnType<Float32Array['slice']> {
  // That type is `Float32Array<ArrayBuffer>`, which Web Audio wants, in a spelling that TypeScript 5.6 and older can read.
  const { seed, sampleRate = 44100 } = checkFields('synth: options', options, ['seed', 'sampleRate']);
  checkRate('synth: sampleRate', sampleRate);
  const random = new Random(seed === undefined ? 0 : seed);
  if (typeof sound === 'string') {
    const patch = patchOf(PRESETS[checkName('synth: sound', sound, SYNTH_PRESETS)], sampleRate);
    return render(seed === undefined ? patch : varied(patch, random), sampleRate, random);
  }
  if (typeof sound !== 'object' || !sound || Array.isArray(sound)) {
    reject('synth: sound', sound, 'the name of a preset, such as "hit", or an object of options');
  }
  return render(patchOf(sound, sampleRate), sampleRate, random);
}

function render(patch: Patch, rate: number, random: Random): Float32Array<ArrayBuffer> {
  const samples = steadySound(patch, rate, random);
  const levels = envelope(patch, samples.length, rate);
  // A short or low sound has more of itself on one side of zero. Taking that off under the envelope keeps the ends at 0.
  const bias = sum(samples.map((sample, i) => sample * levels[i])) / sum(levels);
  const shaped = samples.map((sample, i) => (sample - bias) * levels[i]);
  const peak = shaped.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return shaped.map((sample) => peak && (sample / peak) * patch.volume);
}

/** The wave and the noise, swept and filtered, at full level throughout. */
function steadySound(patch: Patch, rate: number, random: Random): Float32Array<ArrayBuffer> {
  const { notes, noise } = patch;
  const oscillator = new Oscillator(patch.wave);
  const filter = new LowPass();
  const samples = new Float32Array(Math.round(patch.duration * rate));
  for (let i = 0; i < samples.length; i++) {
    const time = i / rate;
    const swept = 1 - Math.max(1 - time / patch.sweep, 0) ** 2;
    const note = notes[Math.min(Math.floor(time / patch.every), notes.length - 1)];
    const frequency = (glide(patch.frequency, patch.endFrequency, swept) * 2 ** (note / 12)) / rate;
    const cutoff = Math.min(glide(patch.cutoff, patch.endCutoff, swept) / rate, HIGHEST_CUTOFF);
    // The filter passes power in proportion to its cutoff. Dividing that out keeps noise about as strong as the wave.
    const hiss = (2 * random.next() - 1) * Math.sqrt(0.7 / cutoff);
    samples[i] = filter.next((1 - noise) * oscillator.next(frequency) + noise * hiss, cutoff);
  }
  return samples;
}

/** Each sample's level: it swells, holds, and dies away as a struck thing does, to exactly 0. */
function envelope({ attack, hold }: Patch, length: number, rate: number): Float32Array {
  const end = (length - 1) / rate;
  const decayAt = Math.min(attack + hold, end - QUICKEST_FADE);
  return new Float32Array(length).map((_, i) => {
    const swelled = Math.min(i / rate / Math.max(attack, QUICKEST_ATTACK), 1);
    const decayed = Math.max((i / rate - decayAt) / (end - decayAt), 0);
    return Math.sin((Math.PI / 2) * swelled) ** 2 * Math.exp(-3 * decayed) * (1 - decayed ** 2) ** 2;
  });
}

/** Between two frequencies, by equal musical steps. */
function glide(from: number, to: number, share: number): number {
  return from * (to / from) ** share;
}

function sum(values: Float32Array): number {
  return values.reduce((total, value) => total + value, 0);
}
