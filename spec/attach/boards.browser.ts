// Boards under `attach`: groups, new things, cells that drop, and a border.
import { expect } from 'chai';
import {
  attached,
  closeGames,
  expectQuiet,
  FLASH,
  HEIGHT,
  isMark,
  openGame,
  pixelsOf,
  scriptOf,
  untilRest,
  WIDTH,
  where,
} from './games.ts';

const [GROUND, GREEN, RED] = [0x202040, 0x20c040, 0xe02020];

/** Cells inside a white line. With `isLazy` set, it draws only when it `isDirty`. */
function board({ ctx, loop }) {
  const state = { cells: [], isLazy: false, isDirty: true };
  loop(() => {
    if (state.isLazy && !state.isDirty) return;
    state.isDirty = false;
    ctx.fillStyle = '#fff';
    ctx.fillRect(0, 0, 240, 160);
    ctx.fillStyle = '#202040';
    ctx.fillRect(1, 1, 238, 158);
    for (const { x, y, w, h, color } of state.cells) {
      ctx.fillStyle = color;
      ctx.fillRect(x, y, w, h);
    }
  });
  return state;
}

const cellAt = (x, y, color = '#20c040', side = 20) => ({ x, y, w: side, h: side, color });

async function openBoard(cells, isLazy = false) {
  const game = await openGame([attached('{seed: 1}'), scriptOf(board)]);
  Object.assign(game.state, { cells, isLazy });
  await game.tick(3);
  return game;
}

const countOf = (game, color) => where(pixelsOf(game), (each) => each === color).length;

describe('a board under attach', () => {
  afterEach(closeGames);

  it('keeps a border of one pixel just so thick in a shake', async () => {
    const game = await openBoard([cellAt(100, 60)]);
    game.juice.play({ steps: [{ do: 'shake', amount: 1 }] }, game.state.cells[0]);
    const corners = new Set();
    for (let frame = 0; frame < 12; frame++) {
      await game.tick();
      const pixels = pixelsOf(game);
      corners.add(pixels.indexOf(GREEN));
      expect(where(pixels, (color) => color === 0xffffff)).to.have.length(2 * (WIDTH + HEIGHT) - 4);
    }
    expect(corners.size).to.be.above(3);
  });

  it('lights all of a group of 200', async () => {
    const cells = Array.from({ length: 200 }, (_, i) =>
      cellAt(20 + 10 * (i % 20), 30 + 10 * Math.floor(i / 20), undefined, 9),
    );
    const game = await openBoard(cells);
    game.juice.play({ steps: [FLASH] }, cells);
    await game.tick(2);
    expect(where(pixelsOf(game), isMark)).to.have.length(200 * 81);
    expectQuiet(game);
  });

  it('loses only the member that cannot be found', async () => {
    const game = await openBoard([cellAt(40, 60), cellAt(100, 60)]);
    const [first, last] = game.state.cells;
    game.juice.play({ steps: [FLASH] }, [first, { x: 9000, y: 9000, w: 77, h: 3 }, last]);
    await game.tick(4);
    expect(where(pixelsOf(game), isMark)).to.have.length(800);
    expect([game.errors.length, game.warnings.length]).to.eql([0, 1]);
  });

  for (const [how, thingOf, optionsOf] of [
    ['alone', (cells) => cells[0], () => ({})],
    ['by its box', () => 'new', ([box]) => ({ box })],
    ['in a group', (cells) => cells, () => ({})],
  ]) {
    it(`never shows at full size first what is to appear, ${how}`, async () => {
      const game = await openBoard([cellAt(80, 60)]);
      const cells = [100, 120].slice(0, how === 'in a group' ? 2 : 1).map((x) => cellAt(x, 60, '#e02020'));
      game.state.cells.push(...cells);
      game.juice.play('appear', thingOf(cells), optionsOf(cells));
      for (let frame = 0; frame < 2; frame++) {
        await game.tick();
        expect([countOf(game, RED) < 100, countOf(game, GREEN)], `frame ${frame}`).to.eql([true, 400]);
      }
      await untilRest(game);
      expect(countOf(game, RED)).to.equal(400 * cells.length);
      expectQuiet(game);
    });
  }

  it("shows a cell that drops into a dead one's place, in a game that draws only when it must", async () => {
    const game = await openBoard([cellAt(100, 80), cellAt(100, 60, '#e02020')], true);
    const [dead, above] = game.state.cells;
    const steps = [
      { do: 'ghost', life: 0.05 },
      { do: 'ring', life: 1, reach: 3, color: '#fff' },
    ];
    game.juice.play({ steps }, dead);
    above.y = 80;
    Object.assign(game.state, { cells: [above], isDirty: true });
    await game.tick(15);
    const pixels = pixelsOf(game);
    expect([game.juice.active, pixels[90 * WIDTH + 110], pixels[70 * WIDTH + 110]]).to.eql([
      true,
      RED,
      GROUND,
    ]);
  });
});
