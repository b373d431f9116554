import { expect } from 'chai';
import { driver } from '../support/driver.ts';
import {
  attached,
  CANVAS,
  click,
  closeGames,
  colorsOf,
  distance,
  expectBounds,
  expectQuiet,
  FLASH,
  HEIGHT,
  isMark,
  openGame,
  pixelsOf,
  read,
  STOP,
  scriptOf,
  Twins,
  untilRest,
  WIDTH,
  where,
} from './games.ts';

const SHAKE = { do: 'shake', amount: 1 };
const SPARKS = { do: 'sparks', count: 40, color: '#ff00ff', spread: 6.28, size: 0.3, speed: [5, 12] };

/** It draws on whichever canvas is `#game`, at whatever size that has. */
function knight(host) {
  const hero = { x: 100, y: 60, w: 20, h: 20 };
  host.loop(() => {
    if (!host.canvas) return;
    const { ctx } = host;
    ctx.setTransform(ctx.canvas.width / 240, 0, 0, ctx.canvas.height / 160, 0, 0);
    ctx.fillStyle = globalThis.sky ?? '#0000ff';
    ctx.fillRect(0, 0, 240, 160);
    ctx.fillStyle = '#00ff00';
    ctx.fillRect(hero.x, hero.y, hero.w, hero.h);
  });
  return hero;
}

async function openKnight(options = '', page = {}) {
  const game = await openGame([attached(options), scriptOf(knight)], page);
  await game.tick(2);
  return game;
}

async function play(game, steps, frames = 2) {
  game.juice.play({ steps }, game.state);
  await game.tick(frames);
}

function expectFlash(game) {
  expectBounds(where(pixelsOf(game), isMark), [100, 60, 120, 80]);
  expectQuiet(game);
}

/** What the compositor shows of the top-left of the window. */
async function shown(width = WIDTH, height = HEIGHT) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(await driver.screenshot(), 0, 0);
  return colorsOf(context);
}

