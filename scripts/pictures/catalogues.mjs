// The recipes and the filters, on their demos' scenes.
import { Comfort, filtered } from 'boing2d';
import { CATALOGUE } from '../../demos/filters/catalogue.js';
import * as filterScene from '../../demos/filters/scene.js';
import { perform } from '../../demos/recipes/acts.js';
import { HEIGHT, WIDTH } from '../../demos/recipes/art/art.js';
import { flatArt } from '../../demos/recipes/art/flat.js';
import { lineArt } from '../../demos/recipes/art/line.js';
import { pixelArt } from '../../demos/recipes/art/pixel.js';
import { Scene } from '../../demos/recipes/scene.js';
import { palette } from '../../demos/shared/palette.js';
import { grid, row, sheet, snapshot, view } from './sheet.mjs';

/** Seconds into each act. */
const MOMENTS = { crit: 0.23, kill: 0.34, explode: 0.16, score: 1.9, clear: 0.63, win: 0.45 };

function momentOf(art, name) {
  const g = view(WIDTH, HEIGHT, { pixelArt: art === pixelArt });
  const scene = new Scene(g, art({ isLight: art === lineArt, zoom: 2 }), { seed: 1, comfort: new Comfort() });
  scene.draw();
  perform(scene, name);
  for (let frame = 0; frame < 60 * MOMENTS[name]; frame++) {
    scene.update(1 / 60);
    scene.draw();
  }
  return [name, snapshot(g.canvas, { zoom: 1.08 })];
}

export function recipes() {
  const cellsOf = (art) => Object.keys(MOMENTS).map((name) => momentOf(art, name));
  return sheet(...[pixelArt, lineArt, flatArt].map((art) => row(124, cellsOf(art))));
}

export function filters() {
  const { drawFloor, drawThings } = filterScene;
  const g = view(filterScene.WIDTH, filterScene.HEIGHT);
  const cells = [['none'], ...Object.entries(CATALOGUE)].map(([name, entry]) => {
    g.begin(palette.panel);
    if (entry?.isForThings) drawFloor(g);
    filtered(g, entry ? [entry.make()] : [], () => {
      if (!entry?.isForThings) drawFloor(g);
      drawThings(g, 1);
    });
    g.end();
    // Most are fine work, which shows only close up.
    return [name, snapshot(g.canvas, { zoom: name === 'vignette' ? 1 : 2.5 })];
  });
  return sheet(...grid(4, 119, cells));
}
