import { Juice, loadAtlas, placeholder } from 'boing2d';
import { expect } from 'chai';
import {
  canvasOf,
  countDifferent,
  expectColor,
  filled,
  inkBox,
  pixelsOf,
  render,
} from '../support/pixels.ts';
import { warningsOf } from '../support/warnings.js';
import { closeGames, GREEN, GROUND, HOSTS, isSame, near, notGround, openGame } from './game.ts';
import { EVERYTHING, only, STOCK } from './stock.ts';

const [RED, BLUE] = ['#ff0000', '#0080ff'];
/** Shows the thing's picture where it was, as it is. */
const STILL = only({ do: 'shatter', speed: 0, gravity: 0, pieces: 2 });
const COPY = [only({ do: 'flyTo', arc: 0 }), { to: { x: 0, y: 0 } }];
const edges = ({ left, top, right, bottom }) => [left, top, right, bottom];
const middle = ({ left, top, right, bottom }) => [(left + right) / 2, (top + bottom) / 2];

/** Plays on a game's thing, which the game then draws no more. */
function drop(game, recipe, options?, thing = game.thing) {
  game.juice.play(recipe, thing, options);
  game.things = [];
  return game;
}

describe("a thing's picture", () => {
  afterEach(closeGames);

  it('is its plain shape, in the colour that it was seen in or is given', () => {
    const shapes = [
      [{ left: 72, top: 52, right: 88, bottom: 68 }, 256],
      [{ x: 72, y: 52, width: 16, height: 16 }, 256],
      [{ x: 80, y: 60, radius: 8 }, 201],
    ];
    for (const host of HOSTS) {
      const game = openGame(host);
      for (const [shape, area] of shapes) {
        for (const color of [undefined, RED]) {
          game.things = [game.thing];
          const pixels = drop(game.run(1, 10), COPY[0], { ...COPY[1], color }, shape)
            .run()
            .pixels();
          const ink = inkBox(pixels, near(color ?? GREEN, 70));
          expect(edges(ink), host).to.eql([72, 52, 88, 68]);
          expect(ink.count, host).to.be.closeTo(area, 16);
        }
      }
      closeGames();
    }
  });

  it('is what `draw` paints, once and in the play, though the thing is reused at once', () => {
    const game = openGame('context', { zoom: 2 });
    const { thing } = game;
    let calls = 0;
    const draw = (context) => {
      calls++;
      context.fillStyle = RED;
      context.fillRect(thing.x - 2, thing.y, 6, 16);
    };
    drop(game, only({ ...STILL.steps[0], at: 0.1 }), { draw });
    expect(calls).to.equal(1);
    thing.x = 0;
    expect(edges(inkBox(game.run(0.1).pixels(), near(RED, 70)))).to.eql([60, 44, 72, 76]);
    expect(calls).to.equal(1);
  });

  it('starts nothing if `draw` throws', () => {
    const { juice, thing } = openGame();
    const warnings = warningsOf(() => juice.play('hit', thing, { draw: () => expect.fail('oops') }));
    expect(warnings).to.eql(['Juice: an effect was left out. oops']);
    expect(juice.active).to.equal(false);
  });

  it('is a sprite as a Graphics draws it: trimmed, turned, flipped, tinted, and with none of its neighbours', async () => {
    const sheet = canvasOf(32, 32, (context) => {
      for (const [color, ...box] of [
        ['#ff00ff', 0, 0, 32, 32],
        ['#00ffff', 4, 4, 8, 12],
        ['#00c000', 4, 4, 4, 6],
      ]) {
        context.fillStyle = color;
        context.fillRect(...box);
      }
    });
    const trim = (w, h) => ({
      frame: { x: 4, y: 4, w, h },
      spriteSourceSize: { x: 1, y: 3, w, h },
      sourceSize: { w: 16, h: 20 },
    });
    const frames = {
      plain: trim(8, 12),
      turned: { ...trim(12, 8), rotated: true, pivot: { x: 0.25, y: 1 } },
    };
    const atlas = await loadAtlas('a.json', {
      text: JSON.stringify({ frames, meta: { image: 'a.png' } }),
      images: [sheet],
    });
    const poses = [
      {},
      { flipX: true },
      { flipY: true, anchorY: 0.25 },
      { r: Math.PI / 2, sx: -2 },
      { tint: '#808040' },
      { r: 0.4 },
    ];
    const game = openGame('canvas2d');
    for (const image of [
      atlas.get('plain'),
      atlas.get('turned'),
      placeholder(12, 8, BLUE),
      filled(8, 12, BLUE),
    ]) {
      for (const pose of poses) {
        const sprite = { image, x: 80, y: 60, sx: 2, sy: 2, ...pose };
        const wanted = render(game.g, (g) => g.sprite(sprite), GROUND);
        const pixels = drop(game, ...COPY, sprite)
          .run()
          .pixels();
        // A slanted edge is antialiased differently.
        expect(countDifferent(pixels, wanted, pose.r === 0.4 ? 90 : 16), JSON.stringify(pose)).to.equal(0);
        // Long enough for the flash limit not to take these for a crowd.
        game.run(1.5, 2);
      }
    }
  });

  it('is a point where its `image` is nothing that can be drawn', () => {
    for (const image of [
      { width: 8, height: 8 },
      { width: 8, height: 8, anchorX: 0 },
      'hero.png',
      new Image(),
      new ImageData(8, 8),
    ]) {
      const game = drop(openGame(), STILL, { color: RED }, { x: 80, y: 60, image });
      expectColor(game.run().pixels().at(81, 61), [255, 0, 0], 70);
    }
  });
});

