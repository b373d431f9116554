// The one way of moving an element, for `springy` and the page host. element-flash.ts has its colour.
import { BY_TRANSFORM, type Carriers, freeCarriers } from './free-properties.js';
import { HeldStyle } from './held-style.js';
import { displacesContent, watchContent } from './out-of-flow.js';
import { innerMatrix, outerMatrix } from './own-transform.js';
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
  carriers: Carriers;
  /** Its own `rotate` and `scale`. */
  outer: DOMMatrix;
  /** Its size on the screen, and how far what is in it sticks out. */
  width: number;
  height: number;
  overhang: number;
  /** From its `transform-origin` to its centre, in its own units. */
  centre: [number, number];
  /** From the screen to its parent's units. */
  toParent: DOMMatrix;
  /** From its parent's units to its own. */
  toOwn: DOMMatrix;
  /** Whether it has a `transform` attribute that this browser's CSS does not see, and so would drop. */
  hasUnseenTransform: boolean;
  guard: ScrollbarGuard;
  stopWatching(): void;
}

/** Whether it is drawn inside an `<svg>`, and so has no CSS box. */
export const isShape = (element: Element): element is SVGGraphicsElement =>
  !!(element as SVGElement).ownerSVGElement && 'getBBox' in element;

function meansOf(element: Element, style: CSSStyleDeclaration, { size }: Carriers): Means {
  if (isShape(element)) return 'transform';
  // An image is inline too, but has a client area.
  const isText = style.display === 'inline' && !element.clientWidth && !element.matches('svg, img');
  if (!isText)
    return displacesContent(element, { [size]: size === 'scale' ? '1' : 'scale(1)' }) ? 'none' : 'transform';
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

/** The turn and scale come after its own transform, which they leave as it is. The move comes before, so that it is not turned. */
function byTransform(
  element: Element,
  rest: Rest,
  { x, y, r, sx, sy }: Displacement,
): Record<string, string> {
  const [cx, cy] = rest.centre;
  const own = rest.hasUnseenTransform ? attributeTransform(element as SVGGraphicsElement) : '';
  const transform = `${own} translate(${cx}px, ${cy}px) rotate(${r}rad) scale(${sx}, ${sy}) translate(${-cx}px, ${-cy}px)`;
  if (!x && !y) return { transform };
  const isMovedInside = rest.carriers.move === 'transform';
  const move = (isMovedInside ? rest.toOwn : rest.toParent).transformPoint({ x, y, w: 0 });
  return isMovedInside
    ? { transform: `translate(${move.x || 0}px, ${move.y || 0}px) ${transform}` }
    : { transform, translate: `${move.x}px ${move.y}px` };
}

/** `scale` and `rotate` also act on a `translate(-50%, -50%)` in its transform, so what they do to its centre is taken back. */
function byScale(
  element: Element,
  { centre, outer }: Rest,
  { x, y, r, sx, sy }: Displacement,
): Record<string, string> {
  // Read afresh, since the page may be easing it.
  const middle = innerMatrix(getComputedStyle(element)).transformPoint({ x: centre[0], y: centre[1] });
  const turn = new DOMMatrix().rotateSelf((r * 180) / Math.PI);
  const [from, to] = [outer, turn.multiply(outer).scale(sx, sy)].map((each) => each.transformPoint(middle));
  const [across, down] = [x + from.x - to.x, y + from.y - to.y];
  return {
    scale: `${sx} ${sy}`,
    ...(r ? { rotate: `${r}rad` } : {}),
    ...(across || down ? { translate: `${across}px ${down}px` } : {}),
  };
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

  show(pose: Displacement): void {
    const { x, y, r, sx, sy } = pose;
    if (this.#isStale) this.end();
    this.#rest ??= this.#measure();
    const { means, width, height, overhang, carriers, guard } = this.#rest;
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
    this.#added.set((carriers.size === 'scale' ? byScale : byTransform)(this.#element, this.#rest, pose));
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
    const carriers = isShape(element) ? BY_TRANSFORM : freeCarriers(style);
    const outer = outerMatrix(style);
    return {
      means: meansOf(element, style, carriers),
      carriers,
      outer,
      width,
      height,
      overhang: hasOverhang ? Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) : 0,
      centre: centreOf(element, style),
      toParent: DOMMatrix.fromMatrix(toScreen || undefined).inverse(),
      toOwn: outer.multiply(innerMatrix(style)).inverse(),
      hasUnseenTransform: isShape(element) && style.transform === 'none',
      guard: new ScrollbarGuard(element),
      stopWatching: watchContent(element, () => {
        this.#isStale = true;
      }),
    };
  }
}
