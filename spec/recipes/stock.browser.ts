import { Comfort, Juice, JuiceCore } from 'boing2d';
import { expect } from 'chai';
import { canvasOf, countDifferent, filled, inkBox } from '../support/pixels.ts';
import { closeGames, GREEN, HOSTS, isSame, near, notGround, openGame, standIn } from './game.ts';
import { EVERYTHING, only, packOf, STOCK } from './stock.ts';

describe('each stock recipe', () => {
  afterEach(closeGames);

  for (const host of HOSTS) {
    it(`shows and comes home on ${host}, and touches nothing of the game's`, () => {
      const game = openGame(host);
      const { juice, thing, canvas } = game;
      const rest = game.pixels();
      const { getImageData } = CanvasRenderingContext2D.prototype;
      const slips = [];
      standIn(Math, 'random', () => slips.push('Math.random'));
      standIn(CanvasRenderingContext2D.prototype, 'getImageData', function (...args) {
        if (this.canvas === canvas) slips.push('getImageData');
        return getImageData.apply(this, args);
      });
      Object.freeze(thing);
      for (const name of STOCK) {
        juice.play(name, thing, Object.freeze({ ...EVERYTHING }));
        expect(countDifferent(game.run(0.1).pixels(), rest), name).to.be.above(20);
        expect(isSame(game.run(2, 10).pixels(), rest), name).to.equal(true);
        expect(juice.active, name).to.equal(false);
      }
      expect(slips).to.eql([]);
    });
  }

  it('brings the kinds that it needs to a JuiceCore', () => {
    for (const name of STOCK) {
      const make = (...args) => new JuiceCore(...args).use(packOf(name));
      const [alone, whole] = [{ make }, {}].map((settings) => {
        const game = openGame('context', settings);
        game.juice.play(name, game.thing, { angle: 1, to: { x: 0, y: 0 }, seed: 1 });
        return game.run(0.1).pixels();
      });
      expect(isSame(alone, whole), name).to.equal(true);
    }
  });

  it('draws the same at 20, 60 and 240 Hz, also when delayed and in slow motion', () => {
    for (const name of STOCK) {
      const delayed = only(
        { do: 'slowMo', at: 0.01, duration: 0.2, scale: 0.5 },
        { do: 'play', name, at: 0.023 },
      );
      for (const recipe of [name, delayed]) {
        const [slow, ...others] = [20, 60, 240].map((hz) => {
          const game = openGame('context', { width: 96, height: 96 });
          game.juice.play(recipe, game.thing, EVERYTHING);
          return [0.1, 0.15, 0.2].map((seconds) => {
            for (let i = Math.round(seconds * hz); i > 0; i--) game.run(1 / hz, hz);
            return [game.pixels(), game.juice.clock.time];
          });
        });
        for (const moments of others) {
          for (const [i, [pixels, time]] of moments.entries()) {
            expect(countDifferent(pixels, slow[i][0], 8), name).to.equal(0);
            expect(time, name).to.be.closeTo(slow[i][1], 1e-9);
          }
        }
        closeGames();
      }
    }
  });

  it('moves nothing far, shakes nothing and flashes nothing with no comfort for them', () => {
    for (const name of STOCK) {
      const comfort = new Comfort({ motion: 0, shake: 0, flash: 0 });
      const game = openGame('context', { comfort });
      const { juice, thing } = game;
      juice.play(name, thing, { ...EVERYTHING, text: undefined });
      for (let i = 0; i < 5; i++) {
        const pixels = game.run(i && 0.05).pixels();
        const { left, top, right, bottom } = inkBox(pixels, notGround);
        expect(Math.max(80 - left, right - 80, 60 - top, bottom - 60), name).to.be.at.most(18);
        expect(juice.camera.offset, name).to.eql({ x: 0, y: 0, r: 0, scale: 1 });
        const { x, y, sx, sy, flash } = juice.pose(thing);
        expect([x, y, sx - 1, sy - 1, flash].some(Boolean), name).to.equal(false);
        // Later on, smoke may lie over it.
        if (!i) expect(near(GREEN)(pixels.at(80, 60)), name).to.equal(true);
      }
    }
  });

  it('plays on a canvas that is tiny, or has no size yet', () => {
    for (const side of [0, 1, 8]) {
      for (const look of ['smooth', 'pixel']) {
        const juice = new Juice(canvasOf(side, side).getContext('2d'), { look });
        for (const name of STOCK) {
          for (const thing of [
            { x: 0, y: 0 },
            { x: 0, y: 0, image: filled(4, 4, 'red') },
          ]) {
            juice.play(name, thing, { ...EVERYTHING, text: 'é' }).update(0.05);
            expect(() => juice.end(), `${name} at ${side}`).to.not.throw();
          }
        }
      }
    }
  });

  it('stops in full on an overlay that has rested since the last stops', () => {
    const game = openGame('overlay');
    const stops = Array.from({ length: 4 }, () => {
      const { clock } = game.juice.play(only({ do: 'hitStop', duration: 0.2 }), game.thing);
      const stop = clock.stopLeft;
      game.run(3, 10);
      return +stop.toFixed(6);
    });
    expect(stops).to.eql([0.2, 0.2, 0.2, 0.2]);
  });
});

