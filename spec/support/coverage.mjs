// Adds up what the instrumented sources counted, in each worker and each of its pages.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import istanbul from 'istanbul-lib-coverage';
import { bundleText, root } from '../../scripts/bundle.mjs';
import { covering, sources } from './instrument.mjs';

const LEAST = 95;
const counts = istanbul.createCoverageMap();

/** Makes the folder in which the workers, which inherit its name, leave their counts. */
export function openCoverage() {
  process.env.COVERAGE_FOLDER = mkdtempSync(join(tmpdir(), 'boing2d-coverage-'));
  process.once('exit', () => rmSync(process.env.COVERAGE_FOLDER, { recursive: true }));
}

/** Writes all that this worker has counted so far. */
export function saveCoverage() {
  const saved = JSON.stringify([counts, globalThis.__coverage__ ?? {}]);
  writeFileSync(join(process.env.COVERAGE_FOLDER, `${process.pid}.json`), saved);
}

/** Makes a page hand in its counts when it closes. */
export function countPage(page) {
  if (!covering) return;
  const close = page.close.bind(page);
  page.close = async () => {
    counts.merge(JSON.parse(await page.evaluate('JSON.stringify(globalThis.__coverage__ ?? {})')));
    return close();
  };
}

/** Prints the lines that never ran, and returns whether enough did. */
export async function reportCoverage() {
  // A file that no spec loads must count too.
  const files = readdirSync(join(root, 'lib'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const all = files.map((file) => `import './lib/${file.replaceAll('\\', '/')}';`).join('');
  await import(
    `data:text/javascript,${encodeURIComponent(await bundleText(all, { ...sources, ignoreAnnotations: true }))}`
  );
  counts.merge(globalThis.__coverage__);
  const folder = process.env.COVERAGE_FOLDER;
  for (const file of readdirSync(folder)) {
    for (const saved of JSON.parse(readFileSync(join(folder, file), 'utf8'))) counts.merge(saved);
  }
  for (const file of counts.files().sort()) {
    const missed = counts.fileCoverageFor(file).getUncoveredLines();
    if (missed.length) console.log(`${file}: ${missed.join(' ')}`);
  }
  const { lines, branches } = counts.getCoverageSummary();
  console.log(
    `${lines.pct}% of ${lines.total} lines ran (at least ${LEAST}% must), and ${branches.pct}% of branches`,
  );
  return lines.pct >= LEAST;
}
