// Prints what each import costs, minified and gzipped, beside its budget. Exits with 1 if any is over.
import { importCost } from './bundle.mjs';

const BUDGETS = [
  ['Spring', 1000],
  ['TweenPool, quadOut', 6500],
  ['TimerPool', 1800],
  ['WebGLGraphics', 14_000],
  ['Juice', 16_000],
];

for (const [names, budget] of BUDGETS) {
  const bytes = await importCost(names);
  console.log(`${names.padEnd(20)}${`${bytes} B`.padStart(9)} of ${budget}${bytes > budget ? '  OVER' : ''}`);
  if (bytes > budget) process.exitCode = 1;
}
