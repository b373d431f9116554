// Prints what each import costs, minified and gzipped, beside its budget. Exits with 1 if any is over.
import { importCost } from './bundle.mjs';
import { SIZES } from './sizes.mjs';

for (const { names, budget } of SIZES) {
  const bytes = await importCost(names);
  console.log(`${names.padEnd(20)}${`${bytes} B`.padStart(9)} of ${budget}${bytes > budget ? '  OVER' : ''}`);
  if (bytes > budget) process.exitCode = 1;
}
