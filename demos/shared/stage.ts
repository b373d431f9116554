import { type Comfort, damp, type Graphics, loop } from 'boing2d';
import { demoGraphics, find, pointerAt } from './page.js';
import { palette } from './palette.js';
import { comfort, mayAutoplay, offerFullMotion } from './reduced-motion.js';
import { showSource } from './source.js';

type Point = { x: number; y: number };

/** The canvas of a one-effect demo, beside its listing. */
export interface Stage {
  g: Graphics;
  comfort: Comfort;
  /** Where the pointer is. While it is away, this wanders by itself, unless motion is reduced. */
  pointer: Point;
  onPress(press: (at: Point) => void): void;
  /** Calls `frame` between `begin` and `end`, for ever. */
  run(frame: (dt: number) => void): void;
}

/** Sets up the page's canvas, 800 by 600, and shows `main.ts` beside it. */
export function openStage(): Stage {
  const canvas = find<HTMLCanvasElement>('canvas');
  const g = demoGraphics(canvas, { width: 800, height: 600 });
  const pointer = { x: 400, y: 300 };
  let held = false;
  let time = 0;
  const hold = (event: PointerEvent): void => {
    held = true;
    Object.assign(pointer, pointerAt(g, event));
  };
  canvas.addEventListener('pointermove', hold);
  canvas.addEventListener('pointerdown', hold);
  canvas.addEventListener('pointerleave', () => {
    held = false;
  });
  showSource(find('.source code'), 'main.ts');
  offerFullMotion('the demo is gentler, and waits for you to point or press');
  return {
    g,
    comfort,
    pointer,
    onPress: (press) => canvas.addEventListener('pointerdown', () => press(pointer)),
    run(frame) {
      const draw = (_alpha: number, dt: number): void => {
        time += dt;
        if (!held && mayAutoplay()) {
          pointer.x = damp(pointer.x, 400 + 320 * Math.sin(1.9 * time), 0.06, dt);
          pointer.y = damp(pointer.y, 300 + 235 * Math.sin(2.7 * time), 0.06, dt);
        }
        g.begin(palette.panel);
        frame(dt);
        g.end();
      };
      loop({ update() {}, draw });
    },
  };
}
