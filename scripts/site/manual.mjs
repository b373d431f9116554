// The site's manual/: the README, docs/, the changelog and the API reference, built by VitePress in a scratch folder.
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vitepress';
import { root } from '../bundle.mjs';
import { filesIn } from '../sources.mjs';
import { withoutBase } from './base.mjs';
import { addExamples, examplePage } from './examples.mjs';
import { readPages, readSource } from './pages.mjs';
import { plainText } from './plain-text.mjs';
import { readReference } from './reference.mjs';

/** Writes a VitePress project into `folder`. `settings` is for `configure`. */
function writeProject(folder, pages, settings) {
  const config = JSON.stringify(new URL('config.mjs', import.meta.url));
  const theme = JSON.stringify(join(import.meta.dirname, 'theme/index.mjs'));
  for (const [path, text] of [
    // Vite bundles what a configuration plainly imports, which would move `import.meta.dirname`.
    [
      '.vitepress/config.mjs',
      `const url = ${config}; export default (await import(url)).configure(${JSON.stringify(settings)});`,
    ],
    ['.vitepress/theme/index.mjs', `export { default } from ${theme};`],
    ['package.json', '{"type": "module"}'],
    ...pages.map(({ name, text }) => [`pages/${name}.md`, text]),
  ]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
}

/** What VitePress makes of `pages`, as `[path, content]`. Its 404 page is left out, since that would be served at any depth. */
async function render(pages, settings) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'boing2d-manual-')));
  try {
    writeProject(scratch, pages, settings);
    const outDir = join(scratch, 'out');
    await build(scratch, { outDir });
    return filesIn(outDir)
      .filter((path) => path !== '404.html')
      .map((path) => [path, withoutBase(path, readFileSync(join(outDir, path)))]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The content of every file, by path. Throws on a link to a missing page, or a fault in a doc comment. */
export async function manualFiles() {
  const manual = readPages();
  const reference = await readReference();
  const shown = manual.map((page) => ({ ...page, ...addExamples(page) }));
  const files = new Map(
    await render([...shown, ...reference.pages], {
      sources: Object.fromEntries(manual.map(({ name, path }) => [name, path])),
      types: reference.types,
      reference: reference.pages.map(({ name, title }) => ({ name, title })),
    }),
  );
  for (const { examples } of shown) {
    for (const [path, example] of examples) files.set(path, await examplePage(example));
  }
  for (const path of filesIn(join(root, 'docs'))) {
    if (!path.endsWith('.md')) files.set(path, readFileSync(join(root, 'docs', path)));
  }
  return files
    .set('license.txt', readSource('LICENSE'))
    .set('boing2d.txt', plainText(manual, reference.pages));
}
