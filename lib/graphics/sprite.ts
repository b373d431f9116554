import { Affine, IDENTITY, Pose, place } from '../math/affine.js';
import type { Box } from '../math/box.js';
import { reject } from '../math/check.js';
import { type Color, packColor } from '../math/color.js';
import { type Drawable, type Frame, recheckImages, toFrame } from './frame.js';
import { type Pen, unit } from './pen.js';

/** A picture and its pose, as a plain object that tweens can drive. */
export interface Sprite {
  image: Drawable;
  x: number;
  y: number;
  /** Radians, clockwise. */
  r?: number;
  /** Scale along the picture's own axes. Each defaults to 1. */
  sx?: number;
  sy?: number;
  /** Multiplies the picture's colours. */
  tint?: Color;
  alpha?: number;
  /** 0..1 towards the `flashColor` in force when it is drawn. */
  flash?: number;
  /** The point of the picture that sits at x, y, from 0 to 1. The default is the centre, or a sheet's pivot. */
  anchorX?: number;
  anchorY?: number;
  /** Mirrors the picture within its rectangle. A sheet's pivot is mirrored with it. */
  flipX?: boolean;
  flipY?: boolean;
  hidden?: boolean;
  /** In a `SpriteBatch`, higher orders are drawn on top. The default is 0. */
  order?: number;
}

/** @internal A sprite's picture. `what` names the sprite in an error. */
export function spriteFrame(what: string, sprite: Sprite): Frame {
  if (!sprite?.image) reject(`${what}.image`, sprite?.image, 'an object with an image, x and y');
  return toFrame(what, sprite.image, '.image');
}

/** @internal Sets `pose` from a sprite, and returns it. Like `Pose.set`, it stores only numbers. */
export function poseSprite(pose: Pose, sprite: Sprite, frame: Frame): Pose {
  const { anchorX, anchorY, flipX, flipY } = sprite;
  pose.x = +sprite.x;
  pose.y = +sprite.y;
  pose.r = +(sprite.r ?? 0);
  pose.sx = (sprite.sx ?? 1) * (flipX ? -1 : 1);
  pose.sy = (sprite.sy ?? 1) * (flipY ? -1 : 1);
  pose.ox = frame.size[0] * (anchorX === undefined ? frame.anchorX : flipX ? 1 - anchorX : anchorX);
  pose.oy = frame.size[1] * (anchorY === undefined ? frame.anchorY : flipY ? 1 - anchorY : anchorY);
  return pose;
}

/** @internal Adds a sprite's own tint, alpha and flash to the pen's. */
export function inkSprite(pen: Pen, sprite: Sprite): void {
  const { tint, alpha, flash } = sprite;
  if (tint !== undefined) pen.tint(packColor('sprite.tint', tint));
  if (alpha !== undefined) pen.alpha *= unit(alpha);
  if (flash) pen.flash += (1 - pen.flash) * unit(flash);
}

/** @internal The box around a sprite that is drawn under the transform `matrix`. */
export function boxUnder(matrix: Affine, what: string, sprite: Sprite): Box {
  const frame = spriteFrame(what, sprite);
  recheckImages();
  frame.ready();
  const [w, h] = frame.size;
  const { a, b, c, d, e, f } = place(new Affine(), matrix, poseSprite(new Pose(), sprite, frame));
  return {
    left: e + Math.min(a * w, 0) + Math.min(c * h, 0),
    top: f + Math.min(b * w, 0) + Math.min(d * h, 0),
    right: e + Math.max(a * w, 0) + Math.max(c * h, 0),
    bottom: f + Math.max(b * w, 0) + Math.max(d * h, 0),
  };
}

/** The upright box around a sprite, with its rotation, scale and anchor. */
export function spriteBox(sprite: Sprite): Box {
  return boxUnder(IDENTITY, 'spriteBox: sprite', sprite);
}
