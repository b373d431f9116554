import { Affine } from '../../../math/affine.js';
import type { Container, RenderGroup } from './engine.js';
import { affineOf, invalidate } from './tree.js';

/** Works out a render group's place again, and those of the groups within it, just as PixiJS does. */
function settleGroup({ root, renderGroupParent, renderGroupChildren, worldTransform }: RenderGroup): void {
  if (renderGroupParent)
    worldTransform.appendFrom(root.relativeGroupTransform, renderGroupParent.worldTransform);
  else worldTransform.copyFrom(root.localTransform);
  for (const child of renderGroupChildren) settleGroup(child);
}

/** The same for any node. Hit tests go by these transforms, which PixiJS would not mend until its next render. */
function settle(node: Container): void {
  const { parent, relativeGroupTransform, localTransform } = node;
  if (parent && !parent.renderGroup)
    relativeGroupTransform.appendFrom(localTransform, parent.relativeGroupTransform);
  else if (parent) relativeGroupTransform.copyFrom(localTransform);
  if (node.renderGroup) settleGroup(node.renderGroup);
  else for (const child of node.children) settle(child);
}

/** Moves display objects for one render. It writes their matrices, and never their position, scale or rotation. */
export class Displacements {
  readonly #nodes: Container[] = [];
  readonly #moves: Affine[] = [];
  readonly #local = new Affine();

  /** Notes a move in a node's parent's units. Nothing moves until `apply`, so others can still be read at rest. */
  add(node: Container, move: Affine): void {
    if (move.isIdentity || !move.isInvertible) return;
    this.#moves[this.#nodes.length] ??= new Affine();
    this.#moves[this.#nodes.length].copy(move);
    this.#nodes.push(node);
  }

  apply(): void {
    this.#refresh();
    for (const [i, { localTransform }] of this.#nodes.entries()) {
      const { a, b, c, d, e, f } = this.#moves[i].multiply(affineOf(localTransform, this.#local));
      localTransform.copyFrom({ a, b, c, d, tx: e, ty: f });
    }
  }

  undo(): void {
    this.#refresh();
    for (const node of this.#nodes.splice(0)) if (!node.destroyed) settle(node);
  }

  /** Gives each its true matrix, and has PixiJS take that up in its next render. */
  #refresh(): void {
    for (const node of this.#nodes) {
      if (node.destroyed) continue;
      node._onUpdate();
      node.updateLocalTransform();
      invalidate(node, false);
    }
  }
}
