// Runs the page and input specs in Firefox and WebKit, side by side:
// `npm run spec:engines -- [firefox] [webkit] [part of a path]... [--grep title]`.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { followRun, reportRuns } from '../spec/support/tally.mjs';
import { root } from './bundle.mjs';
import { ENGINES, requirePackages } from './engine-packages.mjs';

/** With no window manager, the focus goes to the window under the pointer, which rests at the screen's centre. */
const SCREEN = '-screen 0 1280x1024x24 -nolisten tcp';

/** Resolves to the specs' tally. Whatever happens, its processes and their files go with it. */
async function runIn(engine, args) {
  const home = mkdtempSync(join(tmpdir(), `boing2d-${engine}-`));
  const env = {
    ...process.env,
    SPEC_ENGINE: engine,
    // Keep the browser away from the user's own desktop and settings.
    HOME: home,
    TMPDIR: home,
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    GDK_BACKEND: 'x11',
    // Scrollbars that take room, so that a change of layout shows.
    GTK_OVERLAY_SCROLLING: '0',
    GDK_SCALE: undefined,
    WAYLAND_DISPLAY: undefined,
  };
  // One worker, as a screen has one focus and one pointer.
  const command = [process.execPath, '--enable-source-maps', 'spec/run.mjs', '--jobs=1', ...args];
  // Each engine seeks a free display from a number of its own, so that the two do not take the same.
  const display = [`--server-num=${100 * (1 + ENGINES.indexOf(engine))}`, '--auto-servernum'];
  const child = spawn('xvfb-run', [...display, `--server-args=${SCREEN}`, ...command], {
    cwd: root,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    // A process group of its own, which can be ended as one.
    detached: true,
  });
  const end = () => {
    try {
      process.kill(-child.pid);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, end);
  child.once('exit', end);
  process.once('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return followRun(child, `${engine}: `);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string' } },
  });
  const named = ENGINES.filter((engine) => positionals.includes(engine));
  const engines = named.length ? named : ENGINES;
  const args = positionals.filter((part) => !ENGINES.includes(part));
  if (values.grep) args.push(`--grep=${values.grep}`);
  requirePackages(engines);
  reportRuns(await Promise.all(engines.map((engine) => runIn(engine, args))));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
