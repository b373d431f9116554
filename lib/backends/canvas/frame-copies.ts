import type { Stats } from '../../graphics/backend.js';
import { canvasSize } from '../../graphics/canvas-limit.js';
import type { Frame } from '../../graphics/frame.js';
import type { Pen } from '../../graphics/pen.js';
import { type AnyCanvas, blank, type Context2D, flashAtop, scratchContext } from '../../graphics/scratch.js';
import type { Source } from '../../graphics/source.js';
import { mixPacked, packedToCss, WHITE } from '../../math/color.js';
import { CopyCache } from './copy-cache.js';

/** The key of a frame's opaque copy, from which its tinted ones are made. */
const OPAQUE = -1;
/** As many canvases as the making of one copy takes. */
const MAX_SPARES = 2;

function fill(context: Context2D, operation: GlobalCompositeOperation, color: number): void {
  context.globalCompositeOperation = operation;
  context.fillStyle = packedToCss(color);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

function stamp(context: Context2D, operation: GlobalCompositeOperation, { source, x, y, w, h }: Frame): void {
  context.globalCompositeOperation = operation;
  context.scale(context.canvas.width / w, context.canvas.height / h);
  context.drawImage((source as Source).image, -x, -y);
  context.resetTransform();
}

/**
 * Cut-out, tinted and flashed copies of frames. They are made by compositing alone, since `filter` is very slow
 * and reading pixels fails on a tainted image.
 */
export class FrameCopies {
  readonly #cache: CopyCache;
  /** Canvases that are done with, to save making one when a colour is tweened. */
  readonly #spares: Context2D[] = [];

  constructor(stats: Stats) {
    this.#cache = new CopyCache(stats, (context) => this.#recycle(context));
  }

  /** The frame's area with the pen's tint and flash. It is good until the next call. That of a huge frame is smaller. */
  get(frame: Frame, pen: Pen): AnyCanvas {
    const flash = Math.round(pen.flash * 255);
    // The result is picture × multiplier + addend, so those two colours name it.
    const key = flash
      ? mixPacked(pen.color, 0, pen.flash) + 2 ** 24 * mixPacked(0, pen.flashColor, pen.flash)
      : pen.color;
    const cache = this.#cache;
    let context = cache.find(frame, key);
    if (!context) {
      context = pen.color === WHITE ? this.#blank(frame) : this.#tinted(frame, pen.color);
      stamp(context, pen.color === WHITE ? 'source-over' : 'destination-in', frame);
      if (flash) flashAtop(context, pen.flashColor, pen.flash);
      if (!cache.offer(frame, key, context, cache.note(frame, key))) this.#recycle(context);
    }
    return context.canvas;
  }

  /** Drops the copies of one image, or of all. */
  forget(source?: Source): void {
    this.#cache.forget(source);
    this.#spares.length = 0;
  }

  /** The frame's colours times a tint, at full alpha. */
  #tinted(frame: Frame, tint: number): Context2D {
    const cache = this.#cache;
    const kept = cache.find(frame, OPAQUE);
    const opaque = kept ?? this.#opaque(frame);
    const context = this.#blank(frame);
    context.drawImage(opaque.canvas, 0, 0);
    fill(context, 'multiply', tint);
    if (!kept) {
      // Most frames only ever have one tint, so the opaque copy is worth its room from the second.
      const before = cache.note(frame, OPAQUE);
      if (!before || !cache.offer(frame, OPAQUE, opaque, before)) this.#recycle(opaque);
    }
    return context;
  }

  /**
   * The frame's colours at full alpha. Multiplying the frame itself would mix the tint into its soft edges.
   * Over black a pixel is colour × alpha, and `color-dodge` by a grey of 1 − alpha divides the alpha out.
   */
  #opaque(frame: Frame): Context2D {
    const grey = this.#blank(frame);
    fill(grey, 'source-over', WHITE);
    stamp(grey, 'destination-out', frame);
    fill(grey, 'destination-over', 0);
    const context = this.#blank(frame);
    fill(context, 'source-over', 0);
    stamp(context, 'source-over', frame);
    context.globalCompositeOperation = 'color-dodge';
    context.drawImage(grey.canvas, 0, 0);
    this.#recycle(grey);
    return context;
  }

  #blank(frame: Frame): Context2D {
    return blank(this.#spares.pop() ?? scratchContext(), ...canvasSize(frame.w, frame.h));
  }

  #recycle(context: Context2D): void {
    if (this.#spares.length < MAX_SPARES) this.#spares.push(context);
  }
}
