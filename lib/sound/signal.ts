// What `synth` is made of, a sample at a time. Frequencies here are in turns a sample: hertz over the sample rate.
import type { Patch } from './synth-options.js';

/** Harmonics fade out between these frequencies. One above a half would fold back as a stray tone. */
const FADE_FROM = 0.4;
const FADE_TO = 0.5;
/** Bounds the work for a low note, at the cost of harmonics that are 40 dB down. */
const MOST_HARMONICS = 100;

/** The size of each wave's `n`th harmonic: its Fourier series. */
const HARMONICS: Record<Patch['wave'], (n: number) => number> = {
  sine: (n) => (n === 1 ? 1 : 0),
  triangle: (n) => (n % 2 ? (n % 4 === 1 ? 1 : -1) / (n * n) : 0),
  square: (n) => (n % 2 ? 1 / n : 0),
  saw: (n) => (n % 2 ? 1 : -1) / n,
};

/** @internal A wave that is summed from the harmonics that the sample rate can hold, so that it does not alias. */
export class Oscillator {
  readonly #sizes: number[];
  #angle = 0;

  constructor(wave: Patch['wave']) {
    const length = wave === 'sine' ? 1 : MOST_HARMONICS;
    this.#sizes = Array.from({ length }, (_, i) => HARMONICS[wave](i + 1));
  }

  next(frequency: number): number {
    // Chebyshev's recurrence: sin (n + 1)a = 2 cos a · sin na − sin (n − 1)a.
    const twiceCos = 2 * Math.cos(this.#angle);
    let sine = Math.sin(this.#angle);
    let previous = 0;
    let sum = 0;
    for (let n = 1; n <= this.#sizes.length && n * frequency < FADE_TO; n++) {
      sum += sine * this.#sizes[n - 1] * Math.min((FADE_TO - n * frequency) / (FADE_TO - FADE_FROM), 1);
      const following = twiceCos * sine - previous;
      previous = sine;
      sine = following;
    }
    this.#angle += 2 * Math.PI * frequency;
    return sum;
  }
}

/** @internal A two-pole Butterworth filter, in the trapezoidal state-variable form, which stays stable as it sweeps. */
export class LowPass {
  #band = 0;
  #low = 0;

  /** `cutoff` must be under a half. */
  next(input: number, cutoff: number): number {
    const gain = Math.tan(Math.PI * cutoff);
    const band = (this.#band + gain * (input - this.#low)) / (1 + gain * (gain + Math.SQRT2));
    const low = this.#low + gain * band;
    this.#band = 2 * band - this.#band;
    this.#low = 2 * low - this.#low;
    return low;
  }
}
