// Proves the package as users get it: installed in another folder, from its tarball and from a git URL.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { launchBrowser } from './browser.mjs';
import { root } from './bundle.mjs';
import { checkPhaser } from './check-phaser.mjs';
import { checkPixi } from './check-pixi.mjs';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'boing2d-package-'));
const nonModules = [
  './package.json',
  './dist/boing.min.js',
  './dist/boing.attach.min.js',
  './dist/boing.dom.min.js',
  './dist/boing.pixi.min.js',
  './dist/boing.phaser.min.js',
  './dist/boing.tuner.min.js',
];
/** The least version that the README states. The declarations use `NoInfer`, which is new in it. */
const LEAST_TYPESCRIPT = '5.4';
const subpaths = Object.keys(manifest.exports).filter((path) => !nonModules.includes(path));
const specifiers = subpaths.map((path) => manifest.name + path.slice(1));

const PROGRAM = `
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import * as all from 'boing2d';

for (const specifier of ${JSON.stringify(specifiers)}) {
  const exported = Object.entries(await import(specifier));
  assert.ok(exported.length > 0, specifier + ' exports nothing');
  if (['boing2d/dom', 'boing2d/phaser', 'boing2d/pixi', 'boing2d/testing', 'boing2d/tuner'].includes(specifier)) continue;
  for (const [name, value] of exported) assert.equal(value, all[name], name + ' differs in ' + specifier);
}
for (const path of ${JSON.stringify(nonModules)}) {
  assert.ok(existsSync(new URL(import.meta.resolve('boing2d' + path.slice(1)))), path + ' is missing');
}

const ball = { x: 0 };
const tweens = new all.TweenPool();
const timers = new all.TimerPool();
timers.after(1, () => tweens.to(ball, { x: 100 }, 1, { ease: all.cubicBezier(0.4, 0, 0.2, 1) }));
timers.update(1);
tweens.update(1);
assert.equal(ball.x, 100);
assert.equal(new all.Spring(1).pull(0.5).update(10), 1);
assert.equal(new all.Glide().to(ball, { x: 9 }, { from: { x: 2 } }).x, 2);
`;

const TYPED_PROGRAM = `
${specifiers.map((specifier, i) => `export * as entry${i} from '${specifier}';`).join('\n')}
import { createGraphics, type Juice, synth, TimerPool, TweenPool } from 'boing2d';
import { type AttachOptions, attach } from 'boing2d/attach';
import { defineStep, hitRecipe, JuiceCore } from 'boing2d/core';
import { attach as attachOverlay, type DomOptions } from 'boing2d/dom';
import { type Ease, quadOut } from 'boing2d/ease';
import { Glide } from 'boing2d/glide';
import { Spring } from 'boing2d/spring';

const ease: Ease = quadOut;
const scale: number = new Spring(1).pull(0.25).update(1 / 60);
new TimerPool().script(function* () {
  const completed: boolean = yield new TweenPool().to({ x: 0 }, { x: scale }, 1, { ease });
  if (completed) yield 0.5;
});
const at = new Glide<string>().to('ace', { x: 1, y: 2 }, { exit: { y: -9 } });
createGraphics(document.createElement('canvas')).circle(at.x, at.y, scale);
const options: AttachOptions = { time: false, scroll: () => ({ x: 0, y: 0 }) };
const juice: JuiceCore = attach(options).use(hitRecipe).play('hit', { x: 0, y: 0 });
const glint = defineStep({
  name: 'glint',
  fields: { life: { usual: 0.3, min: 0.01, max: 10, unit: 'seconds' } },
  run({ life }, play) {
    play.show({ life, draw: (brush, age) => brush.ring(play.x, play.y, age * play.size, 1) });
  },
});
const overlayOptions: DomOptions = { shake: document.body, seed: 1 };
const overlay: Juice = attachOverlay(document.createElement('canvas'), overlayOptions).use(glint);
overlay.drive(new TweenPool(), new TimerPool());
new AudioBuffer({ length: 9, sampleRate: 8000 }).copyToChannel(synth('hit'), 0);
// @ts-expect-error: this would pass if the types had decayed to any.
new Spring('1');
`;

/** A teal square that is hit in its third frame, and three ways to give it a `juice`. */
const GAME = `
const ctx = document.querySelector('canvas').getContext('2d');
const square = { x: 100, y: 50, w: 50, h: 50 };
let frames = 0;
(function frame() {
  juice.update(1 / 60);
  if (++frames === 3) juice.play('hit', square);
  ctx.fillStyle = 'black';
  ctx.fillRect(0, 0, 300, 150);
  juice.push(square, 125, 75);
  ctx.fillStyle = 'teal';
  ctx.fillRect(square.x, square.y, square.w, square.h);
  juice.pop();
  if (frames < 3) requestAnimationFrame(frame);
  else queueMicrotask(() => {
    const copy = new OffscreenCanvas(300, 150).getContext('2d');
    drawWithEffects.call(copy, ctx.canvas, 0, 0);
    globalThis.middle = copy.getImageData(125, 75, 1, 1).data.join();
  });
})();
`;
/** Goes before the juice. Once `attach` has wrapped this, it reads the game's own pixels. */
const UNWRAPPED = 'const drawWithEffects = OffscreenCanvasRenderingContext2D.prototype.drawImage;';
const tagFor = (file) => `<script src="node_modules/boing2d/dist/${file}"></script>`;
const JUICES = {
  'boing.attach.min.js': 'const juice = Boing.attach();',
  'boing2d/attach': "import { attach } from 'boing2d/attach'; const juice = attach();",
  'boing2d/core': `import { hitRecipe, JuiceCore } from 'boing2d/core';
    const juice = new JuiceCore(document.querySelector('canvas').getContext('2d')).use(hitRecipe);`,
};

