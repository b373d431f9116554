import { CanvasGraphics } from '../backends/canvas/canvas-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { pictureRect } from '../graphics/picture-rect.js';
import { checkSurface } from '../graphics/surface.js';
import { reject } from '../math/check.js';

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
  readonly #shaken: Element[];
  #animations: Animation[] = [];
  #request = 0;
  #disposed = false;

  constructor(host: HTMLCanvasElement, options: OverlayOptions) {
    checkSurface('Juice.over', host, options);
    const { shake = host, draw } = options;
    const isElement = (value: unknown): value is Element => typeof (value as Element)?.animate === 'function';
    if (!isElement(host)) reject('Juice.over: canvas', host, 'a canvas element');
    this.#shaken = isElement(shake) || !shake?.[Symbol.iterator] ? [shake as Element] : [...shake];
    if (!this.#shaken.every(isElement))
      reject('Juice.over: shake', shake, 'an element or a list of elements');
    if (draw !== undefined && typeof draw !== 'function') reject('Juice.over: draw', draw, 'a function');
    this.#host = host;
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

  /** Moves the shaken elements by (x, y) in the game's units, and lays the overlay on the host's picture. */
  place(x: number, y: number): void {
    const host = this.#host;
    const canvas = this.#canvas;
    const { style } = canvas;
    const { fullscreenElement, body } = host.ownerDocument;
    const parent =
      host.closest('dialog') ?? (fullscreenElement?.contains(host.parentNode) ? fullscreenElement : body);
    if (canvas.parentNode !== parent) parent.append(canvas);
    this.#followUnits();
    this.#shake((x * host.clientWidth) / this.g.width, (y * host.clientHeight) / this.g.height);
    // A transformed ancestor moves and scales even a fixed element, so place it by where it turns out to be.
    style.cssText += 'left:0;top:0;width:100px;height:100px';
    const probe = canvas.getBoundingClientRect();
    const { left, top, width, height } = pictureRect(host);
    style.left = `${((left - probe.left) * 100) / probe.width}px`;
    style.top = `${((top - probe.top) * 100) / probe.height}px`;
    style.width = `${(width * 100) / probe.width}px`;
    style.height = `${(height * 100) / probe.height}px`;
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
    this.#shake(0, 0);
    this.#canvas.remove();
  }

  #followUnits(): void {
    const { g } = this;
    const width = this.#options.width ?? (this.#host.width || 1);
    const height = this.#options.height ?? (this.#host.height || 1);
    if (!this.#disposed && (width !== g.width || height !== g.height)) g.setSize(width, height);
  }

  /** An additive animation stacks on the elements' own `translate` and leaves their `style` alone. */
  #shake(x: number, y: number): void {
    for (const animation of this.#animations) animation.cancel();
    const translate = `${x}px ${y}px`;
    this.#animations = (x || y ? this.#shaken : []).map((element) =>
      element.animate({ translate: [translate, translate] }, { duration: Infinity, composite: 'add' }),
    );
  }
}
