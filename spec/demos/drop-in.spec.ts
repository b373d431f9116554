import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { playDemo } from './play.js';

const linesOf = (file) =>
  readFileSync(new URL(`../../demos/drop-in/${file}`, import.meta.url), 'utf8')
    .split('\n')
    .map((line) => line.trim());

/** Runs before the page's scripts, and takes its frames over. `run(count)` returns the two scores after each frame. */
function stepByHand() {
  const waiting = [];
  let now = 0;
  let requests = 0;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => {
    waiting.push(callback);
    return ++requests;
  };
  const canvases = () => [...document.querySelectorAll('canvas[role]')];
  globalThis.run = (count) =>
    Array.from({ length: count }, () => {
      now += 40;
      for (const callback of waiting.splice(0)) callback(now);
      return canvases().map((canvas) => Number(canvas.ariaLabel.match(/\d+/)));
    });
  // Taken before `attach` wraps it, so that it reads the effects too.
  const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
  /** Whether the two show the same. */
  globalThis.lookAlike = () => {
    const [dry, juiced] = canvases().map((canvas) => {
      const context = new OffscreenCanvas(50, 50).getContext('2d');
      drawImage.call(context, canvas, 0, 0, 50, 50);
      return context.getImageData(0, 0, 50, 50).data.join();
    });
    return dry === juiced;
  };
  /** Where each ship's blue hull is, 0..1 across. */
  globalThis.ships = () =>
    canvases().map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 910, 1000, 1);
      const hull = [...Array(1000).keys()].filter((x) => data[4 * x] === 0x62 && data[4 * x + 2] === 0xff);
      return (hull[0] + hull.at(-1)) / 2000;
    });
}

const playByHand = (play) =>
  playDemo('drop-in', 'canvas2d', async (page) => {
    await page.addInitScript(stepByHand);
    await page.reload();
    await play(page);
  });

describe('the drop-in demo', () => {
  it('lists the real difference between the games, which is three lines', () =>
    playDemo('drop-in', 'canvas2d', async (page) => {
      const [dry, juiced] = ['dry.js', 'juiced.js'].map(linesOf);
      const [tag, ...added] = await page.locator('.patch ins').allTextContents();
      expect(dry.join()).to.not.match(/juice|boing/i);
      expect(tag).to.include('boing.attach.min.js');
      expect(added).to.have.length(2);
      expect(juiced.filter((line) => !added.includes(line))).to.eql(dry);
    }));

  it('shows the same in both games until a bug is hit, and then an effect in one', () =>
    playByHand(async (page) => {
      const frames = await page.evaluate(() =>
        Array.from({ length: 60 }, () => ({ score: run(1)[0][0], alike: lookAlike() })),
      );
      const hit = frames.findIndex(({ score }) => score);
      expect(hit).to.be.above(0);
      expect(frames.findIndex(({ alike }) => !alike)).to.equal(hit);
    }));

  it('plays both games in step, and hands both to a player', () =>
    playByHand(async (page) => {
      const scores = await page.evaluate('run(100)');
      expect(scores.at(-1)[0]).to.be.above(100);
      expect(scores.filter(([dry, juiced]) => dry !== juiced)).to.eql([]);

      const { x, y, width } = await page.locator('canvas').first().boundingBox();
      await page.mouse.click(x + 0.1 * width, y + 50);
      for (const at of await page.evaluate('run(35), ships()')) expect(at).to.be.closeTo(0.1, 0.04);
      await page.keyboard.down('ArrowRight');
      for (const at of await page.evaluate('run(35), ships()')) expect(at).to.be.closeTo(0.95, 0.04);
    }));

  it('keeps the same score in both while keys are pressed, through hit-stops', () =>
    playByHand(async (page) => {
      const scores = await page.evaluate(() => {
        // Pixels are not needed here, and 500 frames of them are slow.
        CanvasRenderingContext2D.prototype.fill = () => {};
        return Array.from({ length: 250 }, (_, i) => {
          const key = Math.floor(i / 14) % 2 ? 'ArrowLeft' : 'ArrowRight';
          dispatchEvent(new KeyboardEvent(i % 2 ? 'keyup' : 'keydown', { key }));
          return run(1 + (i % 3));
        }).flat();
      });
      expect(scores.at(-1)[0]).to.be.above(400);
      expect(scores.filter(([dry, juiced]) => dry !== juiced)).to.eql([]);
    }));
});
