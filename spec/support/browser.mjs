// A worker's browser and server. A browser that has crashed or hung is replaced when the next page is opened.
import { launchBrowser } from '../../scripts/browser.mjs';
import {
  attachScript,
  bundleText,
  classicScript,
  domScript,
  engineScript,
  root,
  tunerScript,
} from '../../scripts/bundle.mjs';
import { serve } from '../../scripts/serve.mjs';
import { countPage } from './coverage.mjs';
import { within } from './deadline.mjs';
import { launchEngine } from './engines/browser.mjs';
import { engine } from './engines/selection.mjs';
import { sources } from './instrument.mjs';

/** A browser that takes longer than this to open or close a page has hung. */
const PATIENCE_SECONDS = 45;

const routes = {
  '/blank.html': () =>
    '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">',
  '/boing.min.js': () => classicScript(sources),
  '/boing.attach.min.js': () => attachScript(sources),
  '/boing.dom.min.js': () => domScript(sources),
  '/boing.tuner.min.js': () => tunerScript(sources),
  '/demos/boing.attach.min.js': () => attachScript(sources),
  '/demos/boing.pixi.min.js': () => engineScript('pixi', sources),
  '/demos/boing.phaser.min.js': () => engineScript('phaser', sources),
  '/demos/boing.min.js': () => classicScript(sources),
  '/spec.js': (url) =>
    bundleText(`import './spec/support/in-page.ts'; import './${url.searchParams.get('file')}';`, {
      ...sources,
      ignoreAnnotations: true,
      define: {
        'process.env.SOAK': JSON.stringify(process.env.SOAK ?? 'short'),
        'process.env.SPEC_ENGINE': JSON.stringify(engine ?? ''),
        'process.env.SEED': JSON.stringify(process.env.SEED ?? null),
      },
    }),
};

let serving;
let launching;
const openPages = new Set();

/** Lets go of the browser, so that the next page gets a new one. */
async function dropBrowser() {
  const dropped = launching;
  launching = undefined;
  openPages.clear();
  // It may be past answering. Its driver then kills it, at the latest when this process ends.
  const closing = dropped?.then((browser) => browser.close());
  await within(PATIENCE_SECONDS, 'the browser to close', closing).catch(() => {});
}

async function newPage(options) {
  launching ??= engine ? launchEngine(engine) : launchBrowser();
  return within(PATIENCE_SECONDS, 'a new page', (await launching).newPage(options));
}

/** If `open` fails, it has one more try in a new browser. */
async function inSoundBrowser(open) {
  try {
    return await open();
  } catch (error) {
    console.log(`Launching the browser again, after: ${error.message}`);
    await dropBrowser();
    return open();
  }
}

async function load(page, url) {
  countPage(page);
  openPages.add(page);
  page.on('close', () => openPages.delete(page));
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await page.goto(url);
  return page;
}

/**
 * Opens a path of the project (`/demos/springs/`, `/blank.html`) or a whole URL in a fresh Playwright context.
 * `page.errors` collects uncaught errors and console errors. Close it with `page.close()`.
 */
export async function openPage(path = '/blank.html', options = {}) {
  serving ??= serve(root, { routes });
  const url = new URL(path, (await serving).url).href;
  const open = () => newPage({ viewport: { width: 1000, height: 700 }, ...options });
  if (!engine) return load(await inSoundBrowser(open), url);
  // Firefox and WebKit reuse one tab, so what an earlier page left behind can also stop this one from loading.
  return inSoundBrowser(async () => within(PATIENCE_SECONDS, url, load(await open(), url)));
}

/** Closes the pages that are still open, as one is that hung. If it cannot, the browser goes with them. */
export async function closePages() {
  const closing = Promise.all([...openPages].map((page) => page.close()));
  openPages.clear();
  await within(PATIENCE_SECONDS, 'the pages to close', closing).catch(dropBrowser);
}
