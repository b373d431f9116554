import { pictureRect } from '../graphics/picture-rect.js';

const isCanvas = (element: Element): element is HTMLCanvasElement => 'getContext' in element;

/**
 * Shakes elements of a page by animations, which leave their `style` alone, and with no change of layout.
 * A canvas stays where it is while its picture moves inside it. Any other element moves whole.
 */
export class PageShake {
  readonly #elements: Element[];
  #animations: Animation[] = [];
  #x = 0;
  #y = 0;

  constructor(elements: Element[]) {
    this.#elements = elements;
  }

  /** Whether a node is one of the elements, or is inside one. */
  moves(node: Node): boolean {
    return this.#elements.some((element) => element.contains(node));
  }

  /** Moves them by (x, y) CSS pixels from their own places. */
  moveTo(x: number, y: number): void {
    for (const animation of this.#animations) animation.cancel();
    this.#animations = [];
    this.#x = x;
    this.#y = y;
    if (!x && !y) return;
    if (!this.#elements.every(isCanvas)) this.#holdScrollbars(this.#elements[0].ownerDocument);
    for (const element of this.#elements) {
      if (isCanvas(element)) {
        const [across, down] = getComputedStyle(element).objectPosition.match(/calc\([^)]*\)|\S+/g) ?? [];
        if (down) this.#hold(element, 'objectPosition', `calc(${across} + ${x}px) calc(${down} + ${y}px)`);
      } else this.#hold(element, 'translate', `${x}px ${y}px`, 'add');
    }
  }

  /**
   * A moved picture leaves strips of the page bare along two of its edges. This covers them with what lay there,
   * on a canvas that is over the page. It is taken from `copy`, if the canvas's own pixels cannot be had.
   */
  coverStrips(cover: HTMLCanvasElement, copy?: HTMLCanvasElement): void {
    const context = cover.getContext('2d') as CanvasRenderingContext2D;
    const { left, top, width, height } = cover.getBoundingClientRect();
    const [x, y] = [this.#x, this.#y];
    if (!x && !y) return;
    context.save();
    context.setTransform(cover.width / width, 0, 0, cover.height / height, 0, 0);
    context.globalCompositeOperation = 'destination-over';
    // From the top of the stack down, as each goes under what is there.
    for (const canvas of this.#elements.filter(isCanvas).reverse()) {
      const moved = pictureRect(canvas);
      if (!canvas.width || !canvas.height || !moved.width) continue;
      const scale = canvas.getBoundingClientRect().width / canvas.offsetWidth;
      const [movedX, movedY] = [moved.left - left, moved.top - top];
      const home = [movedX - x * scale, movedY - y * scale, moved.width, moved.height] as const;
      const strips = new Path2D();
      strips.rect(...home);
      // A pixel smaller, so that the two overlap and no hairline shows between them.
      strips.rect(movedX + 1, movedY + 1, moved.width - 2, moved.height - 2);
      context.save();
      context.clip(strips, 'evenodd');
      context.imageSmoothingEnabled = getComputedStyle(canvas).imageRendering === 'auto';
      context.drawImage(copy ?? canvas, ...home);
      context.restore();
    }
    context.restore();
  }

  /** An element that moves past the window's edge would bring in a scrollbar, so one that is not there is kept away. */
  #holdScrollbars({ documentElement: root, body, defaultView: view }: Document): void {
    // The window takes its `overflow` from the root, or if that has none, from the body.
    const holder = getComputedStyle(root).overflow === 'visible' ? body : root;
    const { scrollWidth, scrollHeight } = root;
    if (view && scrollWidth <= view.innerWidth) this.#hold(holder, 'overflowX', 'hidden');
    if (view && scrollHeight <= view.innerHeight) this.#hold(holder, 'overflowY', 'hidden');
  }

  #hold(element: Element, property: string, value: string, composite: CompositeOperation = 'replace'): void {
    this.#animations.push(element.animate({ [property]: [value, value] }, { duration: Infinity, composite }));
  }
}
