import { Sound, synth } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { decibels, during, energy, loudness, peak, pitch, powerAt } from './samples.js';

// biome-ignore format: a table
const SECONDS = {
  hit: 0.09, explode: 0.9, shoot: 0.16, coin: 0.4, jump: 0.22, land: 0.15, hurt: 0.34, powerUp: 0.75, click: 0.035, bounce: 0.2,
  appear: 0.14, vanish: 0.2, select: 0.08, score: 0.26, clear: 0.22, wrong: 0.3, heal: 0.5, win: 1.1,
};
const RATES = [8000, 22050, 44100, 96000];
const WAVES = ['sine', 'triangle', 'square', 'saw'];
const steady = (sound, options = {}) => synth({ duration: 0.2, hold: 0.2, ...sound }, options);

/** It starts and ends at silence, gently, and is centred on zero. */
function expectClean(samples, rate) {
  const edge = Math.ceil(0.0001 * rate);
  expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).to.equal(0);
  expect(peak(samples.subarray(0, edge))).to.be.at.most(0.1 * peak(samples));
  expect(peak(samples.subarray(-edge))).to.be.at.most(0.01 * peak(samples));
  expect(samples.reduce((sum, sample) => sum + sample) / samples.length).to.be.closeTo(0, 1e-6);
}

