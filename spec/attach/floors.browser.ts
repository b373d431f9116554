// Things that are much like the floor that they stand on.
import { expect } from 'chai';
import {
  attached,
  boundsOf,
  closeGames,
  expectQuiet,
  FLASH,
  isMark,
  openGame,
  pixelsOf,
  scriptOf,
  where,
} from './games.ts';

/** Rows of tiles of one size, two coins, and then its `things`, which are drawn `side` across and do not say so. */
function tiled({ ctx, loop }) {
  const state = { things: [], side: 0, tile: [0, 0], top: 0 };
  loop(() => {
    const [w, h] = state.tile;
    ctx.fillStyle = '#234';
    ctx.fillRect(0, 0, 240, 160);
    ctx.fillStyle = '#567';
    for (let y = state.top; h && y < 160; y += h) for (let x = 0; x < 240; x += w) ctx.fillRect(x, y, w, h);
    ctx.fillStyle = 'gold';
    for (const x of [210, 220]) ctx.fillRect(x, 5, 5, 5);
    ctx.fillStyle = '#20c040';
    for (const { x, y } of state.things) ctx.fillRect(x, y, state.side, state.side);
  });
  return state;
}

async function openTiled(state) {
  const game = await openGame([attached('{seed: 1}'), scriptOf(tiled)]);
  Object.assign(game.state, state);
  await game.tick(3);
  return game;
}

/** Plays a long flash, and expects it on these bounds alone for several frames. */
async function expectFlashed(game, thing, bounds) {
  game.juice.play({ steps: [FLASH] }, thing);
  await game.tick();
  for (let frame = 0; frame < 4; frame++) {
    await game.tick();
    expect(boundsOf(where(pixelsOf(game), isMark)), `frame ${frame}`).to.eql(bounds);
  }
  expectQuiet(game);
}

describe('on a tiled floor, attach', () => {
  afterEach(closeGames);

  it('keeps with a thing that is as large as a tile, and stands just on their grid', async () => {
    const hero = { x: 100, y: 80 };
    await expectFlashed(
      await openTiled({ things: [hero], side: 20, tile: [20, 20], top: 100 }),
      hero,
      [100, 80, 120, 100],
    );
  });

  it('does not take a thing that is new for the tile that is nearest', async () => {
    const game = await openTiled({ side: 20, tile: [20, 32] });
    const bug = { x: 101, y: 62 };
    game.state.things.push(bug);
    await expectFlashed(game, bug, [101, 62, 121, 82]);
  });

  it('does not take a thing that is new for another that is roughly there', async () => {
    const game = await openTiled({ things: [{ x: 106, y: 63 }], side: 20 });
    const bug = { x: 100, y: 60 };
    game.state.things.push(bug);
    await expectFlashed(game, bug, [100, 60, 120, 80]);
  });

  it('does not take the place of a large thing near the corner for a cell', async () => {
    const boss = { x: 30, y: 68 };
    await expectFlashed(await openTiled({ things: [boss], side: 70 }), boss, [30, 68, 100, 138]);
  });
});
