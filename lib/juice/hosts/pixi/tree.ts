// Reads the tree of display objects as it is now. PixiJS's own world transforms are those of the last frame.
import { Affine } from '../../../math/affine.js';
import { boxUnder } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import type { Bounds, Container, PixiMatrix } from './engine.js';

const step = /* @__PURE__ */ new Affine();

export function isContainer(value: unknown): value is Container {
  return typeof (value as Container)?.updateLocalTransform === 'function';
}

export const affineOf = ({ a, b, c, d, tx, ty }: PixiMatrix, out: Affine): Affine =>
  out.set(a, b, c, d, tx, ty);

export function rootOf(node: Container): Container {
  return node.parent ? rootOf(node.parent) : node;
}

/** Goes on from a node's parent into the node. */
export function enter(transform: Affine, node: Container): Affine {
  node.updateLocalTransform();
  return transform.multiply(affineOf(node.localTransform, step));
}

/** Writes the transform from a node to the view. */
export function toView(node: Container | null, out: Affine): Affine {
  return node ? enter(toView(node.parent, out), node) : out.set(1, 0, 0, 1, 0, 0);
}

/** Writes the transform from a node to the `world`. One inside that does not depend on the camera. */
export function toWorld(node: Container | null, world: Container, out: Affine): Affine {
  if (node === world) return out.set(1, 0, 0, 1, 0, 0);
  return node ? enter(toWorld(node.parent, world, out), node) : toView(world, out).invert();
}

export const isShown = (node: Container): boolean =>
  node.visible && node.renderable && node.includeInBuild && node.alpha > 0;

/** What a node draws itself, in its own units. */
export const ownBounds = (leaf: Container): Bounds => leaf.visualBounds ?? leaf.bounds;

export function boxOfBounds({ minX, minY, maxX, maxY }: Bounds, transform: Affine): Box {
  return boxUnder(transform, minX, minY, maxX - minX, maxY - minY);
}

/** Calls `visit` for each node that draws something, from the back: `node` itself, and all that shows within it. */
export function eachLeaf(node: Container, visit: (leaf: Container) => void): void {
  if (node.renderPipeId) visit(node);
  for (const child of node.children) if (isShown(child)) eachLeaf(child, visit);
}

/** The box around all that a node draws, under its transform. One that draws nothing is a point. */
export function boxOfNode(node: Container, transform: Affine): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  addNode(box, node, transform);
  const { e, f } = transform;
  return box.left <= box.right ? box : { left: e, top: f, right: e, bottom: f };
}

function addNode(box: Box, node: Container, transform: Affine): void {
  const bounds = node.mask ? node.getLocalBounds() : node.renderPipeId && ownBounds(node);
  if (bounds && bounds.maxX > bounds.minX) {
    const { left, top, right, bottom } = boxOfBounds(bounds, transform);
    box.left = Math.min(box.left, left);
    box.top = Math.min(box.top, top);
    box.right = Math.max(box.right, right);
    box.bottom = Math.max(box.bottom, bottom);
  }
  if (node.mask) return;
  for (const child of node.children)
    if (isShown(child)) addNode(box, child, enter(new Affine().copy(transform), child));
}

/** Has PixiJS paint afresh any texture that a node is cached in, and with `relist`, list what it draws again. */
export function invalidate(node: Container, relist: boolean): void {
  const own = relist ? (node.renderGroup ?? node.parentRenderGroup) : node.parentRenderGroup;
  if (own && relist) own.structureDidChange = true;
  for (let group = own; group; group = group.renderGroupParent)
    if (group.isCachedAsTexture) group.textureNeedsUpdate = true;
}