/** A step of the page's own paints the overlay red. Each way in to `boing2d/dom` gives it `attach` and `defineStep`. */
const OVERLAY_GAME = `
const red = defineStep({
  name: 'red',
  run: (_, play) => play.show({ life: 60, draw(brush) { brush.ink(0xff0000); brush.rect(0, 0, 300, 150); } }),
});
const game = document.querySelector('canvas');
attach(game).use(red).play({ steps: [{ do: 'red' }] }, { x: 150, y: 75 });
globalThis.readOverlay = () => [...document.querySelectorAll('canvas')]
  .find((canvas) => canvas !== game)?.getContext('2d').getImageData(9, 9, 1, 1).data.join();
`;
const FROM_GLOBAL = 'const { defineStep, dom: { attach } } = Boing;';
const OVERLAYS = {
  'boing.min.js': FROM_GLOBAL,
  'boing.dom.min.js': FROM_GLOBAL,
  'boing2d/dom': "import { defineStep } from 'boing2d/core'; import { attach } from 'boing2d/dom';",
};

/** Runs a command and returns its output, which it shows only on failure. */
function run(cwd, command, ...args) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, stdout, stderr, error } = spawnSync(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    shell,
    encoding: 'utf8',
  });
  if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

const runTool = (...args) => run(root, 'npm', 'exec', '--no', '--', ...args);

async function step(title, action) {
  const result = await action();
  console.log(`ok  ${title}`);
  return result;
}

function pack() {
  run(root, 'npm', 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((file) => file.endsWith('.tgz')),
  );
}

/** Makes a project that depends on `source`, runs the program in it and returns its folder. */
function installAndImport(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, 'program.js'), PROGRAM);
  const peers = Object.entries(manifest.peerDependencies ?? {}).map(([peer, range]) => `${peer}@${range}`);
  const install = (...what) =>
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...what);
  install(source);
  assert.ok(!existsSync(join(folder, 'node_modules/fast-check')), 'the optional peer was installed');
  run(folder, process.execPath, '--input-type=module', '--eval', "import 'boing2d'");
  // Parcel, by default, goes by `main` and not by `exports`.
  assert.equal(manifest.main, manifest.exports['.'], 'main is not the root export');
  install(...peers);
  run(folder, process.execPath, 'program.js');
  return folder;
}

function checkTypes(folder, module, moduleResolution, options = {}) {
  const {
    tsc = (...args) => runTool('tsc', ...args),
    program = TYPED_PROGRAM,
    skipLibCheck = false,
  } = options;
  const compilerOptions = {
    module,
    moduleResolution,
    target: 'ES2022',
    strict: true,
    noEmit: true,
    types: [],
    skipLibCheck,
  };
  writeFileSync(join(folder, 'typed.ts'), program);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['typed.ts'] }));
  tsc('-p', folder);
}

/** `moduleResolution: node` goes by `typesVersions` and not by `exports`. */
function checkLeastTypeScript(folder) {
  run(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    `typescript@${LEAST_TYPESCRIPT}`,
  );
  const tsc = (...args) => run(folder, process.execPath, 'node_modules/typescript/bin/tsc', ...args);
  checkTypes(folder, 'NodeNext', 'NodeNext', { tsc });
  // The declarations of fast-check, which only `boing2d/testing` imports, do not themselves resolve under `node`.
  const program = TYPED_PROGRAM.replace(/.*'boing2d\/testing';/, '');
  checkTypes(folder, 'ESNext', 'node', { tsc, program });
  checkTypes(folder, 'ESNext', 'node', { tsc, skipLibCheck: true });
}

/** Runs in the page: draws red over blue on a back end, and reads one pixel of each. */
function drawInPage(backend) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const g = Boing.createGraphics(canvas, { backend });
  g.begin(0x0000ff);
  g.color = 0xff0000;
  g.rect(0, 0, new Boing.Spring().to(20).update(10), 20);
  g.end();
  const copy = new OffscreenCanvas(40, 40).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  return [g.backend, ...[10, 30].map((x) => copy.getImageData(x, 10, 1, 1).data.join())];
}

/** Opens `body` as a file of `folder`, and gives `use` the page. */
async function inPage(folder, body, use) {
  const file = join(folder, 'index.html');
  writeFileSync(file, `<!doctype html><body>${body}`);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    await use(page);
  } finally {
    await browser.close();
  }
}