describe('synth', () => {
  for (const [name, seconds] of Object.entries(SECONDS)) {
    it(`makes ${name} clean, as long and as loud at any sample rate, and with any seed`, () => {
      const usual = loudness(synth(name));
      for (const sampleRate of RATES) {
        expect(synth(name, { sampleRate }).length).to.equal(Math.round(seconds * sampleRate));
        for (const seed of [undefined, 1, 'boss']) {
          const samples = synth(name, { seed, sampleRate });
          expectClean(samples, sampleRate);
          expect(samples.length / sampleRate).to.be.closeTo(seconds, 0.101 * seconds);
          expect(peak(samples)).to.be.within(0.1, 0.81);
          expect(loudness(samples, sampleRate)).to.be.closeTo(usual, 4);
        }
      }
    });
  }

  it('balances the presets: what is heard often is quiet, and ten hits a second never overlap', () => {
    const levels = Object.fromEntries(Object.keys(SECONDS).map((name) => [name, loudness(synth(name))]));
    for (const name of ['hit', 'shoot', 'land', 'coin', 'jump', 'bounce'])
      expect(levels[name], name).to.be.within(-24, -19);
    for (const name of ['hurt', 'powerUp', 'explode']) expect(levels[name], name).to.be.within(-19, -12);
    for (const name of ['appear', 'vanish', 'select', 'score', 'clear', 'wrong', 'heal', 'win'])
      expect(levels[name], name).to.be.within(-27, -15);
    expect(levels.click).to.be.within(-31, -25);
    for (let seed = 0; seed < 20; seed++) expect(synth('hit', { seed }).length).to.be.below(4410);
  });

  it('makes each tuneful preset rise or fall as its name says', () => {
    const rise = (name) => {
      const [samples, seconds] = [synth(name), SECONDS[name]];
      return pitch(during(samples, 0.6 * seconds, 0.8 * seconds)) / pitch(during(samples, 0, 0.14 * seconds));
    };
    expect(rise('coin')).to.be.closeTo(1.5, 0.03);
    for (const name of ['jump', 'bounce', 'powerUp']) expect(rise(name), name).to.be.above(1.7);
    for (const name of ['shoot', 'hurt']) expect(rise(name), name).to.be.below(0.5);
  });

  it('repeats itself, and a seed moves a preset by up to two semitones', () => {
    expect(synth('hit')).to.eql(synth('hit'));
    expect(synth('hit', { seed: 'a' })).to.eql(synth('hit', { seed: 'a' }));
    expect(synth('hit', { seed: 'a' })).to.not.eql(synth('hit', { seed: 'b' }));
    const semitones = [0, 1, 2, 3, 4, 5].map(
      (seed) => 12 * Math.log2(pitch(during(synth('coin', { seed }), 0, 0.05)) / 1046.5),
    );
    expect(peak(semitones)).to.be.below(2.1);
    expect(Math.max(...semitones) - Math.min(...semitones)).to.be.above(1);
  });

  it("lets a seed change only the noise of one's own sound", () => {
    expect(synth({}, { seed: 1 })).to.eql(synth({}, { seed: 2 }));
    expect(synth({ noise: 1 }, { seed: 1 })).to.not.eql(synth({ noise: 1 }, { seed: 2 }));
  });

  it('plays each wave at its pitch, at any sample rate', () => {
    for (const [i, wave] of WAVES.entries()) {
      const sampleRate = RATES[i];
      expect(
        pitch(steady({ wave, frequency: 330, duration: 0.05, hold: 0.05 }, { sampleRate }), sampleRate),
      ).to.be.closeTo(330, 3);
    }
  });

  it('gives each wave its own harmonics, and no aliases', () => {
    const thirds = { triangle: 1 / 9, square: 1 / 3, saw: 1 / 3 };
    for (const [wave, third] of Object.entries(thirds)) {
      const samples = steady({ wave, frequency: 2500 });
      const level = (hertz) => decibels(powerAt(samples, hertz) / powerAt(samples, 2500));
      expect(level(7500)).to.be.closeTo(decibels(third ** 2), 0.2);
      expect(level(5000) > -7).to.equal(wave === 'saw');
      for (let n = 9; n < 18; n++) expect(level(44100 - 2500 * n), `harmonic ${n}`).to.be.below(-80);
    }
  });

  it('sweeps to the end pitch in the time given, and steps through notes', () => {
    const swept = steady({ frequency: 1000, endFrequency: 250, sweep: 0.1 });
    expect(pitch(during(swept, 0, 0.01))).to.be.within(800, 1000);
    expect(pitch(during(swept, 0.1, 0.2))).to.be.closeTo(250, 3);
    const tune = steady({ notes: [0, 12, -12], every: 0.05 });
    expect(pitch(during(tune, 0.05, 0.1))).to.be.closeTo(880, 9);
    expect(pitch(during(tune, 0.1, 0.2))).to.be.closeTo(220, 3);
  });

  it('filters by 3 dB at the cutoff and 12 dB an octave beyond, and sweeps the filter', () => {
    const samples = steady({ wave: 'saw', frequency: 100, cutoff: 5000, endCutoff: 500, sweep: 0.05 });
    const loss = (n, part) => decibels((n * n * powerAt(part, 100 * n)) / powerAt(part, 100));
    expect(loss(5, during(samples, 0, 0.03))).to.be.closeTo(0, 1);
    expect(loss(5, during(samples, 0.1, 0.19))).to.be.closeTo(-3, 0.2);
    expect(loss(20, during(samples, 0.1, 0.19))).to.be.closeTo(-24, 0.5);
  });

  it('swells, holds and dies away', () => {
    const samples = synth({ frequency: 2000, attack: 0.1, hold: 0.1, duration: 0.4, volume: 1 });
    const level = (at) => peak(during(samples, at, at + 0.001));
    expect(level(0.05)).to.be.closeTo(0.5, 0.03);
    expect([level(0.1), level(0.19)].map((each) => +each.toFixed(1))).to.eql([1, 1]);
    expect(level(0.3)).to.be.within(0.05, 0.2);
  });

  it('makes any sound clean, and as loud as asked', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const [tone, cutoff, brief] = [between(20, 3500), between(20, 20000), between(0, 0.01)];
    // biome-ignore format: a table
    const sounds = fc.record({
      wave: fc.constantFrom(...WAVES), frequency: tone, endFrequency: tone, noise: between(0, 1), cutoff, endCutoff: cutoff,
      duration: between(0.01, 0.05), attack: brief, hold: brief, volume: between(0.01, 1),
    });
    fc.assert(
      fc.property(sounds, fc.constantFrom(...RATES), (sound, sampleRate) => {
        const samples = synth(sound, { sampleRate });
        expectClean(samples, sampleRate);
        expect(peak(samples)).to.be.closeTo(sound.volume, 1e-6);
      }),
    );
  });

  it('is silent for a note that is too high for the sample rate', () => {
    expect(energy(synth({ frequency: 3000, notes: [12] }, { sampleRate: 8000 }))).to.equal(0);
  });

  it('names what is wrong, and suggests what was meant', () => {
    expect(() => synth('explosion')).to.throw(RangeError, /"explosion".*"explode"/);
    expect(() => synth('toString')).to.throw(RangeError, 'synth: sound');
    expect(() => synth({ frequncy: 200 })).to.throw(/"frequncy".*"frequency"/);
    expect(() => synth({ wave: 'sawtooth' })).to.throw(/"sawtooth".*"saw"/);
    expect(() => synth({ duration: 300 })).to.throw(RangeError, 'synth: duration is 300');
    expect(() => synth('hit', { rate: 8000 })).to.throw('"rate"');
  });

  it('gives samples that a Sound takes', () => {
    const sound = new Sound();
    expect(sound.has('hit')).to.equal(false);
    sound.add('hit', synth('hit'));
    expect(sound.has('hit')).to.equal(true);
  });
});
