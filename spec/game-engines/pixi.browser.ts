import { defineStep, Sound, screenSteps, soundSteps } from 'boing2d';
import { attach } from 'boing2d/pixi';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';
import { heavySoak } from '../support/soak.ts';
import { warningsOf } from '../support/warnings.ts';
import {
  centreOf,
  differences,
  FRAME,
  GOLD,
  GROUND,
  isNear,
  loadPixi,
  openGame,
  PINK,
  placesOf,
  TEAL,
  THINGS,
  turnedFrame,
  WHITE,
  WIDTH,
} from './pixi-game.ts';

const RECIPES =
  'hit crit kill explode hurt shoot jump land dash bounce pickup levelUp appear vanish select score clear wrong heal win'.split(
    ' ',
  );
const ONLY = (name) => ({ steps: [{ do: name }] });

/** A step of a user's own, which draws for a second. */
const drawing = (name, draw, layer = 'particles') =>
  defineStep({ name, run: (_, play) => play.show({ life: 1, layer, draw: (brush) => draw(brush, play) }) });
const likeness = drawing('likeness', (brush, play) => {
  const { canvas, left, top, right, bottom } = play.picture();
  brush.ink(WHITE);
  brush.image(canvas, {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    w: right - left,
    h: bottom - top,
    r: 0,
  });
});
const dot = drawing('dot', (brush, { x, y }) => {
  brush.ink(WHITE);
  brush.chip({ x, y, w: 10, h: 10, r: 0 }, true);
});
const inkOf = (pixels) => pixels.filter((color) => !isNear(color, GROUND) && color !== GOLD).length;

