// Juice, steps, the cookbook and comfort.
import { Comfort, Juice } from 'boing2d';
import { palette } from '../../demos/shared/palette.js';
import { blobAtlas } from '../../demos/sprites/art.js';
import { canvas, film, point, runExample } from './example.mjs';
import { row, sheet, snapshot, view } from './sheet.mjs';

/** A blob in the middle of a small game. */
function scene({ width = 200, height = 180, size = 1.2, name = 'mint', comfort } = {}) {
  const g = view(width, height);
  const juice = new Juice(g, { comfort });
  const image = blobAtlas().animation(name).frames[0];
  const blob = { image, x: width / 2, y: height / 2, sx: size, sy: size };
  const take = () => {
    g.begin(palette.ground);
    juice.begin();
    juice.push(blob, blob.x, blob.y);
    g.sprite(blob);
    juice.pop();
    juice.end();
    g.end();
    return snapshot(g.canvas);
  };
  const step = (seconds) => {
    for (let i = 0; i < Math.round(100 * seconds); i++) juice.update(0.01);
  };
  take(); // Recipes take their colours from the last frame.
  return { juice, blob, take, step };
}

export async function juice() {
  // The example's bare context has one pixel to a unit, which would look soft here.
  Object.assign(canvas(), { width: 1200, height: 600 }).getContext('2d').scale(4, 4);
  await runExample();
  const take = () => snapshot(canvas());
  const before = ['at rest', take()];
  point('pointerdown');
  return sheet(row(140, [before, ...film([0.02, 0.1, 0.2, 0.5], take)]));
}

export async function glint() {
  Object.assign(canvas(), { width: 1200, height: 600 }).getContext('2d').scale(4, 4);
  await runExample();
  point('pointerdown');
  return sheet(row(140, film([0.05, 0.1, 0.15, 0.2, 0.25])));
}

export function singleEffects() {
  const calls = { boing: [], squash: [], nudge: [22, 0], spin: [], flash: [] };
  const cells = Object.entries({ 'at rest': undefined, ...calls }).map(([name, values]) => {
    const { juice, blob, take } = scene({ width: 124, height: 120, size: 1.7 });
    if (values) juice[name](blob, ...values);
    return [name, take()];
  });
  return sheet(row(120, cells));
}

export async function hit() {
  const example = await runExample();
  const { juice, blob, take, step } = scene({ width: 160, height: 140 });
  const cells = ['one hit', 'two', 'three'].map((label, i) => {
    step(0.15);
    example.hit(juice, blob);
    step(0.03 + 0.02 * i);
    return [label, take()];
  });
  step(0.3);
  return sheet(row(170, [...cells, ['0.3 s later', take()]]));
}

export async function boss() {
  const { killBoss } = await runExample();
  const { juice, blob, take, step } = scene({ width: 340, height: 340, size: 1.5, name: 'berry' });
  juice.on('bossGone', () => Object.assign(blob, { hidden: true }));
  killBoss(juice, blob);
  return sheet(row(150, film([0.08, 0.55, 0.8, 1.1, 1.7], take, step)));
}

export function comfort() {
  const settings = {
    'all at 1': {},
    'flash: 0': { flash: 0 },
    'motion: 0.25': { motion: 0.25 },
    'reduced motion': { motion: 0.25, shake: 0, flash: 0 },
  };
  const cells = Object.entries(settings).map(([label, levels]) => {
    const { juice, blob, take, step } = scene({ comfort: new Comfort(levels) });
    juice.play('crit', blob, { angle: 0 });
    step(0.06);
    return [label, take()];
  });
  return sheet(row(170, cells));
}
