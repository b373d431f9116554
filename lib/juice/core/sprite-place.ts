// Sprites are read here by their fields, since the core bundles no drawing code.
import type { Frame } from '../../graphics/frame.js';
import {
  type AnyCanvas,
  blankWithin,
  type Context2D,
  isImageSource,
  scratchContext,
} from '../../graphics/scratch.js';
import type { Sprite } from '../../graphics/sprite.js';
import { Affine } from '../../math/affine.js';
import { finite } from '../../math/check.js';
import { packColor, packedToCss } from '../../math/color.js';
import { readColor } from './read-color.js';

interface SpritePlace {
  width: number;
  height: number;
  /** From the picture's own pixels to the world. */
  transform: Affine;
}

/** Where a sprite's picture lies. None if it has no image, or one that has not loaded. */
export function spritePlace(sprite: Sprite): SpritePlace | undefined {
  const { x, y, r = 0, sx = 1, sy = 1, flipX, flipY } = sprite;
  const { width, height, anchorX = 0.5, anchorY = 0.5 } = Object(sprite.image) as Frame;
  const isDrawable = isImageSource(sprite.image) || 'scaled' in Object(sprite.image);
  if (!(isDrawable && width > 0 && height > 0)) return;
  for (const name of ['r', 'sx', 'sy', 'anchorX', 'anchorY'] as const) {
    if (sprite[name] !== undefined) finite(`Juice.play: the sprite's ${name}`, sprite[name], -1e6, 1e6);
  }
  if (sprite.tint !== undefined) readColor("Juice.play: the sprite's tint", sprite.tint);
  // A sprite's own anchor stays where it is in a flip, and a sheet's pivot is mirrored with the picture.
  const origin = (own: number | undefined, pivot: number, flip = false): number =>
    own === undefined ? pivot : flip ? 1 - own : own;
  const [across, down] = [flipX ? -sx : sx, flipY ? -sy : sy];
  const [cos, sin] = [Math.cos(r), Math.sin(r)];
  const [e, f] = [
    -width * origin(sprite.anchorX, anchorX, flipX),
    -height * origin(sprite.anchorY, anchorY, flipY),
  ];
  const transform = new Affine().set(across * cos, across * sin, -down * sin, down * cos, x, y);
  return { width, height, transform: transform.multiply({ a: 1, b: 0, c: 0, d: 1, e, f }) };
}

/** A frame's pixels alone, since browsers smooth across the edge of a source rectangle. Plain colour has none. */
function cutOut({ source, x, y, w, h }: Frame): AnyCanvas | undefined {
  if (!source) return;
  const context = blankWithin(scratchContext(), w || 1, h || 1);
  if (w && h) context.drawImage(source.image, -x, -y);
  return context.canvas;
}

/** Paints a sprite, with its tint, on a blank context. */
export function paintSprite(context: Context2D, sprite: Sprite): void {
  const { image, tint } = sprite;
  const { width, height, transform } = spritePlace(sprite) as SpritePlace;
  const frame = 'anchorX' in image ? image : undefined;
  const { a, b, c, d, e, f } = frame ? transform.multiply(frame.matrix) : transform;
  const [w, h] = frame ? [frame.w, frame.h] : [width, height];
  const art = frame ? cutOut(frame) : (image as CanvasImageSource);
  const paint = (): void => {
    context.fillStyle = packedToCss(frame?.color ?? 0);
    if (art) context.drawImage(art, 0, 0, w, h);
    else context.fillRect(0, 0, w, h);
  };
  context.transform(a, b, c, d, e, f);
  paint();
  if (tint === undefined) return;
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = packedToCss(packColor("Juice.play: the sprite's tint", tint));
  context.fillRect(0, 0, w, h);
  context.globalCompositeOperation = 'destination-in';
  paint();
}
