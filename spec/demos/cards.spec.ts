import { expect } from 'chai';
import { BACKENDS, PHONE, playDemo } from './play.js';

/** Plays with frames driven by hand, from when the first hand lies still. */
const playCards = (backend, play, options = {}) =>
  playDemo(
    'cards',
    backend,
    async (page) => {
      const step = (frames, dt = 1 / 60) =>
        page.evaluate(`for (let i = 0; i < ${frames}; i++) demo.table.update(${dt}); demo.table.draw()`);
      const settle = async () => {
        for (let i = 0; i < 2; i++) await step(50, 0.1);
      };
      const names = (list) => page.evaluate(`demo.game.${list}.map(({ suit, rank }) => suit + rank)`);
      await page.evaluate('demo.running.stop()');
      await settle();
      const box = await page.locator('canvas').first().boundingBox();
      const { width, hand, buttonsY } = await page.evaluate('demo.table.layout');
      const onPage = (x, y) => ({ x: box.x + (x * box.width) / width, y: box.y + (y * box.width) / width });
      /** A point on the part of a card that shows, moved down by `dy`. */
      const card = (index, dy = 0) => onPage(hand.x + (index - 3) * hand.step - 25, hand.y + dy);
      await play({ page, step, settle, names, card, playButton: onPage(width / 2 + 100, buttonsY) });
    },
    options,
  );

/** Chooses, reorders, discards and plays with a pointer, whose events `send(type, point)` makes. */
async function usePointer({ page, step, settle, names, card, playButton }, send) {
  const stroke = async (...points) => {
    for (const [i, point] of points.entries()) {
      await send(i ? 'move' : 'down', point);
      await step(1);
    }
    await send('up', points.at(-1));
    await step(1);
    await step(1);
  };
  const dealt = await names('hand');
  await stroke(card(1));
  expect(await names('chosen')).to.eql([dealt[1]]);
  await stroke(card(0), card(1), card(2));
  expect((await names('hand')).slice(0, 3)).to.eql([dealt[1], dealt[2], dealt[0]]);
  await stroke(card(4), card(4, 30), card(4, 70));
  expect(await names('hand')).to.have.members(dealt.filter((_, i) => i !== 1 && i !== 4));
  expect(await page.evaluate('demo.table.motion.glide.leaving.length')).to.equal(2);
  await settle();
  const flicked = (await names('hand'))[3];
  await stroke(card(3), card(3, -40), card(3, -90));
  expect(await names('row')).to.eql([flicked]);
  await settle();
  await stroke(card(6));
  await stroke(playButton);
  expect(await page.evaluate('[demo.game.plays, demo.game.discards]')).to.eql([1, 2]);
}

describe('the card game', () => {
  for (const backend of BACKENDS) {
    it(`answers to the mouse on ${backend}`, () =>
      playCards(backend, (table) =>
        usePointer(table, async (type, { x, y }) => {
          const { mouse } = table.page;
          await (type === 'up' ? mouse.up() : mouse.move(x, y));
          if (type === 'down') await mouse.down();
        }),
      ));
  }

  it('answers to touch on an upright phone', () =>
    playCards(
      'canvas2d',
      async (table) => {
        const session = await table.page.context().newCDPSession(table.page);
        const types = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' };
        await usePointer(table, async (type, point) => {
          const touchPoints = type === 'up' ? [] : [point];
          await session.send('Input.dispatchTouchEvent', { type: types[type], touchPoints });
          await table.page.evaluate('new Promise(requestAnimationFrame)');
        });
      },
      PHONE,
    ));

  it('is played, lost and begun again by keyboard', () =>
    playCards('canvas2d', async ({ page, settle, names }) => {
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      const dealt = await names('hand');
      await press('ArrowRight', 'Space', 'ArrowRight', 'Space', 'Shift+ArrowLeft');
      expect(await names('chain')).to.eql([dealt[1], dealt[0]]);
      await press('x');
      expect(await names('hand')).to.eql(dealt.slice(2));
      for (let plays = 0; plays < 3; plays++) {
        await settle();
        await press('Space', 'Enter');
      }
      await settle();
      expect(await page.evaluate('demo.game.phase')).to.equal('lost');
      await press('Enter');
      await settle();
      expect(await page.evaluate('[demo.game.phase, demo.game.plays]')).to.eql(['choosing', 3]);
    }));

  it('holds still between moves once J has turned its motion off', () =>
    playCards('canvas2d', async ({ page, step }) => {
      const movesAfterChoosing = async () => {
        await page.keyboard.press('Space');
        const pictures = new Set();
        for (const frames of [1, 6]) {
          await step(frames);
          pictures.add(await page.evaluate('demo.g.canvas.toDataURL()'));
        }
        return pictures.size > 1;
      };
      expect(await movesAfterChoosing()).to.equal(true);
      await page.keyboard.press('j');
      expect(await movesAfterChoosing()).to.equal(false);
      await page.getByRole('button', { name: 'Motion (J)', pressed: false }).click();
      expect(await page.evaluate('demo.table.motion.isOn')).to.equal(true);
    }));
});
