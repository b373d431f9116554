import { finite, reject } from '../math/check.js';
import { checkFields, checkName } from '../math/spelling.js';

/** A sound for `synth`: a wave and some noise, through a filter, under an envelope. */
export interface SynthOptions {
  /** From the purest to the brightest. Default `'sine'`. */
  wave?: 'sine' | 'triangle' | 'square' | 'saw';
  /** The pitch in hertz, from 20 to half the sample rate. Default 440. */
  frequency?: number;
  /** The pitch that it sweeps to. Default: `frequency`. */
  endFrequency?: number;
  /** Seconds that the pitch and the filter take to sweep, fast at first. Default: `duration`. */
  sweep?: number;
  /** Semitones above the pitch, −48..48, played in turn. The last lasts to the end. Default `[0]`. */
  notes?: readonly number[];
  /** Seconds from one of `notes` to the next. Default 0.07. */
  every?: number;
  /** The share of noise, from 0 (only the wave) to 1 (only noise). Default 0. */
  noise?: number;
  /** The filter takes away what is above this many hertz, 20..20,000. Default 20,000. */
  cutoff?: number;
  /** The cutoff that it sweeps to. Default: `cutoff`. */
  endCutoff?: number;
  /** The whole length in seconds, 0.01..10. Default 0.3. */
  duration?: number;
  /** Seconds to swell from silence, 0.001 at the quickest. Default 0.002. */
  attack?: number;
  /** Seconds at full level after that, before it dies away. Default 0. */
  hold?: number;
  /** The size of the largest sample, 0..1. Default 0.5. */
  volume?: number;
}

/** @internal Options that are checked and complete. */
export type Patch = Required<SynthOptions>;

const WAVES = ['sine', 'triangle', 'square', 'saw'] as const;
// biome-ignore format: a list
const FIELDS = [
  'wave', 'frequency', 'endFrequency', 'sweep', 'notes', 'every', 'noise', 'cutoff', 'endCutoff',
  'duration', 'attack', 'hold', 'volume',
];
const LONGEST = 10;

/** @internal Checks a sound's options, and fills in the defaults. */
export function patchOf(options: SynthOptions, sampleRate: number): Patch {
  checkFields('synth: sound', options, FIELDS);
  const { wave = 'sine', frequency = 440, endFrequency = frequency, notes = [0], every = 0.07 } = options;
  const { noise = 0, cutoff = 20000, endCutoff = cutoff } = options;
  const { duration = 0.3, sweep = duration, attack = 0.002, hold = 0, volume = 0.5 } = options;
  if (!Array.isArray(notes) || !notes.length)
    reject('synth: notes', notes, 'an array of one or more semitones');
  return {
    wave: checkName('synth: wave', wave, WAVES),
    frequency: finite('synth: frequency', frequency, 20, sampleRate / 2),
    endFrequency: finite('synth: endFrequency', endFrequency, 20, sampleRate / 2),
    notes: Array.from(notes, (note, i) => finite(`synth: notes[${i}]`, note, -48, 48)),
    every: finite('synth: every', every, 0.001, LONGEST),
    noise: finite('synth: noise', noise, 0, 1),
    cutoff: finite('synth: cutoff', cutoff, 20, 20000),
    endCutoff: finite('synth: endCutoff', endCutoff, 20, 20000),
    duration: finite('synth: duration', duration, 0.01, LONGEST),
    sweep: finite('synth: sweep', sweep, 0.001, LONGEST),
    attack: finite('synth: attack', attack, 0, duration),
    hold: finite('synth: hold', hold, 0, duration),
    volume: finite('synth: volume', volume, 0, 1),
  };
}
