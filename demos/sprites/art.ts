import { type Atlas, frameOf, gridAtlas } from 'boing2d';
import { paint } from '../shared/paint.js';
import { palette } from '../shared/palette.js';

const CELL = 48;
const STEPS = 8;
const DENSITY = 4;
const BLOBS = Object.entries({
  berry: palette.pink,
  peach: palette.orange,
  lemon: palette.yellow,
  mint: palette.mint,
  sky: palette.sky,
});

function paintBlob(context: CanvasRenderingContext2D, color: string, step: number): void {
  const oval = (fill: string, x: number, y: number, rx: number, ry: number, turn = 0): void => {
    context.fillStyle = fill;
    context.beginPath();
    context.ellipse(x, y, rx, ry, turn, 0, 2 * Math.PI);
    context.fill();
  };
  const stretch = 1 + 0.2 * Math.sin((2 * Math.PI * step) / STEPS);
  context.translate(0, 20);
  context.scale(1 / stretch, stretch);
  oval(palette.ground, 0, -16, 17.5, 16.5);
  oval(color, 0, -16, 16, 15);
  oval('#ffffff80', -7, -25, 4.5, 2.2, -0.55);
  for (const side of [-1, 1]) {
    oval(palette.ground, side * 5.5, -17, 2.1, step === 6 ? 0.7 : 3);
    oval('#ff3d7a55', side * 10, -12, 2.8, 1.8);
  }
  oval(palette.ground, 0, -10.5, 2.4, 5 * stretch - 3.2);
}

/** A grid sheet painted by code: one row, and one animation, to a blob. */
export function blobAtlas(): Atlas {
  const sheet = paint(CELL * STEPS, CELL * BLOBS.length, DENSITY, (context) => {
    BLOBS.forEach(([, color], row) => {
      for (let step = 0; step < STEPS; step++) {
        context.save();
        context.translate((step - (STEPS - 1) / 2) * CELL, (row - (BLOBS.length - 1) / 2) * CELL);
        paintBlob(context, color, step);
        context.restore();
      }
    });
  });
  const rows = BLOBS.map(([name], row) => [name, Array.from({ length: STEPS }, (_, i) => row * STEPS + i)]);
  return gridAtlas(frameOf(sheet).scaled(1 / DENSITY), CELL, CELL, { animations: Object.fromEntries(rows) });
}
