import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { Spring } from '../../lib/motion/spring.js';
import { openPage } from '../support/browser.mjs';

/** Stiffness and damping: underdamped, critically damped and overdamped. */
const SETTINGS = [
  [300, 3],
  [100, 20],
  [40, 50],
];
const STEPS = Array.from({ length: 200 }, (_, i) => [1 / 60, 1 / 144, 0, 0.031, 1 / 240][i % 5]).concat(600);

describe('the button demo', () => {
  let gallery;
  let pasted;
  let folder;
  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'boing-button-'));
    const permissions = ['clipboard-read', 'clipboard-write'];
    gallery = await openPage('/demos/button/?backend=canvas2d', { permissions });
    await gallery.waitForSelector('.source .keyword');
    pasted = await openPage('about:blank', { viewport: { width: 340, height: 200 } });
  });
  after(async () => {
    await Promise.all([gallery.close(), pasted.close()]);
    rmSync(folder, { recursive: true });
    expect([...gallery.errors, ...pasted.errors]).to.eql([]);
  });

  /** Sets the sliders, presses Copy, saves the clipboard as a file and opens that. */
  async function paste(format, k, d) {
    await gallery.check(`[value=${format}]`);
    for (const [id, value] of Object.entries({ k, d, pull: 0.4 })) await gallery.fill(`#${id}`, `${value}`);
    await gallery.press('#copy', 'Enter');
    await gallery.waitForSelector('#status:text("Copied")');
    const text = await gallery.evaluate('navigator.clipboard.readText()');
    expect(text).to.not.match(/\bimport\b|src=|href=/);
    expect(text.trim().split('\n').length).to.be.at.most(100);
    const file = join(folder, `${format}-${k}-${d}.html`);
    writeFileSync(file, text);
    await pasted.mouse.move(0, 0);
    await pasted.goto(pathToFileURL(file).href);
    return text;
  }

  it('keeps its file to 100 short lines', () => {
    const lines = readFileSync(new URL('../../demos/button/button.html', import.meta.url), 'utf8').split(
      '\n',
    );
    expect(lines.length).to.be.at.most(101);
    expect(lines.filter((line) => line.length > 110)).to.eql([]);
  });

  for (const format of ['canvas', 'dom']) {
    it(`copies a ${format} page whose spring follows the library's within 1e-9`, async () => {
      for (const [k, d] of SETTINGS) {
        await paste(format, k, d);
        const theirs = await pasted.evaluate(`{
          const spring = new Spring(1, feel.k, feel.d);
          ${JSON.stringify(STEPS)}.map((dt, i) => {
            if (i % 70 === 0) spring.pull(feel.pull);
            return [spring.update(dt), spring.v];
          });
        }`);
        const spring = Object.assign(new Spring(1, k, d), { epsilon: 0 });
        STEPS.forEach((dt, i) => {
          if (i % 70 === 0) spring.pull(0.4);
          expect(theirs[i][0]).to.be.closeTo(spring.update(dt), 1e-9);
          expect(theirs[i][1]).to.be.closeTo(spring.v, 1e-9);
        });
      }
    });
  }

  it('copies a canvas button that answers hover, press and keys, and not a drag off it', async () => {
    await paste('canvas', 20, 50);
    // 8 px left of the resting button, so painted only while it is more than a tenth larger.
    const isGrown = 'ctx.getImageData(82, 100, 1, 1).data[3] > 0';
    expect(await pasted.evaluate(isGrown)).to.equal(false);
    await pasted.mouse.move(170, 100);
    await pasted.waitForFunction('whole.x > 1');
    await pasted.mouse.click(92, 100);
    await pasted.waitForFunction(isGrown);
    await pasted.mouse.down();
    await pasted.mouse.move(20, 100);
    await pasted.mouse.up();
    expect(await pasted.evaluate('button.clicks')).to.equal(1);
    for (const key of ['Enter', 'Space']) await pasted.keyboard.press(key);
    expect(await pasted.evaluate('button.clicks')).to.equal(3);
  });

  it('copies a DOM button that springs and then rests', async () => {
    await paste('dom', 100, 20);
    await pasted.evaluate(() => {
      const face = document.querySelector('span');
      globalThis.scales = [];
      new MutationObserver(() => scales.push(face.style.scale)).observe(face, { attributes: true });
    });
    await pasted.mouse.click(170, 100);
    await pasted.waitForFunction("scales.some((scale) => scale > 1) && scales.at(-1) === ''");
  });

  it('copies a CSS easing that stays within 1% of the spring', async () => {
    for (const [k, d] of [...SETTINGS, [600, 2]]) {
      expect(await paste('css', k, d)).to.not.match(/class Spring|requestAnimationFrame/);
      const samples = await pasted.evaluate(() => {
        const { transitionDuration, transitionTimingFunction } = getComputedStyle(
          document.querySelector('span'),
        );
        const duration = 1000 * Number.parseFloat(transitionDuration);
        const animation = document.body.animate(null, { duration, easing: transitionTimingFunction });
        return Array.from({ length: 500 }, (_, i) => {
          animation.currentTime = (duration * i) / 500;
          return [animation.currentTime / 1000, animation.effect.getComputedTiming().progress];
        });
      });
      for (const [time, progress] of samples) {
        expect(progress).to.be.closeTo(new Spring(0, k, d).to(1).update(time), 0.01);
      }
    }
  });

  /** The scale that the face shows as `act` clicks it. */
  async function peakAfter(act) {
    await pasted.evaluate(() => {
      const face = document.querySelector('span');
      globalThis.peak = 0;
      // As the click leaves the window, the snippet has answered it and a transition has had no time to run.
      addEventListener('click', () => {
        peak = face.getBoundingClientRect().width / 160;
        if (!face.getAnimations().length) requestAnimationFrame(() => (peak = +face.style.scale || 1));
      });
    });
    await act();
    await pasted.evaluate('new Promise(requestAnimationFrame)');
    return pasted.evaluate('peak');
  }

  for (const format of ['dom', 'css']) {
    it(`copies a ${format} button that moves on Enter, and a quarter as far with reduced motion`, async () => {
      for (const [reducedMotion, least, most] of [
        ['reduce', 1.03, 1.131],
        ['no-preference', 1.2, 1.521],
      ]) {
        await pasted.emulateMedia({ reducedMotion });
        await paste(format, 20, 50);
        expect(await peakAfter(() => pasted.press('button', 'Enter'))).to.be.within(least, most);
      }
    });

    it(`copies a ${format} button that takes no click outside its resting area`, async () => {
      await paste(format, 20, 50);
      await pasted.mouse.move(170, 100);
      await pasted.mouse.down();
      await pasted.waitForFunction("document.querySelector('span').getBoundingClientRect().left < 80");
      expect(await pasted.evaluate('document.elementFromPoint(86, 100).localName')).to.equal('body');
      await pasted.mouse.up();
    });
  }

  it('centres its canvas button on a narrow phone, with no scrollbars', async () => {
    await paste('canvas', 100, 5);
    await pasted.setViewportSize({ width: 288, height: 200 });
    const seen = await pasted.evaluate(
      '[canvas.getBoundingClientRect().x + button.x, visualViewport.height]',
    );
    await pasted.setViewportSize({ width: 340, height: 200 });
    expect(seen).to.eql([144, 200]);
  });

  it('says why the preview swings less, only with reduced motion', async () => {
    for (const reducedMotion of ['reduce', 'no-preference']) {
      await gallery.emulateMedia({ reducedMotion });
      expect(await gallery.getByText('swings a quarter as far').isVisible()).to.equal(
        reducedMotion === 'reduce',
      );
    }
  });

  it('sets the sliders and the preview from a feel, and drops the feel when a slider moves', async () => {
    await gallery.check('[value=canvas]');
    await gallery.check('[value=pop]');
    expect(await gallery.locator('output').allTextContents()).to.eql(['400', '20', '0.3']);
    expect(await gallery.getAttribute('iframe', 'srcdoc')).to.include('{ k: 400, d: 20, pull: 0.3 }');
    await gallery.fill('#d', '21');
    expect(await gallery.locator('[name=feel]:checked').count()).to.equal(0);
  });

  it('keeps its set-up over Back', async () => {
    await gallery.check('[value=css]');
    await gallery.check('[value=heavy]');
    await gallery.goto(new URL('/blank.html', gallery.url()).href);
    await gallery.goBack();
    await gallery.waitForSelector('iframe[srcdoc*="stiffness 40 and damping 9"]');
    expect(await gallery.locator('output').allTextContents()).to.eql(['40', '9', '0.4']);
    expect(await gallery.isChecked('[value=css]')).to.equal(true);
  });
});
