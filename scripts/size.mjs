// Prints what each import costs, minified and gzipped, beside its ceiling. Exits with 1 if any is over.
import { importCost } from './bundle.mjs';
import { SIZES } from './sizes.mjs';

for (const { names, from, ceiling } of SIZES) {
  const bytes = await importCost(names, from);
  const title = from ? `${names} (${from})` : names;
  console.log(
    `${title.padEnd(24)}${`${bytes} B`.padStart(9)} of ${ceiling}${bytes > ceiling ? '  OVER' : ''}`,
  );
  if (bytes > ceiling) process.exitCode = 1;
}
