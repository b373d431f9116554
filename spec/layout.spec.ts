import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect } from 'chai';
import ts from 'typescript';
import manifest from '../package.json' with { type: 'json' };
import { root } from '../scripts/bundle.mjs';

/** From the bottom up. A folder imports only from itself and from rows below its own. */
const ROWS = [
  ['math'],
  ['motion', 'time'],
  ['graphics'],
  ['page'],
  ['backends'],
  ['layers'],
  ['atlas', 'filters', 'scene', 'sound'],
  ['effects'],
  ['juice', 'ui'],
  ['core.ts', 'attach.ts', 'dom.ts', 'phaser.ts', 'pixi.ts'],
  ['index.ts', 'testing', 'tuner'],
];
const STANDALONE = [
  'motion/spring.ts',
  'motion/easing.ts',
  'motion/timeline.ts',
  'time/timer.ts',
  'math/transform.ts',
];
/** Where each package may be imported. */
const HOMES = {
  'bezier-easing': 'motion/cubic-bezier.ts',
  earcut: 'backends/webgl/',
  '@rgrove/parse-xml': 'atlas/',
  'lil-gui': 'tuner/',
  'fast-check': 'testing/',
};

const read = (file) => readFileSync(join(root, 'lib', file), 'utf8');
const files = readdirSync(join(root, 'lib'), { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts'));
const imports = files.flatMap((from) =>
  ts.preProcessFile(read(from), true, true).importedFiles.map(({ fileName }) => {
    const isLocal = fileName.startsWith('.');
    const to = isLocal ? posix.join(posix.dirname(from), fileName).replace(/\.js$/, '.ts') : fileName;
    return { from, to, isLocal };
  }),
);
const local = imports.filter(({ isLocal }) => isLocal);
const folderOf = (file) => file.split('/')[0];
const rowOf = (file) => ROWS.findIndex((row) => row.includes(folderOf(file)));

/** Every file that `start` imports, directly or through others, for types or for values. */
function reachedFrom(start) {
  const importsOf = (file) => local.filter(({ from }) => from === file).map(({ to }) => to);
  const reached = new Set(importsOf(start));
  for (const file of reached) for (const next of importsOf(file)) reached.add(next);
  return reached;
}

describe('the layout of lib/', () => {
  it('has every file in a known folder', () => {
    expect(files.filter((file) => rowOf(file) < 0)).to.eql([]);
    expect(local).to.not.eql([]);
    expect(local.filter(({ to }) => !files.includes(to))).to.eql([]);
  });

  it('lets a folder import only from rows below its own', () => {
    expect(
      local.filter(({ from, to }) => folderOf(from) !== folderOf(to) && rowOf(to) >= rowOf(from)),
    ).to.eql([]);
  });

  it('has no circle of imports, even of types', () => {
    expect(files.filter((file) => reachedFrom(file).has(file))).to.eql([]);
  });

  it('keeps the two back ends from reaching each other', () => {
    for (const [own, other] of [
      ['canvas', 'webgl'],
      ['webgl', 'canvas'],
    ]) {
      const reached = new Set(files.filter((file) => file.startsWith(`backends/${own}/`)));
      expect(reached.size).to.be.above(0);
      for (const file of reached) for (const { from, to } of local) if (from === file) reached.add(to);
      expect([...reached].filter((file) => file.startsWith(`backends/${other}/`))).to.eql([]);
    }
  });

  describe('of juice/', () => {
    const within = (folder) => files.filter((file) => file.startsWith(`juice/${folder}/`));
    /** The files of juice/ beyond a folder that it imports. */
    const importedBy = (folder) => [
      ...new Set(
        local
          .filter(({ from, to }) => within(folder).includes(from) && folderOf(to) === 'juice')
          .map(({ to }) => to)
          .filter((to) => !within(folder).includes(to)),
      ),
    ];

    it('keeps the core away from every host and step', () => {
      expect(within('core')).to.include('juice/core/stage.ts');
      expect(importedBy('core')).to.eql([]);
    });

    it("keeps steps away from the stage: they have only what a user's step has", () => {
      expect(importedBy('steps')).to.have.members(
        ['step', 'thing', 'pack'].map((name) => `juice/core/${name}.ts`),
      );
      const reached = within('steps').flatMap((file) => [...reachedFrom(file)]);
      expect(reached.filter((file) => /^juice\/(hosts|core\/(stage|host|world|player))/.test(file))).to.eql(
        [],
      );
    });

    it('keeps hosts away from the steps, and the hosts of a page from each other', () => {
      expect(importedBy('hosts').filter((file) => !file.startsWith('juice/core/'))).to.eql([]);
      expect(importedBy('hosts/attach').filter((file) => file.includes('/dom/'))).to.eql([]);
      expect(importedBy('hosts/dom').filter((file) => /\/(attach|canvas)\//.test(file))).to.eql([]);
    });
  });

  it('has one way to wrap a method, and one "after the frame"', () => {
    const using = (pattern) => files.filter((file) => pattern.test(read(file)));
    expect(using(/\.defineProperty\((owner|target|\w*[pP]rototype)/)).to.eql(['page/patches.ts']);
    // A surface observes its canvas for its size.
    expect(using(/new ResizeObserver/)).to.have.members(['page/after-frame.ts', 'graphics/surface.ts']);
  });

  it('imports each package, a declared one, from the one module that needs it', () => {
    const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
    const packages = imports.filter(({ isLocal }) => !isLocal);
    expect(packages.filter(({ from, to }) => !declared[to] || !from.startsWith(HOMES[to]))).to.eql([]);
    for (const name of Object.keys(manifest.dependencies)) {
      expect(
        packages.filter(({ to }) => to === name),
        name,
      ).to.have.length(1);
    }
  });

  it('has only re-exports in index.ts', () => {
    const { statements } = ts.createSourceFile('index.ts', read('index.ts'), ts.ScriptTarget.Latest);
    expect(statements.length).to.be.above(0);
    expect(statements.every((node) => ts.isExportDeclaration(node) && node.moduleSpecifier)).to.equal(true);
  });

  it('lets glide.ts be copied with the spring alone', () => {
    expect(imports.filter(({ from }) => from === 'motion/glide.ts').map(({ to }) => to)).to.eql([
      'motion/spring.ts',
    ]);
  });

  it('has no imports in the four files that can be copied alone', () => {
    expect(files).to.include.members(STANDALONE);
    expect(imports.filter(({ from }) => STANDALONE.includes(from))).to.eql([]);
  });
});
