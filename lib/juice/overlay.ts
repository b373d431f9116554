import { CanvasGraphics } from '../backends/canvas/canvas-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { pictureRect } from '../graphics/picture-rect.js';
import { checkSurface } from '../graphics/surface.js';
import { reject } from '../math/check.js';
import { PageShake } from './page-shake.js';

/** What `Juice.over` takes besides the options of every `Juice`. */
export interface OverlayOptions {
  /** The elements that shake. The default is the canvas. */
  shake?: Element | Iterable<Element>;
  /** The size of the canvas in the game's units. The default is its attributes. */
  width?: number;
  height?: number;
  /** Draws on the overlay, under the particles, in each frame while `active`. */
  draw?(g: Graphics): void;
}

/** A click-through canvas that is laid over a host's, and is in the page only while there is something to show. */
export class Overlay {
  readonly g: Graphics;
  /** Called in each frame after `wake`, until it returns false. */
  onFrame: (nowMs: number) => boolean = () => false;
  readonly #host: HTMLCanvasElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #options: OverlayOptions;
  readonly #shake: PageShake;
  /** Reports after every animation frame callback and before the paint, when a WebGL host can still be copied. */
  readonly #afterFrame: ResizeObserver;
  #request = 0;
  #disposed = false;

  constructor(host: HTMLCanvasElement, options: OverlayOptions) {
    checkSurface('Juice.over', host, options);
    const { shake = host, draw } = options;
    const isElement = (value: unknown): value is Element => typeof (value as Element)?.animate === 'function';
    if (!isElement(host)) reject('Juice.over: canvas', host, 'a canvas element');
    const shaken = isElement(shake) || !shake?.[Symbol.iterator] ? [shake as Element] : [...shake];
    if (!shaken.every(isElement)) reject('Juice.over: shake', shake, 'an element or a list of elements');
    if (draw !== undefined && typeof draw !== 'function') reject('Juice.over: draw', draw, 'a function');
    this.#host = host;
    this.#shake = new PageShake(shaken);
    this.#afterFrame = new ResizeObserver(() => {
      this.#afterFrame.disconnect();
      this.#shake.coverStrips(this.#canvas.getContext('2d') as CanvasRenderingContext2D, this.#canvas);
    });
    this.#options = options;
    this.#canvas = host.ownerDocument.createElement('canvas');
    this.#canvas.ariaHidden = 'true';
    // `all` shuts out the page's own rules for canvases, such as a background.
    this.#canvas.style.cssText =
      'all:initial;position:fixed;left:0;top:0;z-index:2147483647;pointer-events:none';
    this.g = new CanvasGraphics(this.#canvas);
    this.#followUnits();
  }

  /** Makes sure that a frame is coming. Returns whether the loop was asleep. */
  wake(): boolean {
    this.#followUnits();
    if (this.#request || this.#disposed) return false;
    this.#request = requestAnimationFrame(this.#frame);
    return true;
  }

  /** Begins a frame on the host's picture, with the shaken elements moved by (x, y) in the game's units. */
  begin(x: number, y: number): void {
    const host = this.#host;
    const canvas = this.#canvas;
    const { style } = canvas;
    this.#enterPage();
    this.#followUnits();
    this.g.smooth = getComputedStyle(host).imageRendering === 'auto';
    this.#shake.moveTo(0, 0);
    // A transformed ancestor moves and scales even a fixed element, so place it by where it turns out to be.
    style.cssText += 'left:0;top:0;width:100px;height:100px';
    const probe = canvas.getBoundingClientRect();
    const { left, top, width, height } = pictureRect(host);
    style.left = `${((left - probe.left) * 100) / probe.width}px`;
    style.top = `${((top - probe.top) * 100) / probe.height}px`;
    style.width = `${(width * 100) / probe.width}px`;
    style.height = `${(height * 100) / probe.height}px`;
    this.#shake.moveTo((x * host.clientWidth) / this.g.width, (y * host.clientHeight) / this.g.height);
    if (x || y) this.#afterFrame.observe(canvas);
    this.g.begin();
    if (this.#shake.moves(host)) this.g.translate(x, y);
  }

  dispose(): void {
    this.#disposed = true;
    this.#sleep();
    this.g.dispose();
  }

  readonly #frame = (nowMs: number): void => {
    // Booked first, so that a callback that throws does not strand the page in mid-shake.
    this.#request = requestAnimationFrame(this.#frame);
    if (!this.onFrame(nowMs)) this.#sleep();
  };

  #sleep(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#shake.moveTo(0, 0);
    this.#afterFrame.disconnect();
    this.#canvas.remove();
  }

  #followUnits(): void {
    const { g } = this;
    const width = this.#options.width ?? (this.#host.width || 1);
    const height = this.#options.height ?? (this.#host.height || 1);
    if (!this.#disposed && (width !== g.width || height !== g.height)) g.setSize(width, height);
  }

  /** Puts the overlay where it shows above the host, which a dialog or fullscreen lifts over the whole page. */
  #enterPage(): void {
    const host = this.#host;
    const canvas = this.#canvas;
    const { fullscreenElement, body } = host.ownerDocument;
    const parent =
      host.closest('dialog') ?? (fullscreenElement?.contains(host.parentNode) ? fullscreenElement : body);
    if (canvas.parentNode !== parent) parent.append(canvas);
    // A fullscreen canvas shows no children, and a shadow root hides its own. Only a popover goes above them.
    const lifted = parent !== fullscreenElement && isInFullscreen(host);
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
