// The one browser and server that all specs share, and the relay that runs `*.browser.ts` specs in a page.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../../scripts/browser.mjs';
import { attachScript, bundleText, classicScript, root, tunerScript } from '../../scripts/bundle.mjs';
import { serve } from '../../scripts/serve.mjs';
import { countPage } from './coverage.mjs';
import { launchEngine } from './engines/browser.mjs';
import { engine } from './engines/selection.mjs';
import { sources } from './instrument.mjs';

const routes = {
  '/blank.html': () =>
    '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">',
  '/boing.min.js': () => classicScript(sources),
  '/boing.attach.min.js': () => attachScript(sources),
  '/boing.tuner.min.js': () => tunerScript(sources),
  '/demos/boing.attach.min.js': () => attachScript(sources),
  '/demos/boing.min.js': () => classicScript(sources),
  '/spec.js': (url) =>
    bundleText(`import './spec/support/in-page.ts'; import './${url.searchParams.get('file')}';`, {
      ...sources,
      ignoreAnnotations: true,
      define: { 'process.env.SOAK': JSON.stringify(process.env.SOAK ?? 'short') },
    }),
};

let started;
let relayed;

/**
 * Opens a path of the project (`/demos/springs/`, `/blank.html`) or a whole URL in a fresh Playwright context.
 * `page.errors` collects uncaught errors and console errors. Close it with `page.close()`.
 */
export async function openPage(path = '/blank.html', options = {}) {
  started ??= Promise.all([engine ? launchEngine(engine) : launchBrowser(), serve(root, { routes })]);
  const [browser, server] = await started;
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, ...options });
  countPage(page);
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await page.goto(new URL(path, server.url).href);
  return page;
}

export async function closeBrowser() {
  if (!started) return;
  const [browser, server] = await started;
  await relayed?.page.close();
  server.close();
  await browser.close();
}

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

async function pageFor(file) {
  if (relayed?.file !== file) {
    await relayed?.page.close();
    const page = await openPage();
    relayed = { file, page };
    const driver = driverFor(page);
    await page.exposeFunction('askDriver', (name, ...args) => driver[name](...args));
    page.on('console', (message) => message.type() === 'log' && console.log(message.text()));
    await page.evaluate(`import('/spec.js?file=${file}').then(() => {})`);
  }
  return relayed.page;
}

/**
 * Makes the `it`s of the file about to be imported run in a page, one page for the file. The file is loaded
 * on both sides, here only for its titles, so it may touch the DOM only inside `it` and the `…Each` hooks.
 */
export function relayToPage(file) {
  const { it } = globalThis;
  let count = 0;
  globalThis.beforeEach = globalThis.afterEach = () => {};
  globalThis.it = (title) => {
    const index = count++;
    it(title, async () => (await pageFor(file)).evaluate(`runSpec(${index})`));
  };
}
