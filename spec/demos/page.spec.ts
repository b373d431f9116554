import { join } from 'node:path';
import { expect } from 'chai';
import { installPeers } from '../../scripts/bench/peers.mjs';
import { bundle, root } from '../../scripts/bundle.mjs';
import { blocks } from '../support/manual.js';
import { openDemo, playDemo } from './play.js';

const AT_REST = '!document.querySelector("boing-overlay") && !document.getAnimations().length';

describe('the page host', () => {
  it('has a demo whose rows come and go', () =>
    playDemo('page', 'canvas2d', async (page) => {
      for (const guess of ['pink', 'mauve', 'blue']) {
        await page.fill('.quiz input', guess);
        await page.keyboard.press('Enter');
      }
      await page.click('.quiz li button');
      expect(await page.locator('.quiz li span').allTextContents()).to.eql(['blue']);
      await page.waitForFunction(AT_REST);
    }));

  it("lets the manual's React list, in StrictMode, play vanish and remove the row in one handler", async function () {
    this.timeout(300_000);
    installPeers();
    const list = blocks.find(({ path, language }) => path === 'docs/page.md' && language === 'tsx').code;
    const contents = `${list}
      import { StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      createRoot(document.body).render(<StrictMode><List initial={['Milk', 'Eggs']} /></StrictMode>);`;
    const script = await bundle({
      stdin: { contents, loader: 'jsx', resolveDir: join(root, 'scripts/bench') },
      alias: { 'boing2d/dom': join(root, 'lib/dom.ts') },
      format: 'iife',
      jsx: 'automatic',
    });
    const page = await openDemo('/blank.html');
    await page.addScriptTag({ content: script });
    await page.waitForSelector('li');
    const seen = await page.evaluate(async () => {
      document.querySelector('button').click();
      await null;
      const overlays = document.querySelectorAll('boing-overlay');
      const { data } = overlays[0].shadowRoot.firstChild.getContext('2d').getImageData(0, 0, 200, 60);
      return [overlays.length, data.some(Boolean), document.querySelector('ul').textContent];
    });
    await page.waitForFunction(AT_REST);
    await page.close();
    expect(seen).to.eql([1, true, 'Eggs Remove']);
    expect(page.errors).to.eql([]);
  });
});
