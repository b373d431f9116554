import type { Context2D } from '../../../../graphics/scratch.js';
import { isShape } from '../../../../page/element-pose.js';
import { innerMatrix, outerMatrix } from '../../../../page/own-transform.js';
import { parentOf } from '../../../../page/parent-of.js';
import { centreOf, type Part } from './tree.js';

/** Less than this is rounding, as in the cosine of a quarter turn. */
const ROUNDING = 1e-4;

export const signOf = (value: number): number => (value < -ROUNDING ? -1 : 1);

/** How an element's own transforms place it, in three dimensions. A shape's are in its own matrix. */
export function placingOf(element: Element, style = getComputedStyle(element)): DOMMatrix {
  return isShape(element) ? new DOMMatrix() : outerMatrix(style).multiplySelf(innerMatrix(style));
}

/** Whether its children keep their own depth, and are not pressed into its plane. */
const keepsDepth = ({ transformStyle, overflow, opacity, filter }: CSSStyleDeclaration): boolean =>
  transformStyle === 'preserve-3d' && overflow === 'visible' && opacity === '1' && filter === 'none';

/** Which way an element faces after its own half turns and those of all around it, as the face of a card does. */
export class Facing {
  /** Each is −1 if it is mirrored that way, and otherwise 1. */
  readonly across: number;
  readonly down: number;
  /** Whether it shows a back that is hidden. */
  readonly isTurnedAway: boolean;
  /** Whether what is in it faces its own way. */
  readonly keepsDepth: boolean;
  /** In the space that it shares with its parent, if it does. */
  readonly #placing: DOMMatrix;

  /** `measured` is its placing while it is measured, if some of that has been taken off. */
  constructor(element: Element, around: Facing | undefined, measured?: DOMMatrix) {
    const style = getComputedStyle(element);
    const own = placingOf(element, style);
    const { a, d } = measured ?? own;
    this.across = (around?.across ?? 1) * signOf(a);
    this.down = (around?.down ?? 1) * signOf(d);
    this.#placing = around?.keepsDepth ? around.#placing.multiply(own) : own;
    this.isTurnedAway = style.backfaceVisibility === 'hidden' && signOf(this.#placing.m33) < 0;
    this.keepsDepth = keepsDepth(style);
  }

  /** That of an element's parent, if it has one. */
  static around(element: Element): Facing | undefined {
    const parent = parentOf(element);
    return parent && new Facing(parent, Facing.around(parent));
  }

  /** How much nearer to the eye a child lies than this does, in CSS pixels. */
  leadOf(child: Facing): number {
    const lead = this.keepsDepth ? child.#placing.m43 - this.#placing.m43 : 0;
    return Math.abs(lead) > ROUNDING ? lead : 0;
  }

  /** A client rectangle says where a mirrored part is, but not that it is mirrored. */
  readonly mirror = (part: Part): Part => {
    const { across, down } = this;
    if (across > 0 && down > 0) return part;
    const { x, y } = centreOf(part.box);
    return {
      box: part.box,
      paint(context: Context2D) {
        context.save();
        context.transform(across, 0, 0, down, x - across * x, y - down * y);
        part.paint(context);
        context.restore();
      },
    };
  };
}
