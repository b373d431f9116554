import { meet, unionOf } from '../math/bounds.js';
import type { Box } from '../math/box.js';

/**
 * Things with bounds, to be searched by place. A search ends where nothing added earlier can reach, so for the rows of
 * a list or a grid it looks at a few neighbours, however many there are.
 */
export class Pile<T extends { bounds: Box }> {
  readonly #items: T[] = [];
  /** For each item, the box around it and all before it. */
  readonly #reaches: Box[] = [];

  add(item: T): void {
    const { bounds } = item;
    // Bounds with a NaN meet nothing, and would spoil the reach of the rest.
    if (!meet(bounds, bounds)) return;
    this.#items.push(item);
    this.#reaches.push(unionOf([this.#reaches.at(-1) ?? bounds, bounds]));
  }

  /** Those whose bounds `meet` a box, in the order that they were added. */
  meeting(box: Box, margin = 0): T[] {
    let first = this.#items.length;
    while (first && meet(this.#reaches[first - 1], box, margin)) first--;
    return this.#items.slice(first).filter(({ bounds }) => meet(bounds, box, margin));
  }
}
