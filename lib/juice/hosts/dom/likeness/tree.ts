// The page as it is drawn, through open shadow roots and slots.
import type { Context2D } from '../../../../graphics/scratch.js';
import type { Box } from '../../../../math/box.js';
import type { Point } from '../../../../math/transform.js';

/** Something that an element draws, in the viewport's CSS pixels. It has been measured, and is yet to be painted. */
export interface Part {
  box: Box;
  paint(context: Context2D): void;
}

export function childrenOf(element: Element): Iterable<Node> {
  const slotted = (element as HTMLSlotElement).assignedNodes?.();
  if (slotted?.length) return slotted;
  if (element.matches('details:not([open])')) return element.querySelectorAll(':scope > summary');
  return (element.shadowRoot ?? element).childNodes;
}

export const centreOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});
