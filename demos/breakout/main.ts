import { loop } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { control } from './controls.js';
import { Effects } from './effects.js';
import { Game, STEP } from './rules.js';
import { Scene } from './scene.js';

const size = innerWidth < innerHeight ? { width: 560, height: 920 } : { width: 1000, height: 720 };
const g = demoGraphics(find<HTMLCanvasElement>('canvas'), size);

export const game = new Game(
  g.width,
  g.height,
  new URLSearchParams(location.search).get('seed') ?? undefined,
);
export const effects = new Effects(game);
const scene = new Scene(g, game, effects);
const steer = control(g, game);

const { clock } = loop({
  step: STEP,
  update(dt) {
    steer(dt);
    game.update();
    scene.trace();
  },
  // Effects run on real time, so they carry on through a hit-stop.
  draw(_alpha, realDt) {
    effects.update(Math.min(realDt, clock.maxDt));
    scene.draw();
  },
});

game.listener = (event) => {
  effects.react(event);
  if (event.type === 'brick') clock.hitStop(0.025);
};
game.start();
