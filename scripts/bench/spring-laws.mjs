// Runs the spring laws on boing2d and its peers, and prints the tables of docs/spring-peers.md.
// With --cases it also prints the case that broke each law. Exits with 1 only if boing2d breaks one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleText, root } from '../bundle.mjs';
import { installPeers } from './peers.mjs';

const SEED = 1;
const RANGES = {
  "A game's range": { k: [50, 400], d: [5, 30], dt: [1 / 240, 1 / 20] },
  // No frame is over 64 ms, where the peers start to drop time on purpose.
  'A wide range': { k: [1, 1e5], d: [0.1, 5000], dt: [1 / 1000, 1 / 16] },
};

const { values: flags } = parseArgs({ options: { cases: { type: 'boolean' } } });
const versions = installPeers();
const { motion, reactSpring, wobble } = await import('./peer-springs.mjs');
const code = await bundleText(`export { Spring } from './lib/motion/spring.ts';
export { checkSpring } from './lib/testing/index.ts';`);
const { checkSpring, Spring } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const boing = (x, k, d) => new Spring(x, k, d);

/** The spring that games write for themselves: semi-implicit Euler, one step a frame. */
const euler = (x, k, d) => ({
  x,
  v: 0,
  pull(amount) {
    this.x += amount;
  },
  update(dt) {
    const a = -k * (this.x - x) - d * this.v;
    this.v += a * dt;
    this.x += this.v * dt;
  },
});

const SPRINGS = [
  [`boing2d ${version}`, boing],
  [`wobble ${versions.wobble}`, wobble],
  [`Motion ${versions.motion}`, motion],
  [`react-spring ${versions['@react-spring/core']}`, reactSpring],
  ['Three-line Euler', euler],
];

const row = (cells) => console.log(`| ${cells.join(' | ')} |`);

for (const [title, range] of Object.entries(RANGES)) {
  const reports = SPRINGS.map(([name, make]) => ({
    name,
    make,
    ...checkSpring(make, { ...range, seed: SEED }),
  }));
  const names = reports[0].laws.map((law) => `\`${law.name}\``);
  console.log(`### ${title}\n`);
  row(['Spring', ...names]);
  console.log(`${'|---'.repeat(names.length + 1)}|`);
  for (const { name, laws } of reports) row([name, ...laws.map((law) => (law.ok ? 'holds' : '**fails**'))]);
  console.log();
  for (const { name, make, ok, laws } of reports) {
    if (make === boing && !ok) process.exitCode = 1;
    if (!flags.cases) continue;
    for (const { message } of laws) if (message) console.log(`${name}: ${message}\n`);
  }
}
