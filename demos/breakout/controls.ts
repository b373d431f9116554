import { damp, type Graphics, Input, TimerPool } from 'boing2d';
import type { Game } from './rules.js';

const KEYS = ['ArrowLeft', 'KeyA', 'ArrowRight', 'KeyD', 'Space'];
const LONG_PRESS = 0.7;

/** Lets mouse, touch and keyboard play. Returns a function to call once a frame. */
export function control(g: Graphics, game: Game): (dt: number) => void {
  const canvas = g.canvas as HTMLCanvasElement;
  const input = new Input(g);
  const timers = new TimerPool();
  let speed = 0;

  for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) {
    const count = ({ targetTouches }: TouchEvent): void => {
      timers.clear();
      if (targetTouches.length === 2) timers.after(LONG_PRESS, () => game.start());
    };
    canvas.addEventListener(type, count, { passive: true });
  }

  return (dt) => {
    input.update();
    timers.update(dt);
    if (input.dx || input.pressed) {
      game.auto = false;
      game.aim = input.x;
    }
    if (input.pressed) game.press();

    if (input.keyPressed('KeyR')) game.start();
    // The slider and the panel keep the keys that they use, while they have the focus.
    if (document.activeElement?.matches('input, select')) return;
    if (KEYS.some((code) => input.keyPressed(code))) game.auto = false;
    if (input.keyPressed('Space')) game.press();
    const held = (...codes: string[]): number => Number(codes.some((code) => input.key(code)));
    const direction = held('ArrowRight', 'KeyD') - held('ArrowLeft', 'KeyA');
    // A short run-up lets a tap nudge the paddle; it stops dead on release.
    speed = direction ? damp(speed, direction * game.width * 1.1, 0.04, dt) : 0;
    game.aim += speed * dt;
  };
}
