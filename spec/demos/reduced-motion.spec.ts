import { expect } from 'chai';
import { exposeDemo, frames, playDemo, REDUCED_MOTION } from './play.js';

const STILL = ['camera', 'easing', 'tweens', 'spring-lab', 'wobble-line', 'filters'];
const TONED_DOWN = [
  'arena',
  'breakout',
  'cards',
  'drop-in',
  'menu',
  'particles',
  'trail',
  'letters',
  'stretch',
  'popups',
  'shatter',
];

/** How many different pictures the canvas shows in the next frames. It stops counting at three. */
const countPictures = (page, frames) =>
  page.evaluate(async (frames) => {
    const pictures = new Set();
    for (let i = 0; i < frames && pictures.size < 3; i++) {
      await new Promise(requestAnimationFrame);
      if (i % 5 === 0) pictures.add(document.querySelector('canvas').toDataURL());
    }
    return pictures.size;
  }, frames);

describe('the demos with reduced motion', () => {
  for (const name of STILL) {
    it(`${name} holds still and says why, until full motion is chosen`, () =>
      playDemo(
        name,
        'canvas2d',
        async (page) => {
          // A camera that follows takes a moment to arrive.
          await frames(page, name === 'camera' ? 150 : 10);
          expect(await countPictures(page, 40)).to.equal(1);
          await page.getByText('asks for less motion').getByRole('button', { name: 'Full motion' }).click();
          expect(await countPictures(page, 600)).to.equal(3);
        },
        REDUCED_MOTION,
      ));
  }

  for (const [name, selector] of [
    ['easing', '.plot'],
    ['tweens', '.stage'],
    ['spring-lab', '#hitch'],
  ]) {
    it(`${name} plays what is pressed`, () =>
      playDemo(
        name,
        'canvas2d',
        async (page) => {
          await page.click(selector);
          expect(await countPictures(page, 600)).to.equal(3);
        },
        REDUCED_MOTION,
      ));
  }

  for (const [name, label] of [
    ['arena', 'Full motion'],
    ['cards', 'Full motion'],
    ['cards', /^Motion/],
    ['trail', 'Full motion'],
  ]) {
    it(`${name} keeps Space after a click on ${label}, and gives it to a button that has the focus`, () =>
      playDemo(
        name,
        'canvas2d',
        async (page) => {
          const button = page.getByRole('button', { name: label });
          await button.click();
          const chosen = await button.getAttribute('aria-pressed');
          await page.keyboard.press('Space');
          expect(await button.getAttribute('aria-pressed')).to.equal(chosen);
          await button.press('Space');
          expect(await button.getAttribute('aria-pressed')).to.not.equal(chosen);
        },
        REDUCED_MOTION,
      ));
  }

  it('cards keeps its motion off over a reload', () =>
    playDemo('cards', 'canvas2d', async (page) => {
      await page.click('#motion');
      await page.reload();
      await exposeDemo(page);
      await frames(page, 2);
      expect(await page.getAttribute('#motion', 'aria-pressed')).to.equal('false');
      expect(await page.evaluate('demo.table.motion.comfort.flash')).to.equal(0);
    }));

  for (const name of TONED_DOWN) {
    it(`${name} says why it is gentler, and only then`, () =>
      playDemo(name, 'canvas2d', async (page) => {
        const note = page.getByText('asks for less motion');
        expect(await note.isVisible()).to.equal(false);
        await page.emulateMedia(REDUCED_MOTION);
        expect(await note.isVisible()).to.equal(true);
      }));
  }
});
