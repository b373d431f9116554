// Finds, or else installs, the Debian packages that the specs need for Firefox and WebKit.
import { spawnSync } from 'node:child_process';
import { aptCommand, canUseApt, install } from './install.mjs';

/** A display with settings, software WebGL, and fonts for the text specs. */
const DESKTOP = [
  'xvfb',
  'xauth',
  'xsettingsd',
  'libegl1',
  'libgl1',
  'libgles2',
  'libgl1-mesa-dri',
  'fonts-dejavu-core',
  'fonts-noto-core',
  'fonts-noto-color-emoji',
];
const PACKAGES = { firefox: ['firefox-esr'], webkit: ['webkit2gtk-driver'] };

export const ENGINES = Object.keys(PACKAGES);

function isInstalled(name) {
  const query = ['--status', name];
  return /^Status: .* installed$/m.test(spawnSync('dpkg-query', query, { encoding: 'utf8' }).stdout ?? '');
}

/** Installs what `engines` lack when root, and otherwise throws with the command that would. */
export function requirePackages(engines) {
  const missing = [...engines.flatMap((name) => PACKAGES[name]), ...DESKTOP].filter(
    (name) => !isInstalled(name),
  );
  if (!missing.length) return;
  const command = aptCommand(missing);
  if (canUseApt()) install('Packages are missing', command);
  if (!missing.every(isInstalled)) {
    throw new Error(`These specs need Debian's packages. On Debian, run: sudo sh -c '${command}'`);
  }
}
