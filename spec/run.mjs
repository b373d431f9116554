// Runs the specs in mocha's parallel mode: `npm run spec -- [part of a path]... [--grep title] [--jobs n]`.
// `--quick` keeps to those of `npm test`, and `--full` to those of `npm run test:full`, with long soaks.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import Mocha from 'mocha';
import { installPeers } from '../scripts/bench/peers.mjs';
import { requireBrowser } from '../scripts/browser.mjs';
import { root } from '../scripts/bundle.mjs';
import { openCoverage, reportCoverage } from './support/coverage.mjs';
import { engine, runsInEngines } from './support/engines/selection.mjs';
import { isFull, isQuick, needsBrowser, needsPeers, specFiles } from './support/files.mjs';
import { covering } from './support/instrument.mjs';
import { printTally } from './support/tally.mjs';

/** Each worker has a browser, which takes about a gigabyte. */
const MOST_JOBS = 8;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    grep: { type: 'string' },
    jobs: { type: 'string', default: `${Math.min(availableParallelism(), MOST_JOBS)}` },
    quick: { type: 'boolean' },
    full: { type: 'boolean' },
  },
});
if (!/^[1-9]\d*$/.test(values.jobs)) throw new RangeError(`--jobs is ${values.jobs}; give 1 or more`);
const files = specFiles
  .filter((file) => !values.quick || isQuick(file))
  .filter((file) => !values.full || isFull(file))
  .filter((file) => !engine || runsInEngines(file))
  .filter((file) => positionals.length === 0 || positionals.some((part) => file.includes(part)));

// Two workers must not install the same thing at once.
if (!engine && files.some(needsBrowser)) requireBrowser();
if (files.some(needsPeers)) installPeers();
if (values.full) process.env.SOAK = 'long';
if (covering) openCoverage();

const mocha = new Mocha({
  grep: values.grep,
  jobs: Number(values.jobs),
  require: [join(root, 'spec/support/worker.mjs')],
  timeout: 120_000,
  slow: 2000,
  forbidOnly: true,
  forbidPending: true,
}).parallelMode();
// Mocha tries `require`, which goes round loader.mjs, on any name that does not end in .mjs.
mocha.files = files.map((file) => join(root, `${file}.mjs`));

const runner = mocha.run(async (failures) => {
  const { passes: passed, failures: failed } = runner.stats;
  const isCovered = !covering || (await reportCoverage());
  if (!passed && !failed) console.log('No spec has such a path and title');
  printTally({ passed, failed });
  process.exitCode = passed && !failed && !failures && isCovered ? 0 : 1;
});
// Of the files that did not load, or whose worker died, mocha explains only the first, and without its name.
runner.on('fail', (_test, error) => {
  if (error.uncaught && error.file) console.log(`${error.file} did not run: ${error.message}`);
});
