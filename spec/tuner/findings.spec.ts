import { expect } from 'chai';
import { playGame } from './game.js';

/** The canvas is shown at twice its size, away from the page's corner. */
const css = 'canvas { position: absolute; left: 30px; top: 50px; width: 480px }';
const switchOf = (page) => page.getByLabel('Show what was found');
const adviceOf = (page) => page.locator('.findings p');
const outlinesOf = (page) =>
  page.locator('.outlines div').evaluateAll((boxes) =>
    boxes.map((box) => {
      const { x, y, width, height } = box.getBoundingClientRect();
      return [...[x, y, width, height].map(Math.round), getComputedStyle(box).outlineStyle];
    }),
  );

describe("the tuner's view of what was found", () => {
  it('outlines the calls that were taken for the thing, and leaves no trace', () =>
    playGame(
      async (page) => {
        const [dry] = await page.evaluate('tick(1)');
        const shoot = () => page.screenshot({ clip: { x: 20, y: 40, width: 260, height: 340 } });
        const before = await shoot();
        expect(await switchOf(page).isVisible(), 'the switch before any play').to.equal(false);
        // Its own numbers are its centre, so only the call can give this box.
        await page.evaluate("juice.play('hit', {pos: [120, 80]}); tick(120)");
        await switchOf(page).check();
        expect(await outlinesOf(page)).to.eql([[230, 170, 80, 80, 'solid']]);
        expect(await adviceOf(page).textContent()).to.equal('');
        expect(await page.evaluate('tick(1)'), "the game's pixels").to.eql([dry]);
        expect((await shoot()).equals(before), 'the screen is unchanged').to.equal(false);

        await page.evaluate("document.querySelector('canvas').style.left = '10px'");
        await page.waitForFunction(
          () => document.querySelector('boing-tuner').shadowRoot.querySelector('.outlines').offsetLeft === 10,
          undefined,
          { polling: 20 },
        );
        await page.evaluate("document.querySelector('canvas').style.left = ''");
        await switchOf(page).uncheck();
        expect((await shoot()).equals(before), 'the screen with the switch off').to.equal(true);
        await switchOf(page).check();
        await page.evaluate('tuner.dispose()');
        expect(await page.locator('boing-tuner').count()).to.equal(0);
        expect((await shoot()).equals(before), 'the screen with the tuner closed').to.equal(true);
      },
      { css, page: { viewport: { width: 900, height: 700 } } },
    ));

  it('gives the line to add for a miss, and outlines the place that was read', () =>
    playGame(
      async (page) => {
        await page.evaluate("juice.play('hit', {x: 190, y: 125, w: 30, h: 8}); tick(60)");
        expect(await adviceOf(page).isVisible(), 'the advice with the switch off').to.equal(true);
        expect(await adviceOf(page).textContent()).to.match(
          /hit: .*not found.*\(190, 125\).*attach\(\{locate/,
        );
        expect(await outlinesOf(page)).to.eql([]);
        await switchOf(page).check();
        expect(await outlinesOf(page)).to.eql([[410, 300, 60, 16, 'dashed']]);

        await page.evaluate("juice.play('bounce', enemy); tick(60)");
        expect(await outlinesOf(page)).to.eql([[230, 170, 80, 80, 'solid']]);
        expect(await adviceOf(page).isVisible(), 'the advice after another recipe').to.equal(true);
        await page.evaluate("juice.play('hit', enemy); tick(2)");
        expect(await adviceOf(page).isVisible(), 'the advice after its own').to.equal(false);
      },
      { css, page: { viewport: { width: 900, height: 700 } } },
    ));
});
