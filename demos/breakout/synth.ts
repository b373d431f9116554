// The game's sounds and its tune, as samples. All are in C major, so that hits play along with the music.
import { type SynthOptions, synth } from 'boing2d';

export const RATE = 32_000;

const make = (sound: SynthOptions): Float32Array => synth(sound, { sampleRate: RATE });
const silence = (seconds: number): Float32Array => new Float32Array(Math.round(seconds * RATE));
/** Semitones above middle C, in hertz. */
const hertz = (note: number): number => 261.63 * 2 ** (note / 12);

/** A struck bar: its bright overtones die first. */
function chime(note: number, duration: number, volume: number): Float32Array {
  const frequency = hertz(note);
  return make({
    wave: 'square',
    frequency,
    cutoff: 6 * frequency,
    endCutoff: frequency,
    sweep: 0.12,
    duration,
    volume,
  });
}

/** Mixes a sound in, wrapping round at the end so that a loop has no seam. */
function mix(samples: Float32Array, start: number, sound: Float32Array): void {
  const first = Math.round(start * RATE);
  for (let i = 0; i < sound.length; i++) samples[(first + i) % samples.length] += sound[i];
}

export function effects(): Record<string, Float32Array> {
  const cleared = silence(1.2);
  for (const [i, note] of [0, 4, 7, 12, 16, 19, 24].entries()) mix(cleared, 0.07 * i, chime(note, 0.7, 0.2));
  return {
    wall: make({ frequency: 420, endFrequency: hertz(-5), sweep: 0.04, duration: 0.15, volume: 0.3 }),
    paddle: make({ frequency: 90, endFrequency: hertz(0), sweep: 0.12, duration: 0.35, volume: 0.45 }),
    brick: chime(12, 0.45, 0.3),
    life: make({ frequency: 440, endFrequency: 55, duration: 0.8, volume: 0.4 }),
    cleared,
  };
}

/** Four bars that loop: drums, a bouncing bass and a chime melody. */
export function tune(): Float32Array {
  const eighth = 0.24;
  const samples = silence(32 * eighth);
  const kick = make({ frequency: 160, endFrequency: 48, sweep: 0.08, duration: 0.25, volume: 0.3 });
  const snare = make({ noise: 1, duration: 0.07, volume: 0.16 });
  const hat = make({ noise: 1, duration: 0.05, volume: 0.05 });
  const drums = [kick, hat, snare, hat];
  const _ = undefined;
  const bars = [
    { root: -12, melody: [7, _, 4, 7, _, 12, 9, 7] },
    { root: -15, melody: [9, _, 4, 9, _, 12, 14, 12] },
    { root: -19, melody: [9, _, 5, 9, 12, _, 9, 5] },
    { root: -17, melody: [7, _, 2, 7, 11, _, 14, _] },
  ];
  bars.forEach(({ root, melody }, bar) => {
    const bass = [chime(root - 12, 0.35, 0.2), chime(root, 0.35, 0.2)];
    melody.forEach((note, step) => {
      const at = (8 * bar + step + (step % 2) / 6) * eighth;
      mix(samples, at, drums[step % 4]);
      mix(samples, at, bass[step % 2]);
      if (note !== undefined) mix(samples, at, chime(note, 0.5, 0.12));
    });
  });
  return samples;
}
