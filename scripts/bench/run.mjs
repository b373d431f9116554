// Runs the benchmarks and prints the figures of docs/performance.md: `npm run bench -- [part of a title]...`.
// With `--beside COMMIT`, today's library races that commit's in place of the peers.
// It draws on the GPU if the browser can reach one, or with `--software` on a software rasteriser.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { closeBrowser, openBrowser } from './browser/launch.mjs';
import { unpack } from './library.mjs';
import { installPeers } from './peers.mjs';

const WARM_UPS = 3;
const ROUNDS = 11;
/** In software a whole frame can take a second. */
const WHOLE_FRAMES = 3;
/** How well V8 happens to compile and lay out a program differs by a tenth between runs of the same code. */
const RACES_BESIDE_COMMIT = 4;
const MOST_GROWTH = 15;
const MOST_SLOWDOWN = 1.1;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: 'string' }, software: { type: 'boolean' } },
});
const commit = values.beside;
const commitFolder = commit && unpack(commit);
const versions = commit ? { 'Beside commit': commit } : installPeers();
const parts = positionals.map((part) => part.toLowerCase());
const sorted = (list) => [...list].sort((a, b) => a - b);
const median = (list) => sorted(list)[list.length >> 1];
const brief = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });

/** Has runners take turns, round after round, so that a busy moment of the machine falls on them all. */
async function inTurn(runners, warmUps, rounds, job, results) {
  for (let round = -warmUps; round < rounds; round++) {
    for (const runner of round % 2 ? runners : [...runners].reverse()) {
      const result = await runner.session[job]();
      if (round >= 0) runner[results].push(result);
    }
  }
}

/** Gives each contender the `times` that it is judged by and, if it draws, a few whole `frames` beside them. */
async function race(contenders) {
  const runners = [];
  try {
    for (const { name, open } of contenders)
      runners.push({ name, times: [], frames: [], session: await open() });
    await inTurn(runners, WARM_UPS, ROUNDS, 'round', 'times');
    if (runners[0].session.wholeFrame) await inTurn(runners, 1, WHOLE_FRAMES, 'wholeFrame', 'frames');
    for (const runner of runners) runner.facts = await runner.session.verify();
    return runners;
  } finally {
    for (const { session } of runners) await session.close();
  }
}

/** Races two contenders several times, each in a new process or page and opened first in turn, and pools the rounds. */
async function raceOften(pair) {
  const pooled = await race(pair);
  for (let i = 1; i < RACES_BESIDE_COMMIT; i++) {
    for (const { name, times } of await race(i % 2 ? [...pair].reverse() : pair)) {
      pooled.find((runner) => runner.name === name).times.push(...times);
    }
  }
  return pooled;
}

/** The cells for script time and whole frames. The one that the row is judged by comes from its many rounds. */
function timeCells(runners) {
  return ['script', 'whole'].map((part) =>
    runners
      .flatMap(({ name, times, frames }) => {
        const judged = frames[0]?.isWhole ? 'whole' : 'script';
        const samples = part === judged ? times : frames.map((frame) => frame[part]);
        return samples.length ? `${name} ${brief(median(samples))}` : [];
      })
      .join('; '),
  );
}

/** One runner's time over another's: the median of the rounds' ratios, and cells for it and their middle half. */
function compare(over, under) {
  const ratios = sorted(over.times.map((time, round) => time / under.times[round]));
  const ratio = median(ratios);
  const quarter = ratios.length >> 2;
  const spread = `${brief(ratios[quarter])}–${brief(ratios.at(-1 - quarter))}`;
  return { ratio, cells: [`${brief(ratio)}×`, spread] };
}

/** Returns the row's runners and verdict: the fastest peer's time over ours; or for a cost of `atMost`, ours over that. */
async function besidePeers({ target, atMost, grows, ours, tenfold, peers = [tenfold], listed = [] }) {
  const [own, ...others] = await race([ours, ...peers, ...listed]);
  const [rival] = others.slice(0, peers.length).sort((a, b) => median(a.times) - median(b.times));
  const [over, under] = atMost ? [own, rival] : [rival, own];
  const { ratio, cells } = rival ? compare(over, under) : { cells: ['', ''] };
  const most = grows ? (target ?? MOST_GROWTH) : atMost;
  const isMet = most ? ratio <= most : !target || ratio >= target;
  const aim = most ? `≤ ${most}×` : target ? `≥ ${brief(target)}×` : '';
  return { runners: [own, ...others], verdict: [...cells, isMet ? aim : `${aim}, **missed**`] };
}

/** Returns the row's runners and verdict: today's time over the commit's. A row of two sizes is run at the larger. */
async function besideCommit({ ours, tenfold }) {
  const { open } = tenfold ?? ours;
  const today = { name: 'today', open };
  try {
    const [own, old] = await raceOften([today, { name: commit, open: () => open(commitFolder) }]);
    const { ratio, cells } = compare(own, old);
    const target = `≤ ${MOST_SLOWDOWN}×${ratio <= MOST_SLOWDOWN ? '' : ', **missed**'}`;
    return { runners: [own, old], verdict: [...cells, target] };
  } catch (error) {
    // If today's library is the one that fails, this throws again.
    const [own] = await race([today]);
    const old = {
      name: commit,
      times: [],
      frames: [],
      facts: `cannot run it (${error.message.split('\n')[0]})`,
    };
    return { runners: [own, old], verdict: ['new', '', ''] };
  }
}

const measure = commit ? besideCommit : besidePeers;
const peerList = Object.entries(versions).map((entry) => entry.join(' '));
const notes = [`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`, peerList.join(', ')];
const facts = [];
console.log('| Workload | Ratio | Spread | Target | Script, in ms | Whole frame, in ms |');
console.log('|---|---|---|---|---|---|');
for (const folder of ['node', 'browser']) {
  const { rows } = await import(`./${folder}/rows.mjs`);
  const chosen = rows.filter(
    ({ title }) => !parts.length || parts.some((part) => title.toLowerCase().includes(part)),
  );
  try {
    if (folder === 'browser' && chosen.length) notes.push(await openBrowser(values.software));
    for (const [i, row] of chosen.entries()) {
      console.error(`… ${folder} ${i + 1} of ${chosen.length}: ${row.title}`);
      const { runners, verdict } = await measure(row);
      console.log(`| ${[row.title, ...verdict, ...timeCells(runners)].join(' | ')} |`);
      const counted = runners
        .filter((runner) => runner.facts)
        .map((runner) => `${runner.name}: ${runner.facts}`);
      if (counted.length) facts.push(`- ${[row.title, ...counted].join('\n  - ')}`);
    }
  } finally {
    await closeBrowser();
  }
}
console.log(['', ...notes, '', ...facts].join('\n'));
