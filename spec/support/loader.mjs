// Node module hooks that run TypeScript sources directly and resolve `boing2d` to them.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import { target } from '../../scripts/bundle.mjs';
import { readSource } from './instrument.mjs';

export function resolve(specifier, context, next) {
  if (/^boing2d(\/testing|\/tuner)?$/.test(specifier)) {
    return next(
      new URL(`../../lib${specifier.slice('boing2d'.length)}/index.ts`, import.meta.url).href,
      context,
    );
  }
  if (/^boing2d\/(attach|core|dom|phaser|pixi)$/.test(specifier))
    return next(new URL(`../../lib${specifier.slice('boing2d'.length)}.ts`, import.meta.url).href, context);
  // How run.mjs names a spec file to mocha.
  if (specifier.endsWith('.ts.mjs')) return next(specifier.slice(0, -'.mjs'.length), context);
  if (/^\..*\.js$/.test(specifier)) {
    const source = new URL(specifier.replace(/js$/, 'ts'), context.parentURL);
    if (existsSync(source)) return next(source.href, context);
  }
  return next(specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const { code } = await transform(await readSource(sourcefile), {
    loader: 'ts',
    format: 'esm',
    sourcemap: 'inline',
    supported: { 'import-attributes': true },
    sourcefile,
    target,
  });
  return { format: 'module', source: code, shortCircuit: true };
}
