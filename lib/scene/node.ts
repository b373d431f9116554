import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { boxUnder, type Sprite } from '../graphics/sprite.js';
import type { SpriteBatch } from '../graphics/sprite-batch.js';
import type { Box } from '../math/box.js';
import { finite, reject } from '../math/check.js';
import type { Point } from '../math/transform.js';
import { type FlatTree, type Placed, withFlatTree } from './flatten.js';
import type { NodeSprite, SceneNode } from './scene-node.js';

const entries = /* @__PURE__ */ new Float64Array(6);

const isShown = ({ node, hidden }: Placed): boolean => !hidden && !!node.sprite && !node.sprite.hidden;

function positioned(sprite: NodeSprite | undefined): Sprite {
  const { x, y } = sprite as NodeSprite;
  return (x === undefined || y === undefined ? { ...sprite, x: x ?? 0, y: y ?? 0 } : sprite) as Sprite;
}

function placeOf(what: string, { all, count }: FlatTree, node: SceneNode): number {
  for (let i = 0; i < count; i++) if (all[i].node === node) return i;
  return reject(`${what}: node`, node, 'the root or one of its descendants', 'object');
}

function inDrawingOrder({ all, count }: FlatTree): Placed[] {
  for (let i = 1; i < count; i++) {
    if (all[i].order < all[i - 1].order)
      return all.slice(0, count).sort((one, other) => one.order - other.order);
  }
  return all;
}

/**
 * Draws a tree by `order`, and within one order, parents before children. A cycle, or a depth over 1,024, throws
 * before anything is drawn.
 */
export function drawNode(g: Graphics, root: SceneNode): void {
  checkGraphics('drawNode: g', g);
  withFlatTree('drawNode', root, (tree) => {
    const ordered = inDrawingOrder(tree);
    for (let i = 0; i < tree.count; i++) {
      const { node, matrix, hidden } = ordered[i];
      if (hidden || !(node.sprite || node.draw)) continue;
      g.push();
      try {
        g.transform(matrix.store(entries));
        if (node.sprite) g.sprite(positioned(node.sprite));
        if (node.draw) node.draw(g);
      } finally {
        g.pop();
      }
    }
  });
}

/** Adds a tree's sprites to a batch, with their world transforms and orders. `draw` functions are left out. */
export function addNodeToBatch(batch: SpriteBatch, root: SceneNode): void {
  if (typeof batch?.addUnder !== 'function') reject('addNodeToBatch: batch', batch, 'a SpriteBatch');
  withFlatTree('addNodeToBatch', root, ({ all, count }) => {
    for (let i = 0; i < count; i++) {
      if (isShown(all[i])) batch.addUnder(all[i].matrix, positioned(all[i].node.sprite), all[i].order);
    }
  });
}

/** The first node of that name, depth first and hidden ones included, or `undefined`. */
export function findNode(root: SceneNode, name: string): SceneNode | undefined {
  if (typeof name !== 'string') reject('findNode: name', name, 'a string');
  return withFlatTree('findNode', root, ({ all }) => all.find(({ node }) => node.name === name)?.node);
}

/** Where a point in a node's coordinates lies in those that the root is placed in. */
export function nodeToWorld(root: SceneNode, node: SceneNode, x = 0, y = 0): Point {
  finite('nodeToWorld: x', x);
  finite('nodeToWorld: y', y);
  return withFlatTree('nodeToWorld', root, (tree) => {
    const { a, b, c, d, e, f } = tree.all[placeOf('nodeToWorld', tree, node)].matrix;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  });
}

/** The upright world box around the shown sprites of a node and its descendants; with none, the node's point. */
export function nodeBox(root: SceneNode, node: SceneNode = root): Box {
  return withFlatTree('nodeBox', root, (tree) => {
    const first = placeOf('nodeBox', tree, node);
    const { matrix, end } = tree.all[first];
    const boxes = tree.all
      .slice(first, end)
      .filter(isShown)
      .map((placed) => boxUnder(placed.matrix, 'nodeBox: sprite', positioned(placed.node.sprite)));
    if (!boxes.length) return { left: matrix.e, top: matrix.f, right: matrix.e, bottom: matrix.f };
    return boxes.reduce((one, other) => ({
      left: Math.min(one.left, other.left),
      top: Math.min(one.top, other.top),
      right: Math.max(one.right, other.right),
      bottom: Math.max(one.bottom, other.bottom),
    }));
  });
}
