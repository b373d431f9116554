// Measures of mono samples.

export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
export const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
export const decibels = (powerRatio) => 10 * Math.log10(powerRatio);

export function during(samples, from, to, rate = 44100) {
  return samples.subarray(Math.round(from * rate), Math.round(to * rate));
}

/** The power at one frequency, through a Hann window. */
export function powerAt(samples, hertz, rate = 44100) {
  let real = 0;
  let imaginary = 0;
  for (let i = 0; i < samples.length; i++) {
    const windowed = samples[i] * Math.sin((Math.PI * i) / samples.length) ** 2;
    real += windowed * Math.cos((2 * Math.PI * hertz * i) / rate);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * i) / rate);
  }
  return (real ** 2 + imaginary ** 2) / samples.length ** 2;
}

/** The strongest frequency from 40 to 3,000 Hz, to within 1%. */
export function pitch(samples, rate = 44100) {
  const candidates = Array.from({ length: 435 }, (_, i) => 40 * 1.01 ** i);
  const powers = candidates.map((hertz) => powerAt(samples, hertz, rate));
  return candidates[powers.indexOf(Math.max(...powers))];
}

/** The level of the first 0.2 s, about as long as the ear sums over, in decibels of full scale. */
export function loudness(samples, rate = 44100) {
  return decibels(energy(during(samples, 0, 0.2, rate)) / (0.2 * rate));
}
