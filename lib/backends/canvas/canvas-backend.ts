import type { Backend, RawDraw, Stats } from '../../graphics/backend.js';
import type { Frame } from '../../graphics/frame.js';
import type { Blend, Pass } from '../../graphics/pass.js';
import { Pen } from '../../graphics/pen.js';
import { placeError, readRecord } from '../../graphics/records.js';
import { type Context2D, flashAtop, scratchContext } from '../../graphics/scratch.js';
import type { Source } from '../../graphics/source.js';
import type { SpriteList } from '../../graphics/sprite-list.js';
import { type Line, paintLine, useFont } from '../../graphics/text.js';
import { Affine, isWholeShift } from '../../math/affine.js';
import { type Packed, packedToCss, WHITE } from '../../math/color.js';
import { FrameCopies } from './frame-copies.js';
import { isUpright, PixelSnap } from './pixel-snap.js';

export const OPERATIONS: Record<Blend, GlobalCompositeOperation> = {
  normal: 'source-over',
  add: 'lighter',
  multiply: 'multiply',
  screen: 'screen',
};
const NO_DASH: number[] = [];

/** Draws on a 2D context. On a borrowed one, each call leaves every style and the current path as it was. */
export class CanvasBackend implements Backend {
  readonly name = 'canvas2d';
  /** What calls `drawOn`, once a target, a clip or a filter has been used. */
  detour?: { dispose(): void };
  readonly smooth: boolean;
  /** Where it draws, and the canvas pixel at that context's top-left. A target or a filter changes them. */
  #context: Context2D;
  #left = 0;
  #top = 0;
  readonly #borrowed: boolean;
  readonly #stats: Stats;
  readonly #copies: FrameCopies;
  readonly #snap = new PixelSnap();
  readonly #product = new Affine();
  readonly #spritePen = new Pen();
  #scratch: Context2D | undefined;
  /** How much a borrowed context's own transform enlarged the last upright thing. */
  #hostScale = 1;
  // What the context is known to hold, since setting a style costs as much as a small draw.
  #alpha = -1;
  #blend: Blend | undefined;
  #fill = -1;

  constructor(context: Context2D, borrowed: boolean, pixelArt: boolean, stats: Stats) {
    this.#context = context;
    this.#borrowed = borrowed;
    this.smooth = !pixelArt;
    this.#stats = stats;
    this.#copies = new FrameCopies(stats);
  }

