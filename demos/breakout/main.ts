import { loop } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { offerFullMotion } from '../shared/reduced-motion.js';
import { control } from './controls.js';
import { showPanel } from './panel.js';
import { Game, type Size } from './rules.js';
import { PRESETS, settingsAt } from './settings.js';
import { Show } from './show.js';

const query = new URLSearchParams(location.search);
const canvas = find<HTMLCanvasElement>('canvas');
const arena = (): Size =>
  innerWidth < innerHeight ? { width: 560, height: 860 } : { width: 1000, height: 720 };

export const g = demoGraphics(canvas, arena());
export const settings = settingsAt(0);
export const game = new Game(arena(), settings, query.get('seed') ?? undefined);
export const show = new Show(game, settings);
const steer = control(g, game);

const presets = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
const updatePanel = showPanel(show, presets.find((name) => name === query.get('juice')) ?? 'everything');
offerFullMotion('shake and flashes are off');
game.start();

addEventListener('resize', () => game.fit(arena()));

export const running = loop({
  update(dt) {
    steer(dt);
    updatePanel();
    show.update(dt);
  },
  draw() {
    if (g.width !== game.width) {
      g.setSize(game.width, game.height);
      canvas.style.setProperty('--shape', `${game.width / game.height}`);
    }
    show.draw(g);
  },
});
