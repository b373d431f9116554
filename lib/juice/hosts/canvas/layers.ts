import { Affine } from '../../../math/affine.js';
import { type Color, WHITE } from '../../../math/color.js';

/** The state of a host that layers change. */
export interface LayerState {
  /** Counts the times that the host has dropped all transforms and state by itself, as a `Graphics` does between frames. */
  readonly resets: number;
  readonly flash: number;
  readonly flashColor: Color;
  setFlash(flash: number, color: Color): void;
  readTransform(out: Affine): Affine;
  setTransform(transform: Affine): void;
  /** Hears that a layer has changed the transform. */
  transformOpened?(): void;
  /** Hears that the latest such layer is closing. Returns false if the game has replaced its transform. */
  transformClosing?(): boolean;
}

/** One `push` or `begin`, with what it takes to undo it. */
class Layer {
  moves = false;
  readonly before = new Affine();
  readonly after = new Affine();
  flashes = false;
  /** The flash to go back to. */
  flash = 0;
  flashColor: Color = WHITE;
  /** The host's `resets` when it was opened. */
  resets = 0;
}

const ENTRIES = ['a', 'b', 'c', 'd', 'e', 'f'] as const;

// A context keeps its transform in single precision, so the allowance grows with the value.
const isNear = (one: Affine, other: Affine): boolean =>
  ENTRIES.every(
    (key, i) => Math.abs(one[key] - other[key]) < (i < 4 ? 1e-5 : 1e-2) + 1e-7 * Math.abs(one[key]),
  );
const gap = (one: Affine, other: Affine): number =>
  ENTRIES.reduce((sum, key) => sum + Math.abs(one[key] - other[key]), 0);

/**
 * Juice's changes to its host's transform and flash. They are undone without `restore`, so whatever the game set in
 * between remains.
 */
export class Layers {
  depth = 0;
  readonly #host: LayerState;
  readonly #layers: Layer[] = [];
  readonly #now = new Affine();
  /** The game's transform between frames. */
  readonly #rest: Affine;
  /** The transforms of the layer that was last taken out, until the next reading. */
  readonly #closed = new Layer();

  constructor(host: LayerState, rest: Affine) {
    this.#rest = rest;
    this.#host = host;
  }

  /** Opens a layer that transforms and flashes. With neither, it leaves the host alone. */
  open(transform?: Affine, flash = 0, flashColor = WHITE): void {
    const host = this.#host;
    this.#layers[this.depth] ??= new Layer();
    const layer = this.#layers[this.depth++];
    layer.resets = host.resets;
    layer.moves = !!transform && !transform.isIdentity && this.#putIn(layer, transform);
    layer.flashes = flash > host.flash;
    if (layer.flashes) {
      layer.flash = host.flash;
      layer.flashColor = host.flashColor;
      host.setFlash(flash, flashColor);
    }
  }

  /** Undoes layers until `depth` are left. */
  closeTo(depth: number): void {
    const host = this.#host;
    while (this.depth > depth) {
      const layer = this.#layers[--this.depth];
      if (layer.resets !== host.resets) continue;
      if (layer.flashes) host.setFlash(layer.flash, layer.flashColor);
      if (layer.moves && host.transformClosing?.() !== false) this.#takeOut(layer);
    }
  }

  /** Call it between frames, with no layer open. */
  nextFrame(): void {
    this.#read(this.#rest);
  }

  /** Returns false, and changes nothing, for a transform that could not be taken out again. */
  #putIn({ before, after }: Layer, transform: Affine): boolean {
    if (!after.copy(this.#read(before)).multiply(transform).isInvertible) return false;
    this.#host.setTransform(after);
    this.#host.transformOpened?.();
    return true;
  }

  /** The transform is now after × game's; it must become before × game's. */
  #takeOut({ before, after }: Layer): void {
    const now = this.#read(this.#now);
    this.#closed.before.copy(before);
    this.#closed.after.copy(after);
    this.#closed.moves = true;
    if (isNear(now, after)) this.#host.setTransform(before);
    // Otherwise the game has restored a transform that Juice has no part in.
    else if (![before, this.#rest, new Affine()].some((own) => isNear(now, own))) {
      const mended = new Affine().copy(before).multiply(new Affine().copy(after).invert()).multiply(now);
      this.#host.setTransform(mended.isInvertible ? mended : before);
    }
  }

  /** Reads the transform. A `save` inside a layer and its `restore` outside bring the layer back, so undo that. */
  #read(out: Affine): Affine {
    const { moves, before, after } = this.#closed;
    this.#closed.moves = false;
    this.#host.readTransform(out);
    if (moves && isNear(out, after) && gap(out, after) < gap(out, before))
      this.#host.setTransform(out.copy(before));
    return out;
  }
}
