// Builds dist/: a module and a declaration file for each source file, and the classic scripts.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import {
  attachScript,
  classicScript,
  domScript,
  engineScript,
  root,
  target,
  tunerScript,
} from './bundle.mjs';
import { squeezeGlsl } from './squeeze-glsl.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: ['lib/**/*.ts'],
  outdir: 'dist',
  format: 'esm',
  target,
  plugins: [squeezeGlsl],
});
writeFileSync(join(root, 'dist/boing.min.js'), await classicScript());
writeFileSync(join(root, 'dist/boing.attach.min.js'), await attachScript());
writeFileSync(join(root, 'dist/boing.dom.min.js'), await domScript());
writeFileSync(join(root, 'dist/boing.phaser.min.js'), await engineScript('phaser'));
writeFileSync(join(root, 'dist/boing.pixi.min.js'), await engineScript('pixi'));
writeFileSync(join(root, 'dist/boing.tuner.min.js'), await tunerScript());

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { cwd: root, stdio: 'inherit' });