  /** Draws on a context from now on, whatever state it has been left in. */
  drawOn(context: Context2D, left: number, top: number): void {
    this.#context = context;
    this.#left = left;
    this.#top = top;
    if (!this.#borrowed) this.#neutral();
  }

  begin(clearColor: Packed | undefined): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    if (this.#borrowed && clearColor === undefined) return;
    if (this.#borrowed) context.save();
    this.#neutral();
    // WebKit skips a font that it already has, and would miss a web font that has just arrived.
    context.font = '1px x';
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (clearColor !== undefined) {
      context.globalAlpha = 1;
      context.globalCompositeOperation = 'source-over';
      context.fillStyle = packedToCss(clearColor);
      context.fillRect(0, 0, width, height);
    }
    if (this.#borrowed) context.restore();
  }

  end(): void {}

  /**
   * `slack` is how far the pen's place may be out, in its own units: see snapping.ts. Firefox smooths a picture that it
   * shrinks whatever it is told, unless that is drawn `asPattern`.
   */
  quad(pen: Pen, frame: Frame, slack = 0, asPattern = false): void {
    const { source, w, h } = frame;
    if (!source) {
      pen.width = pen.height = 1;
      pen.radius = frame.radius;
      pen.stroke = Infinity;
      this.box(pen, slack);
      return;
    }
    source.lendTo?.(this);
    const onCanvas = isUpright(pen.matrix);
    if (onCanvas) this.#toCanvasPixels(pen);
    if (onCanvas && isUpright(pen.matrix)) this.#snap.picture(pen, w, h, slack * this.#hostScale);
    const whole = w === source.width && h === source.height;
    // Browsers smooth across the edge of a source rectangle, so a resampled frame is drawn from a copy.
    const bleeds = !whole && this.smooth && (this.#borrowed || !isWholeShift(pen.matrix));
    const copy =
      bleeds || asPattern || pen.color !== WHITE || pen.flash > 0 ? this.#copies.get(frame, pen) : undefined;
    const context = this.#enter(pen, onCanvas);
    if (asPattern && copy?.width === w && copy.height === h) {
      context.fillStyle = context.createPattern(copy, 'repeat') as CanvasPattern;
      this.#fill = -1;
      context.fillRect(0, 0, w, h);
    } else if (copy) context.drawImage(copy, 0, 0, w, h);
    else if (whole) context.drawImage(source.image, 0, 0, w, h);
    else context.drawImage(source.image, frame.x, frame.y, w, h, 0, 0, w, h);
    this.#leave();
  }

  box(pen: Pen, slack = 0): void {
    const { width, height, radius, stroke } = pen;
    const hollow = 2 * stroke < Math.min(width, height);
    const onCanvas = !this.smooth && !radius && !hollow && isUpright(pen.matrix);
    if (onCanvas) this.#toCanvasPixels(pen);
    const snapped = onCanvas && isUpright(pen.matrix) && this.#snap.box(pen, slack * this.#hostScale);
    const context = this.#enterShape(pen, onCanvas);
    // With smoothing off, Firefox's `fillRect` has hard edges, and can lose a thin rectangle.
    if (radius || hollow || !(this.smooth || snapped)) {
      const path = this.#newPath();
      path.roundRect(0, 0, width, height, radius);
      if (hollow)
        path.roundRect(stroke, stroke, width - 2 * stroke, height - 2 * stroke, Math.max(radius - stroke, 0));
      this.#fillPath(path, 'evenodd');
    } else context.fillRect(0, 0, width, height);
    this.#leave();
  }

  path(pen: Pen, points: ArrayLike<number>): void {
    const context = this.#enterShape(pen);
    const path = this.#newPath();
    let moved = false;
    for (let i = 0; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
      moved ||= points[i] !== points[0] || points[i + 1] !== points[1];
    }
    if (pen.stroke === Infinity) this.#fillPath(path, 'nonzero');
    else if (moved) {
      context.strokeStyle = context.fillStyle;
      context.lineWidth = pen.stroke;
      context.lineCap = context.lineJoin = 'round';
      if (path === context) context.stroke();
      else context.stroke(path as Path2D);
    } else {
      // Browsers differ on whether a line of no length has ends.
      path.arc(points[0], points[1], pen.stroke / 2, 0, 2 * Math.PI);
      this.#fillPath(path, 'nonzero');
    }
    this.#leave();
  }

  text(pen: Pen, line: Line): void {
    const context = this.#enterShape(pen);
    const { a, b, c, d } = pen.matrix;
    const mirrored = a * d < b * c;
    if (line.emoji && (pen.flash || mirrored)) this.#textAsPicture(pen, line);
    else {
      useFont(context, line);
      context.fillText(line.text, 0, 0);
    }
    this.#leave();
  }

  batch(pen: Pen, sprites: SpriteList): void {
    const { count, frames, ends } = sprites;
    const { a, b, c, d } = pen.matrix;
    const scale = Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d);
    const each = this.#spritePen;
    for (let i = 0, run = 0; i < count; i++) {
      while (i >= ends[run]) run++;
      readRecord(sprites, i, pen, each);
      if (each.visible && frames[run].ready()) this.quad(each, frames[run], scale * placeError(sprites, i));
    }
  }

  raw(pen: Pen, draw: RawDraw): void {
    const context = this.#context;
    context.save();
    try {
      if (!this.#borrowed) this.#setTransform(pen.matrix);
      context.globalAlpha = pen.alpha;
      this.#blend = undefined;
      this.#usePass(pen.pass);
      draw(context, context.getTransform());
    } finally {
      context.restore();
      this.#alpha = this.#fill = -1;
      this.#blend = undefined;
    }
  }

  refresh(source: Source): void {
    this.forget(source);
  }

  forget(source: Source): void {
    this.#copies.forget(source);
  }

  dispose(): void {
    this.detour?.dispose();
    this.#copies.forget();
    this.#scratch = undefined;
  }

  /** Switches off whatever a host may have set that WebGL has no counterpart for. */
  #neutral(): void {
    const context = this.#context;
    this.#alpha = this.#fill = -1;
    this.#blend = undefined;
    context.imageSmoothingEnabled = this.smooth;
    if (!this.#borrowed) return;
    context.shadowColor = 'transparent';
    context.setLineDash(NO_DASH);
    if (context.filter && context.filter !== 'none') context.filter = 'none';
    if (context.letterSpacing) context.letterSpacing = context.wordSpacing = '0px';
  }

  /** Takes a borrowed context's own transform into the pen, which then gives canvas pixels. */
  #toCanvasPixels(pen: Pen): void {
    if (!this.#borrowed) return;
    const { a, b, c, d, e, f } = this.#context.getTransform();
    this.#hostScale = Math.max(Math.abs(a + c), Math.abs(b + d));
    pen.matrix.copy(this.#product.set(a, b, c, d, e, f).multiply(pen.matrix));
  }

  #enter(pen: Pen, onCanvas: boolean): Context2D {
    const context = this.#context;
    if (this.#borrowed) {
      context.save();
      this.#neutral();
    }
    const { a, b, c, d, e, f } = pen.matrix;
    if (this.#borrowed && !onCanvas) context.transform(a, b, c, d, e, f);
    else this.#setTransform(pen.matrix);
    if (pen.alpha !== this.#alpha) context.globalAlpha = this.#alpha = pen.alpha;
    this.#usePass(pen.pass);
    return context;
  }

  #setTransform({ a, b, c, d, e, f }: Affine): void {
    this.#context.setTransform(a, b, c, d, e - this.#left, f - this.#top);
  }

  #usePass({ blend }: Readonly<Pass>): void {
    if (blend !== this.#blend) this.#context.globalCompositeOperation = OPERATIONS[blend];
    this.#blend = blend;
  }

  #enterShape(pen: Pen, onCanvas = false): Context2D {
    const context = this.#enter(pen, onCanvas);
    const color = pen.flashed;
    if (color !== this.#fill) context.fillStyle = packedToCss(color);
    this.#fill = color;
    return context;
  }

  #leave(): void {
    this.#stats.drawCalls++;
    if (this.#borrowed) this.#context.restore();
  }

  /** `save` does not keep a host's current path, so a borrowed context gets a path object. */
  #newPath(): CanvasPath {
    if (this.#borrowed) return new Path2D();
    this.#context.beginPath();
    return this.#context;
  }

  #fillPath(path: CanvasPath, rule: CanvasFillRule): void {
    if (path === this.#context) this.#context.fill(rule);
    else this.#context.fill(path as Path2D, rule);
  }

  /** Emoji ignore the fill style, so cannot flash by it, and land a pixel off when mirrored. */
  #textAsPicture(pen: Pen, line: Line): void {
    const context = this.#context;
    const { a, b, c, d } = context.getTransform();
    const reach = Math.max(line.left + line.right, line.up + line.down) + 4;
    const scale = Math.min(Math.max(Math.hypot(a, b), Math.hypot(c, d)), 4096 / reach) || 1;
    const x = Math.ceil((line.left + 1) * scale);
    const y = Math.ceil((line.up + 1) * scale);
    const size = [x + Math.ceil((line.right + 1) * scale), y + Math.ceil((line.down + 1) * scale)];
    this.#scratch ??= scratchContext();
    const scratch = this.#scratch;
    paintLine(scratch, line, packedToCss(pen.color), size, [scale, scale], [x, y]);
    flashAtop(scratch, pen.flashColor, pen.flash);
    context.drawImage(scratch.canvas, -x / scale, -y / scale, size[0] / scale, size[1] / scale);
  }
}
