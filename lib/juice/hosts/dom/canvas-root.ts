import { ContextBrush } from '../../../effects/context-brush.js';
import { canvasSize } from '../../../graphics/canvas-limit.js';
import { pictureRect } from '../../../graphics/picture-rect.js';
import { blank } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import type { Point } from '../../../math/transform.js';
import { AfterFrame } from '../../../page/after-frame.js';
import { Cover } from '../../../page/cover.js';
import type { PageShake } from '../../../page/page-shake.js';
import type { Stage } from '../../core/stage.js';
import { CanvasSight } from '../canvas-sight.js';
import type { DomOptions } from './options.js';
import { ReworkedCopy } from './reworked-copy.js';
import type { Root } from './root.js';

/** The cover has the screen's own pixels, up to this many on its longer side. */
const LONGEST = 4096;

/** A game's canvas. Shapes are in its pixels, and their effects show on a cover that is laid on it. */
export class CanvasRoot implements Root {
  readonly sight: CanvasSight;
  readonly #host: { readonly stage: Stage };
  readonly #game: HTMLCanvasElement;
  readonly #size: Pick<DomOptions, 'width' | 'height'>;
  readonly #cover: Cover;
  readonly #shake: PageShake;
  readonly #reworked: ReworkedCopy;
  readonly #afterFrame = new AfterFrame(() => this.#finishFrame());
  /** How far the game's picture is moved, in the view's pixels. */
  #moved = { x: 0, y: 0 };

  constructor(
    host: { readonly stage: Stage },
    game: HTMLCanvasElement,
    shake: PageShake,
    options: DomOptions,
  ) {
    this.#host = host;
    this.#game = game;
    this.#shake = shake;
    this.#size = { ...options };
    this.#cover = new Cover(game.ownerDocument);
    this.#reworked = new ReworkedCopy(game);
    this.sight = new CanvasSight(game, this, () => true);
  }

  get width(): number {
    return this.#size.width ?? (this.#game.width || 1);
  }

  get height(): number {
    return this.#size.height ?? (this.#game.height || 1);
  }

  readTransform(out: Affine): Affine {
    return out.set(1, 0, 0, 1, this.#moved.x, this.#moved.y);
  }

  toViewport(): Affine {
    const { left, top, width, height } = pictureRect(this.#game);
    return new Affine().set(width / this.width || 1, 0, 0, height / this.height || 1, left || 0, top || 0);
  }

  inCssPixels({ x, y }: Point): Point {
    return { x: (x * this.#game.clientWidth) / this.width, y: (y * this.#game.clientHeight) / this.height };
  }

  wasReset(): void {
    if (!this.#host.stage.shown?.drawings.reworks) this.#reworked.hide();
  }

  show(): void {
    const { width, height } = this;
    const { stage } = this.#host;
    const { world } = stage;
    const [game, cover] = [this.#game, this.#cover.canvas];
    this.#cover.layOn(game);
    this.#moved = this.#shake.moves(game) ? world.shake : { x: 0, y: 0 };
    world.measure();
    const context = this.#blankCover();
    const brush = new ContextBrush(context);
    const toCover = new Affine().set(cover.width / width, 0, 0, cover.height / height, 0, 0);
    context.setTransform(new Affine().copy(toCover).multiply(world.shown.copy(world.base)));
    stage.draw('world', brush);
    context.setTransform(toCover);
    stage.draw('view', brush);
    stage.draw('screen', brush);
    this.#afterFrame.request(cover);
  }

  #blankCover(): CanvasRenderingContext2D {
    const { canvas } = this.#cover;
    const { width, height } = canvas.getBoundingClientRect();
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    blank(context, ...canvasSize(width * devicePixelRatio, height * devicePixelRatio, LONGEST));
    return context;
  }

  /** The game has drawn its frame by now, so that can be copied. */
  #finishFrame(): void {
    const { x, y } = this.#moved;
    this.#shake.coverStrips(this.#cover.canvas);
    if (this.#host.stage.shown?.drawings.reworks)
      this.#reworked.show(this.#host.stage, x / this.width, y / this.height);
    else this.#reworked.hide();
  }

  hide(): void {
    this.#moved = { x: 0, y: 0 };
    this.#afterFrame.cancel();
    this.#reworked.hide();
    this.#cover.canvas.remove();
    this.#cover.canvas.width = 1;
  }
}
