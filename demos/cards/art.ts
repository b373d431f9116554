// The cards, painted in code at the sharpness of the screen.
import { type Frame, frameOf } from 'boing2d';
import { paint } from '../shared/paint.js';
import { heavy, palette } from '../shared/palette.js';
import { CARD } from './layout.js';
import type { Card, Suit } from './rules.js';

type Context = CanvasRenderingContext2D;

/** `ink` reads on a card, and `bright` on the table. */
export const SUIT_COLORS: Record<Suit, { ink: string; bright: string }> = {
  sun: { ink: '#d96a00', bright: palette.orange },
  moon: { ink: '#3d5bd9', bright: palette.sky },
  leaf: { ink: '#0d8f6a', bright: palette.mint },
  rose: { ink: '#dc2a68', bright: palette.pink },
};
export const CORNER = 11;

const RAYS = Array.from({ length: 20 }, (_, i) => {
  const [angle, reach] = [(i * Math.PI) / 10, i % 2 ? 7.2 : 10.8];
  return `${reach * Math.sin(angle)} ${reach * Math.cos(angle)}`;
});

/** SVG paths, which reach about 10 from their centres. The second is cut out of the first. */
const EMBLEMS: Record<Suit, [string, string]> = {
  sun: [`M${RAYS.join('L')}Z`, 'M-4.6 0a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0'],
  moon: ['M2-9.8A10 10 0 1 0 9.6 3A8 8 0 0 1 2-9.8Z', ''],
  leaf: ['M9-9C-5-10-11-2-7.5 6L-10 9l1.2 1.2L-6 7.5C2 11 10 5 9-9Z', 'M-5 5L4-4M-2 2v-4M-2 2h4'],
  rose: ['M-8-9l4.5 3.5L0-10.5l3.5 5L8-9C10 0 7 5 1 5.5V11h-2V5.5C-7 5-10 0-8-9Z', 'M-3.5-5.5Q2-1 1 3'],
};

function emblem(
  context: Context,
  suit: Suit,
  x: number,
  y: number,
  radius: number,
  ink: string,
  cut: string,
): void {
  const [shape, lines] = EMBLEMS[suit];
  context.save();
  context.translate(x, y);
  context.scale(radius / 10, radius / 10);
  Object.assign(context, { fillStyle: ink, strokeStyle: cut, lineWidth: 1.1, lineCap: 'round' });
  context.fill(new Path2D(shape));
  context.stroke(new Path2D(lines));
  context.restore();
}

function plate(context: Context, inset: number, fill: string, edge: string): void {
  const [w, h] = [CARD.width - 2 * inset, CARD.height - 2 * inset];
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: 1.5 });
  context.beginPath();
  context.roundRect(-w / 2, -h / 2, w, h, CORNER - inset / 1.5);
  context.fill();
  context.stroke();
}

function words(context: Context, text: string, x: number, y: number, size: number, color: string): void {
  Object.assign(context, {
    font: heavy(size),
    fillStyle: color,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(text, x, y, CARD.width - 22);
}

function petals(context: Context, count: number, radius: number, color: string): void {
  context.fillStyle = color;
  for (let i = 0; i < count; i++) {
    const angle = (2 * Math.PI * i) / count - Math.PI / 2;
    const [x, y] = [0.62 * radius * Math.cos(angle), 0.62 * radius * Math.sin(angle)];
    context.beginPath();
    context.ellipse(x, y, 0.38 * radius, 0.16 * radius, angle, 0, 2 * Math.PI);
    context.fill();
  }
}

function paintFace(context: Context, { suit, rank }: Card): void {
  const { ink, bright } = SUIT_COLORS[suit];
  plate(context, 0, palette.cream, '#b9a58c');
  words(context, `${rank}`, -32, -49, 34, ink);
  emblem(context, suit, -32, -20, 10, ink, palette.cream);
  context.translate(7, 23);
  petals(context, 11, 41, `${bright}70`);
  context.fillStyle = ink;
  context.beginPath();
  context.arc(0, 0, 23, 0, 2 * Math.PI);
  context.fill();
  emblem(context, suit, 0, 0, 15, palette.cream, ink);
}

function paintCharm(context: Context, { suit }: Card): void {
  const { bright } = SUIT_COLORS[suit];
  plate(context, 0, palette.yellow, '#b8860b');
  plate(context, 5, palette.panel, palette.panel);
  words(context, '×2', 0, 44, 32, palette.yellow);
  context.translate(0, -20);
  petals(context, 11, 42, `${bright}38`);
  emblem(context, suit, 0, 0, 25, bright, palette.panel);
}

/** It is nearly as dark as the cloth, so that a quick deal does not flicker. */
function paintBack(context: Context): void {
  plate(context, 0, '#4a3296', '#b7a4f0');
  plate(context, 8, '#5b3fb0', '#8f76dd');
  petals(context, 11, 27, '#d9ccff');
  context.fillStyle = palette.yellow;
  context.beginPath();
  context.arc(0, 0, 8, 0, 2 * Math.PI);
  context.fill();
}

const pictures = new Map<string, Frame>();
/** Clear pixels around a card, so that its edge is smooth when it turns. */
const MARGIN = 4;

/** A card's face, or with no card, the back, at `density` pixels to a unit. */
export function pictureOf(card: Card | undefined, density: number): Frame {
  const name = `${card?.suit} ${card?.rank} ${density}`;
  let picture = pictures.get(name);
  if (!picture) {
    const canvas = paint(CARD.width + MARGIN, CARD.height + MARGIN, density, (context) => {
      if (!card) paintBack(context);
      else if (card.rank) paintFace(context, card);
      else paintCharm(context, card);
    });
    picture = frameOf(canvas).scaled(1 / density);
    pictures.set(name, picture);
  }
  return picture;
}
