// Effects take after the game: its colours, its grain and its floor.
import { defineStep } from 'boing2d';
import { expect } from 'chai';
import { canvasOf, inkBox } from '../support/pixels.ts';
import { closeGames, isSame, near, notGround, openGame, standIn } from './game.ts';
import { only } from './stock.ts';

const light = ([r, g, b]) => 0.3 * r + 0.59 * g + 0.11 * b;
const WHITE = near('#ffffff', 2);

/** Plays on a game's thing, with its picture, and returns the game. */
function playOn(settings, recipe, options?) {
  const game = openGame('context', { side: 24, ...settings });
  const draw = (context, { x, y, w, h, color }) => {
    context.fillStyle = color;
    context.fillRect(x, y, w, h);
  };
  game.juice.play(recipe, game.thing, { draw, ...options });
  return game;
}

const dropped = (game) => Object.assign(game, { things: [] });

describe('a flash, and a ghost', () => {
  afterEach(closeGames);

  /** The picture as each begins. */
  const lit = (color, ground) => [
    playOn({ color, ground }, only({ do: 'flash' }))
      .run()
      .pixels(),
    dropped(playOn({ color, ground }, only({ do: 'ghost', swell: 0 })))
      .run()
      .pixels(),
  ];

  it('are white for a pastel thing on a pale sky, and for red on grey', () => {
    for (const [color, ground] of [
      ['#f7b6d2', '#bfe3f5'],
      ['#e02020', '#808080'],
    ])
      for (const pixels of lit(color, ground)) expect(WHITE(pixels.at(80, 60)), color).to.equal(true);
  });

  it("are white inside a rim of the thing's colour on a ground that is near white", () => {
    for (const pixels of lit('#e02020', '#fafafa')) {
      expect(WHITE(pixels.at(80, 60))).to.equal(true);
      const rim = inkBox(pixels, near('#e02020', 30));
      expect([rim.left, rim.right, rim.count]).to.eql([67, 93, 26 ** 2 - 24 ** 2]);
    }
  });

  it('dim a white thing, and not to black', () => {
    for (const pixels of lit('#ffffff', '#000000')) expect(light(pixels.at(80, 60))).to.be.within(100, 160);
  });
});

describe('a ring and sparks', () => {
  afterEach(closeGames);

  it('are bright on a dark ground, though their thing is black', () => {
    for (const step of ['ring', 'sparks']) {
      const pixels = dropped(playOn({ color: '#040404', ground: '#5a2d1b' }, only({ do: step })))
        .run(0.05)
        .pixels();
      expect(inkBox(pixels, (pixel) => light(pixel) > 180).count, step).to.be.above(50);
      expect(inkBox(pixels, (pixel) => light(pixel) < 30).count, step).to.equal(0);
    }
  });

  it('are darker than a pale ground, though their thing is lemon, and are not grey', () => {
    for (const ground of ['#ffffff', '#fde3ec']) {
      for (const step of ['ring', 'sparks']) {
        const recipe = only({ do: step, ...(step === 'sparks' && { count: 30 }) });
        const pixels = dropped(playOn({ color: '#fff060', ground }, recipe))
          .run(0.05)
          .pixels();
        const isDarker = (pixel) => light(pixel) < light(pixels.at(0, 0)) - 50;
        expect(inkBox(pixels, isDarker).count, `${step} on ${ground}`).to.be.above(100);
        expect(inkBox(pixels, (pixel) => isDarker(pixel) && pixel[0] < pixel[2] + 100).count).to.equal(0);
      }
    }
  });
});

describe('dust', () => {
  afterEach(closeGames);

  it("has the ground's hue, and is lighter", () => {
    for (const [ground, channel] of [
      ['#803018', 0],
      ['#206020', 1],
      ['#182880', 2],
    ]) {
      const pixels = dropped(playOn({ ground, color: '#c0c0c0' }, only({ do: 'dust' })))
        .run(0.15)
        .pixels();
      const isDust = (pixel) => light(pixel) > light(pixels.at(0, 0)) + 20;
      const hasHue = (pixel) => [0, 1, 2].every((i) => i === channel || pixel[channel] > pixel[i] + 8);
      const { count } = inkBox(pixels, isDust);
      expect(count, ground).to.be.above(100);
      expect(inkBox(pixels, (pixel) => isDust(pixel) && hasHue(pixel)).count, ground).to.equal(count);
    }
  });
});

