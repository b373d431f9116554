import { expect } from 'chai';
import { exposeDemo, frames, playDemo } from './play.js';

/** For each demo, a change that a visitor might make, and the script that reads what is running. */
const DEMOS = {
  breakout: {
    async change(page) {
      await page.click('[value=tasteful]');
      await page.getByLabel('Colour', { exact: true }).uncheck();
      await page.getByRole('combobox', { name: 'Ball' }).selectOption('star');
    },
    running: '[demo.settings, document.querySelector("output").textContent]',
  },
  easing: {
    change: (page) => page.getByLabel('n in steps(n)').fill('9'),
    running: 'Array.from(document.querySelectorAll("figcaption"), (caption) => caption.textContent)',
  },
  'spring-lab': {
    async change(page) {
      await page.press('#k', 'Home');
      await page.click('#hitch');
    },
    running: 'demo.lab.run.example',
  },
  menu: {
    async change(page) {
      await page.getByRole('slider', { name: 'Resolution' }).press('ArrowRight');
    },
    running: 'demo.settings',
  },
};

async function stateOf(page, running) {
  await page.waitForLoadState();
  await exposeDemo(page);
  await page.waitForSelector('input', { state: 'attached' });
  await frames(page, 5);
  const shown = await page.$$eval('input, select', (all) =>
    all.map(({ value, checked }) => [value, checked]),
  );
  return { shown, running: await page.evaluate(running) };
}

describe('the set-up of a demo', () => {
  for (const [name, { change, running }] of Object.entries(DEMOS)) {
    it(`is shown and runs in ${name} after Back and on the other back end, until a reload`, () =>
      playDemo(name, 'canvas2d', async (page) => {
        const fresh = await stateOf(page, running);
        await change(page);
        const changed = await stateOf(page, running);
        expect(changed.running).to.not.eql(fresh.running);

        await page.click('.home');
        await page.waitForSelector('.card');
        await page.goBack();
        expect(await stateOf(page, running), 'after Back').to.eql(changed);

        await page.click('.switch :text("WebGL")');
        await page.waitForURL(/webgl/);
        expect(await stateOf(page, running), 'on WebGL').to.eql(changed);

        await page.reload();
        expect(await stateOf(page, running), 'after a reload').to.eql(fresh);

        // The browser remembers the controls of the first visit, which are out of date.
        await page.goBack();
        expect(await stateOf(page, running), 'back on Canvas2D').to.eql(fresh);
      }));
  }

  it('keeps flashes off in menu after a reload too', () =>
    playDemo('menu', 'canvas2d', async (page) => {
      const flashes = page.getByRole('slider', { name: 'Flashes' });
      const level = () => flashes.evaluate((slider) => Number(slider.value));
      expect(await level()).to.equal(1);
      await flashes.press('Home');
      await page.waitForFunction("localStorage.getItem('boing2d.demos:menu.comfort')");
      await page.reload();
      expect(await level()).to.equal(0);
    }));
});