const checkScriptTag = (folder) =>
  inPage(folder, tagFor('boing.min.js'), async (page) => {
    for (const backend of ['canvas2d', 'webgl']) {
      assert.deepEqual(await page.evaluate(drawInPage, backend), [backend, '255,0,0,255', '0,0,255,255']);
    }
  });

/** Bundles a game and opens it, after the classic script if `way` names one. */
async function inGame(folder, way, contents, use) {
  await build({ stdin: { contents, resolveDir: folder }, bundle: true, outfile: join(folder, 'game.js') });
  const body = `${way.endsWith('.js') ? tagFor(way) : ''}<canvas></canvas><script src="game.js"></script>`;
  await inPage(folder, body, use);
}

async function checkFlashes(folder) {
  for (const [way, juice] of Object.entries(JUICES)) {
    await inGame(folder, way, UNWRAPPED + juice + GAME, async (page) => {
      const middle = await page.waitForFunction('globalThis.middle');
      assert.equal(await middle.jsonValue(), '255,255,255,255', `no flash with ${way}`);
    });
  }
}

async function checkOverlays(folder) {
  for (const [way, imports] of Object.entries(OVERLAYS)) {
    await inGame(folder, way, imports + OVERLAY_GAME, async (page) => {
      const corner = await page.waitForFunction('readOverlay()');
      assert.equal(await corner.jsonValue(), '255,0,0,255', `nothing drawn with ${way}`);
    });
  }
}

async function checkTuner(folder) {
  const contents = `${JUICES['boing2d/attach']} import { tune } from 'boing2d/tuner'; tune(juice);`;
  await build({ stdin: { contents, resolveDir: folder }, bundle: true, outfile: join(folder, 'game.js') });
  const tags = `${tagFor('boing.tuner.min.js')}${tagFor('boing.attach.min.js')}<script>Boing.tune(Boing.attach())</script>`;
  for (const body of [tags, '<script src="game.js"></script>'])
    await inPage(folder, body, (page) => page.getByRole('textbox', { name: 'duration' }).waitFor());
}

/** A bundler drops an import that names nothing, unless `sideEffects` lists its file. */
async function checkImportedScripts(folder) {
  const gives = {
    'boing.min.js': 'createGraphics',
    'boing.attach.min.js': 'attach',
    'boing.dom.min.js': 'dom.attach',
    'boing.pixi.min.js': 'pixi.attach',
    'boing.phaser.min.js': 'phaser.attach',
    'boing.tuner.min.js': 'tune',
  };
  for (const [file, path] of Object.entries(gives)) {
    const contents = `import 'boing2d/dist/${file}'; globalThis.found = typeof Boing.${path};`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: folder },
      bundle: true,
      write: false,
    });
    const page = {};
    runInNewContext(outputFiles[0].text, page);
    assert.equal(page.found, 'function', `an import of ${file} gives no Boing.${path}`);
  }
}

/** A repository of the working tree, so that changes not yet committed are checked as they are in the tarball. */
function gitUrl() {
  const folder = join(scratch, 'repository');
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ['user.name=check', 'user.email=check@example.invalid', 'commit.gpgsign=false'];
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
  return `git+${pathToFileURL(folder).href}`;
}

try {
  const tarball = await step('npm pack', pack);
  const folder = await step(`tarball: import ${specifiers.join(', ')}`, () =>
    installAndImport('tarball', tarball),
  );
  await step('types: NodeNext', () => checkTypes(folder, 'NodeNext', 'NodeNext'));
  await step('types: bundler', () => checkTypes(folder, 'ESNext', 'bundler'));
  await step(`types: TypeScript ${LEAST_TYPESCRIPT}, NodeNext and node`, () => checkLeastTypeScript(folder));
  await step('a bundler keeps an import of each classic script', () => checkImportedScripts(folder));
  await step('script tag: both back ends draw', () => checkScriptTag(folder));
  const ways = Object.keys(JUICES).join(', ');
  await step(`tarball: a hit flashes with ${ways}`, () => checkFlashes(folder));
  await step(`tarball: a step of one's own shows with ${Object.keys(OVERLAYS).join(', ')}`, () =>
    checkOverlays(folder),
  );
  await step('tarball: the tuner opens, from a script tag and from a module', () => checkTuner(folder));
  await step('tarball: PixiJS, from a script tag and under Vite with hot reload', () => {
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', 'vite');
    return checkPixi(folder);
  });
  await step('tarball: Phaser, from a script tag and under Vite with hot reload', () => checkPhaser(folder));
  await step('publint', () => runTool('publint', 'run', tarball, '--strict'));
  await step('attw', () => runTool('attw', tarball, '--profile', 'esm-only', '--entrypoints', ...subpaths));
  const cloned = await step('git URL: import', () => installAndImport('git', gitUrl()));
  await step(`git URL: a hit flashes with ${ways}`, () => checkFlashes(cloned));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
