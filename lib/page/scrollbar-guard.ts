import { HeldStyle } from './held-style.js';
import { parentOf } from './parent-of.js';

/** One direction of a box that would get a scrollbar if something passed its edge. */
interface Axis {
  /** The element whose `overflow` counts, and the one that is measured. They differ for the window. */
  holder: Element;
  box: Element;
  isAcross: boolean;
  /** The CSS pixels between the element at rest and the nearer edge. */
  room: number;
  hold?: HeldStyle;
}

/** All that are held, by any guard. What overflows one of these is a pose, and not the page's own content. */
const heldAxes = /* @__PURE__ */ new Set<Axis>();

const isHeld = (holder: Element, isAcross: boolean): boolean =>
  [...heldAxes].some((axis) => axis.holder === holder && axis.isAcross === isAcross);

const overflows = ({ box, isAcross }: Axis): boolean =>
  isAcross ? box.scrollWidth > box.clientWidth : box.scrollHeight > box.clientHeight;

function axesAround(element: Element): Axis[] {
  const { documentElement: root, body, scrollingElement } = element.ownerDocument;
  // The window takes its `overflow` from the root, or if that has none, from the body.
  const isPlain = (each: Element): boolean => getComputedStyle(each).overflow === 'visible';
  const windowHolder = body && isPlain(root) && !isPlain(body) ? body : root;
  const rest = element.getBoundingClientRect();
  const axes: Axis[] = [];
  for (let holder: Element | undefined = element; holder; holder = parentOf(holder)) {
    const isWindow = holder === windowHolder;
    if (holder === element && !isWindow) continue;
    const style = getComputedStyle(holder);
    for (const isAcross of [true, false]) {
      const overflow = isAcross ? style.overflowX : style.overflowY;
      if (overflow !== 'auto' && !(isWindow && overflow === 'visible') && !isHeld(holder, isAcross)) continue;
      const box = isWindow ? (scrollingElement ?? root) : holder;
      const { left, top, right, bottom } = isWindow
        ? new DOMRect(0, 0, box.clientWidth, box.clientHeight)
        : box.getBoundingClientRect();
      // Less its borders, and the scrollbar of its other direction.
      const frame = isAcross ? right - left - box.clientWidth : bottom - top - box.clientHeight;
      const gap = isAcross
        ? Math.min(rest.left - left, right - rest.right)
        : Math.min(rest.top - top, bottom - rest.bottom);
      axes.push({ holder, box, isAcross, room: gap - Math.abs(frame) });
    }
    if (isWindow) break;
  }
  return axes;
}

/**
 * Keeps a moving element from bringing a scrollbar to the window, or to a box around it. Each is held only while the
 * element is past its edge, and never once its own content needs it to scroll.
 */
export class ScrollbarGuard {
  readonly #axes: Axis[];

  /** The element must be at rest. */
  constructor(element: Element) {
    this.#axes = axesAround(element);
  }

  /** Hears that the element is about to reach this many CSS pixels past its resting box. */
  allow(across: number, down: number): void {
    for (const axis of this.#axes) {
      const reach = axis.isAcross ? across : down;
      if (reach <= Math.max(0, axis.room)) {
        axis.hold?.clear();
        heldAxes.delete(axis);
      } else if (!heldAxes.has(axis) && (isHeld(axis.holder, axis.isAcross) || !overflows(axis))) {
        axis.hold ??= new HeldStyle(axis.holder);
        axis.hold.set({ [axis.isAcross ? 'overflowX' : 'overflowY']: 'hidden' });
        heldAxes.add(axis);
      }
    }
  }
}
