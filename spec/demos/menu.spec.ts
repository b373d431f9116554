import { expect } from 'chai';
import { BACKENDS, frames, PHONE_ON_ITS_SIDE, playDemo } from './play.js';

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

  it('asks before a reset, keeps the focus in the question, and then gives it back', () =>
    playDemo('menu', 'canvas2d', async (page) => {
      const focusIs = (name) => page.waitForFunction(`document.activeElement.ariaLabel === '${name}'`);
      await page.getByRole('switch', { name: 'Hints' }).press('ArrowLeft');
      await page.waitForFunction('!demo.settings.hints');
      await page.getByRole('button', { name: 'Reset' }).press('Enter');
      await focusIs('Keep');
      const live = await page.evaluate(
        "document.querySelectorAll('.screen :is(button, input):not([inert])').length",
      );
      expect(live).to.equal(2);
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Keep' }).waitFor({ state: 'detached' });
      await focusIs('Reset');
      expect(await page.evaluate('demo.settings.hints')).to.equal(true);
    }));

  it('has rows large enough to touch, and can reach the last, on a phone on its side', () =>
    playDemo(
      'menu',
      'canvas2d',
      async (page) => {
        const last = page.getByRole('switch', { name: 'Invert aim' });
        await last.focus();
        await frames(page, 90);
        const { x, y, height } = await last.boundingBox();
        expect(height).to.be.above(28);
        await page.touchscreen.tap(x + 30, y + 10);
        await page.waitForFunction('demo.settings.invert');
      },
      PHONE_ON_ITS_SIDE,
    ));

  it('answers the arrows at once and after a click, and leaves the options on Escape', () =>
    playDemo('menu', 'canvas2d', async (page) => {
      const focusAfter = async (key) => {
        await page.keyboard.press(key);
        await frames(page, 3);
        return page.evaluate('document.activeElement.ariaLabel');
      };
      await page.getByRole('button', { name: 'Done' }).waitFor();
      expect(await focusAfter('ArrowDown')).to.equal('Resolution');
      expect(await focusAfter('ArrowDown')).to.equal('Monitor');
      await page.mouse.click(40, 300);
      expect(await focusAfter('ArrowUp')).to.equal('Resolution');
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Done' }).waitFor({ state: 'detached' });
      expect(await page.evaluate('document.activeElement.ariaLabel')).to.equal('Options');
    }));
});
