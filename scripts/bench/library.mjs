// Which boing2d a workload runs on: today's sources, or those of a commit.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../bundle.mjs';

/** Unpacks a commit's `lib/` into a temporary folder, which goes when the process ends, and returns the folder. */
export function unpack(commit) {
  const folder = mkdtempSync(join(tmpdir(), 'boing2d-beside-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const input = execFileSync('git', ['archive', '--end-of-options', commit, 'lib'], {
    cwd: root,
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-f', '-'], { cwd: folder, input });
  return folder;
}

/** Bundling options that make `boing2d` mean the `lib/` in `folder`, with today's dependencies. */
export const libraryIn = (folder = root) => ({
  alias: {
    boing2d: join(folder, 'lib/index.ts'),
    'boing2d/phaser': join(folder, 'lib/phaser.ts'),
    'boing2d/pixi': join(folder, 'lib/pixi.ts'),
  },
  nodePaths: [join(root, 'node_modules')],
  // Without today's tsconfig.json, whose paths lead to today's sources, both sides are compiled alike.
  tsconfig: undefined,
  tsconfigRaw: {},
});
