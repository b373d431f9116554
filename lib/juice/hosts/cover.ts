import { pictureRect } from '../../graphics/picture-rect.js';

/** A click-through canvas that is laid over a game's, and is in the page only while there is something to show. */
export class Cover {
  readonly canvas: HTMLCanvasElement;

  constructor(page: Document) {
    this.canvas = page.createElement('canvas');
    this.canvas.ariaHidden = 'true';
    // `all` shuts out the page's own rules for canvases, such as a background.
    this.canvas.style.cssText =
      'all:initial;position:fixed;left:0;top:0;z-index:2147483647;pointer-events:none';
  }

  /** Lays it on a canvas's picture. */
  layOn(under: HTMLCanvasElement): void {
    const { canvas } = this;
    const { style } = canvas;
    this.#enterPage(under);
    // A transformed ancestor moves and scales even a fixed element, so place it by where it turns out to be.
    style.cssText += 'left:0;top:0;width:100px;height:100px';
    const probe = canvas.getBoundingClientRect();
    const { left, top, width, height } = pictureRect(under);
    style.left = `${((left - probe.left) * 100) / probe.width}px`;
    style.top = `${((top - probe.top) * 100) / probe.height}px`;
    style.width = `${(width * 100) / probe.width}px`;
    style.height = `${(height * 100) / probe.height}px`;
  }

  /** Puts it where it shows above the game, which a dialog or fullscreen lifts over the whole page. */
  #enterPage(under: HTMLCanvasElement): void {
    const { canvas } = this;
    const { fullscreenElement, body } = under.ownerDocument;
    const parent =
      under.closest('dialog') ?? (fullscreenElement?.contains(under.parentNode) ? fullscreenElement : body);
    if (canvas.parentNode !== parent) parent.append(canvas);
    // A fullscreen canvas shows no children, and a shadow root hides its own. Only a popover goes above them.
    const lifted = parent !== fullscreenElement && isInFullscreen(under);
    canvas.popover = lifted ? 'manual' : null;
    if (lifted) canvas.togglePopover?.(true);
  }
}

function isInFullscreen(node: Node | null | undefined): boolean {
  if (!node) return false;
  return (
    !!(node as Element).matches?.(':fullscreen') ||
    isInFullscreen(node.parentNode ?? (node as ShadowRoot).host)
  );
}
