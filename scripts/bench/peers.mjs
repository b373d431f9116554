// Installs the libraries that boing2d is compared with. Call `installPeers()`, and then `import()` them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const here = import.meta.dirname;

function read(...path) {
  const file = join(here, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** Runs `npm ci` in this folder if a peer is missing or stale. Returns each peer's version, by name. */
export function installPeers() {
  const { dependencies } = read('package.json');
  const locked = Object.entries(read('package-lock.json').packages)
    .filter(([path, { optional }]) => path && !optional)
    .map(([path, { version }]) => [path, version]);
  // An alias is written as `npm:name@version`.
  const named = Object.entries(dependencies).map(([name, wanted]) => [
    `node_modules/${name}`,
    wanted.split('@').at(-1),
  ]);
  if ([...named, ...locked].every(([path, version]) => read(path, 'package.json')?.version === version))
    return dependencies;

  console.error('Installing the peers in scripts/bench');
  // npm is a .cmd on Windows, so it needs a shell. It writes to stderr, which leaves stdout to the results.
  const options = { cwd: here, shell: true, stdio: ['ignore', 2, 2] };
  if (spawnSync('npm ci --ignore-scripts --no-audit --no-fund', options).status !== 0)
    throw new Error('installPeers: npm ci failed in scripts/bench; fix what it reports above');
  return dependencies;
}

/** A file of a peer, such as the script of an engine that a demo runs on. The peers are installed if they must be. */
export function peerFile(path) {
  installPeers();
  return readFileSync(join(here, 'node_modules', path));
}
