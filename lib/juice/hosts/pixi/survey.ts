import { Affine } from '../../../math/affine.js';
import { meet } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import type { Container } from './engine.js';
import { boxOfBounds, enter, isShown, ownBounds, rootOf, toWorld } from './tree.js';

/** A display object that shows. One that draws something itself has the box of that, in the world. */
interface Surveyed {
  node: Container;
  alpha: number;
  box: Box | undefined;
}

/** To visit the whole scene costs more than the rest of a play, and grounds seldom move, so a visit serves this many seconds. */
const FRESH_FOR = 0.25;

/** Where everything on the stage is, from the back, for telling what lies behind a thing. */
export class Survey {
  readonly #world: Container;
  readonly #now: () => number;
  #all: Surveyed[] = [];
  #takenAt = -Infinity;

  constructor(world: Container, now: () => number) {
    this.#world = world;
    this.#now = now;
  }

  /** What is drawn in a box before a thing is. A thing that is newer than the survey is taken to be in front. */
  behind(thing: Container | undefined, box: Box): Surveyed[] {
    if (this.#now() - this.#takenAt > FRESH_FOR) this.#take();
    const found: Surveyed[] = [];
    for (const each of this.#all) {
      if (each.node === thing) break;
      if (each.box && meet(box, each.box) && each.node.parent && isShown(each.node)) found.push(each);
    }
    return found;
  }

  forget(): void {
    this.#all = [];
    this.#takenAt = -Infinity;
  }

  #take(): void {
    /** One for each depth. */
    const transforms = [toWorld(null, this.#world, new Affine())];
    const visit = (node: Container, depth: number, outerAlpha: number): void => {
      if (!isShown(node)) return;
      transforms[depth + 1] ??= new Affine();
      const transform = enter(transforms[depth + 1].copy(transforms[depth]), node);
      const alpha = Math.min(outerAlpha * node.alpha, 1);
      this.#all.push({
        node,
        alpha,
        box: node.renderPipeId ? boxOfBounds(ownBounds(node), transform) : undefined,
      });
      for (const child of node.children) visit(child, depth + 1, alpha);
    };
    this.#all = [];
    this.#takenAt = this.#now();
    visit(rootOf(this.#world), 0, 1);
  }
}
