import { Sound, soundSteps, stockRecipes } from 'boing2d';
import { attach } from 'boing2d/phaser';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';
import { heavySoak } from '../support/soak.js';
import { warningsOf } from '../support/warnings.js';
import { closeGames, differences, ENGINES, FRAME, openGame, openJuiced, THINGS } from './rig.js';

const PHYSICS = { physics: { arcade: { gravity: { y: 200 } }, matter: { gravity: { y: 0.2 } } } };
const STEPS = 60;

/** Fills a scene with all that keeps time, and returns the state that each of its steps ends with. */
function populate(scene, onStep = () => {}) {
  const ball = scene.physics.add
    .image(40, 20, 'art', 'whole')
    .setVelocity(90, 0)
    .setBounce(1)
    .setCollideWorldBounds(true);
  const crate = scene.matter.add.image(110, 20, 'art', 'whole').setAngularVelocity(0.05);
  const slider = scene.add.image(0, 90, 'art', 'trimmed');
  scene.tweens.add({ targets: slider, x: 160, duration: 3000 });
  const camera = scene.cameras.main.startFollow(ball, false, 0.1, 0.1);
  let rings = 0;
  scene.time.addEvent({ delay: 110, loop: true, callback: () => rings++ });
  const states = [];
  scene.events.on('postupdate', (time, delta) => {
    const { x, y, rotation, scaleX } = crate;
    states.push({
      time,
      delta,
      rings,
      ballX: ball.x,
      ballY: ball.y,
      x,
      y,
      rotation,
      scaleX,
      slid: slider.x,
      scroll: camera.scrollX,
    });
    onStep(states.length, [ball, crate, slider]);
  });
  return states;
}

/** Counts the textures that a context has, from now on. */
function countTextures(gl) {
  const live = new Set();
  if (!gl) return live;
  const { createTexture, deleteTexture } = gl;
  gl.createTexture = () => [...live.add(createTexture.call(gl))].at(-1);
  gl.deleteTexture = (texture) => {
    live.delete(texture);
    deleteTexture.call(gl, texture);
  };
  return live;
}

const listenersOf = (emitter) =>
  emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);
const wrappersOf = (object) =>
  Object.getOwnPropertyNames(object).filter((name) => typeof object[name] === 'function');

for (const engine of ENGINES) {
  describe(`a game of ${engine.name}`, () => {
    afterEach(closeGames);

    it('has the state of its unjuiced twin at every step, with Arcade, Matter, tweens, timers and camera follow', async () => {
      const dry = await openGame(engine, PHYSICS);
      const wanted = populate(dry.scene);
      dry.step(STEPS);
      const { scene, juice, step } = await openJuiced(engine, PHYSICS);
      const states = populate(scene, (count, things) => {
        if (count % 9 === 0)
          juice
            .play('hit', things[(count / 9) % 3])
            .hitStop(0.04)
            .shake(1);
      });
      let frames = 0;
      for (; states.length < STEPS; frames++) step();
      expect(frames - STEPS, 'frames that were held').to.be.within(18, 40);
      for (const [i, state] of wanted.entries())
        for (const [name, value] of Object.entries(state))
          expect(states[i][name], `${name} at ${i}`).to.be.closeTo(value, 1e-6);
    });

    it('slows all of those, and moves its bodies in every frame', async () => {
      const { scene, juice, step } = await openJuiced(engine, PHYSICS);
      const states = populate(scene);
      step(10);
      juice.slowMo(0.25, 0.2);
      step(11);
      const travel = (name, i) => states[i][name] - states[i - 1][name];
      for (const name of ['time', 'ballX', 'rotation', 'slid'])
        for (let i = 13; i < 21; i++)
          expect(travel(name, i) / travel(name, 9), `${name} at ${i}`).to.be.closeTo(0.25, 0.04);
      step(4);
      expect(states.at(-1).delta).to.equal(FRAME);
      expect([scene.physics.world.fps, scene.matter.world.engine.timing.timeScale]).to.eql([60, 1]);
    });

    it('keeps a key held through a stop, which a new press ends', async () => {
      const { scene, juice, step } = await openJuiced(engine);
      const key = scene.input.keyboard.addKey('A');
      dispatchEvent(new KeyboardEvent('keydown', { keyCode: 65 }));
      step();
      juice.hitStop(5);
      step(2);
      expect([juice.frozen, key.isDown]).to.eql([true, true]);
      dispatchEvent(new KeyboardEvent('keydown', { keyCode: 66 }));
      step();
      expect([juice.frozen, key.isDown]).to.eql([false, true]);
    });

    it('brings effects home in a scene that is paused', async () => {
      const { scene, juice, shot, settle } = await openJuiced(engine);
      const thing = scene.add.image(80, 60, 'art', 'whole');
      const atRest = shot();
      juice.play('hurt', thing);
      scene.scene.pause();
      expect(differences(shot(), atRest)).to.be.above(0);
      settle();
      expect(differences(shot(), atRest)).to.equal(0);
    });

    it('has no texture, listener or wrapper left after many kills and restarts', async () => {
      const { game, scene, step, skip } = await openGame(engine);
      const textures = countTextures(game.renderer.gl);
      const onWindow = new Set();
      const { addEventListener: add, removeEventListener: remove } = globalThis;
      globalThis.addEventListener = (...all) => onWindow.add(all[1]) && add(...all);
      globalThis.removeEventListener = (...all) => {
        onWindow.delete(all[1]);
        remove(...all);
      };
      const census = () => ({
        textures: textures.size,
        keys: game.textures.getTextureKeys(),
        objects: scene.children.length,
        listeners: [onWindow.size, ...[game.events, game.renderer, scene.events].map(listenersOf)],
        wrappers: [scene.sys, scene.cameras, scene.tweens].map(wrappersOf),
      });
      const restart = () => {
        scene.scene.restart();
        step();
      };
      try {
        // Phaser 4 adds a listener of its own with its first shape.
        scene.add.circle();
        restart();
        const before = census();
        const juice = attach(scene);
        const survivor = scene.add.circle(20, 20, 8, 0xffc040);
        const [attached, own, texturesBefore] = [census(), wrappersOf(survivor), textures.size];
        const makers = ['a trimmed frame', 'a container', 'a shape'].map((name) => THINGS[name]);
        for (let i = 0; i < heavySoak(30, 1000); i++) {
          const thing = makers[i % 3](scene).setPosition(80, 60);
          juice.play('hit', thing).play('hit', survivor);
          if (i % 5 === 0) step();
          juice.play('kill', thing);
          thing.destroy();
          skip(4);
        }
        if (game.renderer.gl) expect(textures.size).to.be.above(texturesBefore);
        skip(300);
        expect(census()).to.eql(attached);
        expect(wrappersOf(survivor)).to.eql(own);
        for (let i = 0; i < heavySoak(4, 50); i++) {
          restart();
          expect(census()).to.eql(before);
          attach(scene)
            .play('explode', scene.add.circle(80, 60, 8, 0xffc040))
            .slowMo();
          step(2);
        }
        restart();
        expect(census()).to.eql(before);
      } finally {
        Object.assign(globalThis, { addEventListener: add, removeEventListener: remove });
      }
    });

    it('is held by the tuner, which scrubs the last play', async () => {
      const { scene, juice, step, shot } = await openJuiced(engine);
      const tuner = tune(juice);
      try {
        let steps = 0;
        scene.events.on('update', () => steps++);
        juice.play('hit', scene.add.image(80, 60, 'art', 'whole'));
        step(2);
        await new Promise(requestAnimationFrame);
        const scrubber = document.querySelector('boing-tuner').shadowRoot.querySelector('[type=range]');
        const at = (frame) => {
          scrubber.value = `${frame}`;
          scrubber.dispatchEvent(new Event('input'));
          return shot();
        };
        const [early, stepsThen] = [at(2), steps];
        expect(differences(at(12), early)).to.be.above(100);
        expect(differences(at(2), early)).to.equal(0);
        expect(steps).to.equal(stepsThen);
      } finally {
        tuner.dispose();
      }
    });
  });
}

