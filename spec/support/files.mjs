// The spec files, and which of them `npm test` and `npm run test:full` each run.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../../scripts/bundle.mjs';

/** What is not a spec of the library itself, by the start of its path under spec/. */
const BEYOND_THE_LIBRARY = [
  'demos/',
  'game-engines/',
  'juice/hosts.',
  'manual.',
  'released/manual.',
  'testing/guide.',
];

/** Every script under spec/, by its path from the project's root. */
export const scripts = readdirSync(join(root, 'spec'), { recursive: true })
  .map((file) => `spec/${file.replaceAll('\\', '/')}`)
  .filter((file) => /\.(ts|mjs)$/.test(file))
  .sort();

export const specFiles = scripts.filter((file) => /\.(spec|browser)\.ts$/.test(file));

/** The scripts that a script names: by a relative path, or from the root, as one does that is loaded into a page. */
function namedBy(script) {
  const paths = readFileSync(join(root, script), 'utf8').match(/(\.\.?|\bspec)\/[\w./-]+\.(m?js|ts)\b/g);
  return (paths ?? []).map((path) =>
    (path.startsWith('.') ? posix.join(posix.dirname(script), path) : path).replace(/\.js$/, '.ts'),
  );
}

/** A script and all that it loads, followed as far as the edge of spec/. */
export function loadedBy(script) {
  const loaded = new Set([script]);
  for (const each of loaded) if (scripts.includes(each)) for (const next of namedBy(each)) loaded.add(next);
  return loaded;
}

export const hasSoak = (script) => loadedBy(script).has('spec/support/soak.ts');
export const needsPeers = (file) => loadedBy(file).has('scripts/bench/peers.mjs');
export const needsBrowser = (file) =>
  file.endsWith('.browser.ts') || loadedBy(file).has('scripts/browser.mjs');

export const isQuick = (file) => !BEYOND_THE_LIBRARY.some((start) => file.startsWith(`spec/${start}`));
export const isFull = (file) => !isQuick(file) || hasSoak(file);
