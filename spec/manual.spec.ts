import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect } from 'chai';
import manifest from '../package.json' with { type: 'json' };
import { bundleText, root } from '../scripts/bundle.mjs';
import { canRun, compilerFaults, runExample, runModule, tryPage } from './support/examples.js';
import { blocks, pages } from './support/manual.js';

const written = (language) => blocks.filter((block) => block.language === language);

describe('the manual', () => {
  it('has no block that goes unchecked', () => {
    // The hosts spec applies the guide's diffs, and the testing guides' spec runs their files and compares their output.
    const guides = ['docs/testing.md', 'docs/frame-rates.md'];
    // The site's spec plays each step of the tutorial.
    // The button's frameworks spec builds its components.
    const button = ['docs/button.md'];
    const elsewhere = {
      jsx: button,
      // The page demo's spec builds the React list.
      tsx: ['docs/page.md'],
      vue: button,
      svelte: button,
      diff: ['docs/drop-in.md', 'docs/tutorial.md'],
      // The game engines' specs run the README's.
      js: [...guides, 'README.md'],
      text: guides,
    };
    const strays = blocks.filter(
      ({ language, path }) =>
        !['ts', 'html', 'sh'].includes(language) && !elsewhere[language]?.includes(path),
    );
    expect(strays.map(({ place }) => place)).to.eql([]);
  });

  it('has TypeScript that compiles strictly', () => {
    expect(written('ts').length).to.be.above(30);
    expect(Object.values(compilerFaults(written('ts'))).join('')).to.equal('');
  });

  for (const example of [...written('ts'), ...written('html')].filter(canRun)) {
    it(`runs ${example.place}`, () => runExample(example));
  }

  for (const { place, code } of written('ts').filter(
    ({ path, code }) => path.includes('cookbook') && code.includes('juice: Juice'),
  )) {
    it(`has a recipe at ${place} that shows and then comes to rest`, () =>
      tryPage('<canvas width="600" height="450"></canvas>', async (page) => {
        await runModule(page, code);
        const seen = await page.evaluate(() => {
          const { library, ...recipes } = block;
          const context = document.querySelector('canvas').getContext('2d');
          const juice = new library.Juice(context);
          Object.values(recipes)[0](juice, { x: 300, y: 225 });
          juice.update(0.1);
          juice.begin();
          juice.end();
          const shows = context.getImageData(0, 0, 600, 450).data.some(Boolean);
          for (let i = 0; i < 300; i++) juice.update(1 / 60);
          return { shows, active: juice.active };
        });
        expect(seen).to.eql({ shows: true, active: false });
      }));
  }

  it('gives only commands that the package has', () => {
    const scripts = pages.flatMap(({ text }) =>
      Array.from(text.matchAll(/npm run ([\w:-]+)/g), (match) => match[1]),
    );
    expect(Object.keys(manifest.scripts)).to.include.members([...new Set(scripts)]);
    for (const { code } of written('sh')) {
      for (const command of code.trim().split(/\n| && /))
        expect(command).to.match(/^npm (ci|start|test|run|install)\b/);
    }
  });

  it('describes each picture, keeps none that it does not show, and has a drawing for each', async () => {
    const shown = pages.flatMap(({ text }) => [...text.matchAll(/!\[(.*)\]\((.+)\)/g)]);
    for (const [link, words] of shown) expect(words, link).to.match(/\w+ \w+ \w+/);
    const files = readdirSync(join(root, 'docs/pictures'));
    expect(shown.map(([, , path]) => posix.basename(path))).to.include.members(files);

    const script = await bundleText("export * from './scripts/pictures/index.mjs';");
    const drawings = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    const fileOf = (name) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}.webp`;
    expect([...Object.keys(drawings).map(fileOf), 'tuner.webp']).to.have.members(files);
  });

  it('has links that lead somewhere', () => {
    const slug = (heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-');
    const broken = pages.flatMap(({ path, text }) =>
      Array.from(text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g))
        .filter(([, file, anchor]) => {
          const to = file ? posix.join(posix.dirname(path), file) : path;
          const headings = pages.find((page) => page.path === to)?.text.match(/^#+ .*/gm) ?? [];
          return anchor ? !headings.map(slug).includes(anchor) : !existsSync(join(root, to));
        })
        .map(([link]) => `${path} ${link}`),
    );
    expect(broken).to.eql([]);
    for (const { path } of pages.slice(1)) expect(pages[0].text).to.include(`(${path})`);
  });
});