describe('boing2d/phaser', () => {
  const [engine] = ENGINES;
  afterEach(closeGames);

  it('plays sound from the side of the view that the camera has the thing on', async () => {
    const { scene, camera, juice, step } = await openJuiced(engine);
    const context = new OfflineAudioContext(2, 8820, 44100);
    camera.setScroll(500, 0);
    step();
    juice.use(soundSteps(new Sound({ context }))).play('hit', scene.add.image(510, 60, 'art', 'whole'));
    const heard = await context.startRendering();
    const [left, right] = [0, 1].map((side) => Math.max(...heard.getChannelData(side)));
    expect(left)
      .to.be.above(0.01)
      .and.above(1.2 * right);
  });

  it('warns once of an object that is destroyed, and once of one of the wrong kind', async () => {
    const { scene, juice, step } = await openJuiced(engine);
    const dead = scene.add.image(80, 60, 'art', 'whole');
    dead.destroy();
    for (const [thing, words] of [
      [dead, /is destroyed/],
      [scene.add.group(), /Phaser game object.*getChildren/],
    ]) {
      const warnings = warningsOf(() => juice.play('hit', thing).play('kill', thing) && step());
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(words);
    }
    expect(juice.active).to.equal(false);
  });

  it('says what is wrong with a scene, a version or an option', async () => {
    const { Phaser, game, scene, camera } = await openGame(engine);
    expect(() => attach(game)).to.throw(TypeError, /scene.*Phaser 3.90 or 4/);
    expect(() => attach(new Phaser.Scene('unborn'))).to.throw(TypeError, /in its `create`/);
    expect(() => attach(scene, { camera: {} })).to.throw(/one of the scene's cameras/);
    expect(() => attach(scene, { sead: 1 })).to.throw(/seed/);
    // As a camera of an older Phaser is.
    delete camera.renderRoundPixels;
    expect(() => attach(scene)).to.throw(RangeError, /not supported; use 3.90 or 4/);
  });

  it('keeps time and shows nothing under HEADLESS', async () => {
    const { scene, juice, skip } = await openJuiced({ ...engine, type: 'HEADLESS' });
    for (const name of Object.keys(stockRecipes.recipes))
      expect(warningsOf(() => juice.play(name, scene.add.circle(80, 60, 9, 0xff0000)))).to.eql([]);
    skip();
    expect(juice.frozen).to.equal(true);
  });
});
