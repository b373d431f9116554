// The manual's sources, and where each goes. Every page is in one folder, so a relative link is right from any of them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../bundle.mjs';

export const readSource = (path) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');

/** What a source is called on the site, without `.html`. */
export const pageName = (path) =>
  path === 'README.md' ? 'index' : posix.basename(path, '.md').toLowerCase();

/** The README's table of pages: `[{title, pages: [{label, path}]}]`. */
export function readContents() {
  const table = readSource('README.md').split(/^## Manual\b/m)[1];
  return Array.from(table.matchAll(/^\| (.+?) \| (\[.*)/gm), ([, title, links]) => ({
    title,
    pages: Array.from(links.matchAll(/\[(.+?)\]\((docs\/[\w-]+\.md)\)/g), ([, label, path]) => ({
      label: label.replaceAll('`', ''),
      path,
    })),
  }));
}

/** Every page as `{name, path, text}`, in the order of the contents. */
export function readPages() {
  const listed = readContents().flatMap(({ pages }) => pages.map(({ path }) => path));
  const docs = readdirSync(join(root, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`);
  return Array.from(new Set(['README.md', ...listed, ...docs, 'CHANGELOG.md']), (path) => ({
    name: pageName(path),
    path,
    text: readSource(path),
  }));
}
