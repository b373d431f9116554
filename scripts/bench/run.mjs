// Runs the benchmarks and prints the table of docs/performance.md: `npm run bench -- [part of a title]...`.
import { cpus } from 'node:os';
import { installPeers } from './peers.mjs';

const WARM_UPS = 3;
const ROUNDS = 11;
const MOST_GROWTH = 15;

const versions = installPeers();
const parts = process.argv.slice(2).map((part) => part.toLowerCase());
const sorted = (values) => [...values].sort((a, b) => a - b);
const median = (values) => sorted(values)[values.length >> 1];
const brief = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });

/** Times contenders in turn, round after round, so that a busy moment of the machine falls on them all. */
async function race(contenders) {
  const runners = [];
  try {
    for (const { name, open } of contenders) runners.push({ name, times: [], session: await open() });
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      for (const { session, times } of round % 2 ? runners : [...runners].reverse()) {
        const time = await session.round();
        if (round >= 0) times.push(time);
      }
    }
    for (const runner of runners) runner.facts = await runner.session.verify();
    return runners;
  } finally {
    for (const { session } of runners) await session.close();
  }
}

/** Returns the row's cells. The ratio is the median of the rounds' ratios, and the spread is their middle half. */
async function measure({ title, target, grows, ours, tenfold, peers = [tenfold], listed = [] }) {
  const [own, ...others] = await race([ours, ...peers, ...listed]);
  const [rival] = others.slice(0, peers.length).sort((a, b) => median(a.times) - median(b.times));
  const ratios = rival && sorted(rival.times.map((time, round) => time / own.times[round]));
  const ratio = ratios && median(ratios);
  const most = grows && (target ?? MOST_GROWTH);
  const isMet = most ? ratio <= most : !target || ratio >= target;
  const show = ({ name, times, facts }) => `${name} ${brief(median(times))} ms${facts ? ` (${facts})` : ''}`;
  return [
    title,
    ratios ? `${brief(ratio)}×` : '',
    ratios ? `${brief(ratios[ROUNDS >> 2])}–${brief(ratios.at(-1 - (ROUNDS >> 2)))}` : '',
    (most ? `≤ ${most}×` : target ? `≥ ${brief(target)}×` : '') + (isMet ? '' : ' **missed**'),
    [own, ...others].map(show).join('; '),
  ];
}

const peerList = Object.entries(versions).map((entry) => entry.join(' '));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n${peerList.join(', ')}\n`);
console.log('| Workload | Ratio | Spread | Target | A frame takes |\n|---|---|---|---|---|');
for (const folder of ['node', 'browser']) {
  const { rows, close } = await import(`./${folder}/rows.mjs`);
  const chosen = rows.filter(
    ({ title }) => !parts.length || parts.some((part) => title.toLowerCase().includes(part)),
  );
  try {
    for (const [i, row] of chosen.entries()) {
      console.error(`… ${folder} ${i + 1} of ${chosen.length}: ${row.title}`);
      console.log(`| ${(await measure(row)).join(' | ')} |`);
    }
  } finally {
    await close?.();
  }
}
