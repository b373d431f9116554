// A sprite that fills only a part of its frame.
import { expect } from 'chai';
import {
  attached,
  boundsOf,
  closeGames,
  expectQuiet,
  isMark,
  openGame,
  pixelsOf,
  scriptOf,
  where,
} from './games.ts';

const GREEN = 0x20c040;
const DRAWN = [100, 70, 124, 94];

/** The hero's frame is 48 by 72, and what is drawn in it lies low and to the left. */
function padded({ ctx, loop }) {
  const frame = new OffscreenCanvas(48, 72);
  Object.assign(frame.getContext('2d'), { fillStyle: '#20c040' }).fillRect(0, 36, 24, 24);
  const image = frame.transferToImageBitmap();
  const hero = { x: 100, y: 34 };
  loop(() => {
    ctx.fillStyle = '#202040';
    ctx.fillRect(0, 0, 240, 160);
    ctx.drawImage(image, hero.x, hero.y);
  });
  return hero;
}

/** The bounds of the hero and of what is marked, just after a play. */
async function boundsAfter(steps) {
  const game = await openGame([attached("{seed: 1, look: 'smooth'}"), scriptOf(padded)]);
  await game.tick(3);
  game.juice.play({ steps }, game.state);
  await game.tick(2);
  expectQuiet(game);
  return [(color) => color === GREEN, isMark].map((test) => boundsOf(where(pixelsOf(game), test)));
}

const centreOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

function expectCentred(bounds) {
  for (const [i, at] of centreOf(bounds).entries()) expect(at).to.be.closeTo(centreOf(DRAWN)[i], 1.5);
}

describe('a sprite with padding', () => {
  afterEach(closeGames);

  it('has a ring about what is drawn, and of its size', async () => {
    const [, ring] = await boundsAfter([{ do: 'ring', reach: 0, color: '#ff00ff' }]);
    expectCentred(ring);
    expect(ring[2] - ring[0]).to.be.within(34, 44);
  });

  it('swells about that, and its halo keeps with it', async () => {
    const [hero, halo] = await boundsAfter([
      { do: 'boing', amount: 1 },
      { do: 'halo', color: '#ff00ff', life: 5 },
    ]);
    expect(hero[2] - hero[0]).to.be.above(36);
    expectCentred(hero);
    expectCentred(halo);
  });

  it('is squashed on to its own feet', async () => {
    const [[, top, , bottom]] = await boundsAfter([{ do: 'squash', amount: 1, anchorY: 1 }]);
    expect(bottom - top).to.be.below(20);
    expect(bottom).to.be.closeTo(DRAWN[3], 1);
  });
});
