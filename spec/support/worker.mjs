// What each of mocha's workers loads before its first file.
import { register } from 'node:module';
import fc from 'fast-check';
import Mocha from 'mocha';
import { closePages } from './browser.mjs';
import { saveCoverage } from './coverage.mjs';
import { engine, leaveOut } from './engines/selection.mjs';
import { covering } from './instrument.mjs';
import { relayToPage } from './relay.mjs';

register('./loader.mjs', import.meta.url);
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });

const { bdd } = Mocha.interfaces;
Mocha.interfaces.bdd = (suite) => {
  bdd(suite);
  suite.on('pre-require', (_context, file) => {
    if (file.endsWith('.browser.ts.mjs')) relayToPage(file.replace(/\.mjs$/, ''));
  });
  suite.on('post-require', () => {
    if (engine) for (const line of leaveOut(suite)) console.log(`Left out: ${line}`);
  });
};

export const mochaHooks = {
  /** In parallel mode, this runs after each file. */
  async afterAll() {
    await closePages();
    if (covering) saveCoverage();
  },
};
