// The cloth, the panels and the words on the table.
import type { Graphics, TextSpan } from 'boing2d';
import { heavy, palette } from '../shared/palette.js';
import type { Layout, Panel } from './layout.js';
import type { Motion } from './motion.js';
import { type Game, LONGEST_CHAIN, TARGETS } from './rules.js';

export const CLOTH = { ground: '#12403f', petal: '#164a47', dark: '#0a2628', pale: '#9fd4c6' };
const PETALS = 13;

type Words = (string | TextSpan)[];
const gold = (text: string | number): TextSpan => ({ text, color: palette.yellow });
const pink = (text: string): TextSpan => ({ text, color: '#ff8fb4' });

/** The headline and the small print that stand where the row would be. */
export function wordsFor(game: Game): [Words, Words] {
  if (game.row.length) return [[], []];
  if (game.phase === 'won') return [[gold('You win!')], [`All ${TARGETS.length} rounds are yours.`]];
  if (game.phase === 'lost')
    return [[pink('Out of plays')], ['You were ', gold(game.target - game.score), ' short.']];
  if (game.phase === 'charm')
    return [
      ['Take a ', gold('charm')],
      ['Its suit scores ', gold('double'), ' from now on.'],
    ];
  if (game.score >= game.target) return [[gold('Round won!')], []];
  return [
    ['Chain up to ', gold(LONGEST_CHAIN), ' cards'],
    ['Same suit as the card before: ', pink('+1×'), '\nSame number, or one higher: ', pink('+1×')],
  ];
}

/** A large daisy, woven into the cloth. */
export function drawCloth(g: Graphics, { row }: Layout): void {
  g.color = CLOTH.petal;
  for (let i = 0; i < PETALS; i++) {
    g.push(row.x, row.y, (2 * Math.PI * i) / PETALS);
    g.ellipse(row.x + 330, row.y, 220, 54);
    g.pop();
  }
  g.circle(row.x, row.y, 92);
}

export function label(
  g: Graphics,
  text: string | number,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  g.font = heavy(size);
  g.color = color;
  g.printCentered(text, x, y);
}

export function drawPanels(g: Graphics, { panels }: Layout, game: Game, { juice, total }: Motion): void {
  const panel = (box: Panel, color: string, draw: (middle: number) => void): void => {
    juice.push(box, box.x + box.w / 2, box.y + box.h / 2);
    g.color = '#00000048';
    g.rect(box.x, box.y + 5, box.w, box.h, 16);
    g.color = color;
    g.rect(box.x, box.y, box.w, box.h, 16);
    draw(box.x + box.w / 2);
    juice.pop();
  };
  panel(panels.score, CLOTH.dark, (middle) => {
    const { x, y, w } = panels.score;
    label(g, `Round ${game.round + 1} of ${TARGETS.length}`, middle, y + 19, 17, CLOTH.pale);
    label(g, `/ ${game.target}`, middle + 68, y + 57, 25, CLOTH.pale);
    g.font = heavy(44);
    g.color = total.active ? palette.yellow : palette.cream;
    g.printCentered(Math.round(total.shown), middle - 46, y + 54, 0, total.scale);
    g.color = CLOTH.petal;
    g.rect(x + 18, y + 84, w - 36, 11, 6);
    g.color = palette.yellow;
    g.rect(x + 18, y + 84, (w - 36) * Math.min(total.shown / game.target, 1), 11, 6);
  });
  for (const [name, color] of [
    ['points', '#2f6fe0'],
    ['multiplier', '#dc2a68'],
  ] as const) {
    panel(panels[name], color, (middle) => {
      label(g, game[name], middle, panels[name].y + 34, 44, palette.cream);
      label(g, name, middle, panels[name].y + 67, 16, palette.cream);
    });
  }
  const { points, multiplier } = panels;
  label(g, '×', (points.x + points.w + multiplier.x) / 2, points.y + points.h / 2, 32, palette.cream);
}
