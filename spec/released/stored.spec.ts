// What the tuner of commit 3c12233 stored, for one set of edits: a book, its local storage and a link.
import { fileURLToPath } from 'node:url';
import { Juice, rumbleSteps, screenSteps, soundSteps } from 'boing2d';
import { expect } from 'chai';
import { copy, playGame, stepNames } from '../tuner/game.js';
import book from './fixtures/book.json' with { type: 'json' };
import tuner from './fixtures/tuner.json' with { type: 'json' };

const USE_PACKS = 'juice.use(Boing.soundSteps()).use(Boing.rumbleSteps()).use(Boing.screenSteps())';

/** The tuner gives every recipe back as it was stored, and the game plays by them. */
async function expectWhole(page) {
  expect(JSON.parse(await copy(page, 'JSON'))).to.eql(book);
  const ticks = await page.evaluate(async () => {
    let count = 0;
    juice.on('tick', () => count++);
    juice.play('timing', enemy);
    await tick(120);
    return count;
  });
  expect(ticks).to.equal(3);
}

describe('what the release stored', () => {
  it('loads as a book, and is given back whole', () => {
    const juice = Juice.headless().use(soundSteps(), rumbleSteps(), screenSteps());
    expect(juice.load(structuredClone(book)).book).to.eql(book);
  });

  it('opens whole in the tuner, from a file', () =>
    playGame(
      async (page) => {
        const choosing = page.waitForEvent('filechooser');
        await page.getByRole('button', { name: 'Open' }).click();
        await (await choosing).setFiles(fileURLToPath(new URL('fixtures/book.json', import.meta.url)));
        await page.getByText('book.json').waitFor();
        await page.keyboard.press('Escape');
        await expectWhole(page);
      },
      { before: USE_PACKS },
    ));

  it('opens whole in the tuner, from local storage, and again after a reload', () =>
    playGame(
      async (page) => {
        await page.evaluate((stored) => void Object.assign(localStorage, stored), tuner.localStorage);
        // The second visit reads what the first has left.
        for (let visit = 0; visit < 2; visit++) {
          await page.reload();
          await page.evaluate('tick(2)');
          await expectWhole(page);
        }
      },
      { before: USE_PACKS },
    ));

  it('opens whole in the tuner, from a link, at the recipe that it names', () =>
    playGame(
      async (page) => {
        const link = new URL(tuner.link, page.url()).href;
        await page.goto(new URL('/blank.html', link).href);
        await page.goto(link);
        await page.evaluate('tick(2)');
        expect(await stepNames(page)).to.eql(book.recipes.springs.steps.map((step) => step.do));
        await expectWhole(page);
      },
      { before: USE_PACKS },
    ));
});
