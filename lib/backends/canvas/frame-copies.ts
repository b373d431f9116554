import type { Stats } from '../../graphics/backend.js';
import type { Frame } from '../../graphics/frame.js';
import type { Pen } from '../../graphics/pen.js';
import { blank, type Context2D, flashAtop, scratchContext } from '../../graphics/scratch.js';
import type { Source } from '../../graphics/source.js';
import { mixPacked, packedToCss, WHITE } from '../../math/color.js';

const MAX_COPIES = 2048;
const MAX_PIXELS = 8 * 1024 * 1024;
/** The key of a frame's opaque copy, from which its tinted ones are made. */
const OPAQUE = -1;

interface Copy {
  context: Context2D;
  frame: Frame;
  key: number;
  version: number;
  pixels: number;
  /** Whether it was drawn since it last came up for eviction. */
  used: boolean;
}

function fill(context: Context2D, operation: GlobalCompositeOperation, color: number): void {
  context.globalCompositeOperation = operation;
  context.fillStyle = packedToCss(color);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

function stamp(context: Context2D, operation: GlobalCompositeOperation, { source, x, y }: Frame): void {
  context.globalCompositeOperation = operation;
  context.drawImage((source as Source).image, -x, -y);
}

/**
 * Cut-out, tinted and flashed copies of frames, bounded in number and in pixels. They are made by compositing alone,
 * since `filter` is very slow and reading pixels fails on a tainted image.
 */
export class FrameCopies {
  readonly #byFrame = new Map<Frame, Map<number, Copy>>();
  /** Every copy, oldest first. */
  readonly #queue = new Set<Copy>();
  readonly #stats: Stats;
  #pixels = 0;
  /** An evicted canvas, to save making one when a colour is tweened. */
  #spare: Context2D | undefined;

  constructor(stats: Stats) {
    this.#stats = stats;
  }

  /** The frame's area with the pen's tint and flash. */
  get(frame: Frame, pen: Pen): CanvasImageSource {
    const flash = Math.round(pen.flash * 255);
    // The result is picture × multiplier + addend, so those two colours name it.
    const key = flash
      ? mixPacked(pen.color, 0, pen.flash) + 2 ** 24 * mixPacked(0, pen.flashColor, pen.flash)
      : pen.color;
    let context = this.#find(frame, key);
    if (!context) {
      const opaque = pen.color !== WHITE && this.#opaque(frame);
      context = this.#blank(frame);
      if (opaque) {
        context.drawImage(opaque.canvas, 0, 0);
        fill(context, 'multiply', pen.color);
      }
      stamp(context, opaque ? 'destination-in' : 'source-over', frame);
      if (flash) flashAtop(context, pen.flashColor, pen.flash);
      this.#keep(frame, key, context);
    }
    return context.canvas;
  }

  /** Drops the copies of one image, or of all. */
  forget(source?: Source): void {
    for (const copy of this.#queue) if (!source || copy.frame.source === source) this.#drop(copy);
    this.#spare = undefined;
  }

  /**
   * The frame's colours at full alpha. Multiplying the frame itself would mix the tint into its soft edges.
   * Over black a pixel is colour × alpha, and `color-dodge` by a grey of 1 − alpha divides the alpha out.
   */
  #opaque(frame: Frame): Context2D {
    let context = this.#find(frame, OPAQUE);
    if (!context) {
      const grey = this.#blank(frame);
      fill(grey, 'source-over', WHITE);
      stamp(grey, 'destination-out', frame);
      fill(grey, 'destination-over', 0);
      context = this.#blank(frame);
      fill(context, 'source-over', 0);
      stamp(context, 'source-over', frame);
      context.globalCompositeOperation = 'color-dodge';
      context.drawImage(grey.canvas, 0, 0);
      this.#keep(frame, OPAQUE, context);
      this.#spare = grey;
    }
    return context;
  }

  #blank(frame: Frame): Context2D {
    const context = this.#spare ?? scratchContext();
    this.#spare = undefined;
    return blank(context, frame.w, frame.h);
  }

  #find(frame: Frame, key: number): Context2D | undefined {
    const copy = this.#byFrame.get(frame)?.get(key);
    if (!copy) return;
    copy.used = true;
    if (copy.version === frame.source?.version) return copy.context;
    this.#drop(copy);
  }

  #keep(frame: Frame, key: number, context: Context2D): void {
    const pixels = frame.w * frame.h;
    // Second-chance eviction: a copy in steady use outlives any number of one-off colours.
    for (const oldest of this.#queue) {
      if (this.#queue.size < MAX_COPIES && this.#pixels + pixels <= MAX_PIXELS) break;
      if (oldest.used) {
        oldest.used = false;
        this.#queue.delete(oldest);
        this.#queue.add(oldest);
      } else this.#drop(oldest);
    }
    const copy = { context, frame, key, version: (frame.source as Source).version, pixels, used: false };
    this.#byFrame.set(frame, (this.#byFrame.get(frame) ?? new Map()).set(key, copy));
    this.#queue.add(copy);
    this.#pixels += pixels;
    this.#stats.textures++;
  }

  #drop(copy: Copy): void {
    const copies = this.#byFrame.get(copy.frame);
    copies?.delete(copy.key);
    if (!copies?.size) this.#byFrame.delete(copy.frame);
    this.#queue.delete(copy);
    this.#pixels -= copy.pixels;
    this.#stats.textures--;
    this.#spare = copy.context;
  }
}
