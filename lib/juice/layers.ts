import { CanvasGraphics } from '../backends/canvas/canvas-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { IDENTITY, inverse, Pen } from '../graphics/pen.js';
import type { Context2D } from '../graphics/scratch.js';
import { reject } from '../math/check.js';
import { type Color, parseColor, WHITE } from '../math/color.js';
import { Silhouette } from './silhouette.js';
import { TransformWatch } from './transform-watch.js';

/** One `push` or `begin`, with what it takes to undo it. */
class Layer {
  moves = false;
  readonly before = new Float64Array(6);
  readonly after = new Float64Array(6);
  flashes = false;
  /** The flash to go back to. */
  flash = 0;
  flashColor: Color = WHITE;
  /** `g.resets` when it was opened. An owned `Graphics` drops all layers by itself between frames. */
  resets = 0;
}

// A context keeps its transform in single precision, so the allowance grows with the value.
const isNear = (one: Float64Array, other: Float64Array): boolean =>
  one.every((value, i) => Math.abs(value - other[i]) < (i < 4 ? 1e-5 : 1e-2) + 1e-7 * Math.abs(value));
const gap = (one: Float64Array, other: Float64Array): number =>
  one.reduce((sum, value, i) => sum + Math.abs(value - other[i]), 0);

/**
 * Juice's changes to its host's transform and flash, on a 2D context or an owned `Graphics`. They are undone
 * without `restore`, so whatever the host set in between remains.
 */
export class Layers {
  /** Draws Juice's own things. */
  readonly g: Graphics;
  depth = 0;
  readonly #silhouette: Silhouette | undefined;
  readonly #watch: TransformWatch | undefined;
  readonly #target: Context2D | Graphics;
  /** Where the flash in force is kept. */
  readonly #state: { flash: number; flashColor: Color };
  readonly #layers: Layer[] = [];
  readonly #pen = new Pen();
  readonly #now = new Float64Array(6);
  /** The host's transform between frames. */
  readonly #rest = IDENTITY.slice();
  /** The transforms of the layer that was last taken out, until the next reading. */
  readonly #closed = new Layer();

  constructor(target: Context2D | Graphics) {
    const isContext = typeof (target as Context2D)?.fillRect === 'function';
    if (!isContext && typeof (target as Graphics)?.drawBatch !== 'function') {
      reject('Juice: context', target, 'a 2D context or a Graphics, or use Juice.over(canvas)');
    }
    const context = isContext ? (target as Context2D) : (target as Graphics).borrowed;
    this.#silhouette = context && new Silhouette(context);
    this.#watch = context && new TransformWatch(context);
    this.#target = target;
    this.g = context ? new CanvasGraphics(context) : (target as Graphics);
    this.#state = context ? { flash: 0, flashColor: WHITE } : this.g;
  }

  /** Opens a layer that transforms by `matrix` and flashes. With neither, it leaves the context alone. */
  open(matrix?: Float64Array, flash = 0, flashColor = WHITE): void {
    this.#layers[this.depth] ??= new Layer();
    const layer = this.#layers[this.depth++];
    const state = this.#state;
    layer.resets = this.g.resets;
    layer.moves = !!matrix?.some((value, i) => value !== IDENTITY[i]);
    layer.flashes = flash > state.flash;
    if (matrix && layer.moves) {
      if (this.#watch) this.#watch.open(() => this.#putIn(layer, matrix));
      else this.#putIn(layer, matrix);
    }
    if (layer.flashes) {
      layer.flash = state.flash;
      layer.flashColor = state.flashColor;
      this.#flash(flash, flashColor);
    }
  }

  /** Call it between frames, with no layer open. */
  nextFrame(): void {
    if (this.g.borrowed) this.#read(this.#rest);
  }

  /** Undoes layers until `depth` are left. */
  closeTo(depth: number): void {
    while (this.depth > depth) {
      const layer = this.#layers[--this.depth];
      if (layer.resets !== this.g.resets) continue;
      if (layer.flashes) this.#flash(layer.flash, layer.flashColor);
      if (layer.moves && this.#watch) this.#watch.close(() => this.#takeOut(layer));
      else if (layer.moves) this.#takeOut(layer);
    }
  }

  /** Has Juice's own pictures drawn as the host's are, smooth or crisp. */
  followSmoothing(): void {
    const { borrowed } = this.g;
    if (borrowed)
      this.g.smooth = borrowed.imageSmoothingEnabled && (this.#target as Graphics).smooth !== false;
  }

  #putIn({ before, after }: Layer, matrix: Float64Array): void {
    this.#pen.load(this.#read(before));
    this.#pen.transform(matrix, 0);
    // One that overflows could not be taken out again.
    if (this.#pen.visible) this.#pen.store(after);
    else after.set(before);
    this.g.setMatrix(after);
  }

  #flash(flash: number, color: Color): void {
    this.#state.flash = flash;
    this.#state.flashColor = color;
    this.#silhouette?.set(parseColor(color), flash);
  }

  /** Reads the transform. A `save` inside a layer and its `restore` outside bring the layer back, so undo that. */
  #read(out: Float64Array): Float64Array {
    const { moves, before, after } = this.#closed;
    this.#closed.moves = false;
    this.g.readMatrix(out);
    if (moves && isNear(out, after) && gap(out, after) < gap(out, before)) {
      out.set(before);
      this.g.setMatrix(out);
    }
    return out;
  }

  /** The transform is now after × host's; it must become before × host's. */
  #takeOut({ before, after }: Layer): void {
    const now = this.#read(this.#now);
    this.#closed.before.set(before);
    this.#closed.after.set(after);
    this.#closed.moves = true;
    if (isNear(now, after)) now.set(before);
    // The host has set or restored a transform that Juice has no part in.
    else if (isNear(now, before) || isNear(now, this.#rest) || isNear(now, IDENTITY)) return;
    else {
      const pen = this.#pen;
      pen.load(before);
      pen.transform(inverse(after), 0);
      pen.transform(now, 0);
      if (pen.visible) pen.store(now);
      else now.set(before);
    }
    this.g.setMatrix(now);
  }
}
