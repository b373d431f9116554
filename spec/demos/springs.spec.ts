import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { BACKENDS, PHONE, playDemo } from './play.js';

/** Watches every spring. Resolves to a function that gives the pulls since it was last called. */
async function watchPulls(page) {
  await page.evaluate(() => {
    globalThis.pulls = [];
    for (const [step, { springs }] of Object.entries(demo.steps)) {
      for (const [name, spring] of Object.entries(springs)) {
        const pull = spring.pull.bind(spring);
        spring.pull = (amount) => {
          pulls.push(`${step}.${name} ${amount}`);
          return pull(amount);
        };
      }
    }
  });
  return () => page.evaluate('pulls.splice(0)');
}

const scales = (step, amount) => ['text', 'icon', 'both'].map((name) => `${step}.${name} ${amount}`);

describe('the springs demo', () => {
  for (const backend of BACKENDS) {
    it(`pulls on entry and on click, and comes home, on ${backend}`, () =>
      playDemo('springs', backend, async (page) => {
        const pulls = await watchPulls(page);
        await page.hover('#scale canvas');
        await page.hover('#scale canvas', { position: { x: 200, y: 140 } });
        expect(await pulls()).to.eql(['scale.scale 0.25']);
        await page.hover('#nest canvas');
        expect(await pulls()).to.eql(scales('nest', 0.15));
        await page.click('#nest canvas');
        expect(await pulls()).to.eql(scales('nest', 0.5));
        await page.click('#turn canvas');
        expect(await pulls()).to.include.members([
          ...scales('turn', 0.5),
          'turn.turn -0.15',
          'turn.turn -0.5',
        ]);
        await page.waitForFunction(
          'Object.values(demo.steps.turn.springs).every((spring) => spring.resting)',
        );
      }));
  }

  it('reacts in the middle of the page at usual sizes', () =>
    playDemo('springs', 'canvas2d', async (page) => {
      const pulls = await watchPulls(page);
      const sizes =
        '360x640 390x844 768x1024 800x600 1024x768 1280x720 1366x650 1440x900 1920x1080 2560x1440';
      for (const size of sizes.split(' ')) {
        const [width, height] = size.split('x').map(Number);
        await page.mouse.move(0, 0);
        await page.setViewportSize({ width, height });
        await page.mouse.move(width / 2, height / 2);
        expect(await pulls(), size).to.eql(['scale.scale 0.25']);
      }
    }));

  it('answers to touch and keyboard', () =>
    playDemo(
      'springs',
      'canvas2d',
      async (page) => {
        const pulls = await watchPulls(page);
        await page.tap('#scale canvas');
        expect(await pulls()).to.eql(['scale.scale 0.25']);
        await page.keyboard.press('Tab');
        await page.keyboard.press('Enter');
        expect(await pulls()).to.eql([...scales('nest', 0.15), ...scales('nest', 0.5)]);
      },
      PHONE,
    ));

  it('shows the source that runs', () =>
    playDemo('springs', 'canvas2d', async (page) => {
      for (const step of ['scale', 'nest', 'turn']) {
        await page.waitForSelector(`#${step} .keyword`);
        const file = readFileSync(new URL(`../../demos/springs/${step}.ts`, import.meta.url), 'utf8');
        expect(await page.textContent(`#${step} .source`)).to.equal(file.slice(file.indexOf('const')).trim());
      }
    }));
});
