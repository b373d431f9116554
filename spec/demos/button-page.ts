// The button page, and apps that are built from what it gives to copy.
import { join } from 'node:path';
import { expect } from 'chai';
import { installPeers } from '../../scripts/bench/peers.mjs';
import { bundle, root } from '../../scripts/bundle.mjs';
import { openPage } from '../support/browser.mjs';

export const peers = join(root, 'scripts/bench');

/** Keeps the page open through the suite that calls this, and hands it to `take`. */
export function withButtonPage(take) {
  let page;
  before(async function () {
    this.timeout(300_000);
    installPeers();
    page = await openPage('/demos/button/?backend=canvas2d');
    take(page);
    await page.waitForSelector('.source .keyword');
  });
  after(async () => {
    await page.close();
    expect(page.errors).to.eql([]);
  });
}

/** Bundles `main`, which imports each of `modules` as `app:name`. Of the library, only the import `entry` resolves, to `file`. */
export function buildApp(main, modules, entry, file) {
  const source = (contents) => ({ contents, loader: 'jsx', resolveDir: peers });
  function setup(build) {
    build.onResolve({ filter: new RegExp(`^${entry}$`) }, () => ({ path: join(root, file) }));
    build.onResolve({ filter: /^app:/ }, ({ path }) => ({ path: path.slice(4), namespace: 'app' }));
    build.onLoad({ filter: /./, namespace: 'app' }, ({ path }) => source(modules[path]));
  }
  // Unminified, so React is its development build, whose StrictMode runs each effect twice.
  return bundle({ stdin: source(main), format: 'iife', jsx: 'automatic', plugins: [{ name: 'app', setup }] });
}