describe('steps', () => {
  afterEach(closeGames);

  it('flash in a colour that stands out from the ground and from the thing', () => {
    const gap = (one, other) => Math.max(...[0, 1, 2].map((i) => Math.abs(one[i] - other[i])));
    for (const host of ['context', 'webgl']) {
      for (const [ground, color] of [
        ['#000', GREEN],
        ['#000', '#fff'],
        ['#fff', GREEN],
        ['#fff', '#000'],
        ['#fff', '#ffe680'],
      ]) {
        const game = openGame(host, { ground, color });
        const before = game.pixels();
        game.juice.play(only({ do: 'flash' }), game.thing);
        const flashed = game.run().pixels().at(80, 60);
        expect(gap(flashed, before.at(0, 0)), `${color} on ${ground}`).to.be.above(90);
        expect(gap(flashed, before.at(80, 60)), `${color} on ${ground}`).to.be.above(90);
        closeGames();
      }
    }
  });

  it('light a thing up in its own hue on a white page, and never darken the view for an explosion', () => {
    const game = openGame('context', { ground: '#fff', color: BLUE });
    game.juice.play('levelUp', game.thing);
    const [red, green, blue] = game.run().pixels().at(80, 60);
    expect([red > 60, green > red, blue]).to.eql([true, true, 255]);
    game.juice.reset();
    game.run().juice.play('explode', game.thing);
    expectColor(game.run().pixels().at(12, 12), [255, 255, 255], 0);
  });

  it('bring no hue to a grey game', () => {
    const game = openGame('context', { ground: '#f7f7f7', color: '#535353' });
    const hasHue = ([r, g, b]) => Math.max(r, g, b) - Math.min(r, g, b) > 12;
    for (const name of STOCK) {
      game.run().juice.play(name, game.thing, EVERYTHING);
      for (const seconds of [0.05, 0.1, 0.1])
        expect(inkBox(game.run(seconds).pixels(), hasHue).count, name).to.equal(0);
      game.juice.reset();
    }
  });

  it('hurt a grey thing in red if the game has colour elsewhere, and show any other colour as named', () => {
    const game = openGame('context', { ground: '#f7f7f7', color: '#535353' });
    game.juice.play(only({ do: 'flash', color: RED }), game.thing);
    expectColor(game.run().pixels().at(80, 60), [255, 0, 0], 2);
    game.juice.reset();
    game.things.push({ x: 5, y: 5, w: 10, h: 10, color: BLUE });
    game.run().juice.play('hurt', game.thing);
    expectColor(game.run().pixels().at(80, 60), [255, 59, 77], 2);
  });

  for (const [what, ground, outline, body, wall] of [
    ['a black outline at night', '#1d2b53', '#000000', GREEN],
    ['an outline like its ground, beside a pale wall', '#000000', '#000000', GREEN, '#f0f0f0'],
    ['nothing but dark colours', '#101018', '#303048', '#404030'],
  ]) {
    it(`throw debris and sparks that can all be seen, from a thing with ${what}`, () => {
      function brightPixels(kind, edge, middle) {
        const game = openGame('context', { ground });
        if (wall) game.things.push({ x: 56, y: 70, w: 48, h: 8, color: wall });
        const { x, y } = game.thing;
        const draw = (context) => {
          Object.assign(context, { fillStyle: edge }).fillRect(x, y, 16, 16);
          Object.assign(context, { fillStyle: middle }).fillRect(x + 2, y + 2, 12, 12);
        };
        drop(game.run(), only({ do: kind, count: 40, size: 0.4, life: 5 }), { draw });
        return inkBox(game.run(0.2).pixels(), (pixel) => Math.max(...pixel.slice(0, 3)) > 110).count;
      }
      for (const kind of ['debris', 'sparks']) {
        expect(brightPixels(kind, outline, body), kind).to.be.above(0.75 * brightPixels(kind, GREEN, GREEN));
      }
    });
  }

  it('explode in fire, which cools to smoke', () => {
    const game = drop(openGame('context', { ground: '#103070' }), 'explode');
    const fire = (seconds) => inkBox(game.run(seconds).pixels(), ([r, , b]) => r > 220 && b < 80).count;
    expect(fire(0.2)).to.be.above(256);
    expect(fire(0.4)).to.equal(0);
  });

  it('join a muzzle flash to the thing, on the side of the shot and from the first frame', () => {
    const game = openGame();
    game.juice.play('shoot', game.thing, { angle: 0 });
    const pixels = game.run().pixels();
    const gaps = Array.from({ length: 20 }, (_, i) => pixels.at(80 + i, 60)).filter((at) => !notGround(at));
    expect(gaps.length).to.be.at.most(3);
    expect(inkBox(pixels, notGround).right).to.be.above(100);
  });

  it('raise dust for a jump that is half as large as the thing, and over the floor', () => {
    const dust = inkBox(drop(openGame(), 'jump').run(0.15).pixels(), notGround);
    expect(dust.count).to.be.above(128);
    expect(dust.bottom).to.be.at.most(68);
  });

  it('flash against the page where the canvas is clear', () => {
    const { juice, thing, canvas } = openGame();
    canvas.getContext('2d').clearRect(0, 0, 160, 120);
    expect(juice.play('hit', thing).pose(thing).flashColor).to.equal(0x111111);
    canvas.style.background = 'black';
    expect(juice.reset().play('hit', thing).pose(thing).flashColor).to.equal(0xffffff);
  });

  it('throw sparks from the rim along the blow', () => {
    for (const angle of [0, Math.PI / 2, Math.PI]) {
      const game = drop(openGame(), only({ do: 'sparks', spread: 0.2 }), { angle });
      const [x, y] = middle(inkBox(game.run(0.05).pixels(), notGround));
      expect((x - 80) * Math.cos(angle) + (y - 60) * Math.sin(angle)).to.be.above(12);
      expect((x - 80) * Math.sin(angle) - (y - 60) * Math.cos(angle)).to.be.closeTo(0, 3);
    }
  });

  it('keep a ghost flashed to the end, as it shrinks away', () => {
    const game = drop(openGame(), only({ do: 'ghost', life: 0.2 }));
    const areas = [0.05, 0.05, 0.05, 2 / 60].map(
      (seconds) => inkBox(game.run(seconds).pixels(), near('#ffffff')).count,
    );
    expect(areas).to.eql(areas.toSorted((a, b) => b - a));
    expect(areas[0]).to.be.above(256);
    expect(areas[3]).to.be.within(1, 40);
  });

  it('leave out a popup with no text, and a flight with nowhere to go', () => {
    const { juice, thing } = openGame();
    expect(juice.play(only({ do: 'popup' }, { do: 'flyTo' }), thing).active).to.equal(false);
    expect(juice.play(only({ do: 'popup' }), thing, { text: 0 }).active).to.equal(true);
  });

  it('are seen to arrive at a point of the view, however the world scrolls', () => {
    for (const host of HOSTS) {
      for (const hz of [20, 60]) {
        const game = drop(openGame(host), only({ do: 'flyTo' }), { to: { x: 140, y: 20 } });
        game.scroll = 30;
        const [x, y] = middle(inkBox(game.run(0.55 - 1 / hz, hz).pixels(), notGround));
        expect(Math.hypot(x - 140, y - 20), `${host} at ${hz} Hz`).to.be.below(1);
        closeGames();
      }
    }
  });

  it('keep to the units of a game that has scaled its context for a dense screen', () => {
    const context = canvasOf(320, 240).getContext('2d');
    const juice = new Juice(context);
    context.scale(2, 2);
    context.fillStyle = BLUE;
    context.fillRect(72, 52, 16, 16);
    juice.play(only({ do: 'flyTo', endScale: 1 }), { x: 72, y: 52, w: 16, h: 16 }, { to: { x: 140, y: 20 } });
    juice.update(0.54);
    context.clearRect(0, 0, 160, 120);
    juice.end();
    expect(edges(inkBox(pixelsOf(context.canvas), near(BLUE)))).to.eql([264, 24, 296, 56]);
  });

  describe('on line art', () => {
    /** A game with a ring drawn in a pen of a sixteenth of its size, or with a disc. */
    function gameOf(size, isFilled = false) {
      const image = canvasOf(size, size, (context) => {
        Object.assign(context, { strokeStyle: '#fff', fillStyle: '#fff', lineWidth: size / 16 });
        context.arc(size / 2, size / 2, 0.46 * size, 0, 7);
        isFilled ? context.fill() : context.stroke();
      });
      const game = openGame('context', { width: 640, height: 480 });
      game.thing = { image, x: 320, y: 240 };
      game.things = [game.thing];
      return game.run();
    }
    const flashedWidth = (game) => {
      game.juice.play(only({ do: 'flash' }), game.thing);
      const { left, right } = inkBox(game.run().pixels(), notGround);
      return (right - left) / game.thing.image.width;
    };

    it('flash with a star, however large it is drawn, which a filled shape does not get', () => {
      for (const size of [12, 24, 48, 96]) {
        expect(flashedWidth(gameOf(size)), `${size} px`).to.be.above(1.8);
        expect(flashedWidth(gameOf(size, true)), `${size} px, filled`).to.be.at.most(1);
      }
    });

    it('keep the star with the thing until that dies', () => {
      const game = gameOf(24);
      flashedWidth(game);
      game.thing.x += 100;
      expect(inkBox(game.run().pixels(), notGround).left).to.be.above(380);
      drop(game, only({ do: 'ghost', life: 0.01 }));
      expect(inkBox(game.run(1 / 60).pixels(), notGround).count).to.equal(0);
    });

    it('leave a solid ghost', () => {
      const pixels = drop(gameOf(48), only({ do: 'ghost' }))
        .run()
        .pixels();
      for (const x of [322, 330, 338]) expectColor(pixels.at(x, 240), [255, 255, 255], 30);
    });
  });

  describe('afterimages', () => {
    const dash = only({ do: 'afterimages', count: 4, gap: 0.1, life: 1, color: RED });
    const isReddish = ([r, g]) => r > g + 20;

    /** Moves the thing along, and gives the places that have an afterimage. */
    function trail(options, each = (_game, _x) => {}) {
      const game = openGame();
      game.thing.x = 0;
      game.run().juice.play(dash, game.thing, options);
      for (const x of [30, 60, 90, 120]) {
        game.thing.x = x;
        each(game.run(0.1), x);
      }
      const pixels = game.pixels();
      return [0, 30, 60, 90, 120].filter((x) => isReddish(pixels.at(x + 8, 60)));
    }

    it('are left where the thing has been, also with a box written out', () => {
      for (const options of [{}, { box: { x: 8, y: 60, radius: 8 } }])
        expect(trail(options)).to.eql([0, 30, 60, 90]);
    });

    it('pay no heed to a thing that has died and is reused', () => {
      const kill = ({ juice, thing }, x) => x === 30 && juice.play(only({ do: 'ghost', life: 0.01 }), thing);
      // The one at 30 lay under the thing, unseen, when it died.
      expect(trail({}, kill)).to.eql([0]);
    });
  });

  describe('popups', () => {
    const pop = (fields?) => only({ do: 'popup', color: RED, ...fields });
    const shown = (texts, fields?, settings?) => {
      const game = openGame('context', { width: 320, height: 240, look: 'pixel', ...settings });
      for (const text of texts) game.juice.play(pop(fields), game.thing, { text });
      return game.run(0.4).pixels();
    };

    it('step aside for each other', () => {
      const ink = (count) => inkBox(shown(Array(count).fill(88)), near(RED)).count;
      expect(ink(1)).to.be.above(20);
      expect(ink(9)).to.equal(9 * ink(1));
    });

    it('step up before they step aside, so that two are not read as one', () => {
      const [one, two] = [['LEVEL 2'], [8, 'LEVEL 2']].map((texts) => inkBox(shown(texts), near(RED)));
      expect([two.left, two.right, two.bottom]).to.eql([one.left, one.right, one.bottom]);
      expect(two.top).to.be.below(one.top);
    });

    it('add up numbers on one key with `sum`, and leave text as it is', () => {
      for (const [texts, total] of [
        [[5, 7, 30], 42],
        [[0.1, 0.2], 0.3],
        [[1234567890123, 1], 1234567890124],
      ]) {
        expect(isSame(shown(texts, { sum: true }), shown([`${total}`])), `${texts}`).to.equal(true);
      }
      expect(isSame(shown(['5', '7'], { sum: true }), shown(['5', '7']))).to.equal(true);
    });

    it('take the face of a font, and their size from the thing', () => {
      const [usual, small, large, em] = [undefined, '8px serif', '40pt serif', '2em serif'].map((font) =>
        shown(['Wow'], { font }, { look: 'smooth' }),
      );
      expect([isSame(small, usual), isSame(small, large), isSame(small, em)]).to.eql([false, true, true]);
    });

    it('stay in the view for a thing at its edge, and out of it for a thing that is not in it', () => {
      const inkFor = (x, y) =>
        inkBox(
          drop(openGame('context', { look: 'pixel' }), pop(), { text: 888 }, { x, y })
            .run(0.4)
            .pixels(),
          near(RED),
        ).count;
      expect([inkFor(1, 1), inkFor(159, 119)]).to.eql([inkFor(80, 60), inkFor(80, 60)]);
      expect([inkFor(400, 60), inkFor(80, -300)]).to.eql([0, 0]);
    });
  });
});

