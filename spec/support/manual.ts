import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/bundle.mjs';

const docs = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'));

/** The README and the pages of docs/. */
export const pages = ['README.md', ...docs.map((file) => `docs/${file}`)].map((path) => ({
  path,
  text: readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n'),
}));

/** Their code blocks, each with its `place` as path:line. */
export const blocks = pages.flatMap(({ path, text }) =>
  Array.from(text.matchAll(/^```(\w*).*?\n(.*?)^```/gms), ({ 1: language, 2: code, index }) => ({
    path,
    place: `${path}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  })),
);
