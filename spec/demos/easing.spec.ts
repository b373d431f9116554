import { expect } from 'chai';
import { makers, rows } from '../../demos/easing/curves.js';
import * as ease from '../../lib/motion/ease.js';
import { playDemo } from './play.js';

describe('the easing demo', () => {
  it('shows every exported curve and maker, on one canvas', () =>
    playDemo('easing', 'canvas2d', async (page) => {
      const captions = await page.locator('figcaption').allTextContents();
      expect(captions.map((caption) => caption.split('(')[0])).to.have.members(Object.keys(ease));
      expect(await page.locator('canvas').count()).to.equal(1);
    }));

  it('plots what each caption says, wherever its slider is', () => {
    expect({ ...ease }).to.include(Object.fromEntries(rows.flat()));
    for (const { call, make, slider } of makers) {
      const written = new Function('n', ...Object.keys(ease), `return ${call}`);
      for (const n of slider.slice(0, 3)) {
        expect(make(n)(0.3), call).to.equal(written(n, ...Object.values(ease))(0.3));
      }
    }
  });

  it('follows a slider, and the window to the foot of the page', () =>
    playDemo('easing', 'canvas2d', async (page) => {
      const slider = page.getByLabel('n in steps(n)');
      await slider.scrollIntoViewIfNeeded();
      await slider.fill('9');
      expect(await page.locator('figcaption').allTextContents()).to.include('steps(9)');
      await page.waitForFunction(() => {
        const { top, bottom } = document.querySelector('canvas').getBoundingClientRect();
        const plot = document.querySelector('#made .plot').getBoundingClientRect();
        return top <= plot.top && bottom >= plot.bottom;
      });
    }));
});
