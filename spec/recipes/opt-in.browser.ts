import { Comfort, rumbleSteps, Sound, soundSteps } from 'boing2d';
import { expect } from 'chai';
import { warningsOf } from '../support/warnings.ts';
import { closeGames, openGame, standIn } from './game.ts';
import { only, STOCK } from './stock.ts';

describe('soundSteps', () => {
  afterEach(closeGames);

  /** The loudest sample on the left and on the right. */
  async function heard(start) {
    const context = new OfflineAudioContext(2, 4410, 44100);
    const sound = new Sound({ context });
    const { juice } = openGame();
    start(juice.use(soundSteps(sound)), sound);
    const buffer = await context.startRendering();
    return [0, 1].map((side) => Math.max(...buffer.getChannelData(side).map(Math.abs)));
  }

  it('gives each stock recipe a sound', async () => {
    for (const name of STOCK) {
      expect((await heard((juice) => juice.play(name, { x: 80, y: 60 })))[0], name).to.be.above(0.02);
    }
  });

  it('pans by place', async () => {
    const leaning = async (x) => {
      const [left, right] = await heard((juice) => juice.play('hit', { x, y: 60 }));
      return Math.sign(Math.round(100 * (right - left)));
    };
    expect([await leaning(-500), await leaning(80), await leaning(150)]).to.eql([-1, 0, 1]);
  });

  it("plays the game's own sound before a preset of that name", async () => {
    const peaks = await heard((juice, sound) => [
      sound.add('hit', [0, 0]),
      juice.play('hit', { x: 0, y: 0 }),
    ]);
    expect(peaks).to.eql([0, 0]);
  });

  it('warns once of a name that is neither, and plays the rest', () => {
    const { juice, thing } = openGame();
    const recipe = only({ do: 'sound', name: 'coins' }, { do: 'boing' });
    const warnings = warningsOf(() => juice.use(soundSteps()).play(recipe, thing).play(recipe, thing));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/"coins".*"coin"/);
    expect(juice.animating(thing)).to.equal(true);
  });

  it('listens for a gesture from `use` on, and synthesises nothing in a play', () => {
    const { juice, thing } = openGame();
    const [listened, { sin }] = [[], Math];
    standIn(globalThis, 'addEventListener', (type) => listened.push(type));
    juice.use(soundSteps());
    expect(listened).to.include('pointerdown');
    let sines = 0;
    standIn(Math, 'sin', (angle) => ++sines && sin(angle));
    juice.play(only({ do: 'sound', name: 'explode' }), thing);
    expect(sines).to.be.below(100);
  });

  it("is silent unasked, and disposes of its own Sound but not the game's", () => {
    const { play, dispose } = Sound.prototype;
    const calls = [];
    for (const [name, real] of Object.entries({ play, dispose })) {
      standIn(Sound.prototype, name, function (...args) {
        calls.push(name);
        return real.apply(this, args);
      });
    }
    const games = new Sound({ context: new OfflineAudioContext(1, 128, 44100) });
    const made = [[], [soundSteps()], [soundSteps(games)]].map((packs) => {
      const { juice, thing } = openGame();
      juice
        .use(...packs)
        .play('hit', thing)
        .dispose();
      return calls.splice(0);
    });
    expect(made).to.eql([[], ['play', 'dispose'], ['play']]);
  });
});

describe('rumbleSteps', () => {
  afterEach(closeGames);

  function felt(pads, settings = {}, hasBeenActive = true) {
    const calls = [];
    const playEffect = async (_, { duration, strongMagnitude }) =>
      calls.push(['pad', duration, strongMagnitude]);
    standIn(navigator, 'getGamepads', () => pads({ vibrationActuator: { playEffect } }));
    standIn(navigator, 'vibrate', (duration) => calls.push(['phone', duration]));
    standIn(navigator, 'userActivation', { hasBeenActive });
    const { juice, thing } = openGame('context', settings);
    juice.play('explode', thing);
    juice.use(rumbleSteps()).play(only({ do: 'rumble', amount: 0.5, duration: 0.2 }), thing);
    return calls;
  }

  it('rumbles the gamepad, and not the phone', () => {
    expect(felt((pad) => [null, pad])).to.eql([['pad', 200, 0.5]]);
  });

  it('vibrates the phone where no gamepad can rumble, but not before a gesture', () => {
    for (const pads of [() => [null], () => [{}], () => expect.fail('not allowed')]) {
      expect(felt(pads)).to.eql([['phone', 100]]);
    }
    expect(felt(() => [], {}, false)).to.eql([]);
  });

  it('obeys the comfort level for shake', () => {
    const at = (shake) => felt((pad) => [pad], { comfort: new Comfort({ shake }) });
    expect([at(0.5), at(0)]).to.eql([[['pad', 200, 0.25]], []]);
  });
});
