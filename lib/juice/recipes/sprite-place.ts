// Sprites are read here by their fields, since the core bundles no drawing code.
import type { Frame } from '../../graphics/frame.js';
import type { Context2D } from '../../graphics/scratch.js';
import type { Sprite } from '../../graphics/sprite.js';
import { Affine } from '../../math/affine.js';
import { cssColor, packedToCss } from '../../math/color.js';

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
  if (!(width > 0 && height > 0)) return;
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

/** Paints a sprite, with its tint, on a blank context. */
export function paintSprite(context: Context2D, sprite: Sprite): void {
  const { image, tint } = sprite;
  const { width, height, transform } = spritePlace(sprite) as SpritePlace;
  const frame = 'anchorX' in image ? image : undefined;
  const { a, b, c, d, e, f } = frame ? transform.multiply(frame.matrix) : transform;
  const paint = (): void => {
    if (!frame) context.drawImage(image as CanvasImageSource, 0, 0, width, height);
    else if (frame.source)
      context.drawImage(frame.source.image, frame.x, frame.y, frame.w, frame.h, 0, 0, frame.w, frame.h);
    else {
      context.fillStyle = packedToCss(frame.color);
      context.fillRect(0, 0, 1, 1);
    }
  };
  context.transform(a, b, c, d, e, f);
  paint();
  if (tint === undefined) return;
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = cssColor(tint);
  context.fillRect(0, 0, frame?.w ?? width, frame?.h ?? height);
  context.globalCompositeOperation = 'destination-in';
  paint();
}
