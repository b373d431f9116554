import { cssColor, type Drawable, mixColors, type Sprite } from 'boing2d';
import { paint } from '../shared/paint.js';
import { palette, rainbow } from '../shared/palette.js';
import { BALL_RADIUS, BRICK, PADDLE } from './rules.js';

/** Pixels of art to a logical pixel, enough for a dense screen. */
export const DENSITY = 2;

export type Piece = Sprite & { r: number; sx: number; sy: number; alpha: number; flash: number };

/** A sprite that shows a picture from this file at `size` times its logical size. */
export function piece(image: Drawable, x: number, y: number, order = 0, size = 1): Piece {
  return { image, x, y, r: 0, sx: size / DENSITY, sy: size / DENSITY, alpha: 1, flash: 0, order };
}

/** A glossy sweet with a darker lip below. */
function sweet(width: number, height: number, radius: number, color: string): HTMLCanvasElement {
  return paint(width + 2, height + 2, DENSITY, (context) => {
    const slab = (shade: number, x: number, y: number, w: number, h: number): void => {
      context.fillStyle = cssColor(mixColors(color, shade < 0 ? '#5a1050' : '#fff', Math.abs(shade)));
      context.beginPath();
      context.roundRect(x - width / 2, y - height / 2, w, h, radius);
      context.fill();
    };
    slab(-0.38, 0, 0, width, height);
    slab(0, 0, 0, width, height - 4);
    slab(0.55, radius * 0.8, 4, 17, 4);
    slab(0.55, radius * 0.8 + 20, 4, 4, 4);
  });
}

export const art = {
  bricks: rainbow.map((color) => sweet(BRICK.width - 6, BRICK.height - 6, 8, color)),
  sparks: rainbow.map((color) =>
    paint(14, 14, DENSITY, (context) => {
      context.fillStyle = color;
      context.roundRect(-6, -6, 12, 12, 3);
      context.fill();
    }),
  ),
  paddle: sweet(PADDLE.width, PADDLE.height, 14, palette.mint),
  ball: paint(64, 64, DENSITY, (context) => {
    const glow = context.createRadialGradient(0, 0, BALL_RADIUS / 2, 0, 0, 32);
    glow.addColorStop(0, `${palette.orange}80`);
    glow.addColorStop(1, `${palette.pink}00`);
    context.fillStyle = glow;
    context.fillRect(-32, -32, 64, 64);
    context.fillStyle = palette.cream;
    context.arc(0, 0, BALL_RADIUS, 0, 2 * Math.PI);
    context.fill();
  }),
};
