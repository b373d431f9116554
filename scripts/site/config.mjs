// VitePress's configuration.
import { join } from 'node:path';
import { BASE } from './base.mjs';
import { showDiffs } from './diffs.mjs';
import { githubAnchor, linkFiles, linkTypes } from './links.mjs';
import { pageName, readContents, readSource } from './pages.mjs';
import { indexOptions, sectionsOf } from './search.mjs';

const { description, exports } = JSON.parse(readSource('package.json'));
const scripts = Object.keys(exports)
  .filter((path) => path.endsWith('.min.js'))
  .map((path) => path.replace('./dist/', ''))
  .sort((a, b) => a.length - b.length);

const download = (text, href) => ({ component: 'DownloadLink', props: { text, href } });
const nav = [
  { text: 'Demos', link: '../', target: '_self' },
  { text: 'Tutorial', link: '/tutorial' },
  { text: 'Reference', link: '/reference', activeMatch: '^/reference' },
  {
    text: 'Download',
    items: [
      ...scripts.map((file) => download(file, `../${file}`)),
      download('The manual as text', 'boing2d.txt'),
    ],
  },
];

const sidebarWith = (reference) => [
  {
    items: [
      { text: 'Overview', link: '/' },
      { text: 'Changelog', link: '/changelog' },
    ],
  },
  ...readContents().map(({ title, pages }) => ({
    text: title,
    items: pages.map(({ label, path }) => ({ text: label, link: `/${pageName(path)}` })),
  })),
  { text: 'Reference', items: reference.map(({ name, title }) => ({ text: title, link: `/${name}` })) },
];

/** A markdown-it plugin that keeps Vue from reading a page as a template, in which `{{` would be code. */
function keepFromVue(markdown) {
  const render = markdown.render.bind(markdown);
  markdown.render = (...parts) => `<div v-pre>${render(...parts)}</div>`;
}

/** A Vite plugin that gives VitePress's search box search.mjs in place of MiniSearch, which that wraps. */
const ownRanking = {
  name: 'own-ranking',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id !== 'minisearch' || !importer?.includes('VPLocalSearchBox')) return undefined;
    return this.resolve(join(import.meta.dirname, 'search.mjs'));
  },
};

/** `sources` has the path of each page of the manual, `types` each type's address, and `reference` its pages. */
export const configure = ({ sources, types, reference }) => ({
  title: 'boing2d',
  description,
  lang: 'en',
  base: BASE,
  srcDir: 'pages',
  head: [['link', { rel: 'icon', href: '../icon.svg' }]],
  markdown: {
    theme: { light: 'github-light-default', dark: 'github-dark-default' },
    anchor: { slugify: githubAnchor },
    // The usual braces would take `{x, y}` at the end of a line for attributes.
    attrs: { leftDelimiter: '{:', rightDelimiter: ':}' },
    codeCopyButtonTitle: 'Copy',
    config: (markdown) =>
      markdown.use(linkFiles, sources).use(linkTypes, types).use(showDiffs).use(keepFromVue),
  },
  // Pictures are copied as they are, and not bundled.
  vue: { template: { transformAssetUrls: { img: [] } } },
  // The search's index is one large chunk, which is loaded when the box opens.
  vite: { plugins: [ownRanking], logLevel: 'error', build: { reportCompressedSize: false } },
  transformPageData(page) {
    if (page.relativePath.startsWith('reference')) page.frontmatter.outline = 2;
  },
  themeConfig: {
    logo: '../icon.svg',
    nav,
    sidebar: sidebarWith(reference),
    outline: [2, 3],
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        // `options` is not enumerable, or VitePress would copy its functions, as text, into every page.
        miniSearch: Object.defineProperty({ _splitIntoSections: sectionsOf }, 'options', {
          value: indexOptions,
        }),
      },
    },
  },
});
