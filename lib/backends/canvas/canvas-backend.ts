import type { Backend, RawDraw, Stats } from '../../graphics/backend.js';
import type { Frame } from '../../graphics/frame.js';
import { type Blend, Pen } from '../../graphics/pen.js';
import { placeRecord, WORDS } from '../../graphics/records.js';
import { type Context2D, flashAtop, scratchContext } from '../../graphics/scratch.js';
import { FLOAT_ERROR } from '../../graphics/snapping.js';
import type { Source } from '../../graphics/source.js';
import type { Sprites } from '../../graphics/sprite-batch.js';
import { type Line, paintLine, useFont } from '../../graphics/text.js';
import { type Packed, packedToCss, WHITE } from '../../math/color.js';
import { FrameCopies } from './frame-copies.js';
import { isUpright, PixelSnap } from './pixel-snap.js';

const OPERATIONS: Record<Blend, GlobalCompositeOperation> = {
  normal: 'source-over',
  add: 'lighter',
  multiply: 'multiply',
  screen: 'screen',
};
const NO_DASH: number[] = [];

/** How far a coordinate in a record may be from the one that was given. Whole numbers are exact. */
function storageError(coordinate: number): number {
  return coordinate % 1 ? FLOAT_ERROR * Math.abs(coordinate) : 0;
}

/** Draws on a 2D context. On a borrowed one, each call leaves every style and the current path as it was. */
export class CanvasBackend implements Backend {
  readonly name = 'canvas2d';
  readonly #context: Context2D;
  readonly #borrowed: boolean;
  readonly #stats: Stats;
  readonly #copies: FrameCopies;
  readonly #snap = new PixelSnap();
  readonly #penMatrix = new Float64Array(6);
  readonly #spritePen = new Pen();
  readonly #batchMatrix = new Float64Array(6);
  #smooth: boolean;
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
    this.#smooth = !pixelArt;
    this.#stats = stats;
    this.#copies = new FrameCopies(stats);
  }

  get smooth(): boolean {
    return this.#smooth;
  }
  set smooth(smooth: boolean) {
    this.#smooth = smooth;
    if (!this.#borrowed) this.#context.imageSmoothingEnabled = smooth;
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

  /** `slack` is how far the pen's place may be out, in its own units: see snapping.ts. */
  quad(pen: Pen, frame: Frame, slack = 0): void {
    const { source, w, h } = frame;
    if (!source) {
      pen.width = pen.height = 1;
      pen.radius = frame.radius;
      pen.stroke = Infinity;
      this.box(pen, slack);
      return;
    }
    const onCanvas = isUpright(pen);
    if (onCanvas) this.#toCanvasPixels(pen);
    if (onCanvas && isUpright(pen)) this.#snap.picture(pen, w, h, slack * this.#hostScale);
    const whole = w === source.width && h === source.height;
    // Browsers smooth across the edge of a source rectangle, so a resampled frame is drawn from a copy.
    const bleeds = !whole && this.#smooth && (this.#borrowed || !pen.onPixels);
    const copy = bleeds || pen.color !== WHITE || pen.flash > 0 ? this.#copies.get(frame, pen) : undefined;
    const context = this.#enter(pen, onCanvas);
    if (copy) context.drawImage(copy, 0, 0);
    else if (whole) context.drawImage(source.image, 0, 0, w, h);
    else context.drawImage(source.image, frame.x, frame.y, w, h, 0, 0, w, h);
    this.#leave();
  }

  box(pen: Pen, slack = 0): void {
    const { width, height, radius, stroke } = pen;
    const hollow = 2 * stroke < Math.min(width, height);
    const onCanvas = !this.#smooth && !radius && !hollow && isUpright(pen);
    if (onCanvas) this.#toCanvasPixels(pen);
    const snapped = onCanvas && isUpright(pen) && this.#snap.box(pen, slack * this.#hostScale);
    const context = this.#enterShape(pen, onCanvas);
    // With smoothing off, Firefox's `fillRect` has hard edges, and can lose a thin rectangle.
    if (radius || hollow || !(this.#smooth || snapped)) {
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
    if (line.emoji && (pen.flash || pen.a * pen.d < pen.b * pen.c)) this.#textAsPicture(pen, line);
    else {
      useFont(context, line);
      context.fillText(line.text, 0, 0);
    }
    this.#leave();
  }

  batch(pen: Pen, sprites: Sprites): void {
    const { count, frames, words, floats } = sprites;
    const scale = Math.abs(pen.a) + Math.abs(pen.b) + Math.abs(pen.c) + Math.abs(pen.d);
    const each = this.#spritePen;
    each.flashColor = pen.flashColor;
    each.blend = pen.blend;
    pen.store(this.#batchMatrix);
    for (let i = 0; i < count; i++) {
      const at = i * WORDS;
      placeRecord(each, this.#batchMatrix, sprites, at);
      each.color = pen.color;
      each.alpha = pen.alpha;
      each.tint(words[at + 6] ^ 0xff000000);
      each.flash = pen.flash + ((1 - pen.flash) * (words[at + 10] >>> 24)) / 255;
      const slack = scale * (storageError(floats[at + 4]) + storageError(floats[at + 5]));
      if (each.visible && frames[i].ready()) this.quad(each, frames[i], slack);
    }
  }

  raw(pen: Pen, draw: RawDraw): void {
    const context = this.#context;
    context.save();
    try {
      if (!this.#borrowed) context.setTransform(pen);
      context.globalAlpha = pen.alpha;
      context.globalCompositeOperation = OPERATIONS[pen.blend];
      draw(context, context.getTransform());
    } finally {
      context.restore();
      this.#alpha = this.#fill = -1;
      this.#blend = undefined;
    }
  }

  forget(source: Source): void {
    this.#copies.forget(source);
  }

  dispose(): void {
    this.#copies.forget();
    this.#scratch = undefined;
  }

  /** Switches off whatever a host may have set that WebGL has no counterpart for. */
  #neutral(): void {
    const context = this.#context;
    this.#alpha = this.#fill = -1;
    this.#blend = undefined;
    context.imageSmoothingEnabled = this.#smooth;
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
    pen.store(this.#penMatrix);
    pen.load([a, b, c, d, e, f]);
    pen.transform(this.#penMatrix, 0);
  }

  #enter(pen: Pen, onCanvas: boolean): Context2D {
    const context = this.#context;
    if (this.#borrowed) {
      context.save();
      this.#neutral();
    }
    if (this.#borrowed && !onCanvas) context.transform(pen.a, pen.b, pen.c, pen.d, pen.e, pen.f);
    else context.setTransform(pen.a, pen.b, pen.c, pen.d, pen.e, pen.f);
    if (pen.alpha !== this.#alpha) context.globalAlpha = this.#alpha = pen.alpha;
    if (pen.blend !== this.#blend) context.globalCompositeOperation = OPERATIONS[pen.blend];
    this.#blend = pen.blend;
    return context;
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
