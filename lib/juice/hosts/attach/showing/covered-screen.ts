import {
  type AnyCanvas,
  blank,
  type Context2D,
  copyCanvas,
  scratchCanvas,
} from '../../../../graphics/scratch.js';
import type { Affine } from '../../../../math/affine.js';
import { AfterFrame } from '../../../../page/after-frame.js';
import { CoverBeside, layBlank } from '../../../../page/cover.js';
import { PageShake } from '../../../../page/page-shake.js';
import type { SurfaceSheet } from '../../../core/step.js';
import type { Call } from '../noting/call.js';
import type { Posed, Screen } from './screen.js';

/**
 * A canvas that cannot be painted on, such as a WebGL one. Juice lays a canvas of its own on it, and moves its picture
 * by CSS. Its pixels can be copied only between the game's drawing and the browser's paint.
 */
export class CoveredScreen implements Screen {
  readonly canvas: HTMLCanvasElement;
  readonly cover: CoverBeside;
  readonly context: CanvasRenderingContext2D;
  readonly sheet: SurfaceSheet = this;
  readonly drawing = false;
  readonly isSmooth = true;
  frames = 0;
  /** Whether the next frame is worth a copy, which is slow without a GPU. */
  wantsCopy = true;
  readonly #shake: PageShake;
  readonly #copy = scratchCanvas().getContext('2d') as CanvasRenderingContext2D;
  readonly #afterFrame: AfterFrame;
  #hasCopy = false;
  /** How far the picture is moved, in its own pixels. */
  #moved = { x: 0, y: 0 };

  /** `afterFrame` is given the way to copy the frame, which is of use only if the game has drawn one. */
  constructor(canvas: HTMLCanvasElement, afterFrame: (copy: () => void) => void) {
    this.canvas = canvas;
    this.cover = new CoverBeside(canvas.ownerDocument);
    this.context = this.cover.canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#shake = new PageShake([canvas]);
    this.#afterFrame = new AfterFrame(() => afterFrame(() => this.#takeCopy()));
  }

  get pixels(): HTMLCanvasElement | undefined {
    return this.#hasCopy ? this.#copy.canvas : undefined;
  }

  calls(): Call[] {
    return [];
  }

  /** Has `afterFrame` called in this frame, or if none is under way, in the next. */
  watchFrame(): void {
    this.#afterFrame.request(this.canvas);
  }

  show(_things: Posed[], shake: Affine): void {
    const { canvas, cover } = this;
    this.#shake.moveTo(0, 0);
    layBlank(cover, canvas).resetTransform();
    this.#moved = this.pixels ? { x: shake.e, y: shake.f } : { x: 0, y: 0 };
    // With no copy to cover the strips with, the picture stays still.
    if (!this.pixels) return;
    const { width, height } = cover.canvas.getBoundingClientRect();
    const scale = canvas.offsetWidth / canvas.getBoundingClientRect().width;
    this.#shake.moveTo((shake.e * width * scale) / canvas.width, (shake.f * height * scale) / canvas.height);
    this.#shake.coverStrips(cover.canvas, this.pixels);
  }

  present(): void {}

  drawSeen(context: Context2D, drawn: AnyCanvas | undefined): void {
    const { width, height } = this.canvas;
    context.drawImage(drawn ?? this.pixels ?? this.canvas, this.#moved.x, this.#moved.y, width, height);
    if (this.cover.canvas.isConnected) context.drawImage(this.cover.canvas, 0, 0, width, height);
  }

  hide(): void {
    this.#afterFrame.cancel();
    this.#shake.moveTo(0, 0);
    this.cover.canvas.remove();
    this.#hasCopy = false;
    this.wantsCopy = true;
    blank(this.#copy, 1, 1);
  }

  #takeCopy(): void {
    this.frames++;
    if (!this.wantsCopy) return;
    copyCanvas(this.#copy, this.canvas);
    this.#hasCopy = true;
  }
}
