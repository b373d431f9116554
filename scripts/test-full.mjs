// All that `npm test` leaves out: the other specs and the long soaks in Chromium, and then Firefox and WebKit.
import { spawn } from 'node:child_process';
import { followRun, reportRuns } from '../spec/support/tally.mjs';
import { root } from './bundle.mjs';

function run(command) {
  const env = { ...process.env, SOAK: 'long' };
  // npm is a .cmd on Windows, so it needs a shell.
  return followRun(spawn(command, { cwd: root, env, shell: true, stdio: ['ignore', 'pipe', 'inherit'] }));
}

reportRuns([await run('npm run spec -- --full'), await run('npm run spec:engines')]);
