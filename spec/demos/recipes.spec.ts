import * as library from 'boing2d';
import { expect } from 'chai';
import { BACKENDS, exposeDemo, frames, openDemo, PHONE, playDemo, REDUCED_MOTION } from './play.js';

const NAMES = Object.keys(library)
  .filter((name) => name.endsWith('Recipe'))
  .map((name) => name.replace('Recipe', ''));

const button = (page, name) => page.locator('.recipes').getByRole('button', { name, exact: true });

/** Presses a recipe's button and runs its act on a clock of its own. Returns what happened. */
const act = (page, name) =>
  page.evaluate((name) => {
    const { scene } = demo;
    const { juice, hero, home } = scene;
    const story = { played: [], calls: [], hero: [] };
    const { play } = Object.getPrototypeOf(juice);
    juice.play = (recipe, thing, options) => {
      story.played.push(recipe);
      story.calls.push({ ...options, things: thing.length });
      return play.call(juice, recipe, thing, options);
    };
    Array.from(document.querySelectorAll('.recipes button'))
      .find(({ textContent }) => textContent === name)
      .click();
    for (let frame = 0; frame < 120; frame++) {
      scene.update(1 / 30);
      if (frame < 24 && frame % 8 === 4) scene.draw();
      story.hero.push({ dx: hero.x - home.x, dy: hero.y - home.y, hidden: hero.hidden });
    }
    return { ...story, score: scene.score.shown, active: juice.active };
  }, name);

