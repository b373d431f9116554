// The root of the site: demos/, bundled, and the classic scripts.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { peerFile } from '../bench/peers.mjs';
import {
  attachScript,
  bundle,
  classicScript,
  domScript,
  engineScript,
  root,
  tunerScript,
} from '../bundle.mjs';
import { filesIn, sourceList } from '../sources.mjs';

export const demos = join(root, 'demos');

/** The content of every file, by path. Sources are kept, since pages show them. */
export async function galleryFiles() {
  const files = new Map(filesIn(demos).map((path) => [path, readFileSync(join(demos, path))]));
  for (const page of [...files.keys()].filter((path) => path.endsWith('.html'))) {
    const folder = posix.dirname(page);
    if (page.endsWith('/index.html')) files.set(`${folder}/sources.json`, sourceList(join(demos, folder)));
    for (const [, name] of String(files.get(page)).matchAll(/<script[^>]* src="([^"]+)\.js"/g)) {
      const script = posix.join(folder, name);
      if (!files.has(`${script}.ts`)) continue;
      files.set(`${script}.js`, await bundle({ entryPoints: [join(demos, `${script}.ts`)], minify: true }));
    }
  }
  return files
    .set('boing.min.js', await classicScript())
    .set('boing.attach.min.js', await attachScript())
    .set('boing.dom.min.js', await domScript())
    .set('boing.phaser.min.js', await engineScript('phaser'))
    .set('boing.pixi.min.js', await engineScript('pixi'))
    .set('pixi.min.js', peerFile('pixi.js/dist/pixi.min.js'))
    .set('phaser.min.js', peerFile('phaser/dist/phaser.min.js'))
    .set('boing.tuner.min.js', await tunerScript());
}
