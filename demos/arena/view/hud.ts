// Draws what lies over the game: health, score, the boss's bar and name, and the banner of a wave.
import { type Counter, filtered, type Graphics, pixelText } from 'boing2d';
import { palette } from '../art/palette.js';
import { sprites } from '../art/sprites.js';
import { type Effects, PURSE } from '../effects.js';
import type { Game } from '../rules/game.js';
import { FULL_HEALTH } from '../rules/hero.js';
import { WAVES } from '../rules/story.js';
import { flameAt } from './looks.js';
import type { Scenes } from './scenes.js';

export const CENTRED = { anchorX: 0.5, anchorY: 0.5 };

const ROOM_NAMES = ['The cellar', 'The cistern', 'The larder', 'The crypt'];

/** A bar with a pale chunk for what was just lost. */
function drawBar(
  g: Graphics,
  counter: Counter,
  full: number,
  color: string,
  x: number,
  y: number,
  w: number,
): void {
  const { shown, lagging } = counter;
  g.color = palette.night;
  g.rect(x - 1, y - 1, w + 2, 8, 1);
  for (const [value, ink] of [
    [full, palette.shade],
    [lagging, palette.wax],
    [Math.min(shown, lagging), color],
  ] as const) {
    g.color = ink;
    if (value > 0) g.rect(x, y, Math.ceil((w * value) / full), 6);
  }
  g.color = `${palette.night}50`;
  g.rect(x, y + 4, w, 2);
}

function drawStatus(
  g: Graphics,
  { room, boss, phase, boons }: Game,
  { counters, time, isOn }: Effects,
): void {
  g.draw(flameAt(time), PURSE.x, 10);
  drawBar(g, counters.health, FULL_HEALTH, palette.amber, 17, 7, 64);
  g.draw(sprites.coin[0], PURSE.x, PURSE.y, 0, counters.score.scale, counters.score.scale);
  g.color = palette.flame;
  const hop = Math.round(6 * (counters.score.scale - 1));
  pixelText(g, Math.round(counters.score.shown), 16, PURSE.y - hop, { size: 2, anchorY: 0.5 });
  for (let i = 0; i <= WAVES.length; i++) {
    g.color = i > room ? palette.dusk : i === WAVES.length ? palette.danger : palette.wax;
    g.circle(g.width - 62 + 8 * i, 10, i === room ? 3 : 2);
  }
  g.color = palette.wax;
  if (!isOn) pixelText(g, 'Juice off', g.width - 9, 20, { anchorX: 1 });
  if (boons.length) pixelText(g, 'Take one', g.width / 2, g.height - 14, { ...CENTRED, size: 2 });
  if (!boss?.health || phase !== 'fight') return;
  const width = Math.min(160, g.width - 90);
  drawBar(g, counters.boss, boss.breed.health, palette.danger, (g.width - width) / 2, g.height - 12, width);
  g.color = palette.blush;
  pixelText(g, 'The Empress', g.width / 2, g.height - 18, CENTRED);
}

function drawBanner(g: Graphics, { room }: Game, { banner }: Scenes): void {
  if (room >= WAVES.length || Math.abs(banner.slide) >= 1) return;
  const [offset, y] = [banner.slide * (g.width / 2 + 50), g.height / 4];
  g.color = palette.wax;
  pixelText(g, `Wave ${room + 1}`, g.width / 2 + offset, y, { ...CENTRED, size: 3 });
  g.color = palette.amber;
  pixelText(g, ROOM_NAMES[room], g.width / 2 - offset, y + 15, CENTRED);
}

function drawIntro(g: Graphics, { intro }: Scenes, skipHint: string): void {
  const bar = Math.round(26 * intro.bars);
  g.color = palette.night;
  g.rect(0, 0, g.width, bar);
  g.rect(0, g.height - bar, g.width, bar);
  g.color = palette.lilac;
  pixelText(g, skipHint, g.width / 2, bar - 13, CENTRED);
  g.color = palette.danger;
  pixelText(g, 'The Empress'.slice(0, intro.letters), g.width / 2 - 43, g.height - bar + 4, { size: 2 });
  g.color = palette.lilac;
  if (intro.hasSubtitle) pixelText(g, 'Eater of light', g.width / 2, g.height - bar + 19, CENTRED);
}

/** Says that the pilot is playing, and how to take its place. */
export function drawWatching(g: Graphics, { filters }: Effects, takeOver: string): void {
  filtered(g, filters.things, () => {
    g.color = palette.flame;
    pixelText(g, 'Watching', g.width / 2, g.height - 40, CENTRED);
    g.color = palette.wax;
    pixelText(g, takeOver, g.width / 2, g.height - 31, CENTRED);
  });
}

export function drawHud(g: Graphics, game: Game, effects: Effects, skipHint: string): void {
  filtered(g, effects.filters.things, () => {
    if (game.phase !== 'intro') drawStatus(g, game, effects);
    drawBanner(g, game, effects.scenes);
  });
  if (effects.scenes.intro.bars) drawIntro(g, effects.scenes, skipHint);
}
