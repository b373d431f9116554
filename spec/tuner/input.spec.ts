// The panel under real keys and fingers.
import { expect } from 'chai';
import { PHONE } from '../demos/play.js';
import { playGame, press, stepNames } from './game.js';

/** The least size of a thing to tap, in CSS pixels, by Apple's guidelines and WCAG 2.5.5. */
const FINGER = 44;

const named = (page, name) => page.getByRole('button', { name, exact: true });

describe("the tuner's keys", () => {
  it('keeps from the game those that work an open list', () =>
    playGame(async (page) => {
      const list = page.getByLabel('Recipe', { exact: true });
      for (const last of ['Enter', 'Escape']) {
        await list.click();
        await page.locator('select:open').waitFor();
        for (const key of ['ArrowDown', 'k', last]) await page.keyboard.press(key);
        await page.locator('select:open').waitFor({ state: 'detached' });
      }
      expect(await list.inputValue()).to.equal('kill');
      expect(await page.evaluate('heard')).to.eql([]);
    }));

  it('keeps the whole of the Esc that leaves the panel, and gives the game the next key', () =>
    playGame(async (page) => {
      await page.getByLabel('Speed', { exact: true }).focus();
      for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
      expect(await page.evaluate('heard')).to.eql(['keydown Escape', 'keyup Escape']);
    }));

  it('lets the game see its own key come up in a list', () =>
    playGame(async (page) => {
      await page.keyboard.down('a');
      await page.getByLabel('Speed', { exact: true }).focus();
      await page.keyboard.up('a');
      expect(await page.evaluate('heard')).to.eql(['keydown a', 'keyup a']);
    }));

  it('keeps the next key when a button has disabled itself', () =>
    playGame(async (page) => {
      await press(page, 'Remove flash');
      await press(page, 'Reset');
      await page.locator('aside:focus').waitFor({ timeout: 5000 });
      await page.keyboard.press('Control+z');
      expect(await stepNames(page)).to.not.include('flash');
      expect(await page.evaluate('heard')).to.eql([]);
    }));

  it('adds no step for an arrow, where a list has no showPicker', () =>
    playGame(
      async (page) => {
        const before = await stepNames(page);
        await page.getByLabel('Add a step').press('ArrowDown');
        expect(await stepNames(page)).to.eql(before);
      },
      { before: 'delete HTMLSelectElement.prototype.showPicker' },
    ));
});

describe('the tuner on a phone', () => {
  it('folds, opens again and closes by touch, and the game hears none of it', () =>
    playGame(
      async (page) => {
        await named(page, 'Remove flash').tap();
        await named(page, 'Fold the panel').tap();
        for (const name of ['Open the tuner', 'Close the tuner']) {
          const { width, height } = await named(page, name).boundingBox({ timeout: 5000 });
          expect(Math.min(width, height), name).to.be.at.least(FINGER);
        }
        await named(page, 'Open the tuner').tap();
        await named(page, 'Fold the panel').tap();
        expect(await page.evaluate('tuner.active')).to.equal(true);
        await named(page, 'Close the tuner').tap();
        expect(await page.locator('boing-tuner').count()).to.equal(0);
        expect(await page.evaluate('[tuner.active, heard]')).to.eql([false, []]);

        await page.evaluate("document.querySelector('canvas').onclick = () => Boing.tune(juice), 0");
        await page.locator('canvas').tap();
        expect(await stepNames(page))
          .to.include('boing')
          .and.not.include('flash');
      },
      { page: PHONE },
    ));

  it('keeps a swipe from a game that cancels every move of a finger', () =>
    playGame(
      async (page) => {
        const move = (element) =>
          element.dispatchEvent(new Event('touchmove', { bubbles: true, composed: true, cancelable: true }));
        await page.getByText('Scrub', { exact: true }).tap();
        expect(await page.locator('output').evaluate(move)).to.equal(true);
        await page.locator('canvas').tap();
        expect(await page.locator('canvas').evaluate(move)).to.equal(false);
      },
      {
        page: PHONE,
        before: "document.addEventListener('touchmove', (event) => event.preventDefault(), {passive: false})",
      },
    ));
});
