import type { Graphics } from '../graphics/graphics.js';
import type { Sprite } from '../graphics/sprite.js';
import type { Point } from '../math/transform.js';

/**
 * A pivot with no size, which moves, turns and scales its sprite and its children. Within its parent it
 * translates, then rotates, then scales. It is a plain object.
 */
export interface SceneNode {
  x?: number;
  y?: number;
  /** Radians, clockwise. */
  r?: number;
  /** Scale along the node's own axes. Each defaults to 1. */
  sx?: number;
  sy?: number;
  /** Hides its descendants too. */
  hidden?: boolean;
  /** Higher orders are drawn on top, across the whole tree. The default is its sprite's, or else its parent's. */
  order?: number;
  name?: string;
  /** Drawn in the node's coordinates, where its `x` and `y` default to 0. */
  sprite?: NodeSprite;
  /** Custom drawing in the node's coordinates, after the sprite. State that it sets ends with it. */
  draw?(g: Graphics): void;
  children?: SceneNode[];
}

/** A node's sprite, which need not have a position of its own. */
export type NodeSprite = Omit<Sprite, 'x' | 'y'> & Partial<Point>;
