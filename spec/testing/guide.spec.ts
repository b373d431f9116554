import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import manifest from '../../package.json' with { type: 'json' };
import { bundle, root } from '../../scripts/bundle.mjs';

// A guide gives a faulty file, a spec and what that prints, and then the cure and perhaps more specs.
for (const page of ['testing.md', 'frame-rates.md']) {
  const guide = readFileSync(join(root, 'docs', page), 'utf8');
  const files = Array.from(guide.matchAll(/```js\n\/\/ (\S+)\n(.*?)```/gs), (match) => match.slice(1));

  describe(`the guide in ${page}`, () => {
    let folder;
    before(() => {
      folder = mkdtempSync(join(tmpdir(), 'boing-guide-'));
    });
    after(() => rmSync(folder, { recursive: true }));

    function write(path, text) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }

    const mocha = () =>
      spawnSync(process.execPath, ['node_modules/mocha/bin/mocha.js', '*.spec.js'], {
        cwd: folder,
        encoding: 'utf8',
      });

    it('fails under mocha as it says, and passes after its fix', async () => {
      write('package.json', '{ "type": "module" }');
      write('node_modules/boing2d/package.json', JSON.stringify(manifest));
      for (const path of ['./testing', './spring', './tween'].map((name) => manifest.exports[name])) {
        const entryPoints = [path.replace('dist', 'lib').replace(/js$/, 'ts')];
        write(join('node_modules/boing2d', path), await bundle({ entryPoints, external: ['fast-check'] }));
      }
      for (const name of guide.match(/npm install --save-dev (.*)@4/)[1].split(' ')) {
        symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
      }

      for (const file of files.slice(0, 2)) write(...file);
      const failed = mocha();
      expect(failed.status).to.equal(1);
      expect(failed.stdout).to.include(guide.match(/```text\n(.*?)\n```/s)[1]);

      for (const file of files.slice(2)) write(...file);
      const specs = files.filter(([name]) => name.endsWith('.spec.js'));
      expect(mocha().stdout).to.include(`${specs.length} passing`).and.not.include('failing');
    });
  });
}
