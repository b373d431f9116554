import { expect } from 'chai';
import { BACKENDS, PHONE, playDemo } from './play.js';

const play = (steps, backend = 'canvas2d', options = {}) => playDemo('spring-lab', backend, steps, options);
const shown = async (page, name) => Number.parseFloat(await page.textContent(`output[for=${name}]`));
const figures = (page, name) => page.locator(`[data-figures=${name}] td`).allTextContents();

describe('the spring-lab demo', () => {
  it('keeps k and d in step with duration and bounce, both ways', () =>
    play(async (page) => {
      await page.press('#k', 'Home');
      await page.press('#d', 'Home');
      expect(await page.evaluate('demo.lab.run.example')).to.include({ k: 10, d: 0.3 });
      expect([await shown(page, 'duration'), await shown(page, 'bounce')]).to.eql([1.99, 0.95]);
      expect(await page.inputValue('#duration')).to.equal('1');
      await page.press('#bounce', 'Home');
      await page.press('#duration', 'Home');
      expect([await shown(page, 'k'), await shown(page, 'd')]).to.eql([2000, 179]);
      expect(await page.inputValue('#k')).to.equal('1');
      await page.click('#k');
      expect(await shown(page, 'k')).to.be.within(120, 160);
    }));

  it('throws only Euler with a hitch', () =>
    play(async (page) => {
      await page.click('.rates :text-is("60")');
      expect(await page.textContent('#verdict')).to.include('holds');
      expect(Number.parseFloat((await figures(page, 'Euler'))[0])).to.be.below(25);
      await page.click('#hitch');
      expect(await page.evaluate('demo.lab.run.example.frames.filter((dt) => dt > 0.2).length')).to.equal(1);
      expect(Number.parseFloat((await figures(page, 'Euler'))[0])).to.be.above(200);
      expect(Number.parseFloat((await figures(page, 'boing2d'))[0])).to.be.below(25);
    }));

  it('colours the map warm just where k·dt² + 2·d·dt ≥ 4, and follows a drag', () =>
    play(async (page) => {
      await page.locator('#map').scrollIntoViewIfNeeded();
      const { x, y, width, height } = await page.locator('#map').boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + 2, y + height - 2);
      expect(await page.evaluate('demo.settings')).to.include({ k: 10, fps: 240 });
      await page.mouse.move(x + width, y);
      await page.mouse.up();
      await page.mouse.move(x + width / 2, y + height / 2);
      expect([await shown(page, 'k'), await shown(page, 'fps')]).to.eql([2000, 4]);
      const wrong = await page.evaluate(() => {
        const { width, height } = demo.map.image;
        const { data } = demo.map.image.getContext('2d').getImageData(0, 0, width, height);
        return Array.from({ length: width * height }).filter((_, i) => {
          const dt = 60 ** (((i % width) + 0.5) / width) / 240;
          const k = 2000 / 200 ** ((Math.floor(i / width) + 0.5) / height);
          return data[4 * i] > data[4 * i + 2] !== k * dt * dt + 2 * demo.settings.d * dt >= 4;
        }).length;
      });
      expect(wrong).to.equal(0);
    }));

  for (const backend of BACKENDS) {
    it(`explodes, runs the laws and replays as far as Infinity, on ${backend}`, () =>
      play(async (page) => {
        expect(await figures(page, 'Euler')).to.eql(['∞', 'never']);
        await page.evaluate('demo.lab.run.age = 2.4');
        await page.waitForFunction('Math.abs(demo.lab.run.tracks[1].x[demo.lab.run.frame]) > 3');
        await page.click('#check');
        await page.waitForSelector('#replay');
        expect(await page.locator('#results td:nth-child(2)').allTextContents()).to.eql(
          Array(6).fill('✓ holds'),
        );
        expect(await page.textContent('[data-law=staysAtRest] td:last-child')).to.equal('✓ holds');
        expect(await page.textContent('#advice'))
          .to.include('bounded is broken')
          .and.include('semi-implicit Euler');
        const atMark = () =>
          page.evaluate('demo.bench.replay.tracks.map(({ x }) => Math.abs(x[demo.bench.replay.mark.frame]))');
        const [exact, euler] = await atMark();
        expect(exact).to.be.at.most(1);
        expect(euler).to.be.above(1);

        await page.click('[data-law=finite] .broken');
        expect(await page.textContent('#advice')).to.include('finite is broken');
        expect((await atMark()).map(Number.isFinite)).to.eql([true, false]);
        // Skips to just before the overflow, and plays through it.
        await page.evaluate('demo.bench.replay.age = 2.8');
        await page.waitForFunction('demo.bench.replay.frame > demo.bench.replay.mark.frame');
        await page.click('[data-law=finite] .held');
        expect(await page.isVisible('#replay')).to.equal(false);
      }, backend));
  }

  it('answers to touch, and still fits a phone with the results in', () =>
    play(
      async (page) => {
        await page.tap('#map', { position: { x: 60, y: 200 } });
        expect(await shown(page, 'fps')).to.be.above(144);
        await page.tap('#check');
        await page.waitForSelector('#results button');
        expect(await page.evaluate('document.documentElement.scrollWidth')).to.equal(PHONE.viewport.width);
      },
      'canvas2d',
      PHONE,
    ));

  it('shows a sum that agrees with its verdict, on both sides of 4', () =>
    play(async (page) => {
      for (const [k, verdict] of [
        [399, /= 3\.99Under 4/],
        [400, /= 4\.004 or more/],
        [401, /= 4\.004 or more/],
      ]) {
        await page.evaluate(`Object.assign(demo.settings, { k: ${k}, d: 30, fps: 20 })`);
        await page.click('#slow');
        expect(await page.textContent('#verdict')).to.match(verdict);
      }
    }));
});
