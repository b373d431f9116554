import type { Brush } from '../../../effects/brush.js';
import { ContextBrush } from '../../../effects/context-brush.js';
import { canvasSize, resizeCanvas } from '../../../graphics/canvas-limit.js';
import type { Affine } from '../../../math/affine.js';
import type { Box } from '../../../math/box.js';

/** It has the screen's own pixels, up to this many on its longer side. */
const LONGEST = 4096;

/** How a brush lies on the viewport, and the part of that which it may paint. */
export interface Placing {
  transform: Affine;
  clip?: Box;
}

/**
 * A click-through canvas over the viewport. As a popover it lies above dialogs and fullscreen, and brings no scrollbar. It is
 * in a shadow root, out of reach of the page's rules for `canvas` and `::backdrop`, and of a game that looks for its own.
 */
export class Overlay {
  readonly page: Document;
  readonly #holder: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #plain: Brush;
  /** What else was in the top layer when it last rose. */
  #below: Element[] = [];
  /** Whether it has been cleared for this frame, and the brush that the context is set for. */
  #isOpen = false;
  #inUse: Brush | undefined;

  constructor(page: Document) {
    this.page = page;
    this.#holder = page.createElement('boing-overlay');
    this.#holder.setAttribute('aria-hidden', 'true');
    this.#holder.style.cssText = 'all:initial!important;display:contents!important';
    this.#canvas = this.#holder.attachShadow({ mode: 'open' }).appendChild(page.createElement('canvas'));
    this.#canvas.popover = 'manual';
    this.#canvas.style.cssText =
      'all:initial;position:fixed;left:0;top:0;width:100%;height:100%;z-index:2147483647;pointer-events:none';
    this.#context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#plain = new ContextBrush(this.#context);
  }

  /** A brush for this frame. Several may be used in turn, and the overlay enters the page at the first stroke of any. */
  brushUnder(placing: Placing): Brush {
    const ready = (): Brush => {
      if (this.#inUse !== brush) this.#place(placing);
      this.#inUse = brush;
      return this.#plain;
    };
    const brush: Brush = {
      ink: (...all) => ready().ink(...all),
      rect: (...all) => ready().rect(...all),
      ring: (...all) => ready().ring(...all),
      chip: (...all) => ready().chip(...all),
      image: (...all) => ready().image(...all),
    };
    return brush;
  }

  /** Ends a frame. If nothing was drawn in it, the overlay leaves the page. */
  finish(): void {
    if (this.#isOpen) this.#context.restore();
    else this.hide();
    this.#isOpen = false;
    this.#inUse = undefined;
  }

  /** Has it rise afresh in its next frame, since a dialog in a shadow root opens unseen. */
  rise(): void {
    this.#holder.remove();
  }

  hide(): void {
    this.#holder.remove();
    this.#below = [];
    if (this.#canvas.width > 1) this.#canvas.width = this.#canvas.height = 1;
  }

  #place({ transform: { a, b, c, d, e, f }, clip }: Placing): void {
    const context = this.#context;
    if (this.#isOpen) context.restore();
    else this.#open();
    context.save();
    if (clip) {
      context.beginPath();
      context.rect(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
      context.clip();
    }
    context.transform(a, b, c, d, e, f);
  }

  #open(): void {
    const [canvas, context] = [this.#canvas, this.#context];
    this.#isOpen = true;
    this.#stayOnTop();
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = canvasSize(width * devicePixelRatio, height * devicePixelRatio, LONGEST);
    resizeCanvas(canvas, across, down);
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    context.scale(across / width, down / height);
    context.translate(-left, -top);
  }

  /** The top layer is in order of arrival. */
  #stayOnTop(): void {
    const { page } = this;
    const hasPopovers = !!this.#canvas.showPopover;
    const others = hasPopovers ? [...page.querySelectorAll('dialog[open], :popover-open, :fullscreen')] : [];
    const isCovered = others.some((other) => !this.#below.includes(other));
    this.#below = others;
    if (this.#holder.isConnected && !isCovered) return;
    // Outside the body, it upsets no `:last-child` there, and no framework that owns the body.
    page.documentElement.append(this.#holder);
    if (hasPopovers) this.#canvas.showPopover();
  }
}
