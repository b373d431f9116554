// Runs the specs with mocha: `npm run spec -- [part of a path]... [--grep title]`.
// `*.spec.ts` files run in Node; `*.browser.ts` files run inside a page.
import { readdirSync } from 'node:fs';
import { register } from 'node:module';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import Mocha from 'mocha';
import { closeBrowser, relayToPage } from './support/browser.mjs';
import { reportCoverage } from './support/coverage.mjs';
import { engine, leaveOut, runsInEngines } from './support/engines/selection.mjs';
import { covering } from './support/instrument.mjs';

register('./support/loader.mjs', import.meta.url);
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });

const { values, positionals } = parseArgs({ allowPositionals: true, options: { grep: { type: 'string' } } });
const files = readdirSync(import.meta.dirname, { recursive: true })
  .map((file) => `spec/${file.replaceAll('\\', '/')}`)
  .filter((file) => /\.(spec|browser)\.ts$/.test(file))
  .filter((file) => !engine || runsInEngines(file))
  .filter((file) => positionals.length === 0 || positionals.some((part) => file.includes(part)))
  .sort();

const mocha = new Mocha({
  ...values,
  timeout: 120_000,
  slow: 2000,
  failZero: true,
  forbidOnly: true,
  forbidPending: true,
});
for (const file of files) {
  mocha.suite.emit('pre-require', globalThis, file, mocha);
  if (file.endsWith('.browser.ts')) relayToPage(file);
  await import(`../${file}`);
}
const leftOut = engine ? leaveOut(mocha.suite) : [];

const runner = mocha.run(async (failures) => {
  await closeBrowser();
  for (const line of leftOut) console.log(`Left out in ${engine}: ${line}`);
  console.log(`${runner.stats.passes} passed, ${runner.stats.failures} failed`);
  process.exitCode = (covering && !(await reportCoverage())) || failures ? 1 : 0;
});
