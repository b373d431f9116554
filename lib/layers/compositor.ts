import type { Graphics } from '../graphics/graphics.js';
import { Affine } from '../math/affine.js';
import type { Box } from '../math/box.js';
import { areaOfSize, overlap } from './area.js';
import type { Layer } from './layer.js';
import type { LayerPool } from './layer-pool.js';

/** Where a `Graphics` puts its pixels. */
export interface Destination<L> {
  /** None stands for the canvas. */
  layer: L | undefined;
  /** All of the canvas, or of the target. */
  view: Box;
  /** The part that can be drawn on. */
  clip: Box;
}

const matrix = /* @__PURE__ */ new Float64Array(6);

/** The few things that targets, clips and filters need of a back end. Each back end has a subclass. */
export abstract class Compositor<L extends Layer = Layer> {
  readonly g: Graphics;
  abstract readonly pool: LayerPool<L>;
  /** The longest side that a layer may have. */
  abstract readonly maxSide: number;
  /** None until drawing is sent elsewhere. */
  protected detour: Destination<L> | undefined;

  /** The layers of render targets. Each goes when its target is collected, or with the `Graphics`. */
  protected readonly kept = new Set<L>();
  readonly #collected = new FinalizationRegistry<L>((layer) => this.free(layer));

  constructor(g: Graphics) {
    this.g = g;
  }

  get destination(): Destination<L> {
    if (this.detour) return this.detour;
    const view = areaOfSize(this.g.canvas.width, this.g.canvas.height);
    return { layer: undefined, view, clip: view };
  }

  /** From the coordinates in force to the destination's pixels. */
  transform(): Affine {
    const { borrowed, density } = this.g;
    const own = new Affine().load(this.g.readMatrix(matrix));
    // A borrowed context's transform leads to its own pixels, and a layer's start at its corner.
    const { left, top } = this.destination.layer?.area ?? this.destination.view;
    const toPixels = borrowed ? [1, 0, 0, 1, left, top] : [density[0], 0, 0, density[1], 0, 0];
    return new Affine().load(toPixels).multiply(own);
  }

  /** The whole pixels that a layer of about a size can have. */
  layerSize(width: number, height: number): number[] {
    return [width, height].map((side) => Math.min(Math.round(side), this.maxSide) || 1);
  }

  /** Has `draw` draw somewhere else. */
  drawAt(destination: Destination<L>, draw: () => void): void {
    const outer = this.detour;
    const leave = this.enter(destination);
    try {
      draw();
    } finally {
      this.detour = outer;
      leave();
    }
  }

  /** Has `draw` draw only within an area. */
  clip(area: Box, draw: () => void): void {
    const { destination } = this;
    this.drawAt({ ...destination, clip: overlap(area, destination.clip) }, draw);
  }

  /** Has `draw` draw on a scratch layer, and returns it. */
  capture(area: Box, draw: () => void): L {
    const layer = this.pool.take(area);
    this.clear(layer);
    this.drawAt({ layer, view: this.destination.view, clip: area }, draw);
    return layer;
  }

  /** A layer for `owner` to keep, which is not the pool's. */
  keep(owner: object, width: number, height: number): L {
    const layer = this.makeLayer(width, height).place(areaOfSize(width, height), width, height);
    this.kept.add(layer);
    this.#collected.register(owner, layer);
    return layer;
  }

  free(layer: L): void {
    if (this.kept.delete(layer)) layer.dispose();
  }

  dispose(): void {
    for (const layer of this.kept) this.free(layer);
    this.pool.dispose();
  }

  /** Makes `destination` the detour, and returns the call that goes back. */
  protected abstract enter(destination: Destination<L>): () => void;
  protected abstract makeLayer(width: number, height: number): L;
  abstract clear(layer: L): void;
  /** Copies what has been drawn in an area to a scratch layer. */
  abstract grab(area: Box): L;
  /** Draws a layer on the destination, stretched over its area. */
  abstract stamp(layer: L): void;
  /** Puts a grabbed layer back wherever `mask` is transparent. */
  abstract restoreOutside(mask: L, backdrop: L): void;
}
