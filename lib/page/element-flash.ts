import { isShape } from './element-pose.js';
import { facesOf } from './faces.js';
import { HeldStyle } from './held-style.js';
import { displacesContent, watchContent } from './out-of-flow.js';

const SVG = 'http://www.w3.org/2000/svg';
const WHITE = 0xffffff;
const CLEAR = 'rgba(0, 0, 0, 0)';
/** A filter cuts off what lies outside it. This much around the element is kept, for its shadow and focus ring. */
const MARGIN = 64;
/** A wash goes under the element's text, so at its strongest it still lets that be read. */
const STRONGEST_WASH = 0.5;

/** A wash is for what a filter would displace something in, or would flatten. It is not laid on a card that is only its faces. */
type Means = 'filter' | 'wash' | 'none';

interface Rest {
  means: Means;
  /** Its own filter, which goes first, and whether the page is animating it in any way. */
  ownFilter: string;
  isAnimated: boolean;
  /** The flashes of its children, where it must not be flattened. */
  faces: ElementFlash[];
  stopWatching(): void;
}

/** An SVG filter in the page, which is the only way to mix in a colour other than white. */
interface Tint {
  svg: SVGElement;
  matrix: SVGElement;
  id: string;
}

let tints = 0;

const filterOf = (element: Element): string => getComputedStyle(element).filter.replace(/^none$/, '');

function meansOf(element: Element, hasFaces: boolean): Means {
  if (hasFaces) return getComputedStyle(element).backgroundColor === CLEAR ? 'none' : 'wash';
  return displacesContent(element, { filter: 'brightness(1)' }) ? 'wash' : 'filter';
}

function createTint(element: Element): Tint {
  const page = element.ownerDocument;
  const create = (name: string, attributes: Record<string, string | number>): SVGElement => {
    const created = page.createElementNS(SVG, name);
    for (const [key, value] of Object.entries(attributes)) created.setAttribute(key, String(value));
    return created;
  };
  const { width, height } = element.getBoundingClientRect();
  const [marginX, marginY] = [MARGIN / (width || 1), MARGIN / (height || 1)];
  let region: Record<string, string | number> = {
    x: -marginX,
    y: -marginY,
    width: 1 + 2 * marginX,
    height: 1 + 2 * marginY,
  };
  if (isShape(element)) {
    // A level line has a box of no height, so a share of that will not do.
    const box = element.getBBox();
    region = {
      filterUnits: 'userSpaceOnUse',
      x: box.x - MARGIN,
      y: box.y - MARGIN,
      width: box.width + 2 * MARGIN,
      height: box.height + 2 * MARGIN,
    };
  }
  const id = `boing-flash-${tints++}`;
  const svg = create('svg', { 'aria-hidden': 'true' });
  svg.style.cssText = 'position: fixed; top: 0; left: 0; width: 0; height: 0; pointer-events: none';
  const filter = svg.appendChild(create('filter', { id, 'color-interpolation-filters': 'sRGB', ...region }));
  const matrix = filter.appendChild(create('feColorMatrix', {}));
  // An id is seen only within its own tree. Outside the body, it upsets no `:last-child` there.
  const root = element.getRootNode();
  (root === page || !element.isConnected ? page.documentElement : root).appendChild(svg);
  return { svg, matrix, id };
}

/** Mixes a colour into all that an element draws. It writes no attribute, and changes no layout. */
export class ElementFlash {
  readonly #element: Element;
  readonly #filter: HeldStyle;
  readonly #wash: HeldStyle;
  #rest: Rest | undefined;
  #tint: Tint | undefined;
  #isStale = false;

  constructor(element: Element) {
    this.#element = element;
    this.#filter = new HeldStyle(element);
    this.#wash = new HeldStyle(element, 'add');
  }

  /** `color` is 0xRRGGBB, and `amount` is 0..1. At 0 it ends. */
  show(color: number, amount: number): void {
    if (this.#isStale || amount <= 0) this.end();
    if (amount <= 0) return;
    this.#rest ??= this.#measure();
    const { means, isAnimated, faces } = this.#rest;
    for (const face of faces) face.show(color, amount);
    if (means === 'none') return;
    if (isAnimated) this.#filter.clear();
    const ownFilter = isAnimated ? filterOf(this.#element) : this.#rest.ownFilter;
    const rgb = [color >> 16, (color >> 8) & 255, color & 255];
    const share = Math.min(1, amount);
    if (means === 'wash') {
      this.#wash.set({ boxShadow: `inset 0 0 0 100vmax rgb(${rgb.join(' ')} / ${share * STRONGEST_WASH})` });
    } else if (color === WHITE && !isShape(this.#element)) {
      this.#filter.set({
        filter: `${ownFilter} contrast(${(1 - share) / (1 + share)}) brightness(${1 + share})`,
      });
    } else {
      this.#tint ??= createTint(this.#element);
      const kept = 1 - share;
      const [r, g, b] = rgb.map((channel) => (channel / 255) * share);
      const rows = [`${kept} 0 0 0 ${r}`, `0 ${kept} 0 0 ${g}`, `0 0 ${kept} 0 ${b}`, '0 0 0 1 0'];
      this.#tint.matrix.setAttribute('values', rows.join(' '));
      this.#filter.set({ filter: `${ownFilter} url(#${this.#tint.id})` });
    }
  }

  /** Leaves nothing behind. It may be shown again. */
  end(): void {
    this.#filter.clear();
    this.#wash.clear();
    this.#tint?.svg.remove();
    for (const face of this.#rest?.faces ?? []) face.end();
    this.#rest?.stopWatching();
    this.#tint = undefined;
    this.#rest = undefined;
    this.#isStale = false;
  }

  #measure(): Rest {
    const element = this.#element;
    const faces = facesOf(element);
    return {
      ownFilter: filterOf(element),
      isAnimated: element.getAnimations().length > 0,
      means: meansOf(element, !!faces),
      faces: faces?.map((face) => new ElementFlash(face)) ?? [],
      stopWatching: watchContent(element, () => {
        this.#isStale = true;
      }),
    };
  }
}
