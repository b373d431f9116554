import { expect } from 'chai';
import { BACKENDS, playDemo } from './play.js';

async function drop(names) {
  const frames = [0, 1, 2].map((i) => ({ filename: `spin${i}`, frame: { x: 8 * i, y: 0, w: 8, h: 8 } }));
  const canvas = new OffscreenCanvas(24, 8);
  canvas.getContext('2d').fillRect(0, 0, 20, 8);
  const files = {
    'a.json': [JSON.stringify({ frames, meta: { image: 'a.png' } }), 'application/json'],
    'a.png': [await canvas.convertToBlob(), 'image/png'],
    'half.json': ['{"frames": [', 'application/json'],
  };
  const dataTransfer = new DataTransfer();
  for (const name of names)
    dataTransfer.items.add(new File([files[name][0]], name, { type: files[name][1] }));
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

describe('the sprites demo', () => {
  for (const backend of BACKENDS) {
    it(`follows its count control, and plays a dropped sheet, on ${backend}`, () =>
      playDemo('sprites', backend, async (page) => {
        await page.evaluate("import('./main.js').then((demo) => { globalThis.sprites = demo; })");
        await page.locator('#count').press('Home');
        await page.waitForFunction('sprites.stage.stats.sprites === 10');
        await page.evaluate(drop, ['half.json']);
        await page.waitForSelector('#status.failed');
        await page.evaluate(drop, ['a.json']);
        await page.getByText('Now drop a.png').waitFor();
        await page.evaluate(drop, ['a.png']);
        await page.getByText('a.json: 3 named frames, 1 animation').waitFor();
        const shown = await page.evaluate(async () => {
          const frames = new Set();
          for (let i = 0; i < 600 && frames.size < 3; i++) {
            frames.add(sprites.viewer.sections[0].tiles[0].animator.frame);
            await new Promise(requestAnimationFrame);
          }
          return frames.size;
        });
        expect(shown).to.equal(3);
      }));
  }
});
