import { expect } from 'chai';
import { Sound } from '../../lib/sound/sound.js';

const RATE = 48000;
/** What a centred mono sound puts in each channel. */
const CENTRE = Math.SQRT1_2;
const tone = (hertz, seconds, size = 0.5, rate = 44100) =>
  Float32Array.from({ length: seconds * rate }, (_, i) => size * Math.sin((2 * Math.PI * hertz * i) / rate));
const steady = (size, seconds = 2) => new Float32Array(seconds * 44100).fill(size);
const part = (samples, from, to) => samples.subarray(from * RATE, to * RATE);
const peak = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
const largestJump = (samples) => peak(samples.map((x, i) => x - (samples[i - 1] ?? 0)));

function hertzOf(samples) {
  const rises = [];
  samples.forEach((x, i) => {
    if (x > 0 && samples[i - 1] <= 0) rises.push(i - x / (x - samples[i - 1]));
  });
  return (RATE * (rises.length - 1)) / (rises.at(-1) - rises[0]);
}

/** Renders `[time, (sound) => …]` cues, and returns the left and right channels. */
async function render(seconds, cues, options = {}) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const sound = new Sound({ context, ...options });
  sound.add('beep', tone(400, 0.2));
  sound.add('hum', steady(0.5));
  const done = [];
  for (const [time, cue] of cues) {
    if (time === 0) await cue(sound);
    else {
      const reached = context.suspend(time).then(() => cue(sound));
      done.push(reached.finally(() => context.resume()));
    }
  }
  const [buffer] = await Promise.all([context.startRendering(), ...done]);
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}
const once = (cue, options) => render(0.3, [[0, cue]], options);

function wavUrl(samples) {
  const text = (four) => new Uint32Array(new TextEncoder().encode(four).buffer)[0];
  const size = samples.length * 2;
  const format = [text('fmt '), 16, 0x10001, 44100, 88200, 0x100002];
  const header = Uint32Array.of(text('RIFF'), 36 + size, text('WAVE'), ...format, text('data'), size);
  return URL.createObjectURL(new Blob([header, Int16Array.from(samples, (x) => x * 32767)]));
}

