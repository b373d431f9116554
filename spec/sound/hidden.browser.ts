import { expect } from 'chai';
import { Sound } from '../../lib/sound/sound.js';

const RATE = 8000;
const RAMP = Float32Array.from({ length: RATE }, (_, i) => i / RATE / 2);

function setVisibility(state) {
  Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/**
 * Plays `[time, cue]`s on a context that passes for a live one, with a clock that is set by hand. The music is a ramp
 * of one second, so what comes back, for a time, is the place in it that is heard.
 */
async function listen(cues, options = {}) {
  const real = new OfflineAudioContext(2, 3 * RATE, RATE);
  const render = real.startRendering.bind(real);
  const { prototype } = OfflineAudioContext;
  const method = Object.getOwnPropertyDescriptor(prototype, 'startRendering');
  const resumes = [];
  const context = Object.defineProperties(real, {
    state: { value: 'running', writable: true },
    currentTime: { value: 0, writable: true },
    resume: { value: async () => resumes.push(context.currentTime) },
    suspend: { value: async () => {} },
  });
  delete prototype.startRendering;
  let sound;
  try {
    sound = new Sound({ context, ...options });
  } finally {
    Object.defineProperty(prototype, 'startRendering', method);
  }
  sound.add('ramp', RAMP, RATE);
  sound.add('other', RAMP, RATE);
  for (const [time, cue] of cues) {
    context.currentTime = time;
    cue(sound, context);
  }
  const left = (await render()).getChannelData(0);
  sound.dispose();
  return Object.assign((time) => left[time * RATE] * 2 * Math.SQRT2, { resumes });
}

describe('Sound, in a hidden tab', () => {
  afterEach(() => delete document.visibilityState);
  const music = (sound) => sound.music('ramp');
  const hide = () => setVisibility('hidden');
  const show = () => setVisibility('visible');

  it('pauses the music, and carries on from the same place', async () => {
    const heard = await listen([
      [0, music],
      [1.25, hide],
      [2, show],
    ]);
    expect(heard(0.75)).to.be.closeTo(0.75, 0.01);
    expect(heard(1.75)).to.equal(0);
    expect(heard(2.5)).to.be.closeTo(0.75, 0.01);
  });

  it('keeps its place through a second absence', async () => {
    const heard = await listen([
      [0, music],
      [0.25, hide],
      [1, show],
      [1.125, hide],
      [2, show],
    ]);
    expect(heard(2.5)).to.be.closeTo(0.875, 0.01);
  });

  it('ends effects, drops new ones, and plays them again when it is back', async () => {
    const play = (sound) => sound.play('ramp');
    const heard = await listen([
      [0, play],
      [0.25, hide],
      [0.5, play],
      [2, show],
      [2, play],
    ]);
    expect(heard(0.75)).to.equal(0);
    expect(heard(2.5)).to.be.closeTo(0.5, 0.01);
  });

  it('starts the music that was asked for meanwhile, from its beginning', async () => {
    const heard = await listen([
      [0, music],
      [0.25, hide],
      [1, (sound) => sound.music('other')],
      [2, show],
    ]);
    expect(heard(1.5)).to.equal(0);
    expect(heard(2.5)).to.be.closeTo(0.5, 0.01);
  });

  it('stays silent if the music was stopped meanwhile', async () => {
    const heard = await listen([
      [0, music],
      [0.25, hide],
      [1, (sound) => sound.stopMusic()],
      [2, show],
    ]);
    expect(heard(2.5)).to.equal(0);
  });

  const interrupt = (_, context) => {
    context.state = 'interrupted';
    context.dispatchEvent(new Event('statechange'));
  };
  for (const [when, first, second] of [
    ['after', hide, interrupt],
    ['just before', interrupt, hide],
  ]) {
    it(`needs no tap to resume a context that the system stopped ${when} the tab was hidden`, async () => {
      expect(
        (
          await listen([
            [0, music],
            [0.25, first],
            [0.5, second],
            [2, show],
          ])
        ).resumes,
      ).to.eql([2]);
    });
  }

  it('plays on if it is asked to', async () => {
    const heard = await listen(
      [
        [0, music],
        [0.25, hide],
      ],
      { whenHidden: 'play' },
    );
    expect(heard(1.75)).to.be.closeTo(0.75, 0.01);
  });
});
