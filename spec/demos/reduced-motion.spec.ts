import { expect } from 'chai';
import { frames, playDemo, REDUCED_MOTION } from './play.js';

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