describe('Sound, rendered', () => {
  it('plays at the pitch, volume and pan asked for', async () => {
    const [plain] = await once((sound) => sound.play('beep'));
    // Firefox's resampler rings for a moment after the end.
    expect(hertzOf(part(plain, 0, 0.2))).to.be.closeTo(400, 1);
    expect(peak(part(plain, 0.21, 0.3))).to.be.below(1e-6);
    expect(peak(plain)).to.be.closeTo(0.5 * CENTRE, 0.002);
    const [left, right] = await once((sound) => sound.play('beep', { pitch: 2, volume: 0.5, pan: 1 }));
    expect(hertzOf(part(right, 0, 0.09))).to.be.closeTo(800, 1);
    expect(peak(right)).to.be.closeTo(0.25, 0.002);
    expect(peak(left) + peak(part(right, 0.11, 0.3))).to.be.below(1e-6);
  });

  it('takes an array at its own rate, and a stereo AudioBuffer', async () => {
    const buffer = new AudioBuffer({ length: 8820, numberOfChannels: 2, sampleRate: 44100 });
    buffer.copyToChannel(tone(700, 0.2), 1);
    const [left, right] = await once((sound) => {
      sound.add('list', [...tone(300, 0.2, 0.5, 8000)], 8000);
      sound.add('buffer', buffer);
      sound.play('list', { pan: -1 });
      sound.play('buffer');
    });
    expect(hertzOf(part(left, 0, 0.19))).to.be.closeTo(300, 1);
    expect(hertzOf(part(right, 0, 0.19))).to.be.closeTo(700, 1);
  });

  it('varies the pitch both ways within the spread, the same for one seed', async () => {
    const pitchFor = async (seed) =>
      hertzOf(part((await once((sound) => sound.play('beep', { vary: 0.25 }), { seed }))[0], 0, 0.1));
    const pitches = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(pitchFor));
    expect(Math.min(...pitches)).to.be.within(320, 390);
    expect(Math.max(...pitches)).to.be.within(410, 500);
    expect(await pitchFor(1)).to.equal(pitches[0]);
  });

  it('follows volume and muted without a click', async () => {
    const [left] = await render(1, [
      [0, (sound) => sound.music('hum')],
      [0.4, (sound) => Object.assign(sound, { volume: 0.5 })],
      [0.6, (sound) => Object.assign(sound, { muted: true }).play('hum')],
      [0.8, (sound) => Object.assign(sound, { muted: false })],
    ]);
    [0.5, 0.25, 0, 0.25].forEach((level, i) => {
      expect(left[Math.round((0.39 + 0.2 * i) * RATE)]).to.be.closeTo(level * CENTRE, 1e-3);
    });
    expect(largestJump(left)).to.be.below(0.005);
  });

  it('starts an effect at a volume that was set in silence', async () => {
    const [left] = await render(0.8, [
      [0, (sound) => sound.play('beep')],
      [0.3, (sound) => Object.assign(sound, { volume: 0.1 })],
      [0.5, (sound) => sound.play('hum')],
    ]);
    expect(peak(part(left, 0.4, 0.8))).to.be.closeTo(0.05 * CENTRE, 1e-3);
  });

  it('climbs a scale, stays at its top, and starts again after a pause', async () => {
    const steps = [];
    const times = [0, 0.25, 0.5, 0.75, 1.25, 1.5];
    const cue = (sound) => steps.push(sound.combo('beep', { scale: [0, 7, 12], pause: 0.4 }));
    const [left] = await render(
      1.75,
      times.map((time) => [time, cue]),
    );
    expect(steps).to.eql([0, 1, 2, 2, 0, 1]);
    [400, 599.3, 800, 800, 400, 599.3].forEach((hertz, i) => {
      expect(hertzOf(part(left, times[i] + 0.01, times[i] + 0.09))).to.be.closeTo(hertz, 1);
    });
  });

  it('loops music with no seam, and changes only its volume when asked again', async () => {
    const [left] = await render(2, [
      [0, (sound) => sound.add('loop', tone(100, 0.1, 0.5, RATE), RATE)],
      [0, (sound) => sound.music('loop')],
      [0.505, (sound) => sound.music('loop', { volume: 0.5 })],
      [1.5, (sound) => sound.stopMusic()],
    ]);
    const wanted = tone(100, 0.5, 0.25 * CENTRE, RATE);
    expect(peak(part(left, 1, 1.5).map((x, i) => x - wanted[i]))).to.be.below(1e-3);
    expect(largestJump(left)).to.be.below(0.005);
    expect(peak(part(left, 1.9, 2))).to.be.below(1e-6);
  });

  it('fades from one music to another', async () => {
    const [left] = await render(1, [
      [0, (sound) => sound.add('other', steady(-0.2))],
      [0, (sound) => sound.music('hum')],
      [0.4, (sound) => sound.music('other')],
    ]);
    expect(left.at(-1)).to.be.closeTo(-0.2 * CENTRE, 1e-3);
    expect(largestJump(left)).to.be.below(0.001);
  });

  it('fades out the oldest effect, and never the music, at the voice limit', async () => {
    const start = (size) => (sound) => {
      sound.add(`${size}`, steady(size));
      sound.play(`${size}`);
    };
    const cues = [0.04, 0.02, 0.001].map((size, i) => [0.4 + i / 10, start(size)]);
    const [left] = await render(0.8, [[0, (sound) => sound.music('hum')], ...cues], { voices: 2 });
    expect(left[0.59 * RATE]).to.be.closeTo(0.56 * CENTRE, 1e-4);
    expect(left.at(-1)).to.be.closeTo(0.521 * CENTRE, 1e-4);
    expect(largestJump(part(left, 0.55, 0.8).map((x) => x - 0.56 * CENTRE))).to.be.below(0.002);
  });

  it('plays a hundred copies in one frame louder, but undistorted', async () => {
    const [one] = await once((sound) => sound.play('beep', { pan: -1 }));
    const [many] = await once((sound) => {
      for (let i = 0; i < 100; i++) sound.play('beep', { pan: -1 });
    });
    expect(peak(many.map((x, i) => x - 1.8 * one[i]))).to.be.below(0.002);
  });

  it('keeps a pile of different sounds within full scale', async () => {
    const [left] = await once((sound) => {
      for (let i = 0; i < 16; i++) {
        sound.add(`${i}`, tone(200 + 31 * i, 0.2, 1));
        sound.play(`${i}`);
      }
    });
    expect(peak(left)).to.be.within(0.9, 1);
  });

  it('goes silent when disposed', async () => {
    const [left] = await render(0.4, [
      [0, (sound) => [sound.music('hum'), sound.play('hum')]],
      [0.2, (sound) => [sound.dispose(), sound.play('hum'), sound.music('beep')]],
    ]);
    expect(peak(part(left, 0, 0.2))).to.be.above(0.5);
    expect(peak(part(left, 0.21, 0.4))).to.equal(0);
  });

  it('loads a file, dropping its effects and holding its music meanwhile', async () => {
    const [left, right] = await once(async (sound) => {
      const loading = sound.load('file', wavUrl(tone(500, 0.2)));
      sound.play('file', { pan: 1 });
      sound.music('file');
      await loading;
    });
    expect(hertzOf(part(left, 0.05, 0.3))).to.be.closeTo(500, 1);
    expect(peak(left.map((x, i) => x - right[i]))).to.be.below(1e-6);
  });

  it('keeps what was named last, though an earlier load finishes later', async () => {
    const [left] = await once(async (sound) => {
      const loading = sound.load('late', wavUrl(tone(500, 0.2)));
      sound.add('late', tone(900, 0.2));
      await loading;
      sound.play('late');
    });
    expect(hertzOf(part(left, 0, 0.19))).to.be.closeTo(900, 1);
  });

  it('loads with no context, and says why a file failed', async () => {
    const sound = new Sound();
    const failure = (url) => sound.load('bad', url).catch(({ message }) => message);
    await sound.load('good', wavUrl(tone(500, 0.1)));
    expect(await failure('/missing.wav')).to.match(/"bad" at \/missing.wav .*status 404/);
    expect(await failure('/blank.html')).to.match(/"bad" at \/blank.html is not audio/);
    const revoked = wavUrl([0]);
    URL.revokeObjectURL(revoked);
    expect(await failure(revoked)).to.match(/could not be loaded: .*check the address/);
    expect(() => sound.play('bad')).to.throw(RangeError, 'one of "good", or');
    sound.dispose();
  });
});
