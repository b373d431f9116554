// The site's manual/: the README, docs/ and the API reference, by TypeDoc. It adds to typedoc.json.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Application } from 'typedoc';
import { root } from '../bundle.mjs';
import { filesIn } from '../sources.mjs';
import { examplePage, showExamples } from './examples.mjs';
import { linkDemos, linkTypes, plainHeadings } from './links.mjs';
import { ManualRouter, ManualTheme, nameEverything } from './theme.mjs';

const OPTIONS = {
  options: join(root, 'typedoc.json'),
  name: 'boing2d',
  readme: join(root, 'README.md'),
  projectDocuments: [join(root, 'docs/*.md').replaceAll('\\', '/')],
  router: 'manual',
  theme: 'manual',
  customCss: join(import.meta.dirname, 'manual.css'),
  favicon: join(root, 'demos/icon.svg'),
  highlightLanguages: [
    'ts',
    'js',
    'jsx',
    'tsx',
    'json',
    'html',
    'css',
    'vue',
    'svelte',
    'glsl',
    'sh',
    'diff',
  ],
  lightHighlightTheme: 'github-light-default',
  darkHighlightTheme: 'github-dark-default',
  headings: { readme: false },
  searchInDocuments: true,
  // So that a page that speaks of a word is not buried under the members that have it in their names.
  searchGroupBoosts: { Documents: 4 },
  includeHierarchySummary: false,
  hideGenerator: true,
  useFirstParagraphOfCommentAsSummary: true,
  // That check refuses a link to a demo's folder. The specs find a link to a missing file.
  validation: { invalidPath: false },
  skipErrorChecking: true,
  logLevel: 'Warn',
};

/** The content of every file, by path. Throws on any warning, such as a link to a missing heading. */
export async function manualFiles() {
  const app = await Application.bootstrap(OPTIONS);
  const project = await app.convert();
  if (!project) throw new Error('TypeDoc could not read the sources; see above');
  app.validate(project);
  nameEverything(project);
  linkDemos(project);

  const examples = new Map();
  app.renderer.defineRouter('manual', ManualRouter);
  app.renderer.defineTheme('manual', ManualTheme);
  app.options.setValue('markdownItLoader', (markdown) => {
    markdown
      .use(plainHeadings)
      .use(showExamples, app.renderer, examples)
      .use(linkTypes, app.renderer, project);
  });

  // TypeDoc empties the folder that it is given, so that is never the user's.
  const scratch = mkdtempSync(join(tmpdir(), 'boing2d-manual-'));
  try {
    await app.generateDocs(project, scratch);
    if (app.logger.hasErrors() || app.logger.hasWarnings())
      throw new Error('the manual has faults; see above');
    const files = new Map(filesIn(scratch).map((path) => [path, readFileSync(join(scratch, path))]));
    for (const [path, example] of examples) files.set(path, await examplePage(example));
    return files;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
