// The desktop's settings, changed live over XSETTINGS as a user's settings panel would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function openDesktop() {
  const folder = mkdtempSync(join(tmpdir(), 'boing2d-desktop-'));
  const file = join(folder, 'settings');
  const settings = {
    'Gtk/OverlayScrolling': 0,
    'Gtk/EnableAnimations': 1,
    'Gdk/WindowScalingFactor': 1,
    'Xft/DPI': 96 * 1024,
  };
  const write = () =>
    writeFileSync(
      file,
      Object.entries(settings)
        .map(([name, value]) => `${name} ${value}\n`)
        .join(''),
    );
  write();
  const daemon = spawn('xsettingsd', ['-c', file], { stdio: ['ignore', 'ignore', 'pipe'] });
  await new Promise((resolve, reject) => {
    let said = '';
    daemon.stderr.on('data', (text) => {
      said += text;
      if (said.includes('Took ownership')) resolve();
    });
    once(daemon, 'close').then(() => reject(new Error(`xsettingsd ended: ${said}`)), reject);
  });
  const change = (changes) => {
    Object.assign(settings, changes);
    write();
    daemon.kill('SIGHUP');
  };
  return {
    reducedMotion: (on) => change({ 'Gtk/EnableAnimations': on ? 0 : 1 }),
    scale(factor) {
      if (!Number.isInteger(factor)) throw new RangeError(`GTK scales by whole numbers, not by ${factor}`);
      change({
        'Gdk/WindowScalingFactor': factor,
        'Xft/DPI': 96 * 1024 * factor,
        'Gdk/UnscaledDPI': 96 * 1024,
      });
    },
    close() {
      daemon.kill();
      rmSync(folder, { recursive: true });
    },
  };
}
