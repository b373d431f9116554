// The switch, counter and toast of the button page, run as they are copied.
import { expect } from 'chai';
import { Spring } from '../../lib/motion/spring.js';
import { openPage } from '../support/browser.mjs';
import { buildApp, withButtonPage } from './button-page.js';

/** How each component is used, as its comment says. */
const APPS = {
  switch: `const [isOn, setOn] = useState(false);
    return <Copied checked={isOn} onChange={(event) => setOn(event.target.checked)}>Sound</Copied>;`,
  counter: `const [lives, setLives] = useState(3);
    return <Copied label="Lives" value={lives} onChange={setLives} />;`,
  toast: `const [region, toast] = Copied();
    return <><button onClick={() => toast('Game saved')}>Save</button>{region}</>;`,
};

function build(widget, copied) {
  const main = `import { StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    import Copied from 'app:copied';
    function App() { ${APPS[widget]} }
    createRoot(document.body.appendChild(document.createElement('main'))).render(<StrictMode><App /></StrictMode>);`;
  return buildApp(main, { copied }, 'boing2d/spring', 'lib/motion/spring-entry.ts');
}

const SECONDS = 0.2;
/** How far the page's first feel has gone by then. */
const WAY = new Spring(0, 100, 5).to(1).update(SECONDS);

describe("the button page's widgets", () => {
  let gallery;
  let page;
  withButtonPage((opened) => {
    gallery = opened;
  });
  afterEach(async () => {
    await page.close();
    expect(page.errors).to.eql([]);
  });

  /** Runs the copied text in a page whose animations stand still until they are moved. */
  async function paste(widget, language, reducedMotion) {
    await gallery.check(`[value=${widget}]`);
    await gallery.check(`[value=${language}]`);
    const copied = await gallery.textContent('.source code');
    page = await openPage('/blank.html', { reducedMotion, viewport: { width: 320, height: 240 } });
    if (language === 'html') {
      expect(copied).to.not.match(/\bimport\b|src=|href=/);
      await page.setContent(copied);
    } else await page.addScriptTag({ content: await build(widget, copied) });
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await page.waitForSelector('input, button');
    expect(await page.evaluate('document.getAnimations().length')).to.equal(0);
  }

  const styleSoon = (selector, property, pseudo) =>
    page.evaluate(
      ([selector, property, pseudo, ms]) => {
        for (const animation of document.getAnimations()) animation.currentTime = ms;
        return (
          Number.parseFloat(getComputedStyle(document.querySelector(selector), pseudo)[property]) || 'none'
        );
      },
      [selector, property, pseudo, 1000 * SECONDS],
    );

  for (const language of ['html', 'jsx']) {
    for (const motion of ['no-preference', 'reduce']) {
      const isCalm = motion === 'reduce';
      const how = `in ${language} that ${isCalm ? 'obeys reduced motion' : 'follows the spring'}`;

      it(`has a switch ${how}`, async () => {
        await paste('switch', language, motion);
        await page.getByRole('switch', { name: 'Sound', checked: false }).press('Space');
        await page.getByRole('switch', { name: 'Sound', checked: true }).waitFor();
        expect(await styleSoon('input', 'translate', '::before')).to.be.closeTo(isCalm ? 40 : 40 * WAY, 0.4);
      });

      it(`has a counter ${how}`, async () => {
        await paste('counter', language, motion);
        const group = page.getByRole('group', { name: 'Lives' });
        for (const [name, wanted] of [
          ['More', '4'],
          ['Fewer', '3'],
        ]) {
          await group.getByRole('button', { name }).press('Enter');
          await group.getByRole('status').getByText(wanted).waitFor();
          expect(await page.evaluate('document.getAnimations().map((each) => each.currentTime)')).to.eql(
            isCalm ? [] : [0],
          );
          const scale = await styleSoon('output span', 'scale');
          if (isCalm) expect(scale).to.equal('none');
          else expect(scale).to.be.closeTo(1.5 - 0.5 * WAY, 0.005);
        }
      });

      it(`has a toast ${how}, takes no focus and leaves`, async () => {
        await paste('toast', language, motion);
        expect(await page.getByRole('status').textContent()).to.equal('');
        await page.getByRole('button', { name: 'Save' }).press('Enter');
        await page.getByRole('status').getByText('Game saved').waitFor();
        const scale = await styleSoon('.toasts p', 'scale');
        if (isCalm) expect(scale).to.equal('none');
        else expect(scale).to.be.closeTo(0.6 + 0.4 * WAY, 0.005);
        expect(await page.evaluate('document.activeElement.textContent')).to.equal('Save');
        await page.evaluate('for (const animation of document.getAnimations()) animation.finish()');
        await page.waitForSelector('.toasts p', { state: 'detached' });
      });
    }
  }
});
