// Reads sources for the specs. With COVERAGE=1, those of lib/ count their statements in `__coverage__`.
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { root } from '../../scripts/bundle.mjs';

export const covering = !!process.env.COVERAGE;

const instrumenter =
  covering &&
  (await import('istanbul-lib-instrument')).createInstrumenter({
    esModules: true,
    parserPlugins: ['typescript'],
    coverageGlobalScope: 'globalThis',
    coverageGlobalScopeFunc: false,
  });

export async function readSource(path) {
  const source = await readFile(path, 'utf8');
  const counted = covering && path.startsWith(join(root, 'lib', sep));
  return counted ? instrumenter.instrumentSync(source, relative(root, path)) : source;
}

const load = async ({ path }) => ({ contents: await readSource(path), loader: 'ts' });

/** esbuild options that read sources the same way. */
export const sources = covering
  ? { plugins: [{ name: 'coverage', setup: (build) => build.onLoad({ filter: /\.ts$/ }, load) }] }
  : {};
