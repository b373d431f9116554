import { type Frame, frameOf } from 'boing2d';
import { paint } from '../../shared/paint.js';

/** The view, and the line that things stand on. */
export const [WIDTH, HEIGHT, FLOOR] = [192, 144, 114];

export const TILE = 7;
export const CARD = { w: 9, h: 12 };

export interface Setting {
  isLight: boolean;
  /** How far the hero and the prize are enlarged. */
  zoom: number;
}

/** One artist's pictures. The hero is about 14 across and the prize 8, times the zoom. */
export interface Pictures {
  hero: Frame;
  prize: Frame;
  /** Of several kinds each, and `TILE` and `CARD` in size, times the zoom. */
  tiles: Frame[];
  cards: Frame[];
  /** Larger than the view, so that shake shows no edge. */
  scenery: Frame;
  /** The colour of shots and of the score. */
  ink: string;
}

export type Art = (setting: Setting) => Pictures;

/** Scenery reaches this far beyond the view. */
const MARGIN = 12;

/** A thing drawn about its centre, sharp enough for a dense screen. */
export function paintThing(
  side: number,
  zoom: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Frame {
  return frameOf(paint(side, side, 5 * zoom, draw)).scaled(1 / 5);
}

/** A playing card, likewise. */
export function paintCard(zoom: number, draw: (context: CanvasRenderingContext2D) => void): Frame {
  return frameOf(paint(CARD.w, CARD.h, 5 * zoom, draw)).scaled(1 / 5);
}

/** Paths about a centre: the outlines of a tile and a card, and the marks on them. */
export const TILE_PATH =
  'M-2 -3.2H2Q3.2 -3.2 3.2 -2V2Q3.2 3.2 2 3.2H-2Q-3.2 3.2 -3.2 2V-2Q-3.2 -3.2 -2 -3.2Z';
export const CARD_PATH =
  'M-3 -5.7H3Q4.2 -5.7 4.2 -4.5V4.5Q4.2 5.7 3 5.7H-3Q-4.2 5.7 -4.2 4.5V-4.5Q-4.2 -5.7 -3 -5.7Z';
export const MARKS = [
  'M0 -1.9L1.6 0L0 1.9L-1.6 0Z',
  'M-1.5 0a1.5 1.5 0 0 0 3 0a1.5 1.5 0 0 0 -3 0Z',
  'M0 -1.6L1.7 1.4H-1.7Z',
];

/** Scenery drawn in the view's coordinates, over a sky, with `density` pixels to a unit. */
export function paintScenery(
  sky: string,
  density: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Frame {
  const canvas = paint(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, density, (context) => {
    context.fillStyle = sky;
    context.fillRect(-WIDTH, -HEIGHT, 2 * WIDTH, 2 * HEIGHT);
    context.translate(-WIDTH / 2, -HEIGHT / 2);
    draw(context);
  });
  return frameOf(canvas).scaled(1 / density);
}
