import { expect } from 'chai';
import { BACKENDS, frames, playDemo, REDUCED_MOTION } from './play.js';

async function picture(page) {
  await frames(page, 2);
  return page.evaluate("document.querySelector('canvas').toDataURL()");
}

describe('the filters demo', () => {
  for (const backend of BACKENDS) {
    it(`shows each filter, and follows its sliders, on ${backend}`, () =>
      playDemo(
        'filters',
        backend,
        async (page) => {
          const pictures = new Set();
          for (const button of await page.locator('.picks button').all()) {
            await button.click();
            pictures.add(await picture(page));
          }
          expect(pictures.size).to.equal(12);
          await page.getByRole('button', { name: 'outline' }).click();
          await page.getByLabel('width').first().fill('4');
          expect(await page.textContent('code')).to.equal(
            'filtered(g, [outline({ width: 4 })], drawThings);',
          );
          expect(pictures).to.not.include(await picture(page));
        },
        REDUCED_MOTION,
      ));
  }

  it('keeps a typed shader over a reload, and has the example again once that is deleted', () =>
    playDemo('filters', 'canvas2d', async (page) => {
      await page.getByRole('button', { name: 'shader' }).click();
      const example = await page.inputValue('textarea');
      const halfTyped = 'vec4 effect(vec2 uv) {\n  return sou';
      for (const [typed, kept] of [
        [halfTyped, halfTyped],
        ['', example],
      ]) {
        await page.fill('textarea', typed);
        await page.reload();
        await page.waitForSelector('.picks [aria-pressed=true]');
        expect([await page.inputValue('textarea'), await page.isVisible('textarea')]).to.eql([kept, true]);
      }
    }));

  it('names the line of a fault in the shader, and goes on when it is mended', () =>
    playDemo('filters', 'webgl', async (page) => {
      await page.getByRole('button', { name: 'shader' }).click();
      for (const [body, report] of [
        ['oops', /line 2.*oops/],
        ['vec4(1)', /^$/],
      ]) {
        await page.fill('textarea', `vec4 effect(vec2 uv) {\n  return ${body};\n}`);
        await frames(page, 2);
        expect(await page.textContent('.report')).to.match(report);
      }
    }));
});
