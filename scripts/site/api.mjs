// What the package exports, as TypeDoc reads it with the options of typedoc.json.
import { join, relative } from 'node:path';
import { Application } from 'typedoc';
import { root } from '../bundle.mjs';
import { readSource } from './pages.mjs';

const slashed = (path) => path.replaceAll('\\', '/');
const sourceOf = (reflection) => slashed(relative(root, reflection.sources[0].fullFileName));

/** What each entry point is imported as, by its source. */
function readEntryPoints() {
  const { name, exports } = JSON.parse(readSource('package.json'));
  return new Map(
    Object.entries(exports)
      .filter(([path]) => !/\.js(on)?$/.test(path))
      .map(([path, file]) => [file.replace(/^\.\/dist(.*)\.js$/, 'lib$1.ts'), name + path.slice(1)]),
  );
}

/**
 * Resolves to TypeDoc's `app` and `project`, the names of the `entryPoints`, and each export once, as
 * `{reflection, source, importedFrom}`. Throws on any warning, such as a type that is used but not exported.
 */
export async function readApi() {
  const entryPoints = readEntryPoints();
  const app = await Application.bootstrapWithPlugins({
    options: join(root, 'typedoc.json'),
    entryPoints: Array.from(entryPoints.keys(), (path) => slashed(join(root, path))),
  });
  const project = await app.convert();
  if (project) app.validate(project);
  if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) {
    throw new Error('the doc comments have faults; see above');
  }

  const exports = new Map();
  for (const [source, entryPoint] of entryPoints) {
    for (const child of project.children.find((module) => sourceOf(module) === source).children) {
      const reflection = child.isReference() ? child.getTargetReflectionDeep() : child;
      const known = exports.get(reflection) ?? { reflection, source: sourceOf(reflection), importedFrom: [] };
      known.importedFrom.push(entryPoint);
      exports.set(reflection, known);
    }
  }
  return { app, project, entryPoints: [...entryPoints.values()], exports: [...exports.values()] };
}
