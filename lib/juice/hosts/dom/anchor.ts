import type { Box } from '../../../math/box.js';
import type { Point } from '../../../math/transform.js';
import { parentOf } from '../../../page/parent-of.js';

/** Further than any viewport reaches. */
const FAR = 1e6;
/** An element that passes an edge by less than this many CSS pixels is not cut by it. */
const SLACK = 1;

/** Whether an element is the frame even of what is `fixed` inside it. */
const holdsFixed = ({ transform, translate, scale, rotate, filter, contain }: CSSStyleDeclaration): boolean =>
  [transform, translate, scale, rotate, filter].some((value) => value !== 'none') ||
  /paint|layout|strict|content/.test(contain);

/** Gives a point that moves as one thing scrolls. Once `element` has gone, that is where it last was. */
function tracking(element: Element, read: () => Point): () => Point {
  let last = read();
  return () => {
    if (element.getClientRects().length) last = read();
    return last;
  };
}

/** An element's place in the page, which scrolls with it, and goes on doing so when it has been removed. */
export class Anchor {
  readonly #box: Box;
  readonly #movers: (() => Point)[] = [];
  /** The boxes around it that cut off what leaves them. */
  readonly #frames: Element[] = [];
  readonly #start: Point;

  /** `box` is where it is in the viewport. */
  constructor(element: Element, box: Box) {
    this.#box = box;
    this.#climb(element);
    this.#start = this.#now();
  }

  /** How far scrolling has moved it, in CSS pixels. */
  get drift(): Point {
    const { x, y } = this.#now();
    return { x: x - this.#start.x, y: y - this.#start.y };
  }

  /** The part of the viewport that its effects may show in. They leave a box around it freely, but for where that cuts it. */
  clipAt({ x, y }: Point): Box | undefined {
    const box = this.#box;
    const clip = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
    for (const frame of this.#frames) {
      const { left, top, right, bottom, width } = frame.getBoundingClientRect();
      if (!width) continue;
      if (box.right + x < left || box.left + x > right || box.bottom + y < top || box.top + y > bottom)
        return undefined;
      if (box.left + x < left - SLACK) clip.left = Math.max(clip.left, left);
      if (box.top + y < top - SLACK) clip.top = Math.max(clip.top, top);
      if (box.right + x > right + SLACK) clip.right = Math.min(clip.right, right);
      if (box.bottom + y > bottom + SLACK) clip.bottom = Math.min(clip.bottom, bottom);
    }
    return clip;
  }

  #now(): Point {
    return this.#movers
      .map((read) => read())
      .reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
  }

  /** Goes up through the boxes that contain it, which for one that is out of the flow are not all its ancestors. */
  #climb(element: Element): void {
    const { documentElement, body, defaultView } = element.ownerDocument;
    // The window takes its `overflow` from the root, or if that has none, from the body.
    const isWindows = (each: Element): boolean =>
      each === documentElement || (each === body && getComputedStyle(documentElement).overflow === 'visible');
    let position = 'static';
    let isStuck = false;
    for (let each: Element | undefined = element; each; each = parentOf(each)) {
      const [box, style] = [each, getComputedStyle(each)];
      const isPassed = position === 'fixed' || (position === 'absolute' && style.position === 'static');
      if (isPassed && !holdsFixed(style)) continue;
      if (box !== element && style.overflow !== 'visible' && style.display !== 'inline' && !isWindows(box)) {
        this.#frames.push(box);
        if (!isStuck) this.#movers.push(tracking(box, () => ({ x: -box.scrollLeft, y: -box.scrollTop })));
      }
      ({ position } = style);
      // Only its own box says how far a sticky element has gone.
      if (position === 'sticky' && !isStuck)
        this.#movers.push(tracking(box, () => box.getBoundingClientRect()));
      isStuck ||= position === 'sticky';
      if (box.matches(':modal') || (box.hasAttribute('popover') && position !== 'static')) break;
    }
    if (position !== 'fixed' && !isStuck && defaultView)
      this.#movers.push(() => ({ x: -defaultView.scrollX, y: -defaultView.scrollY }));
  }
}
