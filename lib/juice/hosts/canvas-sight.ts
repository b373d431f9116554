import { sample } from '../../effects/samples.js';
import type { AnyCanvas } from '../../graphics/scratch.js';
import type { Box } from '../../math/box.js';
import { pageColor } from '../../page/ground.js';
import type { Sight } from '../core/host.js';

/** What the player sees of a game that is drawn on a canvas. */
export class CanvasSight implements Sight {
  refusesTainted = false;
  readonly #canvas: AnyCanvas;
  readonly #view: { readonly width: number; readonly height: number };
  readonly #isSmooth: () => boolean;

  /** `isSmooth` says whether the game smooths its own pictures. */
  constructor(canvas: AnyCanvas, view: { width: number; height: number }, isSmooth: () => boolean) {
    this.#canvas = canvas;
    this.#view = view;
    this.#isSmooth = isSmooth;
  }

  get element(): HTMLCanvasElement | undefined {
    return 'style' in this.#canvas ? this.#canvas : undefined;
  }

  get density(): number {
    return this.#canvas.width / this.#view.width || 1;
  }

  get cssScale(): number {
    return (this.element?.clientWidth ?? 0) / this.#view.width || 1;
  }

  get isPixelated(): boolean {
    return !this.#isSmooth() || showsPixels(this.#canvas);
  }

  get background(): number {
    return pageColor(this.#canvas);
  }

  get pixels(): AnyCanvas {
    return this.#canvas;
  }

  sample(box?: Box, side?: number): number[] | undefined {
    const { pixels } = this;
    if (!box) return sample(pixels);
    const [across, down] = [pixels.width / this.#view.width, pixels.height / this.#view.height];
    const { left, top, right, bottom } = box;
    const inPixels = { left: left * across, top: top * down, right: right * across, bottom: bottom * down };
    return sample(pixels, inPixels, side);
  }
}

/** Whether the page enlarges a canvas without smoothing. */
export function showsPixels(canvas: AnyCanvas): boolean {
  return 'style' in canvas && /pixelated|crisp/.test(getComputedStyle(canvas).imageRendering);
}