describe('a hit', () => {
  afterEach(closeGames);

  /** The most of a thing's box that is covered in four frames. The thing is drawn only for the play to see. */
  function mostCovered(game, start) {
    const { x, y, w, h } = game.thing;
    const context = game.canvas.getContext('2d');
    start(game.juice, game.thing);
    game.things = [];
    const shares = [0, 1, 1, 1, 1].map((frames) => {
      const { offset } = game.run(frames / 60).juice.camera;
      const { data } = context.getImageData(x + Math.round(offset.x), y + Math.round(offset.y), w, h);
      return data.filter((_, i) => i % 4 === 0 && notGround(data.subarray(i, i + 3))).length / (w * h);
    });
    game.things = [game.thing];
    game.juice.reset();
    game.run();
    return Math.max(...shares);
  }

  for (const look of ['smooth', 'pixel']) {
    it(`covers under a quarter of the thing at first, in the ${look} look`, () => {
      for (const width of [256, 640, 1920]) {
        const game = openGame('context', { width, height: (width * 9) / 16, look });
        for (const side of [8, 16, 48, 120]) {
          Object.assign(game.thing, {
            x: (width - side) / 2,
            y: (game.canvas.height - side) / 2,
            w: side,
            h: side,
          });
          for (const angle of [undefined, 0, 0.8]) {
            const share = mostCovered(game.run(), (juice, thing) =>
              juice.play('hit', thing, { angle, text: 25 }),
            );
            expect(share, `${side} px in ${width}`).to.be.below(0.25);
          }
        }
      }
    });
  }

  it('that is a crit leaves a small sprite in sight during its stop', () => {
    const game = openGame('context', { width: 480, height: 270 });
    const shares = Array.from({ length: 20 }, () =>
      mostCovered(game, (juice, thing) => juice.play('crit', thing)),
    );
    expect(Math.max(...shares)).to.be.below(0.25);
  });
});

describe('10,000 plays in a frame', () => {
  afterEach(closeGames);

  /** The canvases made, the reads of pixels and the draw calls, for that many plays and then for a frame. */
  function cost(plays, name) {
    const game = openGame();
    const counts = { createElement: 0, getImageData: 0, fill: 0, drawImage: 0 };
    for (const method in counts) {
      const owner = method in document ? document : CanvasRenderingContext2D.prototype;
      const real = owner[method];
      standIn(owner, method, function (...args) {
        counts[method]++;
        return real.apply(this, args);
      });
    }
    for (let i = 0; i < plays; i++) game.juice.play(name, { x: i % 160, y: 60, radius: 8 }, EVERYTHING);
    game.run(1 / 60);
    game.run(3, 2);
    expect(game.juice.active).to.equal(false);
    closeGames();
    return counts;
  }

  for (const name of ['hit', 'kill', 'levelUp']) {
    it(`of ${name} paint and draw no more than 200 do`, () => {
      expect(cost(10_000, name)).to.eql(cost(200, name));
    });
  }

  it('keep a bounded number of steps waiting', () => {
    const { juice, thing } = openGame();
    let heard = 0;
    juice.on('x', () => heard++);
    juice.define('late', only({ do: 'emit', name: 'x', at: 1, repeat: 3 }));
    for (let i = 0; i < 10_000; i++) juice.play('late', thing);
    juice.update(2);
    expect(heard).to.equal(4096);
  });
});
