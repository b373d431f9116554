// Games of several kinds, with no options given to `attach`.
import { expect } from 'chai';
import {
  boundsOf,
  CANVAS,
  click,
  closeGames,
  expectBounds,
  FLASH,
  GHOST,
  HEIGHT,
  STOP,
  scriptOf,
  Twins,
  untilRest,
  WIDTH,
} from './games.ts';

/** A ghost that stays where it was left, for long enough to be measured. */
const MARKER = { ...GHOST, life: 2 };
const PUFF = { do: 'dust', around: true, speed: 0, gravity: 0, color: '#ff00ff' };

/** Opens a game, and clicks on it after a few frames. */
async function clicked(game, steps, page = {}) {
  const twins = await Twins.open(scriptOf(game), { steps, ...page });
  await twins.ticks(4);
  await twins.both(click);
  return twins;
}

async function expectFlashed(game, bounds, page = {}) {
  const twins = await clicked(game, [FLASH, STOP], page);
  await twins.untilHeld();
  expectBounds(twins.changed(), bounds, 0);
  await twins.settle();
}

function expectAbout(indexes, x, y, slack) {
  const [left, top, right, bottom] = boundsOf(indexes);
  expect((left + right) / 2, 'x').to.be.closeTo(x, slack);
  expect((top + bottom) / 2, 'y').to.be.closeTo(y, slack);
}

