import type { Backend, Painter, Watcher } from '../../graphics/backend.js';
import type { Frame } from '../../graphics/frame.js';
import type { Graphics } from '../../graphics/graphics.js';
import { Pen } from '../../graphics/pen.js';
import { GLYPHS, readRecord } from '../../graphics/records.js';
import { boundary } from '../../graphics/snapping.js';
import type { SpriteList } from '../../graphics/sprite-list.js';
import type { Surface } from '../../graphics/surface.js';
import type { Matrix } from '../../math/affine.js';
import { CanvasBackend } from '../canvas/canvas-backend.js';
import { isUpright } from '../canvas/pixel-snap.js';
import type { WebGLBackend } from '../webgl/webgl-backend.js';
import { BorderedFrames } from './bordered-frames.js';
import { Rasterizer } from './rasterizer.js';

/** Pictures lie this many pixels off, so that no pixel's centre is on the line between two texels. */
const NUDGE = 1 / 128;

/** Gives a `Graphics` that owns its canvas exactly its logical pixels, and draws only whole ones. */
export function usePixelGrid(g: Graphics): void {
  const surface = g.surface as Surface;
  surface.exact = true;
  surface.fit();
  g.painter = new GridPainter(g.renderer);
  g.snapOrigin = snapOrigin;
}

/** A camera then moves everything by the same whole pixels, so things round alike wherever it is. */
function snapOrigin(matrix: Float64Array): void {
  if (matrix[1] || matrix[2]) return;
  matrix[4] = boundary(matrix[4]);
  matrix[5] = boundary(matrix[5]);
}

/** Stands in front of a back end, and gives it only rectangles of whole pixels and pictures with hard edges. */
class GridPainter implements Painter {
  readonly #backend: Backend;
  readonly #rasterizer = new Rasterizer();
  readonly #bordered = new BorderedFrames();
  readonly #spritePen = new Pen();
  readonly #rectPen = new Pen();
  #watcher: Watcher | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  watch(watcher: Watcher): void {
    this.#watcher = watcher;
  }

  quad(pen: Pen, frame: Frame): void {
    this.#report(pen, frame.w, frame.h);
    if (!frame.source) {
      this.#rasterizer.box(pen.matrix, 1, 1, frame.radius, Infinity);
      this.#paint(pen);
    } else if (isUpright(pen.matrix)) this.#uprightPicture(pen, frame);
    else this.#turnedPicture(pen, frame);
  }

  box(pen: Pen): void {
    this.#report(pen, pen.width, pen.height);
    this.#rasterizer.box(pen.matrix, pen.width, pen.height, pen.radius, pen.stroke);
    this.#paint(pen);
  }

  path(pen: Pen, points: ArrayLike<number>): void {
    if (pen.stroke === Infinity) this.#rasterizer.polygon(pen.matrix, points);
    else this.#rasterizer.polyline(pen.matrix, points, pen.stroke);
    this.#paint(pen);
  }

  arc(pen: Pen, points: ArrayLike<number>, from: number, sweep: number): void {
    if (this.#rasterizer.arc(pen, from, sweep)) this.#paint(pen);
    else this.path(pen, points);
  }

  batch(pen: Pen, sprites: SpriteList): void {
    const { count, frames, ends } = sprites;
    const each = this.#spritePen;
    for (let i = 0, run = 0; i < count; i++) {
      while (i >= ends[run]) run++;
      readRecord(sprites, i, pen, each);
      if (each.visible && frames[run].ready()) this.quad(each, frames[run]);
    }
  }

  #report({ matrix: m }: Pen, w: number, h: number): void {
    if (this.#watcher && isUpright(m)) this.#watcher(m.e, m.f, m.a * w + m.c * h, m.b * w + m.d * h);
  }

  /** Each edge goes to a pixel boundary, and the picture is at least a pixel each way. */
  #uprightPicture(pen: Pen, frame: Frame): void {
    const m = pen.matrix;
    const { w, h } = frame;
    const turned = Math.abs(m.b) > Math.abs(m.a);
    const across = wholeLength(m.e, turned ? m.c * h : m.a * w);
    const down = wholeLength(m.f, turned ? m.b * w : m.d * h);
    const backend = this.#backend;
    const shrinks = Math.abs(across) < (turned ? h : w) || Math.abs(down) < (turned ? w : h);
    const asPattern = shrinks && backend instanceof CanvasBackend;
    // A pattern's edges are soft unless they are exact.
    const left = boundary(m.e) + (asPattern ? 0 : NUDGE);
    const top = boundary(m.f) + (asPattern ? 0 : NUDGE);
    if (turned) m.set(0, down / w, across / h, 0, left, top);
    else m.set(across / w, 0, 0, down / h, left, top);
    if (asPattern) backend.quad(pen, frame, 0, true);
    else backend.quad(pen, frame);
  }

  #turnedPicture(pen: Pen, frame: Frame): void {
    const backend = this.#backend;
    const m = pen.matrix;
    m.e += NUDGE;
    m.f += NUDGE;
    if (!(backend instanceof CanvasBackend)) {
      // This is the kind of record whose edges are left as they are.
      (backend as WebGLBackend).quad(pen, frame, GLYPHS);
      return;
    }
    frame.source?.lendTo?.(backend);
    const copy = this.#bordered.get(frame, leastScale(m));
    m.e -= (m.a + m.c) * copy.border;
    m.f -= (m.b + m.d) * copy.border;
    backend.quad(pen, copy.frame, 0, leastScale(m) < 1);
  }

  /** Fills what the rasterizer has gathered. */
  #paint(pen: Pen): void {
    const rect = this.#rectPen;
    rect.pass = pen.pass;
    rect.color = pen.flashed;
    rect.alpha = pen.alpha;
    this.#rasterizer.spans.drain(this.#fillRect);
  }

  readonly #fillRect = (x: number, y: number, w: number, h: number): void => {
    const rect = this.#rectPen;
    rect.matrix.set(1, 0, 0, 1, x, y);
    rect.width = w;
    rect.height = h;
    rect.stroke = Infinity;
    this.#backend.box(rect);
  };
}

function leastScale({ a, b, c, d }: Matrix): number {
  return Math.min(Math.hypot(a, b), Math.hypot(c, d));
}

function wholeLength(start: number, length: number): number {
  return boundary(start + length) - boundary(start) || Math.sign(length);
}
