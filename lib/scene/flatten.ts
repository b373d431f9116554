import { Affine, IDENTITY, Pose, place } from '../math/affine.js';
import { reject, show } from '../math/check.js';
import type { SceneNode } from './scene-node.js';

const MAX_DEPTH = 1024;
const NOTHING: SceneNode = {};

/** A node with what it gets from its ancestors. */
export interface Placed {
  node: SceneNode;
  /** From the node's coordinates to those that the root is placed in. */
  matrix: Affine;
  order: number;
  /** Whether it or an ancestor is hidden. */
  hidden: boolean;
  /** The place in the list just after its last descendant. */
  end: number;
}

/** A tree as a list, parents before their children. Lists are reused, so a steady frame allocates nothing. */
export class FlatTree {
  readonly all: Placed[] = [];
  count = 0;
  readonly #ancestors: SceneNode[] = [];
  readonly #pose = new Pose();

  /** Throws on a cycle or on something that is not a node. */
  fill(what: string, root: SceneNode): void {
    this.#ancestors.length = 0;
    this.#visit(what, root, undefined);
  }

  /** Lets go of the nodes. */
  empty(): void {
    while (this.count) this.all[--this.count].node = NOTHING;
  }

  #visit(what: string, node: SceneNode, parent: Placed | undefined): void {
    if (typeof node !== 'object' || !node)
      reject(`${what}: ${parent ? 'a child' : 'root'}`, node, 'a node object');
    const { children, sprite, draw } = node;
    if (draw && typeof draw !== 'function') reject(`${what}: draw`, draw, 'a function');
    const order = node.order ?? sprite?.order ?? parent?.order ?? 0;
    if (typeof order !== 'number' || Number.isNaN(order))
      reject(`${what}: order`, order, 'a number', 'number');
    this.all[this.count] ??= { node, matrix: new Affine(), order: 0, hidden: false, end: 0 };
    const placed = this.all[this.count++];
    placed.node = node;
    placed.order = order;
    placed.hidden = !!(node.hidden || parent?.hidden);
    this.#pose.set(node.x ?? 0, node.y ?? 0, node.r ?? 0, node.sx ?? 1, node.sy ?? 1, 0, 0);
    place(placed.matrix, parent?.matrix ?? IDENTITY, this.#pose);
    if (children) {
      this.#descend(what, node);
      for (let i = 0; i < children.length; i++) this.#visit(what, children[i], placed);
      this.#ancestors.pop();
    }
    placed.end = this.count;
  }

  #descend(what: string, node: SceneNode): void {
    const ancestors = this.#ancestors;
    if (!Array.isArray(node.children)) reject(`${what}: children`, node.children, 'an array of nodes');
    if (ancestors.includes(node)) {
      const name = node.name === undefined ? 'a node' : `node ${show(node.name)}`;
      throw new RangeError(
        `${what}: the tree has a cycle, as ${name} is its own descendant; remove it from those children`,
      );
    }
    if (ancestors.push(node) > MAX_DEPTH)
      throw new RangeError(`${what}: the tree is over ${MAX_DEPTH} deep; flatten it`);
  }
}

// More than one is in use when a node's `draw` draws another tree.
const spare: FlatTree[] = [];

/** Calls `use` with a tree as a list, which lasts only for the call. */
export function withFlatTree<T>(what: string, root: SceneNode, use: (tree: FlatTree) => T): T {
  const tree = spare.pop() ?? new FlatTree();
  try {
    tree.fill(what, root);
    return use(tree);
  } finally {
    tree.empty();
    spare.push(tree);
  }
}
