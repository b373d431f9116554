// Shows that the specs can fail: plants each fault in a copy of the project and runs that module's specs.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './bundle.mjs';

/** A file of lib/, a right piece of it, a wrong one to put there, and part of the path of the specs to run. */
// biome-ignore format: a table
const FAULTS = [
  ['motion/spring.ts', 'step.xx - d * step.xv', 'step.xx - half * step.xv', 'motion/spring'],
  ['motion/easing.ts', 'time < 10 ? 9 : 10.5', 'time < 10 ? 9 : 10.4', 'motion/ease'],
  ['motion/tween/properties.ts', 'if (!this.layers[row]) this.#resetLayers(row);', '', 'motion/tween'],
  ['time/timer.ts', 'this.id < other.id', 'this.id > other.id', 'time/timer'],
  ['math/color.ts', 'Math.round(value) : 255', 'Math.floor(value) : 255', 'math/color'],
  ['graphics/draw-state.ts', 'this.pass.copy(from.pass);', '', 'spec/graphics'],
  ['backends/webgl/crowd.ts', 'batcher.canTake(ink.pass, 1, 0) &&', '', 'backends/crowd'],
  ['backends/webgl/webgl-backend.ts', 'event.preventDefault();', '', 'backends/webgl'],
  ['effects/swarm.ts', 'age - drag * fall', 'age', 'effects/particles'],
  ['juice/core/cooldowns.ts', 'running.set(what, left - dt)', 'running.set(what, left)', 'recipes/play'],
  ['ui/input.ts', "'blur'", "'unblur'", 'ui/input'],
  ['atlas/formats/sparrow.ts', "'frameY'", "'frameX'", 'atlas/parse'],
];

const copy = mkdtempSync(join(tmpdir(), 'boing2d-faults-'));

/** How many specs fail. A run that cannot start counts none. */
function failures(specs) {
  const { stdout } = spawnSync(process.execPath, ['--expose-gc', 'spec/run.mjs', specs], {
    cwd: copy,
    encoding: 'utf8',
  });
  if (stdout.includes(' did not run: ')) return 0;
  return Number(stdout.match(/\d+ passed, (\d+) failed/)?.[1] ?? 0);
}

try {
  for (const path of ['lib', 'spec', 'scripts', 'demos', 'package.json', 'tsconfig.json']) {
    cpSync(join(root, path), join(copy, path), {
      recursive: true,
      filter: (from) => !from.includes('node_modules'),
    });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  for (const [file, right, wrong, specs] of FAULTS) {
    const path = join(copy, 'lib', file);
    const source = readFileSync(path, 'utf8');
    if (!source.includes(right)) throw new Error(`${file} no longer has: ${right}`);
    if (failures(specs)) throw new Error(`The specs of ${specs} fail with no fault planted`);
    writeFileSync(path, source.replace(right, wrong));
    const count = failures(specs);
    writeFileSync(path, source);
    console.log(`${count ? `caught by ${count}` : 'MISSED'}: ${file}: ${right} → ${wrong || 'nothing'}`);
    if (!count) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true, force: true });
}
