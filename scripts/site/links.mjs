// The links that join the manual's pages to each other, to the gallery and to the reference.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { imageSize } from 'image-size';
import { root } from '../bundle.mjs';
import { pageName } from './pages.mjs';

/** A heading's anchor, as GitHub makes it. */
export const githubAnchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

/** The attributes of a link to a file of the repository. With a `target`, VitePress leaves a link to the browser. */
function linkTo(path, hash) {
  if (path.endsWith('.md')) return { href: `${pageName(path)}.md${hash}` };
  if (path.startsWith('demos/')) return { href: `../${path.replace('demos/', '')}${hash}`, target: '_self' };
  if (path.startsWith('dist/')) return { href: `../${posix.basename(path)}`, download: '' };
  if (path === 'LICENSE') return { href: 'license.txt', target: '_self' };
  throw new Error(`the manual links to ${path}, which is not on the site`);
}

/** A picture has its size, so that a section stays where a link found it as those above it load. */
function pictureAt(path) {
  const { width, height } = imageSize(readFileSync(join(root, path)));
  return { src: posix.relative('docs', path), width: `${width}`, height: `${height}`, loading: 'lazy' };
}

/** A markdown-it plugin that leads links, written for the repository, to the site. `sources` has each page's path by name. */
export function linkFiles(markdown, sources) {
  markdown.core.ruler.push('link_files', ({ tokens, env }) => {
    const source = sources[env.relativePath?.replace(/\.md$/, '')];
    if (!source) return;
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      const [, file, hash] = (token.attrGet('href') ?? token.attrGet('src') ?? '').match(/^([^#]*)(.*)/);
      if (!file || URL.canParse(file)) continue;
      const path = posix.join(posix.dirname(source), file);
      const attributes = token.type === 'image' ? pictureAt(path) : linkTo(path, hash);
      for (const [name, value] of Object.entries(attributes)) token.attrSet(name, value);
    }
  });
}

/** A markdown-it plugin that links `Spring`, and any other name in `types`, to its address there. */
export function linkTypes(markdown, types) {
  const plain = markdown.renderer.rules.code_inline;
  markdown.core.ruler.push('link_types', ({ tokens }) => {
    tokens.forEach(({ children }, index) => {
      if (tokens[index - 1]?.type === 'heading_open') return;
      let isInLink = false;
      for (const token of children ?? []) {
        if (token.tag === 'a') isInLink = token.type === 'link_open';
        if (token.type !== 'code_inline' || isInLink || !Object.hasOwn(types, token.content)) continue;
        token.meta = { href: types[token.content] };
      }
    });
  });
  markdown.renderer.rules.code_inline = (tokens, index, ...rest) => {
    const code = plain(tokens, index, ...rest);
    const href = tokens[index].meta?.href;
    return href ? `<a href="${href}">${code}</a>` : code;
  };
}
