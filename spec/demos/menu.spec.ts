import { expect } from 'chai';
import { BACKENDS, playDemo } from './play.js';

describe('the menu demo', () => {
  for (const backend of BACKENDS) {
    it(`changes a setting, leaves and comes back by keyboard on ${backend}`, () =>
      playDemo('menu', backend, async (page) => {
        await page.getByRole('slider', { name: 'Resolution' }).press('ArrowRight');
        await page.waitForFunction('demo.settings.resolution === 2');
        await page.getByRole('button', { name: 'Done' }).press('Enter');
        await page.getByRole('button', { name: 'Done' }).waitFor({ state: 'detached' });
        await page.waitForFunction("document.activeElement.ariaLabel === 'Options'");
        await page.keyboard.press('Enter');
        expect(
          await page.getByRole('slider', { name: 'Resolution' }).getAttribute('aria-valuetext'),
        ).to.equal('2560 × 1440');
      }));
  }
});
