// Runs the specs of a `*.browser.ts` file in a page, one at a time. in-page.ts is the other half.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from '../../scripts/bundle.mjs';
import { closePages, openPage } from './browser.mjs';
import { engine } from './engines/selection.mjs';

/** What a spec inside a page can ask for, through `driver` in driver.ts. */
function driverFor(page) {
  let session;
  return {
    async pixelRatio(deviceScaleFactor) {
      if (engine) return page.pixelRatio(deviceScaleFactor);
      session ??= await page.context().newCDPSession(page);
      await session.send('Emulation.setDeviceMetricsOverride', {
        ...page.viewportSize(),
        deviceScaleFactor,
        mobile: false,
      });
    },
    reducedMotion: (on) => page.emulateMedia({ reducedMotion: on ? 'reduce' : 'no-preference' }),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => (await page.screenshot()).toString('base64'),
    save(name, dataUrl) {
      if (!process.env.SHOTS) return;
      const folder = join(root, '.shots', engine ?? '');
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}.png`), Buffer.from(dataUrl.split(',')[1], 'base64'));
    },
  };
}

async function openSpecs(file) {
  await closePages();
  const page = await openPage();
  const driver = driverFor(page);
  await page.exposeFunction('askDriver', (name, ...args) => driver[name](...args));
  page.on('console', (message) => message.type() === 'log' && console.log(message.text()));
  await page.evaluate(`import('/spec.js?file=${relative(root, file).replaceAll('\\', '/')}').then(() => {})`);
  return page;
}

/**
 * Makes the `it`s of the file about to be imported run in a page, one page for the file. The file is loaded
 * on both sides, here only for its titles, so it may touch the DOM only inside `it` and the `…Each` hooks.
 */
export function relayToPage(file) {
  const { it } = globalThis;
  let count = 0;
  /** A page comes back here only when its spec passes, so the spec after a crash or a hang gets a new one. */
  let idlePage;
  globalThis.beforeEach = globalThis.afterEach = () => {};
  globalThis.it = (title) => {
    const index = count++;
    it(title, async function () {
      const page = idlePage ?? (await openSpecs(file));
      idlePage = undefined;
      await page.evaluate(`runSpec(${index})`);
      if (!this.test.timedOut) idlePage = page;
    });
  };
}