describe('shards and debris', () => {
  afterEach(closeGames);

  it('have an edge if they are dark on black, and none if they can be seen', () => {
    const inkOf = (color, test) =>
      inkBox(
        dropped(playOn({ color, ground: '#000000' }, only({ do: 'shatter' })))
          .run(0.2)
          .pixels(),
        test,
      ).count;
    expect(inkOf('#181830', (pixel) => light(pixel) > 90)).to.be.above(60);
    expect(inkOf('#20c040', ([r, g]) => r > 0x22 || g > 0xc2)).to.equal(0);
  });

  it('come to rest on a `floor`, and with none fall past it', () => {
    for (const step of ['shatter', 'debris']) {
      const recipe = only({ do: step, gravity: 40, speed: [1, 4], life: 1 });
      const game = dropped(playOn({}, recipe, { floor: 90 }));
      const frames = Array.from({ length: 11 }, () => game.run(0.1, 10).pixels());
      for (const pixels of frames) expect(inkBox(pixels, notGround).bottom, step).to.be.at.most(92);
      expect(inkBox(frames[10], notGround).bottom, step).to.be.at.least(89);
      expect(isSame(frames[9], frames[10]), `${step} lies still`).to.equal(true);
      expect(inkBox(dropped(playOn({}, recipe)).run(0.4).pixels(), notGround).bottom, step).to.be.above(95);
    }
  });

  it('are no needles, though the thing is long', () => {
    for (const [w, h] of [
      [150, 15],
      [12, 108],
    ]) {
      for (let seed = 0; seed < 5; seed++) {
        const game = openGame();
        const thing = Object.assign(game.thing, { x: 5, y: 5, w, h });
        game.run().juice.play(only({ do: 'shatter' }), thing, { seed });
        const { drawImage } = CanvasRenderingContext2D.prototype;
        const shapes = [];
        standIn(CanvasRenderingContext2D.prototype, 'drawImage', function (image, ...place) {
          shapes.push(Math.max(image.width / image.height, image.height / image.width));
          return drawImage.call(this, image, ...place);
        });
        dropped(game).run();
        expect(shapes.length).to.be.above(10);
        expect(Math.max(...shapes)).to.be.below(3.5);
        closeGames();
      }
    }
  });
});

describe('pixel art that is drawn with smoothing on', () => {
  afterEach(closeGames);

  function gridOf(paint, settings?) {
    const { juice } = openGame('context', settings);
    const grids = [];
    juice.use(defineStep({ name: 'look', fields: {}, run: (_, { grid }) => void grids.push(grid) }));
    juice.play(only({ do: 'look' }), { x: 80, y: 60, image: canvasOf(32, 32, paint) });
    return grids[0];
  }

  /** Stairs of squares of a `side`. */
  const stairs = (side) => (context) => {
    for (let at = 0; at < 32; at += side) context.fillRect(at, at, 32, side);
  };

  it('is told by its image, and so is its grain', () => {
    expect([1, 2, 4].map((side) => gridOf(stairs(side)))).to.eql([1, 2, 4]);
  });

  it('may have a flat shadow', () => {
    const shadowed = (context) => {
      stairs(2)(context);
      context.globalAlpha = 0.4;
      context.fillRect(0, 20, 16, 12);
    };
    expect(gridOf(shadowed)).to.equal(2);
  });

  it('is not a soft disc, a plain square, or anything in the smooth look', () => {
    const disc = (context) => [context.arc(16, 16, 13, 0, 7), context.fill()];
    const square = (context) => context.fillRect(4, 4, 24, 24);
    const card = (context) => [context.roundRect(0, 0, 32, 32, 6), context.fill()];
    expect(gridOf(card)).to.equal(0);
    expect([gridOf(disc), gridOf(square), gridOf(stairs(4), { look: 'smooth' })]).to.eql([0, 0, 0]);
  });
});
