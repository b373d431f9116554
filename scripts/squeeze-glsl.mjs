// Shaders are written to be read, and minifiers leave strings alone, so the build squeezes them.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** A template that is marked as GLSL. It must hold no other template. */
const MARKED = /(?<=\/\* glsl \*\/ `)[^`]*/g;

/** Drops comments, and the spaces and line breaks that part nothing. A directive keeps a line of its own. */
function squeeze(glsl) {
  return glsl
    .replace(/\/\/.*/g, '')
    .trim()
    .replace(/\s*\n\s*/g, '\n')
    .replace(/(?<!#.*)\n(?!#)/g, ' ')
    .replace(/(\$\{[^}]*\})|(?<![+-]) +(?=[+-])|(?<=[+-]) +(?![ +-])| *([(){},;=<>*/%&|?:!]) */g, '$1$2');
}

/** A TypeScript source with its shaders squeezed. */
const squeezeShaders = (source) => source.replace(MARKED, squeeze);

/** WebGL's constants by name. The standard fixes their values, and TypeScript's declarations list them. */
const GL_CONSTANTS = new Map(
  readFileSync(createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'), 'utf8')
    .match(/^interface WebGL2?RenderingContextBase \{[^}]*/gm)
    .flatMap((body) => [...body.matchAll(/readonly (\w+): (\w+);/g)].map(([, name, value]) => [name, value])),
);

/** A minifier leaves `gl.TEXTURE_2D` alone too, so it becomes its number. */
const inlineConstants = (source) =>
  source.replace(
    /(?<![\w.#])(?:this\.#?)?gl\.([A-Z][A-Z\d_]+)\b/g,
    (whole, name) => GL_CONSTANTS.get(name) ?? whole,
  );

/** All of the above, as an esbuild plugin. */
export const squeezeGlsl = {
  name: 'squeeze-glsl',
  setup(build) {
    build.onLoad(
      { filter: /[\\/]lib[\\/](graphics|backends|layers|filters|effects)[\\/].*\.ts$/ },
      async ({ path }) => ({
        contents: inlineConstants(squeezeShaders(await readFile(path, 'utf8'))),
        loader: 'ts',
      }),
    );
  },
};