/** A WebGL canvas can be copied only in a real frame. */
async function realTicks(game, count) {
  for (let i = 0; i < count; i++) {
    await new Promise((resolve) => game.realFrame(() => game.tick().then(resolve)));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function openWebGL(steps, page = {}, thing = '{x: ship.x, y: ship.y, radius: 1}') {
  const source = await read('/spec/juice/hosts/fixtures/webgl.js');
  const line = `juice.play({steps: ${JSON.stringify(steps)}}, ${thing});`;
  const script = source.replace('ship.hull--;', `ship.hull--; ${line}`);
  const game = await openGame([attached('{width: 24, height: 16, seed: 1}'), script], page);
  await realTicks(game, 2);
  await click(game);
  await realTicks(game, 3);
  return game;
}

const countOf = (pixels, color) => where(pixels, (each) => distance(each, color) < 8).length;

describe('attach, in a page', () => {
  afterEach(async () => {
    closeGames();
    if (devicePixelRatio !== 1) await driver.pixelRatio(1);
  });

  describe('finds the canvas', () => {
    const MINIMAP = '<canvas width="40" height="30" style="position: absolute; left: 250px"></canvas>';
    const POSTER = '<canvas width="300" height="200" style="position: absolute; left: 240px"></canvas>';
    const HIDDEN = '<canvas width="900" height="900" hidden></canvas>';

    for (const [how, options, body] of [
      ['that is the largest shown', '', MINIMAP + HIDDEN + CANVAS],
      ['that it is given', 'game', POSTER + CANVAS],
      ['by a selector', '"#game"', POSTER + CANVAS],
      ['in the element that a selector names', '"main"', `${POSTER}<main>${CANVAS}</main>`],
    ]) {
      it(how, async () => {
        const game = await openKnight(options, { body });
        await play(game, [FLASH]);
        expectFlash(game);
      });
    }

    it('that is made later, and plays quietly until then', async () => {
      const game = await openKnight('"#game"', { body: '' });
      await play(game, [SPARKS, SHAKE]);
      game.document.body.innerHTML = CANVAS;
      await game.tick(100);
      await play(game, [FLASH]);
      expectFlash(game);
    });

    it('in the middle of a backdrop, whose colour it takes for the ground', async () => {
      const stars = '<canvas id="stars" style="position: absolute; width: 100vw; height: 100vh"></canvas>';
      const game = await openGame([attached()], {
        body: stars + CANVAS.replace('absolute', 'absolute; left: 40px'),
      });
      game.document.body.style.background = 'white';
      game.run(`stars.getContext('2d').fillRect(0, 0, 300, 150);
        const ctx = Object.assign(game.getContext('2d'), {fillStyle: 'green'});
        ctx.clearRect(0, 0, 240, 160);
        ctx.fillRect(100, 60, 20, 20);`);
      await game.tick();
      game.run(`juice.play({steps: [{do: 'flash', duration: 1}]}, {x: 100, y: 60, w: 20, h: 20})`);
      await game.tick();
      expectBounds(
        where(pixelsOf(game), (color) => color === 0xffffff),
        [140, 60, 160, 80],
      );
    });

    it('in front of a larger one that slides in their frame', async () => {
      const hills = '<canvas width="300" height="220" style="position: absolute; left: -20px"></canvas>';
      const frame = '<div style="position: absolute; width: 240px; height: 160px; overflow: hidden">';
      const game = await openGame([attached()], { body: `${frame}${hills}${CANVAS}</div>` });
      game.run(`const ctx = Object.assign(game.getContext('2d'), {fillStyle: 'black'});
        ctx.fillRect(0, 0, 240, 160);
        ctx.fillStyle = 'green';
        ctx.fillRect(100, 60, 20, 20);`);
      await game.tick();
      game.run(`juice.play({steps: [{do: 'flash', duration: 1}]}, {x: 100, y: 60, w: 20, h: 20})`);
      await game.tick();
      expect(game.warnings).to.eql([]);
      expectBounds(
        where(pixelsOf(game), (color) => color === 0xffffff),
        [100, 60, 120, 80],
      );
    });

    it('or warns that a selector matches nothing', async () => {
      const game = await openKnight('"knight"');
      await play(game, [SPARKS]);
      expect(game.warnings).to.eql([
        'attach: "knight" matches nothing in the page; give a CSS selector such as "#game", or none',
      ]);
    });

    it('that replaces another, at rest or in an effect', async () => {
      const game = await openKnight();
      for (let i = 0; i < 2; i++) {
        game.document.body.innerHTML = CANVAS;
        await game.tick(2);
        await play(game, [FLASH]);
        expectFlash(game);
      }
    });
  });

  describe('follows a canvas', () => {
    const body = CANVAS.replace('absolute', 'absolute; width: 240px; height: 160px');

    it('that is resized in an effect', async () => {
      const game = await openKnight('{width: 240, height: 160}', { body });
      await play(game, [FLASH]);
      Object.assign(game.document.getElementById('game'), { width: 480, height: 320 });
      await game.tick(2);
      expectFlash(game);
    });

    it('that is resized and drawn in a hold', async () => {
      const game = await openKnight('{width: 240, height: 160}', { body });
      await play(game, [FLASH, STOP, { ...SHAKE, at: 0.3 }]);
      game.document.getElementById('game').setAttribute('width', 360);
      await game.tick(14);
      expectFlash(game);
      await untilRest(game);
      expect([0x00ff00, 0x0000ff].map((color) => countOf(pixelsOf(game), color))).to.eql([400, 38000]);
    });

    it('that is wiped at each frame by setting its width', async () => {
      const twins = await Twins.open(
        scriptOf(({ canvas, ctx, juice, loop }) => {
          canvas.onclick = () => juice.play('crit', { x: 100, y: 60, w: 20, h: 20 });
          loop(() => {
            canvas.width += 0;
            ctx.translate(100, 60);
            ctx.fillRect(0, 0, 20, 20);
          });
        }),
        { steps: [FLASH, SHAKE].map((step, i) => ({ ...step, at: i / 10 })) },
      );
      await twins.ticks(2);
      await twins.both(click);
      await twins.ticks(3);
      expectFlash(twins.juiced);
      await twins.settle();
    });

    it('whose pixel ratio changes', async () => {
      const game = await openKnight('{width: 240, height: 160}', { body });
      await driver.pixelRatio(2);
      Object.assign(game.document.getElementById('game'), { width: 480, height: 320 });
      await game.tick(2);
      await play(game, [FLASH]);
      expectFlash(game);
    });

    it('into fullscreen', async () => {
      const game = await openKnight();
      const canvas = game.document.getElementById('game');
      const entered = new Promise((resolve) => {
        canvas.onclick = () => resolve(canvas.requestFullscreen());
      });
      await driver.click(20, 20);
      await entered;
      try {
        await play(game, [FLASH]);
        const screen = await shown(innerWidth, innerHeight);
        expect(where(screen, isMark).length).to.be.above(2000);
        expect(countOf(screen, 0x00ff00)).to.equal(0);
      } finally {
        await game.document.exitFullscreen();
        // The click gave the frame the focus, which in WebKit would go with it.
        closeGames();
        await driver.click(20, 20);
      }
    });
  });

  it('shakes stacked canvases as one, and finds a thing on the lower', async () => {
    const body = `${CANVAS}${CANVAS.replace('game', 'front')}`;
    const game = await openKnight('{seed: 1}', { body });
    game.run(`Object.assign(front.getContext('2d'), {fillStyle: 'red'}).fillRect(140, 60, 20, 20)`);
    await game.tick();
    await play(game, [FLASH, SHAKE], 1);
    const corners = new Set();
    for (let i = 0; i < 6; i++) {
      await game.tick();
      const pixels = pixelsOf(game);
      const [hero, sign] = [where(pixels, isMark), where(pixels, (color) => color === 0xff0000)];
      expect([hero.length, sign.length, sign[0] - hero[0]]).to.eql([400, 400, 40]);
      corners.add(hero[0]);
    }
    expect(corners.size).to.be.above(2);
  });

  it('draws on a positioned canvas, and not on an unpositioned one that follows it and lies behind', async () => {
    const body = `${CANVAS}<canvas id="back" width="${WIDTH}" height="${HEIGHT}" style="display: block"></canvas>`;
    const game = await openKnight('{seed: 1}', { body });
    game.run(`back.getContext('2d').fillRect(0, 0, ${WIDTH}, ${HEIGHT})`);
    await game.tick();
    await play(game, [SPARKS]);
    expect(where(await shown(), isMark).length).to.be.above(20);
    expectQuiet(game);
  });

  describe('shakes inside the canvas, with no strip of page and no scrollbar,', () => {
    const FILLING = '<style>canvas { display: block; width: 100vw; height: 100vh }</style>';
    const body = `${FILLING}<canvas id="game" width="240" height="160"></canvas>`;

    async function expectSealed(game, tick) {
      const { documentElement: page } = game.document;
      const pictures = new Set();
      for (let i = 0; i < 3; i++) {
        await tick();
        const screen = await shown(game.innerWidth, game.innerHeight);
        expect(countOf(screen, 0x111111)).to.equal(0);
        expect([page.scrollWidth, page.scrollHeight]).to.eql([game.innerWidth, game.innerHeight]);
        pictures.add(screen.join());
      }
      expect(pictures.size).to.be.above(1);
      expectQuiet(game);
    }

    it('in 2D', async () => {
      const game = await openKnight('{seed: 1}', { body });
      await play(game, [SHAKE]);
      await expectSealed(game, () => game.tick(2));
    });

    it('on WebGL', async () => {
      const game = await openWebGL([SHAKE, STOP], { body });
      await expectSealed(game, () => realTicks(game, 2));
    });
  });

  it('on WebGL, holds the game, flashes a cut of the thing, and leaves nothing in the page', async () => {
    const game = await openWebGL([FLASH, STOP]);
    const x = game.evaluate('ship.x');
    expectBounds(where(await shown(), isMark), [91, 70, 111, 90], 2);
    await realTicks(game, 3);
    expect(game.evaluate('ship.x')).to.equal(x);
    await untilRest(game);
    expect(game.evaluate('ship.x')).to.be.above(x);
    expect(game.document.body.innerHTML).to.equal(CANVAS);
    expectQuiet(game);
  });

  it('on WebGL, limits flashes by the size at which the canvas is shown', async () => {
    const body = CANVAS.replace('absolute', 'absolute; width: 960px');
    const game = await openWebGL([{ do: 'shake', amount: 1 }], { body });
    const scales = [];
    game.juice.recipePlayer.onPlay = ({ subject }) => scales.push(subject.cssScale);
    await click(game);
    await realTicks(game, 1);
    expect(scales).to.eql([960 / 24]);
  });

  it('on WebGL, lights up a thing that cannot be told from its ground, with a soft edge', async () => {
    await openWebGL([FLASH, STOP], {}, '{x: 20, y: 3, radius: 2}');
    const screen = await shown();
    const [middle, rim, beyond] = [200, 216, 223].map((x) =>
      distance(screen[30 * WIDTH + x], screen[30 * WIDTH + 230]),
    );
    expect(middle).to.be.above(60);
    expect(rim).to.be.within(5, middle / 2);
    expect([beyond, where(screen, isMark).length]).to.eql([0, 0]);
  });

  describe("keeps the game's DOM text on top, and still,", () => {
    const LABEL =
      '<div style="position: absolute; left: 80px; top: 70px; padding: 10px 30px; background: red"></div>';
    const BLAST = [SPARKS, SHAKE, { do: 'screenFlash', color: '#ff00ff', alpha: 0.8, duration: 1 }];
    const OPENS = {
      async 'in 2D'(page) {
        const game = await openKnight('', page);
        await play(game, BLAST, 3);
      },
      'on WebGL': (page) => openWebGL(BLAST, page),
    };
    for (const [kind, open] of Object.entries(OPENS)) {
      it(kind, async () => {
        for (const body of [CANVAS + LABEL, LABEL + CANVAS.replace('position: absolute', '')]) {
          closeGames();
          await open({ body });
          const screen = await shown();
          const label = where(screen, (color) => distance(color, 0xff0000) < 8);
          expectBounds(label, [80, 70, 140, 90], 0);
          expect(label.length).to.equal(1200);
          expect(screen[10 * WIDTH + 10] >> 16, 'the red of the flash').to.be.above(40);
        }
      });
    }
  });

  for (const [edge, sky, spills] of [
    ['no visible edge', '#111111', true],
    ['an edge', '#0000ff', false],
  ]) {
    it(`${spills ? 'lets sparks out of' : 'keeps sparks in'} a canvas with ${edge}`, async () => {
      const game = await openKnight('{seed: 1}');
      game.sky = sky;
      game.state.x = 215;
      await game.tick(2);
      await play(game, [SPARKS], 8);
      const marks = where(await shown(WIDTH + 80), isMark);
      const outside = marks.filter((i) => i % (WIDTH + 80) >= WIDTH);
      expect([marks.length > outside.length, outside.length > 0]).to.eql([true, spills]);
      const { scrollWidth, scrollHeight } = game.document.documentElement;
      expect([scrollWidth, scrollHeight]).to.eql([game.innerWidth, game.innerHeight]);
      await untilRest(game);
      expect(game.document.body.innerHTML).to.equal(CANVAS);
    });
  }
});
