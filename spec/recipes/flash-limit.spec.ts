import { expect } from 'chai';
import fc from 'fast-check';
import { bundleText } from '../../scripts/bundle.mjs';
import { openPage } from '../support/browser.mjs';
import { soak } from '../support/soak.js';
import { RUNS, STOCK } from './stock.js';

const BOSS = { thing: [400, 300], rate: 10 };

describe('the flash limit', () => {
  let page;
  before(async () => {
    page = await openPage();
    const source = `import { barrage } from './spec/recipes/barrage.ts'; globalThis.barrage = barrage;`;
    await page.evaluate(await bundleText(source, { format: 'iife' }));
  });
  after(() => page.close());

  const measure = (story) =>
    page.evaluate((given) => {
      const { ok, worst } = barrage({ seconds: 2, pixels: 128, ...given });
      return { ok, worst };
    }, story);

  async function expectToPass(story) {
    const { ok, worst } = await measure(story);
    expect(ok, JSON.stringify({ ...story, worst })).to.equal(true);
  }

  /** Each frame's picture, the game's time, how much the first thing is lit, and how often the game has been told. */
  const film = (story) =>
    page.evaluate((given) => {
      const frames = [];
      let told = 0;
      barrage({
        seconds: 1.5,
        ...given,
        onFrame(canvas, juice, [thing]) {
          if (!frames.length) juice.on('told', () => told++);
          const { flash } = juice.pose(thing);
          frames.push({ picture: canvas.toDataURL(), time: juice.clock.time, flash, told });
        },
      });
      return frames;
    }, story);

  const flashStarts = (frames) => frames.flatMap(({ flash }, i) => (flash && !frames[i - 1].flash ? i : []));

  it('is needed: without it, a boss and a crowd that are hit both fail the meter', async () => {
    for (const story of [BOSS, { thing: [40, 40], rows: 5 }]) {
      expect((await measure({ ...story, unlimited: true })).ok).to.equal(false);
      await expectToPass(story);
    }
  });

  for (const name of STOCK) {
    it(`keeps ${name} within the meter, on a thing of middle size and on one that fills the view`, async () => {
      const recipes = [name];
      await expectToPass({ recipes, rate: 30, thing: [150, 150], color: '#f00', screen: true });
      await expectToPass({ recipes, rate: 4, thing: [800, 600], color: '#224', ground: '#fff' });
    });
  }

  const CROWDS = { hurt: { rows: 5 }, win: { rows: 5 }, shoot: { rows: 3, thing: [56, 56] } };
  for (const [name, crowd] of Object.entries(CROWDS)) {
    it(`keeps a tight crowd of ${crowd.rows ** 2} within the meter as they ${name}, together or in turn`, async () => {
      for (const rate of [3, 10])
        for (const staggered of [false, true])
          await expectToPass({ ...crowd, recipes: [name], rate, staggered });
    });
  }

  for (const [name, run] of Object.entries(RUNS)) {
    it(`keeps runs of ${name} within the meter, over and over, on five cards and on one`, async () => {
      const shown = soak([1440], [400, 800, 1440, 2560]);
      for (const [recipe, width] of ['crit', 'score'].flatMap((one) => shown.map((each) => [one, each]))) {
        const [view, thing] = [
          [800, 600],
          [80, 110],
        ].map((size) => size.map((side) => (side * width) / 800));
        const story = { recipes: [recipe], run, view, thing, seconds: 3.6, fps: 30 };
        await expectToPass({ ...story, rate: 1 / 0.35 });
        await expectToPass({ ...story, rate: 1 / 1.75, columns: 5, staggered: 'in order' });
      }
    });
  }

  it('keeps any stock recipe within the meter, at any rate, size and colour', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...STOCK),
        fc.integer({ min: 3, max: 30 }),
        fc.constantFrom([400, 300], [800, 600], [1280, 720]),
        fc.constantFrom(0.05, 0.1, 0.2, 0.4, 0.7, 1),
        fc.constantFrom('#fff', '#000', '#f00', '#fd4'),
        fc.constantFrom('#000', '#fff'),
        fc.boolean(),
        (name, rate, view, share, color, ground, screen) => {
          const thing = view.map((side) => side * share);
          return expectToPass({ recipes: [name], rate, view, thing, color, ground, screen });
        },
      ),
      { numRuns: soak(3, 12), endOnFailure: true },
    ));

  it('changes no pixel of a small thing that is hit ten times a second', async () => {
    const story = { thing: [56, 56], seconds: 2.5, pixels: 200 };
    expect(await film(story)).to.eql(await film({ ...story, unlimited: true }));
  });

  it('flashes a boss twice a second at any frame rate, and shows something of every hit', async () => {
    for (const fps of [30, 60, 120]) {
      const frames = await film({ ...BOSS, fps });
      expect(flashStarts(frames).map((frame) => (frame - 1) / fps)).to.eql([0, 0.5, 1]);
      expect(new Set(frames.map(({ picture }) => picture)).size).to.equal(frames.length);
    }
  });

  it('shows the death of a boss just after a flash, as it does after a rest', async () => {
    const ghost = { steps: [{ do: 'ghost', color: '#00f' }, { do: 'shatter' }] };
    const hasGhost = (recipes) =>
      page.evaluate(
        (story) => {
          let last;
          barrage({
            ...story,
            onFrame: (canvas) => (last = canvas.getContext('2d').getImageData(80, 60, 1, 1)),
          });
          return last.data.join() === '0,0,255,255';
        },
        { ...BOSS, recipes, seconds: 0.1 * recipes.length - 0.05 },
      );
    expect(await hasGhost(['hit', 'crit', ghost])).to.equal(true);
    expect(await hasGhost([ghost, 'hit', ghost]), 'a second death').to.equal(false);
  });

  it('ends the flash of a thing whose ghost is left out', async () => {
    const [long, ghost] = [{ steps: [{ do: 'flash', duration: 5 }] }, { steps: [{ do: 'ghost' }] }];
    const frames = await film({ ...BOSS, recipes: [long, ghost], seconds: 0.15 });
    expect([frames[6].flash, frames[7].flash]).to.eql([1, 0]);
  });

  it('flashes all of a crowd that is hit once, together', async () => {
    const lit = await page.evaluate(() => {
      let count;
      const onFrame = (_, juice, things) =>
        (count = things.filter((thing) => juice.pose(thing).flash).length);
      barrage({ rows: 8, thing: [50, 50], seconds: 0.02, onFrame });
      return count;
    });
    expect(lit).to.equal(64);
  });

  it("leaves the game's time and its listeners alone", async () => {
    const steps = [
      { do: 'play', name: 'explode' },
      { do: 'emit', name: 'told' },
    ];
    const story = { ...BOSS, recipes: [{ steps }], pixels: 40 };
    const seen = async (changes) =>
      (await film({ ...story, ...changes })).map(({ time, told }) => [time.toFixed(9), told]);
    const limited = await seen({});
    expect(limited).to.eql(await seen({ unlimited: true }));
    expect(+limited.at(-1)[0]).to.be.below(1.3);
    expect(limited.at(-1)[1]).to.equal(15);
  });
});
