// Runs every law on the library's Spring over wide ranges: `npm run check:spring -- [cases for each law]`.
import { register } from 'node:module';
import { WIDE } from '../spec/testing/wide.mjs';

register('../spec/support/loader.mjs', import.meta.url);
const { Spring } = await import('boing2d');
const { checkSpring } = await import('boing2d/testing');

const runs = Number(process.argv[2] ?? 1e6);
for (const name of ['finite', 'bounded', 'settles', 'staysAtRest', 'noOvershoot', 'frameRateIndependent']) {
  const { ok, laws } = checkSpring((x, k, d) => new Spring(x, k, d), {
    ...WIDE,
    runs,
    seed: 1,
    laws: [name],
  });
  console.log(
    `${ok ? 'ok    ' : 'FAILED'} ${name}, ${runs} cases${laws[0].message ? `\n  ${laws[0].message}` : ''}`,
  );
  if (!ok) process.exitCode = 1;
}
