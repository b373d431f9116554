// How sources become scripts for a browser, the same for the build, the demos and the specs.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { squeezeGlsl } from './squeeze-glsl.mjs';

export const root = join(import.meta.dirname, '..');
export const target = 'es2022';

/** Bundles to a string. `boing2d` resolves to the sources, through `paths` in tsconfig.json. */
export async function bundle(options) {
  const result = await build({
    absWorkingDir: root,
    tsconfig: join(root, 'tsconfig.json'),
    bundle: true,
    format: 'esm',
    target,
    write: false,
    logLevel: 'silent',
    plugins: [squeezeGlsl],
    ...options,
  });
  return result.outputFiles[0].text;
}

/** Bundles a program given as text, whose relative imports start at the project's root. */
export function bundleText(contents, options) {
  return bundle({ stdin: { contents, resolveDir: root, loader: 'ts' }, ...options });
}

/** A classic script that adds `members`, an object's fields as text, to the one global `Boing`. */
function addingToBoing(imports, members, options) {
  const program = `${imports}; globalThis.Boing = { ...globalThis.Boing, ${members} };`;
  return bundleText(program, { format: 'iife', minify: true, ...options });
}

const DOM = "import { attach } from 'boing2d/dom'";
/** What a script with one host has beside that. */
const PACKS = 'Comfort, Sound, defineStep, rumbleSteps, screenSteps, soundSteps, stockRecipes, stockSteps';

/** The whole library. */
export const classicScript = (options) =>
  addingToBoing(`import * as all from 'boing2d'; ${DOM}`, '...all, dom: { attach }', options);

export const attachScript = (options) =>
  addingToBoing("import * as all from 'boing2d/attach'", '...all', options);

export const domScript = (options) =>
  addingToBoing(`import { ${PACKS} } from 'boing2d'; ${DOM}`, `${PACKS}, dom: { attach }`, options);

/** An engine's host, as `Boing.pixi.attach`. The engine is the page's own, and is not in it. */
export const engineScript = (name, options) =>
  addingToBoing(
    `import { ${PACKS} } from 'boing2d'; import { attach } from 'boing2d/${name}'`,
    `${PACKS}, ${name}: { attach }`,
    options,
  );

export const tunerScript = (options) =>
  addingToBoing("import { tune } from 'boing2d/tuner'", 'tune', options);

/** What importing `names` from `from` adds to a program: bytes, minified and gzipped. */
export async function importCost(names, from = 'boing2d') {
  const code = await bundleText(`export { ${names} } from '${from}';`, { minify: true });
  return gzipSync(code, { level: 9 }).length;
}
