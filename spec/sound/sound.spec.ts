import { expect } from 'chai';
import { Sound } from '../../lib/sound/sound.js';

describe('Sound, without Web Audio', () => {
  const make = () => {
    const sound = new Sound();
    sound.add('hit', [0, 1]);
    sound.add('coin', new Float32Array(4));
    return sound;
  };

  it('takes every call, stays locked, and counts each name’s combo', async () => {
    const sound = make();
    await sound.load('file', 'data:,');
    sound.play('file', { vary: 0.1 });
    sound.music('hit');
    sound.stopMusic();
    const steps = Array.from({ length: 10 }, () => sound.combo('hit', { pause: 1e6 }));
    expect(steps).to.eql([0, 1, 2, 3, 4, 5, 6, 7, 7, 7]);
    expect(sound.combo('coin')).to.equal(0);
    expect(sound.locked).to.equal(true);
    sound.dispose();
  });

  it('lists the known names for an unknown one', () => {
    for (const method of ['play', 'combo', 'music']) {
      expect(() => make()[method]('hti')).to.throw(
        RangeError,
        `${method}: name is "hti"; give one of "hit", "coin"`,
      );
    }
  });

  it('refuses bad arguments by name, before anything changes', async () => {
    const sound = make();
    for (const [call, type, text] of [
      [() => new Sound(null), TypeError, 'options is null'],
      [() => new Sound({ voices: 0 }), RangeError, 'voices is 0'],
      [() => new Sound({ context: {} }), TypeError, 'context is an object'],
      [() => new Sound({ sampleRate: 44.1 }), RangeError, 'sampleRate is 44.1'],
      [() => sound.add('', [0]), RangeError, 'name is ""'],
      [() => sound.add('a', 'a.wav'), TypeError, 'samples is "a.wav"'],
      [() => sound.add('a', new Int16Array(4)), TypeError, 'samples is an object'],
      [() => sound.add('a', []), RangeError, 'samples.length is 0'],
      [() => sound.add('a', [0, NaN]), RangeError, 'samples[1] is NaN'],
      [() => sound.add('a', [0], 0), RangeError, 'sampleRate is 0'],
      [() => sound.play('hit', 0.5), TypeError, 'options is 0.5'],
      [() => sound.play('hit', { volume: -1 }), RangeError, 'volume is -1'],
      [() => sound.play('hit', { pitch: 0 }), RangeError, 'pitch is 0'],
      [() => sound.play('hit', { vary: 2 }), RangeError, 'vary is 2'],
      [() => sound.play('hit', { pan: 'left' }), TypeError, 'pan is "left"'],
      [() => sound.combo('hit', { pause: 0 }), RangeError, 'pause is 0'],
      [() => sound.combo('hit', { scale: [] }), TypeError, 'scale is an object'],
      [() => sound.combo('hit', { scale: [0, NaN] }), RangeError, 'scale[1] is NaN'],
      [() => sound.music('hit', { volume: NaN }), RangeError, 'volume is NaN'],
      [() => Object.assign(sound, { volume: 50 }), RangeError, 'volume is 50'],
      [() => Object.assign(sound, { muted: 'no' }), TypeError, 'muted is "no"'],
    ]) {
      expect(call).to.throw(type, text);
    }
    expect(await sound.load('a', 7).catch(String)).to.include('TypeError: Sound.load: url is 7');
    expect([sound.volume, sound.muted, sound.combo('hit')]).to.eql([1, false, 0]);
    expect(() => sound.play('a')).to.throw(RangeError);
  });
});