describe('attach, with no options,', () => {
  afterEach(closeGames);

  function scroller({ canvas, ctx, juice, loop }) {
    const camera = { x: 1000, y: 500, zoom: 2 };
    const rocks = new Set([1020, 1050, 1080].map((x) => ({ x, y: 530, w: 12, h: 12 })));
    canvas.onclick = () => {
      const [, rock] = rocks;
      juice.play('crit', rock);
      if (canvas.title === 'kills') rocks.delete(rock);
    };
    loop(() => {
      ctx.clearRect(0, 0, 240, 160);
      ctx.save();
      ctx.scale(camera.zoom, camera.zoom);
      ctx.translate(-camera.x, -camera.y);
      ctx.fillStyle = 'teal';
      for (const { x, y, w, h } of rocks) ctx.fillRect(x, y, w, h);
      ctx.restore();
    });
    return camera;
  }

  async function moveCamera(twins, step) {
    for (let i = 0; i < 5; i++) {
      await twins.both(({ state }) => step(state));
      await twins.tick();
    }
  }

  it('flashes a thing under a zoomed camera, as that moves', async () => {
    const twins = await clicked(scroller, [FLASH]);
    await twins.tick();
    expectBounds(twins.changed(), [100, 60, 124, 84], 0);
    await moveCamera(twins, (camera) => (camera.x += 3));
    expectBounds(twins.changed(), [70, 60, 94, 84], 0);
    await twins.settle();
  });

  it('leaves a ghost in the world, as the camera moves and zooms', async () => {
    const twins = await clicked(scroller, [MARKER], { body: CANVAS.replace('id=', 'title="kills" id=') });
    await twins.tick();
    expectAbout(twins.changed(), 112, 72, 1);
    await moveCamera(twins, (camera) => (camera.x += 3));
    expectAbout(twins.changed(), 82, 72, 1);
    await moveCamera(twins, (camera) => (camera.zoom += 0.2));
    expectAbout(twins.changed(), 123, 108, 1);
    await twins.settle();
  });

  it('finds a thing at a pixel ratio of 2, for which the game scaled its context once', () =>
    expectFlashed(
      ({ canvas, ctx, juice, loop }) => {
        // The second is drawn at just twice the first's numbers.
        const things = [1, 2].map((by) => ({ x: 50 * by, y: 30 * by, w: 20, h: 20 }));
        ctx.scale(2, 2);
        canvas.onclick = () => juice.play('crit', things[1]);
        loop(() => {
          ctx.clearRect(0, 0, 240, 160);
          ctx.fillStyle = 'teal';
          for (const { x, y, w, h } of things) ctx.fillRect(x, y, w, h);
        });
      },
      [100, 60, 120, 80],
      {
        body: `<canvas id="game" width="${2 * WIDTH}" height="${2 * HEIGHT}" style="position: absolute; width: ${WIDTH}px"></canvas>`,
      },
    ));

  it('finds a thing whose place is a list, and which is drawn under its own translation', () =>
    expectFlashed(
      ({ canvas, ctx, juice, loop }) => {
        const ships = [60, 100, 140].map((x) => ({ pos: [x, 60], lives: 3 }));
        canvas.onclick = () => juice.play('crit', ships[1]);
        loop(() => {
          ctx.clearRect(0, 0, 240, 160);
          ctx.fillStyle = 'teal';
          for (const { pos } of ships) {
            ctx.save();
            ctx.translate(...pos);
            ctx.fillRect(0, 0, 24, 18);
            ctx.restore();
          }
        });
      },
      [100, 60, 124, 78],
    ));

  it('finds a cell of a board by its column and row', () =>
    expectFlashed(
      ({ canvas, ctx, juice, loop }) => {
        const gems = Array.from({ length: 30 }, (_, i) => ({
          col: i % 6,
          row: Math.floor(i / 6),
          kind: i % 4,
        }));
        canvas.onclick = () => juice.play('crit', gems[15]);
        loop(() => {
          ctx.clearRect(0, 0, 240, 160);
          for (const { col, row, kind } of gems) {
            ctx.fillStyle = ['teal', 'gold', 'tan', 'green'][kind];
            ctx.fillRect(41 + 24 * col, 21 + 24 * row, 22, 22);
          }
        });
      },
      [113, 69, 135, 91],
    ));

  it('finds a blinking thing in the frame after one that it was not in', async () => {
    const twins = await clicked(
      ({ canvas, ctx, juice, loop }) => {
        const hero = { x: 100, y: 60, w: 20, h: 20 };
        let frames = 0;
        canvas.onclick = () => juice.play('crit', hero);
        loop(() => {
          ctx.clearRect(0, 0, 240, 160);
          ctx.fillStyle = 'teal';
          ctx.fillRect(20, 120, 30, 10);
          if (++frames % 2) ctx.fillRect(hero.x, hero.y, hero.w, hero.h);
        });
      },
      [FLASH],
    );
    await twins.ticks(3);
    expectBounds(twins.changed(), [100, 60, 120, 80], 0);
    await twins.tick();
    expect(twins.changed(), 'while it is not drawn').to.eql([]);
    await twins.settle();
  });

  it('draws nothing for things that are not there, and warns once, but still stops the game', async () => {
    const twins = await clicked(
      ({ canvas, ctx, juice, loop }) => {
        canvas.onclick = () => {
          for (const x of [100, 160]) juice.play('crit', { x, y: 40, w: 20, h: 20 });
        };
        loop(() => {
          ctx.fillStyle = '#123';
          ctx.fillRect(0, 0, 240, 160);
          ctx.fillStyle = 'teal';
          ctx.fillRect(10, 130, 50, 8);
        });
      },
      [FLASH, GHOST, { do: 'shatter' }, PUFF, STOP],
    );
    await untilRest(twins.juiced, async () => {
      await twins.tick();
      expect(twins.changed()).to.eql([]);
    });
    expect(twins.held, 'frames held').to.be.above(0);
    const { errors, warnings } = twins.juiced;
    expect([errors.length, warnings.length]).to.eql([0, 1]);
    expect(warnings[0]).to.match(/not found.*\(100, 40\).*locate/);
  });

  it('takes a bare point in the air through the camera of the last match', async () => {
    const twins = await clicked(scroller, [{ ...FLASH, duration: 0.05 }]);
    await twins.settle();
    await moveCamera(twins, (camera) => (camera.x += 2));
    twins.juiced.juice.play({ steps: [PUFF] }, twins.juiced.evaluate('{x: 1090, y: 565}'));
    await twins.ticks(2);
    expectAbout(twins.changed(), 160, 130, 6);
    await twins.settle();
  });
});

describe('attach, with `scroll` alone,', () => {
  afterEach(closeGames);

  it('flashes a thing in a game that scales its context too', async () => {
    function game({ canvas, ctx, juice, loop }) {
      const rocks = [1020, 1050, 1080].map((x) => ({ x, y: 30, w: 12, h: 12 }));
      canvas.onclick = () => juice.play('crit', rocks[1]);
      ctx.scale(2, 2);
      loop(() => {
        ctx.clearRect(0, 0, 120, 80);
        ctx.fillStyle = 'teal';
        for (const { x, y, w, h } of rocks) ctx.fillRect(x - 1000, y, w, h);
      });
    }
    await expectFlashed(game, [100, 60, 124, 84], { options: '{scroll: () => ({x: 1000, y: 0})}' });
  });
});
