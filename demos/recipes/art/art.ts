import { type Frame, frameOf } from 'boing2d';
import { paint } from '../../shared/paint.js';

/** The view, and the line that things stand on. */
export const [WIDTH, HEIGHT, FLOOR] = [192, 144, 114];

export interface Setting {
  isLight: boolean;
  /** How far the hero and the prize are enlarged. */
  zoom: number;
}

/** One artist's pictures. The hero is about 14 across and the prize 8, times the zoom. */
export interface Pictures {
  hero: Frame;
  prize: Frame;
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
