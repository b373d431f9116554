// Paints a tile sprite. On WebGL, Phaser keeps no canvas of one.
import { blankWithin, type Context2D, scratchContext } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import type { Frame, GameObject } from './engine.js';
import { paintQuad } from './quad.js';

interface TileSprite extends GameObject {
  frame: Frame;
  displayFrame: Frame;
  tilePositionX: number;
  tilePositionY: number;
  tileScaleX: number;
  tileScaleY: number;
  /** Only Phaser 4 has it. */
  tileRotation?: number;
}

export const isTileSprite = (object: GameObject): object is TileSprite => 'tilePositionX' in object;

/** The frame that repeats. The two versions name it differently. */
export const tileOf = (sprite: TileSprite): Frame =>
  'tileRotation' in sprite ? sprite.frame : sprite.displayFrame;

/** The context's transform is the sprite's, with its flips. */
export function paintTiles(context: Context2D, sprite: TileSprite, isWebGL: boolean): void {
  const {
    width = 0,
    height = 0,
    displayOriginX = 0,
    displayOriginY = 0,
    tintTopLeft,
    tintFill,
    tintMode,
  } = sprite;
  const frame = tileOf(sprite);
  const tile = blankWithin(scratchContext(), frame.realWidth, frame.realHeight);
  paintQuad(tile, { tintTopLeft, tintFill, tintMode } as GameObject, frame, isWebGL);
  const pattern = context.createPattern(tile.canvas, 'repeat');
  if (!pattern) return;
  const { tileScaleX: across, tileScaleY: down, tilePositionX, tilePositionY, flipX, flipY } = sprite;
  const toTile = new Affine().set(
    frame.realWidth / tile.canvas.width,
    0,
    0,
    frame.realHeight / tile.canvas.height,
    0,
    0,
  );
  pattern.setTransform(
    new Affine().set(across, 0, 0, down, -tilePositionX * across, -tilePositionY * down).multiply(toTile),
  );
  context.translate(
    flipX ? displayOriginX - width : -displayOriginX,
    flipY ? displayOriginY - height : -displayOriginY,
  );
  context.fillStyle = pattern;
  context.fillRect(0, 0, width, height);
}
