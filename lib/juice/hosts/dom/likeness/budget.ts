import { realNow } from '../../../../time/real-now.js';

/** A likeness has at most this many elements, runs of text and words. */
const MOST_NODES = 600;
/** All the likenesses of one task have this many milliseconds between them. */
const MOST_TIME = 50;
/** One of no more nodes than this is made whatever the time, so that the tiles of a board all look alike. */
const FEW = 24;

/** What may be spent on likenesses. */
export class Budget {
  readonly #deadline = realNow() + MOST_TIME;

  /** Whether one that has come to this many nodes may go on. */
  allows(nodes: number): boolean {
    return nodes <= FEW || (nodes <= MOST_NODES && realNow() < this.#deadline);
  }
}
