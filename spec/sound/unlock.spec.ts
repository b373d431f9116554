import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';

/** Loads the library and puts a meter in front of the speakers. Each sound is a long, steady level. */
async function setUp() {
  const { Sound } = await import('/lib/index.js');
  const Native = AudioContext;
  const contexts = [];
  let meter;
  globalThis.AudioContext = class extends Native {
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to === this.context.destination) {
      meter = new AnalyserNode(this.context, { fftSize: 32 });
      connect.call(this, meter);
    }
    return connect.call(this, to);
  };
  const level = () => {
    const samples = new Float32Array(32);
    meter?.getFloatTimeDomainData(samples);
    return Math.round(samples[0] * Math.SQRT2 * 100);
  };
  const until = async (isDone) => {
    for (let i = 0; i < 1000 && !isDone(); i++) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  /** The level in hundredths, after it has reached `wanted` and more audio has gone by. */
  const heard = async (wanted) => {
    await until(() => contexts[0]?.state === 'running' && level() === wanted);
    const end = contexts[0].currentTime + 0.1;
    await until(() => contexts[0].currentTime > end);
    return level();
  };
  const make = (options) => {
    globalThis.sound = new Sound(options);
    for (const size of [1, 20]) sound.add(`level${size}`, new Float32Array(480000).fill(size / 100), 8000);
  };
  Object.assign(globalThis, { contexts, heard, make, until });
}

describe('Sound, unlocking', () => {
  let page;
  let session;
  let warnings;
  // Playwright's own evaluate counts as a gesture, and would unlock the page.
  async function read(expression) {
    const reply = await session.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
      userGesture: false,
    });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }
  async function listeners(expression) {
    const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
    return (await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.length;
  }
  const tap = () => page.touchscreen.tap(50, 50);
  const click = () => page.mouse.click(50, 50);
  const press = () => page.keyboard.press('a');

  beforeEach(async () => {
    page = await openPage('/blank.html', { hasTouch: true });
    warnings = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    session = await page.context().newCDPSession(page);
    await read(`(${setUp})()`);
  });
  afterEach(async () => {
    await page.close();
    expect([...page.errors, ...warnings]).to.eql([]);
  });

  it('is tested under an autoplay policy that blocks, and warns', async () => {
    await read('void new AudioContext().resume()');
    await read('new Promise((resolve) => setTimeout(resolve, 300))');
    expect(await read('[navigator.userActivation.hasBeenActive, contexts[0].state]')).to.eql([
      false,
      'suspended',
    ]);
    expect(warnings.splice(0).join()).to.include('AudioContext was not allowed to start');
  });

  it('drops twenty plays before a tap, and plays the one after', async () => {
    await read(`make(); for (let i = 0; i < 20; i++) sound.play('level1')`);
    expect(await read('[contexts.length, sound.locked]')).to.eql([0, true]);
    await tap();
    await read(`sound.play('level20')`);
    expect(await read('heard(20)')).to.equal(20);
    expect(await read('sound.locked')).to.equal(false);
  });

  for (const [type, device, act] of [
    ['pointerdown', 'finger', tap],
    ['click', 'finger', tap],
    ['pointerdown', 'mouse', click],
    ['keydown', 'key', press],
  ]) {
    it(`plays what the first ${type} of a ${device} asks for`, async () => {
      await read(`make(); document.addEventListener('${type}', () => sound.play('level20'))`);
      await act();
      expect(await read('heard(20)')).to.equal(20);
    });
  }

  it('does not play the effect of a long first press late, when the finger lifts', async () => {
    await read(`make(); document.addEventListener('pointerdown', () => sound.play('level20'))`);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 50, y: 50 }] });
    expect(await read('new Promise((resolve) => setTimeout(() => resolve(contexts.length), 550))')).to.equal(
      0,
    );
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await read(`sound.play('level1')`);
    expect(await read('heard(1)')).to.equal(1);
  });

  it('plays when it is made inside the gesture, at the rate asked for', async () => {
    await read(
      `document.addEventListener('click', () => { make({sampleRate: 22050}); sound.play('level20'); })`,
    );
    await click();
    expect(await read('heard(20)')).to.equal(20);
    expect(await read('contexts[0].sampleRate')).to.equal(22050);
  });

  it('is not woken by Escape, a made-up event or a load', async () => {
    await read(`make(); document.body.click(); sound.load('file', 'data:,').catch(() => {})`);
    await page.keyboard.press('Escape');
    expect(await read('contexts.length')).to.equal(0);
  });

  it('starts the music last asked for when it unlocks', async () => {
    await read(`make(); sound.music('level1'); sound.music('level20', {volume: 0.5})`);
    await tap();
    expect(await read('heard(10)')).to.equal(10);
  });

  it('forgets music that was stopped while locked', async () => {
    await read(`make(); sound.music('level20'); sound.stopMusic()`);
    await tap();
    await read(`sound.play('level1')`);
    expect(await read('heard(1)')).to.equal(1);
  });

  it('resumes at a tap after every interruption, with the music and no stale effect', async () => {
    await read(`make(); sound.music('level1')`);
    await tap();
    expect(await read('heard(1)')).to.equal(1);
    for (const state of ['suspended', 'interrupted', 'suspended', 'interrupted']) {
      // Only the system can interrupt a context, so a suspended one is made to say that it was.
      await read(`new Promise((resolve) => {
        const [context] = contexts;
        const real = () => Reflect.get(BaseAudioContext.prototype, 'state', context);
        const get = () => real().replace('suspended', '${state}');
        Object.defineProperty(context, 'state', {get, configurable: true});
        context.addEventListener('statechange', resolve, {once: true});
        context.suspend();
      })`);
      expect(await read(`sound.play('level20'); [sound.locked, contexts[0].state]`)).to.eql([true, state]);
      await tap();
      expect(await read('heard(1)')).to.equal(1);
      await read(`sound.play('level20')`);
      expect(await read('heard(21)')).to.equal(21);
    }
    expect(await read('contexts.length')).to.equal(1);
  });

  it('leaves no listener and closes its own context when disposed', async () => {
    const before = await listeners('window');
    await read('make()');
    expect(await listeners('window')).to.be.above(before);
    await tap();
    await read(`sound.dispose(); sound.dispose(); sound.play('level1'); sound.music('level1')`);
    await tap();
    await read(`until(() => contexts[0].state === 'closed')`);
    expect(await read('contexts.map(({state}) => state)')).to.eql(['closed']);
    expect([await listeners('window'), await listeners('contexts[0]')]).to.eql([before, 0]);
  });

  it('unlocks a context that it is given, and leaves it running when disposed', async () => {
    await click();
    await read(`new AudioContext().suspend().then(() => make({context: contexts[0]}))`);
    await tap();
    await read(`sound.music('level20')`);
    expect(await read('heard(20)')).to.equal(20);
    await read('sound.dispose()');
    await read('new Promise((resolve) => setTimeout(resolve, 100))');
    expect(await read('contexts[0].state')).to.equal('running');
    expect(await listeners('contexts[0]')).to.equal(0);
  });
});
