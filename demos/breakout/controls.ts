import { damp, type Graphics } from 'boing2d';
import { find, pointerAt } from '../shared/page.js';
import type { Game } from './rules.js';

const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

/** Lets mouse, touch and keyboard play. Returns a function to call before each step, for held keys. */
export function control(g: Graphics, game: Game): (dt: number) => void {
  const held = new Set<string>();
  let speed = 0;

  const point = (event: PointerEvent): void => {
    game.auto = false;
    game.aim = pointerAt(g, event).x;
  };
  const screen = find('.screen');
  screen.addEventListener('pointermove', point);
  screen.addEventListener('pointerdown', (event) => {
    // A drag that strays off the game goes on steering.
    screen.setPointerCapture(event.pointerId);
    point(event);
    game.press();
  });

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code in DIRECTIONS) held.add(event.code);
    else if (event.repeat) return;
    else if (event.code === 'Space') game.press();
    else if (event.code === 'KeyR') game.start();
    else return;
    game.auto = false;
    event.preventDefault();
  });
  addEventListener('keyup', (event) => held.delete(event.code));
  addEventListener('blur', () => held.clear());

  return (dt) => {
    let direction = 0;
    for (const code of held) direction += DIRECTIONS[code];
    // A short run-up lets a tap nudge the paddle; it stops dead on release.
    speed = direction ? damp(speed, Math.sign(direction) * game.width * 1.1, 0.04, dt) : 0;
    game.aim += speed * dt;
  };
}
