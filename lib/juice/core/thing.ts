import type { AnyCanvas } from '../../graphics/scratch.js';
import type { Sprite } from '../../graphics/sprite.js';
import { boxAround, boxUnder } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import { finite, reject } from '../../math/check.js';
import type { Point } from '../../math/transform.js';
import { spritePlace } from './sprite-place.js';

/** Where a thing is: a box by its edges or from its top-left, a circle, a sprite or a point. */
export type Shape =
  | Box
  | (Point & ({ w: number; h: number } | { width: number; height: number } | { radius: number }))
  | Sprite
  | Point;

/** The colours of a thing and its place, as 0xRRGGBB. */
export interface ThingColors {
  /** Its own, the commonest first. */
  own: number[];
  /** The liveliest of those, made to show on what is behind: for rings and sparks. */
  accent: number;
  behind: number;
  /** What it stands on, or with nothing under it, what is behind. */
  ground: number;
  /** Whether what lies around it is of many colours, as on a board, so that a shape needs an edge to be seen. */
  isBusy?: boolean;
  /** @internal The length of the sharp edges around it, in sides of its box. */
  clutter?: number;
  /** @internal The clear margins of its picture, as shares of its sides. They are read with its colours, and kept with those. */
  padding?: Box;
  /** One that can be read on what is behind, for text. */
  ink: number;
  /** A bright one that stands out from the thing and from what is behind: white, wherever that does. */
  flash: number;
  /** What to edge its pieces with, if they would be lost on what is behind. */
  edge?: number;
  /** How wide its strokes are, as a share of its size, if it is line art. Otherwise 0. */
  pen: number;
}

/** What a thing looks like: a canvas, and the part of the world that it covers. */
export interface ThingPicture extends Box {
  canvas: AnyCanvas;
  /** @internal The side of the art's pixel in the world, if it was drawn from an image. */
  pixel?: number;
  /** @internal The same, if the image is plainly pixel art, whose pixels may be several of the image's. */
  grain?: number;
  /** @internal Where its feet are in the game's next frame, once that is drawn. A thing that lands was still falling in the last. */
  floor?: number;
}

/** A shape as it was read. A point has no width or height. */
export interface Outline extends Box {
  round?: boolean;
  /** The length for steps to count in, where the host knows better than its area does. */
  size?: number;
  sprite?: Sprite;
}

/** @internal Reads the first shape that fits. If none does, it asks `otherwise`, or throws. */
export function outlineOf(what: string, shape: unknown, otherwise?: () => Outline | undefined): Outline {
  const fields = Object(shape) as Record<string, number>;
  const has = (...names: string[]): boolean => names.every((name) => typeof fields[name] === 'number');
  const read = (...names: string[]): number[] =>
    names.map((name) => finite(`${what}.${name}`, fields[name], -1e9, 1e9));
  if (has('left', 'top', 'right', 'bottom')) {
    const [left, top, right, bottom] = read('left', 'top', 'right', 'bottom');
    return boxAround([left, right], [top, bottom]);
  }
  if (!has('x', 'y'))
    return otherwise?.() ?? reject(what, shape, 'one with x and y, or say where it is by `box` or `locate`');
  const [x, y] = read('x', 'y');
  const sides = [
    ['w', 'h'],
    ['width', 'height'],
  ].find((names) => has(...names));
  if (sides) {
    const [w, h] = read(...sides);
    return boxAround([x, x + w], [y, y + h]);
  }
  if (has('radius')) {
    const [radius] = read('radius');
    return { ...boxAround([x - radius, x + radius], [y - radius, y + radius]), round: true };
  }
  const place = spritePlace(shape as Sprite);
  const box = place && boxUnder(place.transform, 0, 0, place.width, place.height);
  return box ? { ...box, sprite: shape as Sprite } : boxAround([x], [y]);
}
