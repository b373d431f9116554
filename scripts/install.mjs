// Installing the browsers that the specs need.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { root } from './bundle.mjs';

export const canUseApt = () => process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');

export const aptCommand = (packages) => `apt-get update && apt-get install -y ${packages.join(' ')}`;

/** Says what is `lacking`, and runs the command that installs it. */
export function install(lacking, command) {
  console.log(`${lacking}. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', cwd: root, env });
}