describe('the recipes demo', () => {
  for (const backend of BACKENDS) {
    it(`acts out every stock recipe in each art under the tuner, and comes to rest, on ${backend}`, () =>
      playDemo('recipes', backend, async (page) => {
        expect(await page.locator('.recipes button').allTextContents()).to.have.members(NAMES);
        const seen = {};
        for (const art of ['Pixel art', 'Line art', 'Flat']) {
          await page.getByRole('radio', { name: art }).check();
          for (const name of NAMES) {
            seen[name] = await act(page, name);
            const { played, hero, active } = seen[name];
            expect([...new Set(played)]).to.eql([name]);
            expect(hero.at(-1), name).to.eql({ dx: 0, dy: 0, hidden: name === 'clear' });
            expect(active, name).to.equal(false);
          }
          expect(await page.locator('.recent button').allTextContents()).to.have.members(NAMES.slice(-12));
        }
        expect(Math.max(...seen.dash.hero.map(({ dx }) => dx))).to.be.above(40);
        expect(Math.min(...seen.jump.hero.map(({ dy }) => dy))).to.be.below(-40);
        expect(seen.kill.hero.some(({ hidden }) => hidden)).to.equal(true);
        expect(seen.pickup.score - seen[NAMES[NAMES.indexOf('pickup') - 1]].score).to.equal(10);
        expect(seen.score.calls.map(({ combo }) => combo)).to.eql([1, 2, 3, 4, 5]);
        expect([seen.clear, seen.appear].map(({ calls }) => calls[0].things)).to.eql([7, 5]);
        expect(seen.kill.calls[0].floor).to.equal(114);
      }));
  }

  it('is silent and still in the hand until that is switched on, and after it is switched off', () =>
    playDemo('recipes', 'canvas2d', async (page) => {
      await page.evaluate(() => {
        globalThis.heard = new Set();
        AudioBufferSourceNode.prototype.start = function () {
          if (this.buffer.duration > 0.05) heard.add('sound');
        };
        navigator.vibrate = () => heard.add('rumble');
      });
      const hear = async () => {
        await page.evaluate('heard.clear()');
        await button(page, 'explode').click();
        await frames(page, 10);
        return page.evaluate('[...heard].sort()');
      };
      expect(await hear()).to.eql([]);
      await page.getByLabel('Sound and rumble').check();
      await page.waitForFunction('heard.has("sound")');
      expect(await hear()).to.eql(['rumble', 'sound']);
      await page.getByLabel('Sound and rumble').uncheck();
      expect(await hear()).to.eql([]);
    }));

  it('keeps its recipe and its switches over Back', () =>
    playDemo('recipes', 'canvas2d', async (page) => {
      await button(page, 'land').click();
      for (const label of ['Light', 'Small']) await page.getByLabel(label, { exact: true }).check();
      await page.getByRole('radio', { name: 'Line art' }).check();
      await page.click('.home');
      await page.waitForSelector('.card');
      await page.goBack();
      await exposeDemo(page);
      await frames(page, 3);
      expect(await button(page, 'land').getAttribute('aria-pressed')).to.equal('true');
      expect(await page.$$eval('.switches :checked', (all) => all.map(({ name }) => name))).to.eql([
        'art',
        'light',
        'small',
        'screen',
      ]);
      expect(await page.evaluate('demo.scene.size')).to.equal(14);
      const red = await page.$eval(
        '#line',
        (canvas) => canvas.getContext('2d').getImageData(2, 2, 1, 1).data[0],
      );
      expect(red).to.be.above(240);
    }));

  it('gives a link that carries an edited recipe to another visitor, and acts it out there', () =>
    playDemo(
      'recipes',
      'canvas2d',
      async (page) => {
        await page.getByLabel('Recipe', { exact: true }).selectOption('land');
        await page.getByLabel('Add a step').selectOption('spin');
        await page.getByRole('button', { name: 'Link' }).click();
        await page.getByText('Copied a link for land.').waitFor();
        const other = await openDemo(await page.evaluate('navigator.clipboard.readText()'));
        await exposeDemo(other);
        await other.waitForFunction('demo.scene.juice.pose(demo.scene.hero).r');
        expect(await other.locator('li .name').last().textContent()).to.equal('spin');
        expect(other.errors).to.eql([]);
        await other.close();
      },
      { permissions: ['clipboard-read', 'clipboard-write'] },
    ));

  describe('loses no work', () => {
    const open = (page) => page.getByLabel('Recipe', { exact: true });
    const lastStep = (page) => page.locator('li .name').last().textContent();
    const link = `#${new URLSearchParams({
      tune: 'land',
      book: JSON.stringify({ boing2d: 1, recipes: { land: { steps: [{ do: 'spin' }] } } }),
    })}`;
    async function switchToWebGL(page) {
      await page.getByRole('link', { name: 'WebGL' }).click();
      await page.waitForSelector('.switch [aria-current]:has-text("WebGL")');
    }

    for (const [what, change] of [
      ['a switch of the scene', (page) => page.getByLabel('Light', { exact: true }).check()],
      ['a switch of back end', switchToWebGL],
    ]) {
      it(`keeps the open recipe, its edit and Undo over ${what}`, () =>
        playDemo('recipes', 'canvas2d', async (page) => {
          await button(page, 'hit').click();
          await open(page).focus();
          await open(page).selectOption('land');
          await page.getByLabel('Add a step').selectOption('spin');
          await frames(page, 2);
          await change(page);
          await frames(page, 20);
          expect([await open(page).inputValue(), await lastStep(page)]).to.eql(['land', 'spin']);
          expect(await button(page, 'land').getAttribute('aria-pressed')).to.equal('true');
          await page.getByRole('button', { name: 'Undo' }).click();
          expect(await lastStep(page)).to.equal('sound');
        }));
    }

    it("keeps a link's recipe over a switch of back end", () =>
      playDemo('recipes', 'canvas2d', async (page) => {
        await page.goto(page.url() + link);
        await page.reload();
        await switchToWebGL(page);
        expect(await page.locator('li .name').allTextContents()).to.eql(['spin']);
      }));

    it('opens the recipe whose button is pressed, after the panel has been used too', () =>
      playDemo('recipes', 'canvas2d', async (page) => {
        await button(page, 'hit').click();
        await page.getByRole('button', { name: 'Remove flash' }).click();
        await button(page, 'land').click();
        await page.getByLabel('Add a step').selectOption('spin');
        const { recipes } = JSON.parse(await page.evaluate("localStorage['boing2d.tuner:/demos/recipes/']"));
        expect([recipes.hit.steps.at(-1).do, recipes.land?.steps.at(-1).do]).to.eql(['sound', 'spin']);
      }));
  });

  it('tours the recipes by itself, but not with reduced motion', () =>
    playDemo(
      'recipes',
      'canvas2d',
      async (page) => {
        await frames(page, 20);
        expect(await page.evaluate('demo.scene.juice.active')).to.equal(false);
        await page.getByText('asks for less motion').getByRole('button', { name: 'Full motion' }).click();
        await page.waitForSelector('.recent button:has-text("crit")');
      },
      REDUCED_MOTION,
    ));

  it('shows the scene and its acts clear of the tuner on a phone', () =>
    playDemo(
      'recipes',
      'canvas2d',
      async (page) => {
        const { y, height } = await page.locator('.recipes').boundingBox();
        expect(y + height).to.be.below((await page.locator('aside').boundingBox()).y);
      },
      PHONE,
    ));
});
