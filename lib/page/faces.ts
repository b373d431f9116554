// A filter presses an element flat, and a card that has flipped would then show the wrong face.
import { childrenOf } from './out-of-flow.js';
import { innerMatrix, outerMatrix } from './own-transform.js';

const keepsDepth = (element: Element): boolean => getComputedStyle(element).transformStyle === 'preserve-3d';

const usesDepth = (style: CSSStyleDeclaration): boolean =>
  style.backfaceVisibility === 'hidden' || !innerMatrix(style).is2D || !outerMatrix(style).is2D;

function hasDepth(element: Element): boolean {
  if (!keepsDepth(element)) return false;
  const pseudos = ['::before', '::after'].map((name) => getComputedStyle(element, name));
  return (
    pseudos.some((style) => style.content !== 'none' && usesDepth(style)) ||
    [...childrenOf(element)].some((child) => usesDepth(getComputedStyle(child)) || hasDepth(child))
  );
}

/**
 * The children of an element that would look different if it were flat, and none for any other. A card's wrapper counts as
 * the card, since WebKit does not tint what has depth by a filter around it.
 */
export function facesOf(element: Element): Element[] | undefined {
  const children = [...childrenOf(element)];
  return hasDepth(element) || (children.length === 1 && hasDepth(children[0])) ? children : undefined;
}
