import { expect } from 'chai';
import { copy, KEY, playGame, stored, type } from './game.js';

describe('the tuner and lists', () => {
  it('keeps an edited stagger in storage, code, a book and a link', () =>
    playGame(async (page) => {
      await page.evaluate("tuner.recipe = 'clear'");
      await page.getByText('Timing and chance').click();
      await type(page, 'stagger', '0.05');
      expect(JSON.parse(await stored(page)).recipes.clear.stagger).to.equal(0.05);
      expect(await copy(page, 'Copy code')).to.include('stagger: 0.05,');
      expect(JSON.parse(await copy(page, 'JSON')).recipes.clear.stagger).to.equal(0.05);
      expect(decodeURIComponent(await copy(page, 'Link'))).to.include('"stagger":0.05');
    }));

  it('saves a recipe with a stagger from a book that was cut short', () =>
    playGame(
      async (page) => {
        expect(await page.getByLabel('Recipe', { exact: true }).textContent()).to.include('wave •');
      },
      { before: `localStorage['${KEY}'] = '{"boing2d":1,"recipes":{"wave":{"stagger":0.1,"steps":[]},"hi'` },
    ));

  it('outlines every member, and one that was not found in dashes', () =>
    playGame(async (page) => {
      await page.evaluate("juice.play('hit', [enemy, { x: 10, y: 10, w: 12, h: 12 }]); tick(4)");
      await page.getByLabel('Show what was found').check();
      expect(
        await page.locator('.outlines div').evaluateAll((all) => all.map(({ className }) => className)),
      ).to.eql(['', 'missed']);
      expect(await page.locator('.findings p').textContent()).to.include('one of its things was not found');
    }));
});
