import { type Context2D, copyCanvas, scratchCanvas } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import { CoverBeside, layBlank } from '../../../page/cover.js';
import type { Stage } from '../../core/stage.js';

/**
 * Shows a copy of a game that may not be painted on, as steps have reworked it. The overlay lies over the whole page, so
 * the copy has a cover of its own, which leaves the page's interface on top.
 */
export class ReworkedCopy {
  readonly #game: HTMLCanvasElement;
  readonly #cover: CoverBeside;
  readonly #copy = scratchCanvas().getContext('2d') as Context2D;

  constructor(game: HTMLCanvasElement) {
    this.#game = game;
    this.#cover = new CoverBeside(game.ownerDocument);
  }

  /** The shake has moved the game's picture `across` and `down`, as shares of its size. */
  show(stage: Stage, across: number, down: number): void {
    const canvas = this.#game;
    if (!canvas.width || !canvas.height) return;
    // It lies on the shaken picture, so it needs no shake of its own.
    const context = layBlank(this.#cover, canvas);
    const { width, height } = context.canvas;
    context.resetTransform();
    copyCanvas(this.#copy, canvas);
    stage.rework({ sheets: [{ canvas, context, pixels: this.#copy.canvas }], toView: new Affine() });
    // What the shake has moved out of the canvas's rectangle must not show.
    context.clearRect(across > 0 ? width : 0, 0, -across * width, height);
    context.clearRect(0, down > 0 ? height : 0, width, -down * height);
  }

  hide(): void {
    if (!this.#cover.canvas.isConnected) return;
    this.#cover.canvas.remove();
    this.#cover.canvas.width = this.#copy.canvas.width = 1;
  }
}
