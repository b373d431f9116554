// The line that ends every run, and the adding up of runs that are processes of their own.
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export const printTally = ({ passed, failed }) => console.log(`${passed} passed, ${failed} failed`);

/** Passes on a run's output after `label`, and resolves to its tally. A run that ends badly counts as a failure. */
export async function followRun(child, label = '') {
  let [passed, failed] = [0, 0];
  createInterface(child.stdout).on('line', (line) => {
    console.log(label + line);
    const tally = line.match(/^(\d+) passed, (\d+) failed$/);
    if (tally) [passed, failed] = tally.slice(1).map(Number);
  });
  const [status] = await once(child, 'close');
  return { passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

/** Prints the sum of some runs' tallies, and makes this process fail if any of them did. */
export function reportRuns(tallies) {
  const [passed, failed] = ['passed', 'failed'].map((key) =>
    tallies.reduce((sum, each) => sum + each[key], 0),
  );
  printTally({ passed, failed });
  if (failed) process.exitCode = 1;
}
