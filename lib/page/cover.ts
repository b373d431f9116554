import { pictureRect } from '../graphics/picture-rect.js';
import { blankWithin } from '../graphics/scratch.js';

const covers = /* @__PURE__ */ new WeakSet<HTMLCanvasElement>();

/** Whether a canvas is one of Juice's covers, and so never a game's. */
export const isCover = (canvas: HTMLCanvasElement): boolean => covers.has(canvas);

/** A click-through canvas over the whole page, laid on a game's. It is in the page only while it has something to show. */
export class Cover {
  readonly canvas: HTMLCanvasElement;

  constructor(page: Document) {
    this.canvas = page.createElement('canvas');
    covers.add(this.canvas);
    this.canvas.ariaHidden = 'true';
    // `all` shuts out the page's own rules for canvases, such as a background.
    this.canvas.style.cssText =
      'all:initial;position:fixed;left:0;top:0;z-index:2147483647;pointer-events:none';
  }

  /** Lays it on a canvas's picture, and beyond that by `margin` of its width and height on each side. */
  layOn(under: HTMLCanvasElement, margin = { x: 0, y: 0 }): void {
    const { canvas } = this;
    const { style } = canvas;
    this.#enterPage(under);
    // A transformed ancestor moves and scales even a fixed element, so place it by where it turns out to be.
    style.cssText += 'left:0;top:0;width:100px;height:100px';
    const probe = canvas.getBoundingClientRect();
    const picture = pictureRect(under);
    const [left, top] = [picture.left - margin.x * picture.width, picture.top - margin.y * picture.height];
    const [width, height] = [picture.width * (1 + 2 * margin.x), picture.height * (1 + 2 * margin.y)];
    style.left = `${((left - probe.left) * 100) / probe.width}px`;
    style.top = `${((top - probe.top) * 100) / probe.height}px`;
    style.width = `${(width * 100) / probe.width}px`;
    style.height = `${(height * 100) / probe.height}px`;
  }

  /** Gives it its place among the page's elements. `top` is the one whose children show over all else. */
  protected insert(_under: HTMLCanvasElement, top: Element): void {
    if (this.canvas.parentNode !== top) top.append(this.canvas);
  }

  /** Puts it where it shows above the game, which a dialog or fullscreen lifts over the whole page. */
  #enterPage(under: HTMLCanvasElement): void {
    const { canvas } = this;
    const { fullscreenElement, body } = under.ownerDocument;
    const parent =
      under.closest('dialog') ?? (fullscreenElement?.contains(under.parentNode) ? fullscreenElement : body);
    this.insert(under, parent);
    // A fullscreen canvas shows no children, and a shadow root hides its own. Only a popover goes above them.
    const lifted = parent !== fullscreenElement && isInFullscreen(under);
    canvas.popover = lifted ? 'manual' : null;
    if (lifted) canvas.togglePopover?.(true);
  }
}

/** A cover that lies beside the game's canvas, and so under whatever the page has over that. */
export class CoverBeside extends Cover {
  /** Positioned elements are painted in order, and over a canvas that is not, so it goes before any of those. */
  protected override insert(under: HTMLCanvasElement): void {
    const { canvas } = this;
    if (canvas.parentNode === under.parentNode) return;
    const isPositioned = (element: Element): boolean => getComputedStyle(element).position !== 'static';
    const siblings = [...(under.parentNode?.children ?? [])];
    const first = siblings.slice(0, siblings.indexOf(under)).find(isPositioned);
    if (first && !isPositioned(under)) first.before(canvas);
    else under.after(canvas);
    canvas.style.zIndex = getComputedStyle(under).zIndex;
  }
}

/**
 * Lays a cover on a canvas, blank, with pixels like that canvas's and `margin` more of them on each side.
 * If those are too many it has fewer, and its context is scaled to count in the canvas's.
 */
export function layBlank(cover: Cover, under: HTMLCanvasElement, margin = 0): CanvasRenderingContext2D {
  const { width, height } = under;
  const context = cover.canvas.getContext('2d') as CanvasRenderingContext2D;
  blankWithin(context, width + 2 * margin, height + 2 * margin);
  cover.canvas.style.imageRendering = getComputedStyle(under).imageRendering;
  cover.layOn(under, { x: margin / width, y: margin / height });
  return context;
}

function isInFullscreen(node: Node | null | undefined): boolean {
  if (!node) return false;
  return (
    !!(node as Element).matches?.(':fullscreen') ||
    isInFullscreen(node.parentNode ?? (node as ShadowRoot).host)
  );
}
