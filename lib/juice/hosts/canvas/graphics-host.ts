import type { Brush } from '../../../effects/brush.js';
import { GraphicsBrush } from '../../../effects/graphics-brush.js';
import type { Graphics } from '../../../graphics/graphics.js';
import type { Affine } from '../../../math/affine.js';
import type { Color } from '../../../math/color.js';
import type { JuiceOptions } from '../../core/stage.js';
import { CanvasSight } from '../canvas-sight.js';
import { DrawingHost } from './drawing-host.js';

/** A `Graphics` that owns its canvas. */
export class GraphicsHost extends DrawingHost {
  readonly g: Graphics;
  readonly sight: CanvasSight;
  readonly #brush: Brush;
  readonly #matrix = new Float64Array(6);

  constructor(g: Graphics, options: JuiceOptions) {
    super(options);
    this.g = g;
    this.sight = new CanvasSight(g.canvas, g, () => g.smooth);
    this.sight.refusesTainted = g.backend === 'webgl';
    this.#brush = new GraphicsBrush(g);
  }

  get width(): number {
    return this.g.width;
  }

  get height(): number {
    return this.g.height;
  }

  get resets(): number {
    return this.g.resets;
  }

  get flash(): number {
    return this.g.flash;
  }

  get flashColor(): Color {
    return this.g.flashColor;
  }

  setFlash(flash: number, color: Color): void {
    this.g.flash = flash;
    this.g.flashColor = color;
  }

  readTransform(out: Affine): Affine {
    return out.load(this.g.readMatrix(this.#matrix));
  }

  setTransform(transform: Affine): void {
    this.g.setMatrix(transform.store(this.#matrix));
  }

  override begin(): void {
    super.begin();
    // On a pixel grid, any move puts the origin on a whole pixel, and the camera's must too.
    if (this.g.snapOrigin) this.g.translate(0, 0);
  }

  protected coverScreen(brush: Brush): void {
    const { g, stage } = this;
    stage.rework({ g, toView: stage.world.toView() });
    stage.draw('screen', brush);
  }

  protected paint(draw: (brush: Brush) => void): void {
    this.g.push();
    try {
      this.g.restoreState();
      draw(this.#brush);
    } finally {
      this.g.pop();
    }
  }
}
