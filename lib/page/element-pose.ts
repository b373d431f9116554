// The one way of moving an element, for `springy` and the page host. element-flash.ts has its colour.
import { HeldStyle } from './held-style.js';
import { displacesContent, watchContent } from './out-of-flow.js';
import { ScrollbarGuard } from './scrollbar-guard.js';

/** A move in CSS pixels, and a turn and a scale about the element's centre. */
interface Displacement {
  readonly x: number;
  readonly y: number;
  readonly r: number;
  readonly sx: number;
  readonly sy: number;
}

/** A line of text takes no transform, but can be offset. What neither would leave in order is not moved. */
type Means = 'transform' | 'offset' | 'none';

/** What is measured of an element at rest. */
interface Rest {
  means: Means;
  /** Its size on the screen, and how far what is in it sticks out. */
  width: number;
  height: number;
  overhang: number;
  /** From its `transform-origin` to its centre, in its own units. */
  centre: [number, number];
  /** From the screen to its parent's units. */
  toParent: DOMMatrix;
  /** Whether it has a `transform` attribute that this browser's CSS does not see, and so would drop. */
  hasUnseenTransform: boolean;
  guard: ScrollbarGuard;
  stopWatching(): void;
}

/** Whether it is drawn inside an `<svg>`, and so has no CSS box. */
export const isShape = (element: Element): element is SVGGraphicsElement =>
  !!(element as SVGElement).ownerSVGElement && 'getBBox' in element;

function meansOf(element: Element, style: CSSStyleDeclaration): Means {
  if (isShape(element)) return 'transform';
  // An image is inline too, but has a client area.
  const isText = style.display === 'inline' && !element.clientWidth && !element.matches('svg, img');
  if (!isText) return displacesContent(element, { transform: 'scale(1)' }) ? 'none' : 'transform';
  if (style.position === 'relative') return 'offset';
  return style.position === 'static' && !displacesContent(element, { position: 'relative' })
    ? 'offset'
    : 'none';
}

function centreOf(element: Element, style: CSSStyleDeclaration): [number, number] {
  const [originX = 0, originY = 0] = style.transformOrigin.split(' ').map((n) => Number.parseFloat(n) || 0);
  if (isShape(element)) {
    const { x, y, width, height } = element.getBBox();
    const [left, top] = style.transformBox === 'view-box' ? [x, y] : [0, 0];
    return [left + width / 2 - originX, top + height / 2 - originY];
  }
  const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } = element as HTMLElement;
  // These sizes are rounded, so an origin within half a pixel is the centre.
  const beyondRounding = (offset: number): number => (Math.abs(offset) > 0.5 ? offset : 0);
  return [beyondRounding(offsetWidth / 2 - originX), beyondRounding(offsetHeight / 2 - originY)];
}

/** A shape's `transform` attribute as CSS. `consolidate` would rewrite the attribute. */
function attributeTransform({ transform }: SVGGraphicsElement): string {
  return Array.from(transform.baseVal, ({ matrix }) => DOMMatrix.fromMatrix(matrix)).join(' ');
}

/**
 * Shows a pose on top of an element's own transform. It writes no attribute, changes no layout and brings no scrollbar.
 * Inline text is only moved, and an element is left still if a transform would displace something in it.
 */
export class ElementPose {
  readonly #element: Element;
  readonly #added: HeldStyle;
  /** Only from the first `show` until `end`. */
  #rest: Rest | undefined;
  #isStale = false;

  constructor(element: Element) {
    this.#element = element;
    this.#added = new HeldStyle(element, 'add');
  }

  /** Whether the pose that is shown turns and scales it, as well as moving it. */
  get isTransformed(): boolean {
    return this.#rest?.means === 'transform';
  }

  show({ x, y, r, sx, sy }: Displacement): void {
    if (this.#isStale) this.end();
    this.#rest ??= this.#measure();
    const { means, width, height, overhang, centre, toParent, hasUnseenTransform, guard } = this.#rest;
    if (means === 'none') return;
    if (means === 'offset') {
      guard.allow(Math.abs(x), Math.abs(y));
      if (x || y) this.#added.set({ position: 'relative', left: `${x}px`, top: `${y}px` });
      else this.lift();
      return;
    }
    const [halfW, halfH] = [width / 2 + overhang, height / 2 + overhang];
    const [cos, sin] = [Math.abs(Math.cos(r)), Math.abs(Math.sin(r))];
    const [w, h] = [Math.abs(halfW * sx), Math.abs(halfH * sy)];
    const reach = (move: number, posed: number, half: number): number =>
      move || posed > half ? Math.abs(move) + posed - half + overhang : 0;
    guard.allow(reach(x, w * cos + h * sin, halfW), reach(y, w * sin + h * cos, halfH));

    // The turn and scale come after its own transform: the `scale` property would also scale a `translate(-50%, -50%)`.
    // The move comes before it, so that it is not turned.
    const [cx, cy] = centre;
    const own = hasUnseenTransform ? attributeTransform(this.#element as SVGGraphicsElement) : '';
    const transform = `${own} translate(${cx}px, ${cy}px) rotate(${r}rad) scale(${sx}, ${sy}) translate(${-cx}px, ${-cy}px)`;
    const move = toParent.transformPoint({ x, y, w: 0 });
    this.#added.set(x || y ? { transform, translate: `${move.x}px ${move.y}px` } : { transform });
  }

  /** Takes the pose off until the next `show`, so that the element can be measured. */
  lift(): void {
    this.#added.clear();
  }

  /** Leaves nothing behind. It may be shown again. */
  end(): void {
    this.lift();
    this.#rest?.guard.allow(0, 0);
    this.#rest?.stopWatching();
    this.#rest = undefined;
    this.#isStale = false;
  }

  #measure(): Rest {
    const element = this.#element;
    const style = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    const hasOverhang = style.overflow === 'visible' && clientWidth > 0 && !isShape(element);
    const toScreen = isShape(element) && (element.parentNode as SVGGraphicsElement).getScreenCTM?.();
    return {
      means: meansOf(element, style),
      width,
      height,
      overhang: hasOverhang ? Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) : 0,
      centre: centreOf(element, style),
      toParent: DOMMatrix.fromMatrix(toScreen || undefined).inverse(),
      hasUnseenTransform: isShape(element) && style.transform === 'none',
      guard: new ScrollbarGuard(element),
      stopWatching: watchContent(element, () => {
        this.#isStale = true;
      }),
    };
  }
}
