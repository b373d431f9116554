// One contender in a process of its own. A workload is `(count, boing) => {frame(), verify(), prepare?()}`.
import { bundleText } from '../../bundle.mjs';
import { libraryIn } from '../library.mjs';

const BURST_MS = 120;

process.on('uncaughtException', (error) => process.send({ error: error.message }));

const [file, name, count, variant, folder] = process.argv.slice(2);
const code = await bundleText("export * from 'boing2d';", libraryIn(folder));
const boing = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const { frame, prepare, verify } = await (await import(`./${file}.mjs`))[name](Number(count), boing, variant);

function round() {
  let [spent, frames] = [0, 0];
  for (const end = performance.now() + BURST_MS; frames < 2 || performance.now() < end; frames++) {
    prepare?.();
    const start = performance.now();
    frame();
    spent += performance.now() - start;
  }
  return spent / frames;
}

/** Bytes that a frame allocates. A frame in which the collector ran reads low, so this takes the median. */
function garbage() {
  const grown = Array.from({ length: 9 }, () => {
    prepare?.();
    globalThis.gc({ type: 'minor' });
    const [before, idle] = [process.memoryUsage().heapUsed, process.memoryUsage().heapUsed];
    frame();
    return process.memoryUsage().heapUsed - idle - (idle - before);
  });
  return Math.max(0, grown.sort((a, b) => a - b)[4]);
}

const jobs = { round, garbage, verify };
process.on('message', (job) => process.send({ value: jobs[job]() }));
process.on('disconnect', () => process.exit());
process.send({});