describe('boing2d/pixi', () => {
  let game;
  beforeEach(async () => {
    if (!game) await loadPixi();
    game ??= await openGame();
    game.start();
  });

  /** What a step is told of a thing. */
  function playOn(thing) {
    let seen;
    game.juice
      .use(
        defineStep({
          name: 'note',
          run: (_, play) => {
            seen = play;
          },
        }),
      )
      .play(ONLY('note'), thing);
    return seen;
  }

  for (const [kind, make] of Object.entries(THINGS)) {
    it(`takes the picture of ${kind}, so that the next line may destroy it`, () => {
      const thing = game.add(make(game.app));
      const alive = game.look();
      game.juice.use(likeness).play(ONLY('likeness'), thing);
      thing.destroy({ children: true });
      expect(inkOf(alive)).to.be.above(500);
      // Edges are smoothed twice over.
      expect(differences(game.look(), alive, 120)).to.be.below(inkOf(alive) / 12);
    });

    it(`flashes and swells ${kind}, and brings it home`, () => {
      const thing = game.add(make(game.app));
      const rest = game.look();
      game.juice.flash(thing);
      const flashed = game.look();
      expect(placesOf(flashed, PINK)).to.eql([]);
      expect(inkOf(flashed) / inkOf(rest)).to.be.within(0.95, 1.25);
      expect(placesOf(flashed, WHITE).length).to.be.above(0.5 * inkOf(rest));
      game.juice.reset().boing(thing, 0.3);
      expect(inkOf(game.look()) / inkOf(rest)).to.be.closeTo(1.3 ** 2, 0.12);
      game.settle();
      expect(differences(game.look(), rest)).to.equal(0);
    });
  }

  for (const [i, name] of RECIPES.entries()) {
    it(`plays ${name} on each kind of thing in turn, with no warning, and comes home to the same pixels`, () => {
      const makers = Object.values(THINGS);
      const warnings = warningsOf(() => {
        for (let round = 0; round < heavySoak(1, makers.length); round++) {
          const thing = game.start().add(makers[(i + round) % makers.length](game.app));
          const rest = game.look();
          game.juice.use(soundSteps()).play(name, thing, { text: 7, angle: 1, to: { x: 9, y: 9 } });
          game.step(3);
          expect(differences(game.look(), rest)).to.be.above(20);
          game.settle();
          expect(differences(game.look(), rest)).to.equal(0);
        }
      });
      expect(warnings).to.eql([]);
    });
  }

  it("plays a recipe's sound", () => {
    const sound = new Sound();
    const heard = [];
    sound.play = (name) => void heard.push(name);
    game.juice.use(soundSteps(sound)).play('hit', game.add());
    sound.dispose();
    expect(heard).to.have.length(1);
  });

  it('shows each member of a group until its turn, though all are destroyed', () => {
    const things = [-40, 0, 40].map((dx) => Object.assign(game.add(), { x: 300 + dx }));
    const last = placesOf(game.look(), PINK).filter((i) => i % WIDTH > 135);
    game.juice.play('vanish', things, { stagger: 0.2 });
    for (const thing of things) thing.destroy();
    game.step(2);
    const waiting = game.look();
    expect(last.filter((i) => isNear(waiting[i], PINK)).length).to.be.above(0.9 * last.length);
    game.settle();
    expect(inkOf(game.look())).to.equal(0);
  });

  it('takes colours from the thing and from what lies behind it, with no readback', () => {
    game.add(new PIXI.Graphics().rect(-60, -60, 120, 120).fill(0x3060a0));
    const thing = game.add();
    game.add(new PIXI.Graphics().rect(-60, -60, 120, 120).fill(0x00ff00));
    const { gl } = game.app.renderer;
    gl.readPixels = () => expect.fail('a readback');
    const { own, behind } = playOn(thing).colors;
    delete gl.readPixels;
    expect({ own, behind }).to.eql({ own: [PINK, TEAL], behind: 0x3060a0 });
  });

  it('paints one picture for sprites that look alike, and puts it at the place of each, on its own ground', () => {
    game.add(new PIXI.Graphics().rect(20, -60, 120, 120).fill(0x3060a0));
    const texture = turnedFrame();
    const [first, alike, flipped] = [0, 70, 0].map((dx) =>
      Object.assign(game.add(new PIXI.Sprite(texture)), { x: 260 + dx }),
    );
    flipped.scale.x = -1;
    const plays = [first, alike, flipped].map(playOn);
    const [one, other, third] = plays.map((play) => play.picture());
    expect([other.canvas === one.canvas, third.canvas === one.canvas]).to.eql([true, false]);
    expect(other.left - one.left).to.be.closeTo(70, 1e-9);
    expect(plays.map(({ colors }) => colors.behind)).to.eql([GROUND, 0x3060a0, GROUND]);
  });

  it('keeps effects in the world as it scrolls, zooms and turns, and under the HUD', () => {
    const { world, juice } = game;
    juice.use(dot).play(ONLY('dot'), { x: 310, y: 205 });
    for (const [x, zoom, rotation] of [
      [300, 1, 0],
      [330, 2, 0],
      [290, 1.5, -1],
    ]) {
      Object.assign(world, { rotation, scale: zoom, pivot: { x, y: 200 } });
      const places = placesOf(game.look(), WHITE);
      const [seen, wanted] = [centreOf(places), world.toGlobal({ x: 310, y: 205 })];
      expect(Math.hypot(seen.x - wanted.x, seen.y - wanted.y)).to.be.below(0.5);
    }
    const hud = placesOf(game.look(), GOLD);
    juice.play(ONLY('dot'), world.toLocal({ x: 30, y: 8 }));
    expect(placesOf(game.look(), GOLD)).to.eql(hud);
  });

  it('draws a ring of any radius as wide as was asked, with a solid middle', () => {
    Object.assign(game.world, { scale: 1, rotation: 0 });
    let radius;
    const hoop = drawing('hoop', (brush) => {
      brush.ink(WHITE);
      brush.ring(300, 200, radius, 4);
    });
    game.hud.visible = false;
    game.juice.use(hoop).play(ONLY('hoop'), { x: 300, y: 200 });
    for (radius of [6, 13, 29, 47, 64]) {
      const pixels = game.look();
      const area = pixels.reduce((sum, color) => sum + ((color >> 16) - 0x1f) / (255 - 0x1f), 0);
      expect(area / (2 * Math.PI * radius), `${radius}`).to.be.closeTo(4, 0.35);
      expect(placesOf(pixels, WHITE).length).to.be.above(area / 2);
    }
  });

  it('shakes the world and not the HUD, nor what is drawn in the view', () => {
    game.add();
    const rest = game.look();
    game.juice.camera.kick(10, 0);
    const shaken = game.look();
    expect(placesOf(shaken, GOLD)).to.eql(placesOf(rest, GOLD));
    expect(Math.abs(centreOf(placesOf(shaken, PINK)).x - centreOf(placesOf(rest, PINK)).x)).to.be.above(5);

    game.start({ world: undefined });
    const mark = drawing(
      'mark',
      (brush) => {
        brush.ink(WHITE);
        brush.rect(100, 100, 4, 4);
      },
      'view',
    );
    game.juice.use(mark).play(ONLY('mark'), { x: 0, y: 0 }).camera.kick(10, 0);
    const whole = game.look();
    expect(placesOf(whole, GOLD)).to.not.eql(placesOf(rest, GOLD));
    expect(centreOf(placesOf(whole, WHITE))).to.eql({ x: 102, y: 102 });
  });

  it('leaves the state of a game the same as its dry twin at every step, hit tests and snapshots too', () => {
    function run(isJuiced) {
      const { app, world, juice } = game.start(isJuiced ? {} : null);
      const thing = game.add(Object.assign(THINGS['a container with a pivot'](), { eventMode: 'static' }));
      const boundary = new PIXI.EventBoundary(app.stage);
      const states = [];
      let events = 0;
      for (const name of ['childAdded', 'childRemoved'])
        for (const each of [world, thing]) each.on(name, () => events++);
      const update = ({ deltaMS, elapsedMS }) => {
        const hits = [70, 80, 90, 130, 140, 150].map((x) => boundary.hitTest(x, 70) === thing);
        const { children, width } = world;
        const snapshot = states.length === 7 && app.renderer.extract.pixels(app.stage).pixels.join();
        states.push(
          JSON.stringify([
            deltaMS,
            elapsedMS,
            thing.worldTransform,
            thing.children[0].worldTransform,
            thing.getBounds(),
            thing.scale.x,
            world.x,
            width,
            children.length,
            hits,
            events,
            Object.keys(thing).includes('collectRenderablesSimple'),
            snapshot,
          ]),
        );
        thing.x += deltaMS / 50;
        world.pivot.x += (thing.x - world.pivot.x) / 9;
        if (states.length % 15 === 5) juice?.play('crit', thing, { text: 3 });
      };
      game.look();
      app.ticker.add(update);
      let frames = 0;
      for (; states.length < 45; frames++) game.step();
      app.ticker.remove(update);
      return { states, frames };
    }
    const [dry, juiced] = [run(false), run(true)];
    expect(juiced.states).to.eql(dry.states);
    expect(juiced.frames).to.be.above(dry.frames);
  });

  describe('time', () => {
    let deltas;
    const note = ({ deltaMS }) => deltas.push(deltaMS);
    beforeEach(() => {
      deltas = [];
      game.app.ticker.add(note);
    });
    afterEach(() => void game.app.ticker.remove(note));

    it('stops the ticker and the shared one, and goes on rendering', () => {
      const { shared } = PIXI.Ticker;
      const renders = { count: 0, prerender: () => renders.count++ };
      let sharedSteps = 0;
      const count = () => sharedSteps++;
      shared.add(count);
      game.app.renderer.runners.prerender.add(renders);
      game.juice.hitStop((3 * FRAME) / 1000);
      for (let i = 0, now = shared.lastTime; i < 5; i++) {
        game.step();
        now += FRAME;
        shared.update(now);
      }
      shared.remove(count);
      game.app.renderer.runners.prerender.remove(renders);
      expect([deltas, sharedSteps, renders.count]).to.eql([[FRAME, FRAME], 2, 5]);
    });

    it('slows the ticker, and leaves its speed alone', () => {
      game.juice.slowMo(0.25, (2 * FRAME) / 1000);
      game.step(3);
      expect(deltas.map(Math.round)).to.eql([4, 4, 16]);
      expect(game.app.ticker.speed).to.equal(1);
    });

    it('ends a stop at a press, and not at a repeat', () => {
      game.juice.hitStop(1);
      for (const repeat of [true, false]) {
        dispatchEvent(new KeyboardEvent('keydown', { repeat }));
        game.step();
      }
      expect(deltas).to.eql([FRAME]);
    });

    it("takes its time from a loop of the game's own", () => {
      const thing = game.start(null).add();
      game.juice = attach(game.app);
      game.juice.flash(thing).hitStop(0.25);
      expect([game.juice.update(0.25), game.juice.update(0.25)]).to.eql([0, 0.25]);
      expect(game.juice.animating(thing)).to.equal(false);
    });

    it('opens in the tuner, which hears a play', () => {
      const tuner = tune(game.juice);
      try {
        game.juice.play('kill', game.add());
        game.step(2);
        expect(document.querySelector('boing-tuner').shadowRoot.textContent).to.include('shatter');
      } finally {
        tuner.dispose();
      }
    });
  });

  it("takes the pixel look from a texture's scale mode, or from the engine's default", () => {
    expect(playOn(game.add(THINGS['a shape']())).grid).to.equal(0);
    const texture = turnedFrame();
    texture.source.scaleMode = 'nearest';
    expect(playOn(game.start().add(new PIXI.Sprite({ texture, scale: 2 }))).grid).to.be.closeTo(2, 1e-6);
    PIXI.TextureStyle.defaultOptions.scaleMode = 'nearest';
    const { grid } = playOn(game.start().add(THINGS['a shape']()));
    PIXI.TextureStyle.defaultOptions.scaleMode = 'linear';
    expect(grid).to.equal(1);
  });

  it('shows a vignette, and warns once of steps that bend the picture', () => {
    game.juice
      .use(screenSteps())
      .play({ steps: [{ do: 'vignette', color: '#fff' }, { do: 'shockwave' }] }, game.add());
    const warnings = warningsOf(() => game.step(3));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('shockwave');
    expect(isNear(game.look().at(-1), GROUND)).to.equal(false);
  });

  it('warns once of a thing of the wrong kind, and of one that is destroyed', () => {
    const dead = game.add();
    dead.destroy();
    const twice = (thing) => warningsOf(() => game.juice.play('hit', thing).play('hit', thing));
    expect(twice(turnedFrame()).map((text) => /a PixiJS display object/.test(text))).to.eql([true]);
    expect(twice(dead).map((text) => /is destroyed/.test(text))).to.eql([true]);
    expect(game.juice.active).to.equal(false);
  });

  it('refuses another version, an app that is not ready, and bad options', () => {
    const version7 = { stage: { children: [], updateTransform() {} }, renderer: {}, ticker: {} };
    expect(() => attach(version7)).to.throw(/version of PixiJS is not supported/);
    expect(() => attach(new PIXI.Application())).to.throw(/await app\.init/);
    expect(() => attach(game.app.canvas)).to.throw(/a PixiJS Application/);
    expect(() => attach(game.app, { world: {} })).to.throw(/attach: world/);
    expect(() => attach(game.app, { wrld: game.world })).to.throw(/world/);
  });

  it('leaves no texture, listener or wrapper, after 1,000 kills in 50 worlds in the long soak', () => {
    const { app } = game.start(null);
    const { gl, runners } = app.renderer;
    const texture = turnedFrame();
    game.add(new PIXI.Sprite(texture));
    game.look();
    const held = new Set();
    let [made, listeners] = [0, 0];
    const count = (owner, name, note) => {
      const real = owner[name];
      owner[name] = (...all) => {
        const result = real.apply(owner, all);
        note(result ?? all[0]);
        return result;
      };
      return () => delete owner[name];
    };
    const undos = [
      count(gl, 'createTexture', (each) => held.add(each) && made++),
      count(gl, 'deleteTexture', (each) => held.delete(each)),
      count(window, 'addEventListener', () => listeners++),
      count(window, 'removeEventListener', () => listeners--),
    ];
    const wrappers = () => [
      Object.keys(app.ticker),
      app.ticker.update,
      PIXI.Ticker.shared.update,
      app.renderer.render,
      runners.destroy.items.length,
    ];
    const before = wrappers();
    for (let round = 0; round < heavySoak(5, 50); round++) {
      const { juice, world } = game.start();
      for (let i = 0; i < 20; i++) {
        const thing = game.add(new PIXI.Sprite(texture));
        juice.play('kill', thing);
        thing.destroy();
      }
      game.step(2);
      if (round % 2) {
        game.settle();
        expect(held.size, 'textures at rest').to.equal(0);
      }
      world.destroy();
      expect([held.size, listeners, wrappers()]).to.eql([0, 0, before]);
    }
    for (const undo of undos) undo();
    expect(made).to.be.above(20);
  });

  it('is sharp at a resolution of 2, and is disposed of with its app', async () => {
    const other = (await openGame({ resolution: 2 })).start();
    const [thing, { update }] = [other.add(), PIXI.Ticker.shared];
    const alive = other.look();
    other.juice.use(likeness).play(ONLY('likeness'), thing);
    thing.destroy();
    expect(differences(other.look(), alive, 120)).to.be.below(20);
    other.app.destroy({ removeView: true });
    expect([other.juice.active, PIXI.Ticker.shared.update === update]).to.eql([false, false]);
  });
});
