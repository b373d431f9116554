// Wick, an arena shooter. rules/ is the game, art/ and view/ draw it, and effects.ts and book.ts are its juice.
import { loop } from 'boing2d';
import { type Tuner, tune } from 'boing2d/tuner';
import { demoGraphics, find } from '../shared/page.js';
import { comfort, offerFullMotion } from '../shared/reduced-motion.js';
import { Arena } from './arena.js';
import { makeSound } from './sounds.js';
import { viewFor } from './view/size.js';

const canvas = find<HTMLCanvasElement>('canvas');
const room = find('.room');
const seed = new URLSearchParams(location.search).get('seed') ?? undefined;

export const g = demoGraphics(canvas, { width: 384, height: 216, pixelGrid: true, fit: 'integer' });
offerFullMotion('shake and flashes start off');
export const arena = new Arena(g, comfort, makeSound(), seed);
let tuner: Tuner | undefined;

function toggleTuner(): void {
  const last = tuner;
  tuner = tune(arena.effects.juice);
  // `tune` gives the same one back while that is open.
  if (tuner === last) tuner.dispose();
}

arena.onTuner = toggleTuner;
addEventListener('blur', () => arena.isLive && arena.choose('pause'));

export function update(dt: number): void {
  arena.update(dt);
  if (arena.controls.input.keyPressed('KeyT')) toggleTuner();
}

export function draw(): void {
  const { width, height } = room.getBoundingClientRect();
  g.setSize(...viewFor(width, height, devicePixelRatio));
  arena.draw();
  canvas.classList.toggle('aiming', arena.isLive && arena.player === arena.controls.player);
}

export const running = loop({ update, draw });
