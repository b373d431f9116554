// The machinery that runs the specs, where a slip would lose checks without a failure.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { launchBrowser } from '../scripts/browser.mjs';
import { root } from '../scripts/bundle.mjs';
import { openPage } from './support/browser.mjs';
import { isFull, loadedBy, scripts, specFiles } from './support/files.mjs';

describe('the runner', () => {
  it('runs every soak again in test:full', () => {
    const soaks = scripts.filter((script) => /\bsoak\(/.test(readFileSync(join(root, script), 'utf8')));
    const loaded = specFiles.filter(isFull).flatMap((file) => [...loadedBy(file)]);
    expect(soaks).to.not.eql([]);
    expect(soaks.filter((script) => !loaded.includes(script))).to.eql([]);
  });

  it('launches a new browser when its own has gone', async () => {
    await (await openPage()).context().browser().close();
    const page = await openPage();
    expect(await page.evaluate('location.pathname')).to.equal('/blank.html');
    await page.close();
  });

  it('turns off each feature of Chromium that Playwright does', async () => {
    const browser = await launchBrowser();
    try {
      const session = await browser.newBrowserCDPSession();
      const { commandLine } = await session.send('SystemInfo.getInfo');
      const lists = Array.from(commandLine.matchAll(/--disable-features=(\S+)/g), ([, list]) =>
        list.split(','),
      );
      expect(lists).to.have.length.of.at.least(2);
      expect(lists.at(-1)).to.include.members(lists.flat());
    } finally {
      await browser.close();
    }
  });
});
