// The game's sounds and its tune, as samples. All are in C major, so that hits play along with the music.
import { Random } from 'boing2d';

export const RATE = 32_000;

/** The level at `t` seconds into a note. */
type Voice = (t: number) => number;

const wave = (turns: number): number => Math.sin(2 * Math.PI * turns);
/** Semitones above middle C, in hertz. */
const hertz = (note: number): number => 261.63 * 2 ** (note / 12);

/** A struck bar: a sine, with a bright overtone that dies first. */
const chime =
  (note: number, ring: number): Voice =>
  (t) =>
    wave(hertz(note) * t + 0.25 * Math.exp(-30 * t) * wave(3 * hertz(note) * t)) * Math.exp(-t / ring);

/** A sine that glides between two pitches. Its phase is the integral of its frequency. */
const glide =
  (from: number, to: number, rate: number, ring: number): Voice =>
  (t) =>
    wave(to * t + ((from - to) * (1 - Math.exp(-rate * t))) / rate) * Math.exp(-t / ring);

/** Mixes a note in, wrapping round at the end so that a loop has no seam. The ramps prevent clicks. */
function mix(
  samples: Float32Array,
  start: number,
  seconds: number,
  volume: number,
  voice: Voice,
): Float32Array {
  const first = Math.round(start * RATE);
  const count = Math.floor(seconds * RATE);
  for (let i = 0; i < count; i++) {
    samples[(first + i) % samples.length] +=
      volume * Math.min(i / 60, (count - i) / 600, 1) * voice(i / RATE);
  }
  return samples;
}

const silence = (seconds: number): Float32Array => new Float32Array(Math.round(seconds * RATE));
const single = (seconds: number, volume: number, voice: Voice): Float32Array =>
  mix(silence(seconds), 0, seconds, volume, voice);

export function effects(): Record<string, Float32Array> {
  const cleared = silence(1.2);
  for (const [i, note] of [0, 4, 7, 12, 16, 19, 24].entries())
    mix(cleared, 0.07 * i, 0.7, 0.2, chime(note, 0.18));
  return {
    wall: single(0.15, 0.3, glide(420, hertz(-5), 60, 0.035)),
    paddle: single(0.35, 0.45, glide(90, hertz(0), 18, 0.09)),
    brick: single(0.5, 0.3, chime(12, 0.11)),
    life: single(0.8, 0.4, glide(440, 55, 4, 0.25)),
    cleared,
  };
}

/** Four bars that loop: drums, a bouncing bass and a chime melody. */
export function tune(): Float32Array {
  const eighth = 0.24;
  const samples = silence(32 * eighth);
  const random = new Random(1);
  const hiss: Voice = (t) => random.range(-1, 1) * Math.exp(-70 * t);
  const _ = undefined;
  const bars = [
    { root: -12, melody: [7, _, 4, 7, _, 12, 9, 7] },
    { root: -15, melody: [9, _, 4, 9, _, 12, 14, 12] },
    { root: -19, melody: [9, _, 5, 9, 12, _, 9, 5] },
    { root: -17, melody: [7, _, 2, 7, 11, _, 14, _] },
  ];
  bars.forEach(({ root, melody }, bar) => {
    melody.forEach((note, step) => {
      const at = (8 * bar + step + (step % 2) / 6) * eighth;
      if (step % 2) mix(samples, at, 0.06, 0.05, hiss);
      else mix(samples, at, 0.2, step % 4 ? 0.16 : 0.3, step % 4 ? hiss : glide(160, 48, 35, 0.07));
      mix(samples, at, 0.22, 0.2, chime(root + (step % 2 ? 0 : -12), 0.16));
      if (note !== undefined) mix(samples, at, 0.5, 0.12, chime(note, 0.14));
    });
  });
  return samples;
}
