// Timers, the clock, frame rates and sound.
import { Clock, quadIn, synth } from 'boing2d';
import { palette, rainbow } from '../../demos/shared/palette.js';
import { runExample, wait } from './example.mjs';
import { grid, note, plot, row, sample, sheet } from './sheet.mjs';

export async function timers() {
  const { game } = await runExample('game');
  const states = sample(3, wait, () => ({ ...game }), 100);
  const cell = (label, key, high, color) => [
    label,
    plot([{ values: states.map((state) => +state[key]), color }], { low: 0, high }),
  ];
  return sheet(
    row(120, [
      cell('after: game.boss', 'boss', 1, palette.pink),
      cell('every: game.wave', 'wave', 5, palette.yellow),
      cell('during: game.charge', 'charge', 1, palette.mint),
    ]),
  );
}

export function clock() {
  const lane = (label, color, act) => {
    const clock = new Clock();
    const draw = (g, _width, height) => {
      let pile = 0;
      g.color = color;
      for (let frame = 0; frame < 60; frame++) {
        g.circle(20 + 1490 * clock.time, height - 16 - 7 * pile, 6);
        if (frame === 8) act(clock);
        pile = clock.advance(0.025) > 1e-9 ? 0 : pile + 1;
      }
    };
    return [label, draw];
  };
  return sheet(
    row(32, [lane('a ball, 40 times a real second', palette.sky, () => {})]),
    row(32, [
      lane('slowMo(0.25, 0.6, {ease: quadIn})', palette.yellow, (c) => c.slowMo(0.25, 0.6, { ease: quadIn })),
    ]),
    row(60, [lane('hitStop(0.1)', palette.pink, (c) => c.hitStop(0.1))]),
  );
}

export function frameRates() {
  const race = (move) => (g) => {
    for (const [lane, rate] of [60, 144].entries()) {
      const y = 28 + 44 * lane;
      let distance = 0;
      for (let frame = 0; frame < rate; frame++) distance += move(1 / rate);
      const x = 76 + 0.35 * distance;
      note(g, `${rate} Hz`, 38, y);
      g.color = palette.line;
      g.line(76, y, x, y, 4);
      const color = Math.round(distance) === 300 ? palette.mint : palette.pink;
      note(g, Math.round(distance), x + 34, y, color);
      g.polygon([x + 12, y, x - 12, y - 11, x - 6, y, x - 12, y + 11]);
    }
  };
  return sheet(
    row(100, [
      ['a second of x += 5', race(() => 5)],
      ['a second of x += 300 * dt', race((dt) => 300 * dt)],
    ]),
  );
}

export function sound() {
  const presets =
    'hit explode shoot coin jump land hurt powerUp click bounce appear vanish select score clear wrong heal win'.split(
      ' ',
    );
  const cells = presets.map((name, i) => {
    const samples = synth(name);
    const draw = (g, width, height) => {
      const columns = 2 * (width - 20);
      const each = samples.length / columns;
      g.color = rainbow[i % rainbow.length];
      for (let column = 0; column < columns; column++) {
        const part = samples.subarray(column * each, (column + 1) * each + 1);
        const [top, bottom] = [Math.max(...part), Math.min(...part)].map(
          (level) => (height / 2) * (1 - level),
        );
        g.rect(10 + column / 2, top - 0.5, 0.75, bottom - top + 1);
      }
    };
    return [`${name} ${+(samples.length / 44100).toFixed(3)} s`, draw];
  });
  return sheet(...grid(6, 76, cells));
}
