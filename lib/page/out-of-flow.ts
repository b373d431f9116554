// A transform, a filter or a `position` makes an element the frame of what is absolute or fixed inside it.
import { HeldStyle } from './held-style.js';

/** Looking through more elements than this would drop a frame. */
const MOST_ELEMENTS = 3000;
/** A smaller move than this, in CSS pixels, is rounding. */
const SLACK = 0.5;

type Measure = () => number[];

const isOutOfFlow = ({ position }: CSSStyleDeclaration): boolean =>
  position === 'absolute' || position === 'fixed';

/** What is drawn inside an element, through open shadow roots and slots. */
export function childrenOf(element: Element): Iterable<Element> {
  const slotted = (element as HTMLSlotElement).assignedElements?.();
  return slotted?.length ? slotted : (element.shadowRoot ?? element).children;
}

function boxOf(element: Element): number[] {
  const { x, y, width, height } = element.getBoundingClientRect();
  // Words for a screen reader are kept in one pixel, and it does not matter where.
  return width <= 1 && height <= 1 ? [0, 0, 0, 0] : [x, y, width, height];
}

/** A way to measure each part that is out of the flow. None if there are too many elements to tell. */
function partsOf(root: Element): Measure[] | undefined {
  const parts: Measure[] = [];
  const elements = [root];
  for (const element of elements) {
    const style = getComputedStyle(element);
    if (style.display === 'none') continue;
    if (element !== root && isOutOfFlow(style)) parts.push(() => boxOf(element));
    if (element instanceof SVGElement) continue;
    for (const name of ['::before', '::after']) {
      const pseudo = getComputedStyle(element, name);
      if (pseudo.content === 'none' || !isOutOfFlow(pseudo)) continue;
      parts.push(() => [pseudo.left, pseudo.top, pseudo.width, pseudo.height].map(Number.parseFloat));
    }
    for (const child of childrenOf(element)) if (elements.push(child) > MOST_ELEMENTS) return undefined;
  }
  return parts;
}

/** Whether `style`, which itself moves nothing, would displace something inside, such as a stretched link. It is tried. */
export function displacesContent(element: Element, style: Record<string, string>): boolean {
  const parts = partsOf(element);
  if (!parts?.length) return !parts;
  const measure = (): number[] => parts.flatMap((part) => part());
  const before = measure();
  const trial = new HeldStyle(element, 'add');
  trial.set(style);
  const after = measure();
  trial.clear();
  return before.some((value, i) => Math.abs(value - after[i]) > SLACK);
}

/** Calls back when what is in an element changes, as when a menu opens in it, until the result is called. */
export function watchContent(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(element, { subtree: true, childList: true, attributes: true });
  return () => observer.disconnect();
}
