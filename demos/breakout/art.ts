// The game's pictures, painted at load.
import { cssColor, type Frame, frameOf, mixColors, placeholder } from 'boing2d';
import { paint } from '../shared/paint.js';
import { heavy, palette, rainbow } from '../shared/palette.js';
import { BALL_RADIUS, BRICK, PADDLE } from './rules.js';

/** Pixels of art to a logical pixel, enough for a dense screen. */
const DENSITY = 2;

function picture(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): Frame {
  return frameOf(paint(width + 2, height + 2, DENSITY, draw)).scaled(1 / DENSITY);
}

/** A glossy sweet with a darker lip below. */
function sweet(width: number, height: number, radius: number, color: string): Frame {
  return picture(width, height, (context) => {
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
  dryBrick: placeholder(BRICK.width - 6, BRICK.height - 6),
  paddle: sweet(PADDLE.width, PADDLE.height, 14, palette.mint),
  dryPaddle: placeholder(PADDLE.width, PADDLE.height),
  balls: {
    square: placeholder(2 * BALL_RADIUS - 2, 2 * BALL_RADIUS - 2),
    round: picture(2 * BALL_RADIUS, 2 * BALL_RADIUS, (context) => {
      context.fillStyle = '#fff';
      context.arc(0, 0, BALL_RADIUS, 0, 2 * Math.PI);
      context.fill();
    }),
    star: picture(36, 36, (context) => {
      for (let i = 0; i < 10; i++) {
        const reach = i % 2 ? 7.5 : 14.5;
        context.lineTo(reach * Math.cos((i * Math.PI) / 5), reach * Math.sin((i * Math.PI) / 5));
      }
      Object.assign(context, { fillStyle: '#fff', strokeStyle: '#fff', lineWidth: 5, lineJoin: 'round' });
      context.closePath();
      context.fill();
      context.stroke();
    }),
  },
  glow: picture(128, 128, (context) => {
    const glow = context.createRadialGradient(0, 0, 0, 0, 0, 64);
    for (let i = 0; i <= 8; i++) glow.addColorStop(i / 8, `rgb(255 220 130 / ${(1 - i / 8) ** 2})`);
    context.fillStyle = glow;
    context.fillRect(-64, -64, 128, 128);
  }),
  logo: picture(480, 190, (context) => {
    Object.assign(context, { font: heavy(120), textBaseline: 'middle', lineWidth: 22, lineJoin: 'round' });
    const letters = Array.from('boing!', (letter) => ({ letter, width: context.measureText(letter).width }));
    let x = -letters.reduce((sum, { width }) => sum + width, 0) / 2;
    letters.forEach(({ letter, width }, i) => {
      const y = i % 2 ? 0 : -14;
      context.strokeStyle = palette.ground;
      context.strokeText(letter, x, y + 4, width);
      context.fillStyle = cssColor(mixColors(rainbow[i], '#5a1050', 0.45));
      context.fillText(letter, x, y + 9);
      context.fillStyle = rainbow[i];
      context.fillText(letter, x, y);
      x += width;
    });
  }),
};
