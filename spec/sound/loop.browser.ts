import { expect } from 'chai';
import { Sound } from '../../lib/sound/sound.js';
import { BARE, TAGGED } from './mp3s.js';

const RATE = 48000;
/** One wave of the tone, in samples. */
const WAVE = RATE / 400;
const peak = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
/** An ID3v2 tag with 200 bytes of nothing in it. */
const ID3 = Uint8Array.of(73, 68, 51, 3, 0, 0, 0, 0, 1, 72, ...new Uint8Array(200));

/** Loops a file for a second. `decode` stands in for the browser's decoder. */
async function looped(parts, decode) {
  const context = new OfflineAudioContext(1, RATE, RATE);
  if (decode) context.decodeAudioData = async () => decode();
  const sound = new Sound({ context });
  await sound.load('theme', URL.createObjectURL(new Blob(parts)));
  sound.music('theme');
  // The music has faded in by then.
  return (await context.startRendering()).getChannelData(0).subarray(0.3 * RATE);
}

function quietestWave(samples) {
  const waves = Array.from({ length: samples.length / WAVE }, (_, i) =>
    samples.subarray(i * WAVE, (i + 1) * WAVE),
  );
  return Math.min(...waves.map(peak));
}

/** What a decoder gives: the loop's 9,600 samples between two silences. The loop's last 1,000 are a rest. */
function decoded(before, after) {
  const buffer = new AudioBuffer({ length: before + 9600 + after, sampleRate: RATE });
  buffer.getChannelData(0).fill(0.5, before, before + 8600);
  return buffer;
}

describe('Sound, looping an MP3', () => {
  for (const [kind, parts] of Object.entries({
    'that states its padding': [TAGGED],
    'that does not': [BARE],
    'that does not, behind an ID3 tag': [ID3, BARE],
  })) {
    it(`leaves no gap in one ${kind}`, async () =>
      expect(quietestWave(await looped(parts))).to.be.above(0.2));
  }

  // At this rate, the file's padding is 1,203 samples before and 482 after, and its first frame is 1,254.
  for (const [decoder, before, after] of [
    ['takes the padding off', 0, 0],
    ['leaves it on', 1203, 482],
    ['takes off only its own delay', 627, 482],
    ['plays the first frame too', 2457, 482],
  ]) {
    it(`keeps the beat and a closing rest, where the decoder ${decoder}`, async () => {
      const samples = await looped([ID3, TAGGED], () => decoded(before, after));
      const beats = [...samples.keys()].filter((i) => samples[i] > 0.2 && samples[i - 1] <= 0.2);
      expect(beats[0] + 0.3 * RATE).to.be.closeTo(2 * 9600, 3);
      expect(beats[2] - beats[0]).to.be.closeTo(2 * 9600, 3);
    });
  }

  it('leaves the silence of any other file alone', async () => {
    const samples = await looped(['RIFF'], () => decoded(1200, 0));
    expect(samples.filter((x) => x < 0.01).length).to.equal(3 * 2200);
  });
});