describe('the pixel look', () => {
  afterEach(closeGames);

  /** How many pixels differ from the first of their square of 4 by 4. */
  function offGrid({ width, height, data }) {
    const pixels = new Uint32Array(data.buffer);
    const first = (i) => (Math.floor(i / width) & ~3) * width + ((i % width) & ~3);
    return pixels.subarray(0, width * height).filter((pixel, i) => pixel !== pixels[first(i)]).length;
  }
  const chunky = { width: 320, height: 240, zoom: 4, side: 10 };

  for (const host of HOSTS) {
    for (const [how, settings] of Object.entries({ found: { pixelArt: true }, asked: { look: 'pixel' } })) {
      it(`draws only whole squares of the game's grid on ${host}, when it is ${how}`, () => {
        const game = openGame(host, { ...chunky, ...settings });
        for (const name of STOCK) {
          game.things = [game.thing];
          drop(game.run(), name, { ...EVERYTHING, text: name === 'crit' ? 'é' : 25 }, { ...game.thing });
          for (const seconds of [0.05, 0.1])
            expect(offGrid(game.run(seconds, 20).pixels()), name).to.equal(0);
          game.juice.reset();
        }
      });
    }
  }

  it('has hard edges, in the colours of the thing', () => {
    const game = drop(
      openGame('context', { pixelArt: true }),
      only({ do: 'ring' }, { do: 'debris' }, { do: 'shatter' }),
    );
    const { data } = game.run(0.1).pixels();
    expect(new Set(new Uint32Array(data.buffer)).size).to.equal(2);
  });

  it('takes its grid from how far a sprite is enlarged', () => {
    const game = openGame('context', { width: 320, height: 240, pixelArt: true });
    drop(game, 'explode', {}, { image: filled(8, 8, RED), x: 160, y: 120, sx: 4, sy: 4 });
    expect(offGrid(game.run(0.15).pixels())).to.equal(0);
  });

  it('shakes by whole pixels, and the single effects follow it as recipes do', () => {
    const calls = [
      (juice) => juice.shake(0.8),
      (juice) => juice.burst(40, 30),
      (juice) => juice.play('crit', { x: 40, y: 30 }),
      (juice) => juice.popup('+10', 40, 30),
      (juice) => juice.popup('é', 40, 30, { font: '12px serif' }),
      (juice) => juice.play(only({ do: 'shake', amount: 0.8 }, { do: 'kick' }), { x: 0, y: 0 }),
    ];
    const onGrid = (look) =>
      calls.map((call) => {
        const game = openGame('context', { ...chunky, pixelArt: true, look });
        const rest = game.pixels();
        call(game.juice);
        const pixels = game.run(0.05).pixels();
        expect(isSame(pixels, rest)).to.equal(false);
        return !offGrid(pixels);
      });
    expect(onGrid(undefined)).to.eql(Array(6).fill(true));
    expect(onGrid('auto')).to.eql(Array(6).fill(true));
    expect(onGrid('pixel')).to.eql(Array(6).fill(true));
    expect(onGrid('smooth')).to.eql(Array(6).fill(false));
  });
});
