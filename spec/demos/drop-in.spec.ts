import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { playDemo } from './play.js';

const linesOf = (file) =>
  readFileSync(new URL(`../../demos/drop-in/${file}`, import.meta.url), 'utf8')
    .split('\n')
    .map((line) => line.trim());

/** Takes the games' frames over. `run(count)` returns what the two show after each frame. */
async function stepByHand() {
  const waiting = [];
  let now = await new Promise((resolve) => {
    globalThis.requestAnimationFrame = (callback) => {
      if (waiting.push(callback) === 2) resolve(performance.now());
    };
  });
  performance.now = () => now;
  const canvases = [...document.querySelectorAll('canvas')];
  globalThis.run = (count) =>
    Array.from({ length: count }, () => {
      now += 40;
      for (const callback of waiting.splice(0)) callback(now);
      return canvases.map((canvas) => Number(canvas.ariaLabel.match(/\d+/)));
    });
  /** Where each ship's blue hull is, 0..1 across. */
  globalThis.ships = () =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 910, 1000, 1);
      const hull = [...Array(1000).keys()].filter((x) => data[4 * x] === 0x62 && data[4 * x + 2] === 0xff);
      return (hull[0] + hull.at(-1)) / 2000;
    });
}

describe('the drop-in demo', () => {
  it('lists the real difference between the games, which is nine lines', () =>
    playDemo('drop-in', 'canvas2d', async (page) => {
      const [dry, juiced] = ['dry.js', 'juiced.js'].map(linesOf);
      const [tag, ...added] = await page.locator('.patch ins').allTextContents();
      const removed = await page.locator('.patch del').allTextContents();
      expect(dry.join()).to.not.match(/juice|boing/i);
      expect(tag).to.include('boing.min.js');
      expect(added).to.have.length(9);
      expect(juiced.filter((line) => !added.includes(line))).to.eql(
        dry.filter((line) => !removed.includes(line)),
      );
    }));

  it('plays both games in step, and hands both to a player', () =>
    playDemo('drop-in', 'canvas2d', async (page) => {
      await page.evaluate(stepByHand);
      const scores = await page.evaluate('run(100)');
      expect(scores.at(-1)[0]).to.be.above(100);
      expect(scores.filter(([dry, juiced]) => dry !== juiced)).to.eql([]);

      const { x, y, width } = await page.locator('canvas').first().boundingBox();
      await page.mouse.click(x + 0.1 * width, y + 50);
      for (const at of await page.evaluate('run(35), ships()')) expect(at).to.be.closeTo(0.1, 0.04);
      await page.keyboard.down('ArrowRight');
      for (const at of await page.evaluate('run(35), ships()')) expect(at).to.be.closeTo(0.95, 0.04);
    }));

  it('gives both games the same input at each step, though hit-stops hold one back', () =>
    playDemo('drop-in', 'canvas2d', async (page) => {
      await page.evaluate(stepByHand);
      const scores = await page.evaluate(() => {
        // Pixels are not needed here, and 500 frames of them are slow.
        CanvasRenderingContext2D.prototype.fill = () => {};
        return Array.from({ length: 250 }, (_, i) => {
          const key = Math.floor(i / 14) % 2 ? 'ArrowLeft' : 'ArrowRight';
          dispatchEvent(new KeyboardEvent(i % 2 ? 'keyup' : 'keydown', { key }));
          return run(1 + (i % 3));
        }).flat();
      });
      const [dry, juiced] = [0, 1].map((game) => [...new Set(scores.map((both) => both[game]))]);
      expect(dry.at(-1)).to.be.above(400);
      expect(juiced).to.eql(dry);
    }));
});
