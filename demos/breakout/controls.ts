import { damp, type Graphics, Input, TimerPool } from 'boing2d';
import type { Game } from './rules.js';

const KEYS = ['ArrowLeft', 'KeyA', 'ArrowRight', 'KeyD', 'Space'];
const TEXT_BOX = '[type=text], [type=number]';
const LONG_PRESS = 0.7;

/** A click leaves the focus on a control, but whoever clicked it means the next key for the game. */
function takeKeysFromClickedControls(): void {
  let clicked: Element | null = null;
  const onPress = ({ target }: PointerEvent): void => {
    clicked = (target as Element).closest('.lil-controller, button, input');
  };
  const onKey = (event: KeyboardEvent): void => {
    const focused = document.activeElement as HTMLElement;
    if (event.code === 'Tab') clicked = null;
    if (!KEYS.includes(event.code) || !clicked?.contains(focused) || focused.matches(TEXT_BOX)) return;
    event.preventDefault();
    focused.blur();
  };
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}

/** Lets mouse, touch and keyboard play. Returns a function to call once a frame. */
export function control(g: Graphics, game: Game): (dt: number) => void {
  const canvas = g.canvas as HTMLCanvasElement;
  const input = new Input(g);
  const timers = new TimerPool();
  let speed = 0;
  takeKeysFromClickedControls();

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

    const focused = document.activeElement;
    if (input.keyPressed('KeyR') && !focused?.matches(`${TEXT_BOX}, select`)) game.start();
    // A control that was reached with Tab keeps the keys that it uses.
    if (focused?.matches(input.key('Space') ? 'input, select, button' : 'input, select')) return;
    if (KEYS.some((code) => input.keyPressed(code))) game.auto = false;
    if (input.keyPressed('Space')) game.press();
    const held = (...codes: string[]): number => Number(codes.some((code) => input.key(code)));
    const direction = held('ArrowRight', 'KeyD') - held('ArrowLeft', 'KeyA');
    // A short run-up lets a tap nudge the paddle; it stops dead on release.
    speed = direction ? damp(speed, direction * game.width * 1.1, 0.04, dt) : 0;
    game.aim += speed * dt;
  };
}
