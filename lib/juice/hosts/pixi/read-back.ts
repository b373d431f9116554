import type { AnyCanvas } from '../../../graphics/scratch.js';
import { WHITE } from '../../../math/color.js';
import type { Container, Rectangle, Renderer } from './engine.js';
import { invalidate } from './tree.js';

const UNMOVED = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
const UNTINTED = { groupAlpha: 1, groupColor: WHITE, groupColorAlpha: 0xffffffff };

/** A new `Container`, whatever subclass of that the game's stage is. */
function newContainer(stage: Container): Container {
  let prototype = Object.getPrototypeOf(stage);
  while (Object.getPrototypeOf(prototype).updateLocalTransform) prototype = Object.getPrototypeOf(prototype);
  return new prototype.constructor();
}

/**
 * Has PixiJS draw one leaf, in its own units and untinted, and reads the pixels. To extract the leaf itself would make a
 * render group of it, and to move it would send events, so a spare container lists it as its own.
 */
export function readBack(
  renderer: Renderer,
  stage: Container,
  leaf: Container,
  frame: Rectangle,
  resolution: number,
): AnyCanvas {
  const { groupTransform, groupAlpha, groupColor, groupColorAlpha } = leaf;
  const { a, b, c, d, tx, ty } = groupTransform;
  const spare = newContainer(stage);
  spare.collectRenderablesSimple = (instructions) =>
    renderer.renderPipes[leaf.renderPipeId as string]?.addRenderable?.(leaf, instructions);
  Object.assign(groupTransform, UNMOVED);
  Object.assign(leaf, UNTINTED);
  try {
    const within = Object.assign(renderer.screen.clone(), frame);
    return renderer.extract.canvas({ target: spare, frame: within, resolution, antialias: true });
  } finally {
    Object.assign(groupTransform, { a, b, c, d, tx, ty });
    Object.assign(leaf, { groupAlpha, groupColor, groupColorAlpha });
    spare.destroy();
    invalidate(leaf, true);
  }
}
