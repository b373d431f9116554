import type { Brush } from '../../../effects/brush.js';
import { ContextBrush, plainly } from '../../../effects/context-brush.js';
import type { Context2D } from '../../../graphics/scratch.js';
import type { Affine } from '../../../math/affine.js';
import { type Color, parseColor, WHITE } from '../../../math/color.js';
import type { JuiceOptions } from '../../core/stage.js';
import { CanvasSight } from '../canvas-sight.js';
import { DrawingHost } from './drawing-host.js';
import { OnContext } from './on-context.js';
import { Silhouette } from './silhouette.js';
import { StandIn } from './stand-in.js';
import { TransformWatch } from './transform-watch.js';

/** A game's own 2D context. */
export class ContextHost extends DrawingHost {
  readonly context: Context2D;
  readonly resets = 0;
  flash = 0;
  flashColor: Color = WHITE;
  readonly sight: CanvasSight;
  readonly #brush: Brush;
  readonly #silhouette: Silhouette;
  readonly #watch: TransformWatch;
  /** It is there while steps paint over the whole picture. */
  #over: OnContext | undefined;

  /** With `pixelArt`, the game draws through a `Graphics` that turns smoothing off for each call. */
  constructor(context: Context2D, options: JuiceOptions, pixelArt = false) {
    super(options);
    this.sight = new CanvasSight(context.canvas, this, () => context.imageSmoothingEnabled && !pixelArt);
    this.context = context;
    this.#brush = new ContextBrush(context);
    this.#silhouette = new Silhouette(context);
    this.#watch = new TransformWatch(context);
  }

  get width(): number {
    return this.context.canvas.width;
  }

  get height(): number {
    return this.context.canvas.height;
  }

  setFlash(flash: number, color: Color): void {
    this.flash = flash;
    this.flashColor = color;
    this.#silhouette.set(parseColor(color), flash);
  }

  readTransform(out: Affine): Affine {
    return out.copy(StandIn.of(this.context).unhooked(() => this.context.getTransform()));
  }

  setTransform({ a, b, c, d, e, f }: Affine): void {
    StandIn.of(this.context).unhooked(() => this.context.setTransform(a, b, c, d, e, f));
  }

  transformOpened(): void {
    this.#watch.open();
  }

  transformClosing(): boolean {
    return this.#watch.close();
  }

  override update(dt: number | undefined): number {
    const gameDt = super.update(dt);
    if (this.stage.shown?.drawings.coversScreen) this.#over?.nextFrame();
    else this.#givePictureBack();
    return gameDt;
  }

  wasReset(): void {
    if (!this.stage.shown?.drawings.coversScreen) this.#givePictureBack();
  }

  override dispose(): void {
    super.dispose();
    this.#givePictureBack();
  }

  protected coverScreen(brush: Brush): void {
    const { context, stage } = this;
    this.#over ??= new OnContext(context);
    this.#over.paintOver(() => {
      stage.rework({ sheets: [{ canvas: context.canvas, context }], toView: stage.world.toView() });
      stage.draw('screen', brush);
    });
  }

  #givePictureBack(): void {
    this.#over?.rest();
    this.#over = undefined;
  }

  protected paint(draw: (brush: Brush) => void): void {
    plainly(this.context, () => draw(this.#brush));
  }
}
