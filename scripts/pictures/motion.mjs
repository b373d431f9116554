// Springs, tweens, easings, Glide and the timeline.
import * as boing from 'boing2d';
import { palette, rainbow } from '../../demos/shared/palette.js';
import { EulerSpring } from '../../demos/spring-lab/euler.js';
import { canvas, film, point, runExample } from './example.mjs';
import { grid, note, plot, row, sample, sheet, snapshot } from './sheet.mjs';

const { Spring, TweenPool } = boing;

const swingOf = (spring, seconds, rate) =>
  sample(
    seconds,
    (dt) => spring.update(dt),
    () => spring.x,
    rate,
  );
const curveOf = (ease) => Array.from({ length: 401 }, (_, i) => ease(i / 400));

export async function springs() {
  const { scale } = await runExample('scale');
  const before = ['at rest', snapshot(canvas())];
  point('pointerdown');
  const values = [...Array(20).fill(1), ...swingOf(new Spring(1, scale.k, scale.d).pull(scale.x - 1), 1.3)];
  const frames = film([0, 0.23, 0.46, 1.3]);
  frames[0][0] = 'pull(0.7)';
  const curve = plot([{ values, color: palette.pink }], { low: 0.7, high: 1.7, levels: [1] });
  return sheet(row(114, [before, ...frames]), row(110, [['scale.x over that time', curve]]));
}

export function springFeels() {
  const cells = [-0.6, 0, 0.5, 0.85].map((bounce, i) => {
    const values = swingOf(new Spring().tune(0.4, bounce).pull(1), 1.6);
    return [`tune(0.4, ${bounce})`, plot([{ values, color: rainbow.at(i - 4) }], { low: -0.65, high: 1 })];
  });
  return sheet(row(130, cells));
}

export function testing() {
  const cells = [60, 20, 16].map((rate) => {
    const [usual, exact] = [new EulerSpring(0, 300, 24), new Spring(0, 300, 24)];
    for (const spring of [usual, exact]) spring.pull(1);
    const curves = [
      { values: swingOf(usual, 1, rate), color: palette.pink, width: 2 },
      { values: swingOf(exact, 1, rate), color: palette.mint },
    ];
    const draw = (g, width, height) => {
      plot(curves, { low: -1.2, high: 1.2 })(g, width, height);
      if (rate < 60) return;
      note(g, 'exact Spring', 170, 22, palette.mint);
      note(g, 'usual Euler ', 170, 42, palette.pink);
    };
    return [`${rate} frames a second`, draw];
  });
  return sheet(row(160, cells));
}

export async function tweens() {
  await runExample();
  return sheet(row(114, film([0, 0.15, 0.6, 0.7, 1.6])));
}

export function tweenLayers() {
  const slide = (pool, thing) => pool.to(thing, { x: 100 }, 1, { ease: boing.cubicInOut });
  const shake = (pool, thing) =>
    pool.moveFrom(thing, { x: 32 }, 0.9, { ease: boing.shakeEase(8), delay: 0.25 });
  const cell = (label, color, ...starts) => {
    const [pool, thing] = [new TweenPool(), { x: 0 }];
    for (const start of starts) start(pool, thing);
    const values = sample(
      1.1,
      (dt) => pool.update(dt),
      () => thing.x,
    );
    return [label, plot([{ values, color }], { low: -20, high: 100, levels: [0, 100] })];
  };
  return sheet(
    row(140, [
      cell('a driver: to', palette.sky, slide),
      cell('a layer: moveFrom', palette.pink, shake),
      cell('both at once', palette.yellow, slide, shake),
    ]),
  );
}

export function easing() {
  const exported = { ...boing };
  const forms = { In: palette.sky, InOut: palette.yellow, Out: palette.pink };
  const scale = { low: -0.3, high: 1.3, levels: [0, 1] };
  const families = 'sine quad cubic quart quint expo circ back extremeBack elastic bounce'.split(' ');
  const cells = families.map((family) => {
    const curves = Object.entries(forms).map(([form, color]) => ({
      values: curveOf(exported[family + form]),
      color,
      width: form === 'Out' ? 3 : 1.5,
    }));
    return [family, plot(curves, scale)];
  });
  const linear = (g, width, height) => {
    plot([{ values: [0, 1], color: palette.cream }], scale)(g, width, height);
    for (const [i, [form, color]] of Object.entries(forms).entries())
      note(g, form, width * (0.17 + 0.32 * i), height - 16, color);
  };
  return sheet(...grid(6, 140, [['linear', linear], ...cells]));
}

export function easeMakers() {
  const eases = {
    'toOut(back(5))': boing.toOut(boing.back(5)),
    'toOut(elastic(1, 0.15))': boing.toOut(boing.elastic(1, 0.15)),
    'steps(5)': boing.steps(5),
    'shakeEase(6)': boing.shakeEase(6),
    'cubicBezier(0, 1, 1, 0)': boing.cubicBezier(0, 1, 1, 0),
    'springEase(0.7)': boing.springEase(0.7),
  };
  const cells = Object.entries(eases).map(([label, ease], i) => [
    label,
    plot([{ values: curveOf(ease), color: rainbow[i] }], { low: 0, high: 1.6, levels: [0, 1] }),
  ]);
  return sheet(...grid(3, 110, cells));
}

export async function glide() {
  await runExample();
  return sheet(row(114, film([0.05, 0.2, 0.33, 0.46, 1])));
}

export async function timeline() {
  await runExample();
  return sheet(row(114, film([0.1, 0.4, 0.7, 1, 1.4])));
}
