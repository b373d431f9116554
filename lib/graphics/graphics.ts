import { Pose, place } from '../math/affine.js';
import { positive, reject } from '../math/check.js';
import { type Color, packColor } from '../math/color.js';
import { arcPoints, WHOLE_TURN } from './arc.js';
import {
  type Backend,
  type Painter,
  type PictureCall,
  type RawDraw,
  type Stats,
  zeroStats,
} from './backend.js';
import { type Drawable, type Frame, recheckImages, toFrame } from './frame.js';
import { Pen } from './pen.js';
import type { AnyCanvas, Context2D } from './scratch.js';
import { inkSprite, poseSprite, type Sprite, spriteFrame } from './sprite.js';
import type { SpriteBatch } from './sprite-batch.js';
import { type GraphicsOptions, Surface } from './surface.js';
import { chooseResolution, type TextBlock } from './text.js';
import { View } from './view.js';

/**
 * Draws a frame between `begin` and `end`, in the order of the calls, the same on either back end.
 * Make one with `createGraphics`, `CanvasGraphics` or `WebGLGraphics`.
 */
export class Graphics extends View {
  /** Which back end draws. */
  readonly backend: 'canvas2d' | 'webgl';
  readonly canvas: AnyCanvas;
  readonly stats: Readonly<Stats>;
  /** @internal The stats as they were at the last `begin`. */
  readonly lastStats = zeroStats();
  /** @internal The back end itself. */
  readonly renderer: Backend;
  /** @internal What takes pictures and shapes: the back end, or a pixel grid in front of it. */
  painter: Painter;
  /** @internal Whether a frame is open, or a target is being painted. */
  drawing = false;
  /** @internal */
  disposed = false;
  /** @internal The canvas's size and style, unless it is borrowed. */
  readonly surface: Surface | undefined;
  readonly #stats: Stats;
  readonly #pen = new Pen();
  /** The arguments of the draw call in hand. */
  readonly #pose = new Pose();
  readonly #call: PictureCall = {
    pose: this.#pose,
    isAnchoredX: true,
    isAnchoredY: true,
    ink: this.state,
    view: this.view,
    drawPlain: (frame) => this.#drawPlain(frame),
  };
  readonly #segment = new Float64Array(4);
  /** A borrowed context's logical size, where one was given. */
  #size: GraphicsOptions;
  #fontsNoticed = false;

  /** @internal */
  constructor(
    backend: Backend,
    stats: Stats,
    canvas: AnyCanvas,
    options: GraphicsOptions,
    borrowed?: Context2D,
  ) {
    super(borrowed);
    this.renderer = this.painter = backend;
    this.backend = backend.name;
    this.canvas = canvas;
    this.stats = this.#stats = stats;
    this.surface = borrowed ? undefined : new Surface(canvas, options, backend.buffer);
    this.#size = { ...options };
  }

  /** The logical width: game coordinates run from 0 to this, whatever the CSS size and pixel ratio. */
  get width(): number {
    return (this.surface ?? this.#size).width ?? this.canvas.width;
  }

  /** The logical height. */
  get height(): number {
    return (this.surface ?? this.#size).height ?? this.canvas.height;
  }

  /** @internal Whether pictures are smoothed: false under `pixelArt`. */
  get smooth(): boolean {
    return this.renderer.smooth;
  }

  /** Changes the logical size, from the next `begin`. */
  setSize(width: number, height: number): void {
    this.#size = {
      width: positive('Graphics.setSize: width', width),
      height: positive('Graphics.setSize: height', height),
    };
    this.surface?.setSize(width, height);
  }

  /** Gives an `OffscreenCanvas` the pixels for the size it is shown at. A canvas on a page does this itself. */
  resize(cssWidth: number, cssHeight: number, pixelRatio = 1): void {
    positive('Graphics.resize: cssWidth', cssWidth);
    positive('Graphics.resize: cssHeight', cssHeight);
    positive('Graphics.resize: pixelRatio', pixelRatio);
    if (!this.surface?.exact) this.surface?.resize(cssWidth, cssHeight, pixelRatio);
  }

  /**
   * Starts a frame with default state and no transform. An owned canvas is cleared, to transparent if no
   * colour is given; a borrowed context is cleared only if one is.
   */
  begin(clearColor?: Color): void {
    const color = clearColor === undefined ? undefined : packColor('Graphics.begin: clearColor', clearColor);
    if (this.disposed) this.checkFrame();
    const stats = this.#stats;
    Object.assign(this.lastStats, stats);
    stats.drawCalls = stats.sprites = stats.triangles = stats.uploadedBytes = 0;
    if (this.surface) {
      this.surface.fit();
      this.density[0] = this.canvas.width / this.width;
      this.density[1] = this.canvas.height / this.height;
    }
    recheckImages();
    this.resetView();
    this.drawing = true;
    this.#fontsNoticed = false;
    this.renderer.begin(color);
  }

  /** Finishes the frame. Throws if a `push` has had no `pop`; the next `begin` starts clean. */
  end(): void {
    this.checkFrame();
    const { depth } = this.stack;
    this.drawing = false;
    this.renderer.end();
    this.resetView();
    if (depth) throw new RangeError(`Graphics.end: ${depth} more push than pop; give each push a pop`);
  }

  /** Draws a picture with its anchor at (x, y): the centre or a sheet's pivot, or `ox, oy` from its top-left. */
  draw(
    image: Drawable,
    x: number,
    y: number,
    r = 0,
    sx = 1,
    sy: number = sx,
    ox?: number,
    oy?: number,
  ): void {
    const frame = toFrame('Graphics.draw: image', image);
    const { crowd } = this.painter;
    const call = this.#call;
    call.pose.set(x, y, r, sx, sy, ox ?? 0, oy ?? 0);
    call.isAnchoredX = ox === undefined;
    call.isAnchoredY = oy === undefined;
    if (crowd) crowd.draw(frame, call, this.viewVersion);
    else call.drawPlain(frame);
  }

  /** Draws a sprite. Its tint, alpha and flash add to those in force. */
  sprite(sprite: Sprite): void {
    const frame = spriteFrame('Graphics.sprite: sprite', sprite);
    const pen = this.#start(true);
    if (sprite.hidden || !frame.ready()) return;
    inkSprite(pen, sprite);
    poseSprite(this.#pose, sprite, frame);
    this.#quad(pen, frame);
  }

  /** Draws a batch under the transform, tint, alpha, flash and blend in force. */
  drawBatch(batch: SpriteBatch): void {
    if (typeof batch?.sprites !== 'function') reject('Graphics.drawBatch: batch', batch, 'a SpriteBatch');
    const sprites = batch.sprites();
    const pen = this.listPen();
    if (!pen.visible || !sprites.count) return;
    this.painter.batch(pen, sprites);
    this.#stats.sprites += sprites.count;
  }

  /** @internal The pen, loaded with the state in force for pictures. */
  listPen(): Pen {
    return this.#startAt(0, 0, true);
  }

  /**
   * Draws text with its top-left, or the point `ox, oy` from there, at (x, y). `\n` starts a line. The browser shapes each
   * line whole, so ligatures and joined scripts are right, and a line runs right to left if its first letter does. Emoji
   * keep their colours, and a web font that arrives late shows in the next frame.
   */
  print(text: string | number, x: number, y: number, r = 0, sx = 1, sy: number = sx, ox = 0, oy = 0): void {
    const block = this.#layout('Graphics.print: text', text);
    this.#pose.set(x, y, r, sx, sy, ox, oy);
    this.#text(block, 0);
  }

  /** Draws text about its centre, with each line centred. */
  printCentered(text: string | number, x: number, y: number, r = 0, sx = 1, sy: number = sx): void {
    const block = this.#layout('Graphics.printCentered: text', text);
    this.#pose.set(x, y, r, sx, sy, 0, block.height / 2);
    this.#text(block, 0.5);
  }

  /** The size of text in the font in force, in logical pixels. It works outside a frame too. */
  measure(text: string | number): { width: number; height: number } {
    const { width, height } = this.#layout('Graphics.measure: text', text);
    return { width, height };
  }

  /** Fills a rectangle from its top-left, with corners rounded by `radius`. */
  rect(x: number, y: number, w: number, h: number, radius = 0): void {
    this.#box(x, y, w, h, radius, undefined);
  }

  /** Outlines a rectangle. The line, `width` wide, is centred on its edge. */
  strokeRect(x: number, y: number, w: number, h: number, width = 1, radius = 0): void {
    this.#box(x, y, w, h, radius, width);
  }

  /** Fills a circle about its centre. */
  circle(x: number, y: number, radius: number): void {
    const size = 2 * Math.max(radius, 0);
    this.#box(x - radius, y - radius, size, size, radius, undefined);
  }

  /** Outlines a circle. The line, `width` wide, is centred on its edge. */
  strokeCircle(x: number, y: number, radius: number, width = 1): void {
    this.#box(x - radius, y - radius, 2 * radius, 2 * radius, radius, radius > 0 ? width : 0);
  }

  /** Fills an ellipse about its centre, reaching `rx` across and `ry` down. */
  ellipse(x: number, y: number, rx: number, ry: number): void {
    const pen = this.#start(false);
    // A circle of radius `rx`, squashed.
    place(pen.matrix, this.view, this.#pose.set(x, y, 0, 1, ry / rx, rx, rx));
    pen.radius = +rx;
    pen.width = pen.height = 2 * rx;
    pen.stroke = Infinity;
    if (pen.visible && rx > 0 && ry > 0) this.painter.box(pen);
  }

  /**
   * Fills a slice of a circle. Angles are radians clockwise from the right, so the top is -π/2. It runs backwards if `to`
   * is the less. A whole turn or more is a circle, and no turn is nothing.
   */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    this.#arc(x, y, radius, from, to - from, undefined);
  }

  /** Draws the curved edge of `arc`'s slice, as a line with round ends. */
  strokeArc(x: number, y: number, radius: number, from: number, to: number, width = 1): void {
    this.#arc(x, y, radius, from, to - from, width);
  }

  /** Draws a line with round ends. */
  line(x1: number, y1: number, x2: number, y2: number, width = 1): void {
    const points = this.#segment;
    points[0] = x1;
    points[1] = y1;
    points[2] = x2;
    points[3] = y2;
    this.polyline(points, width);
  }

  /** Draws a line through `[x, y, x, y, …]` with round ends and joins. It covers no pixel twice. */
  polyline(points: ArrayLike<number>, width = 1): void {
    this.#path('Graphics.polyline: points', points, width < Infinity ? width : 0, 4);
  }

  /** Fills the outline `[x, y, x, y, …]`, which may be concave but must not cross itself. */
  polygon(points: ArrayLike<number>): void {
    this.#path('Graphics.polygon: points', points, Infinity, 6);
  }

  /**
   * Lets `draw` use the 2D or GL context directly, in order with other calls. A 2D one has the matrix set already. State
   * is restored afterwards.
   */
  raw(draw: RawDraw): void {
    if (typeof draw !== 'function') reject('Graphics.raw: draw', draw, 'a function');
    this.renderer.raw(this.#startAt(0, 0, false), draw);
  }

  /** Takes up a change to an image's pixels, such as a canvas that was drawn on again. A video needs no such call. */
  refresh(image: Drawable): void {
    const { source } = toFrame('Graphics.refresh: image', image);
    if (!source) return;
    source.version++;
    recheckImages();
    this.renderer.refresh(source);
  }

  /** Frees the texture or tinted copies of an image, for all its frames. It can still be drawn again. */
  release(image: Drawable): void {
    const { source } = toFrame('Graphics.release: image', image);
    if (source) this.renderer.forget(source);
  }

  /** Frees everything held and gives an owned canvas its size and style back. Drawing afterwards throws. */
  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    this.drawing = false;
    this.resetView();
    this.typesetter.clear();
    this.renderer.dispose();
    this.surface?.dispose();
  }

  /** @internal Throws unless it can draw now. A borrowed context needs no frame, since its host decides when to draw. */
  checkFrame(): void {
    if (this.drawing) return;
    if (this.disposed) throw new TypeError('Graphics: used after dispose(); make a new one');
    if (!this.borrowed) throw new TypeError('Graphics: no frame is open; call begin() first');
    recheckImages();
  }

  #start(picture: boolean): Pen {
    this.checkFrame();
    this.ink(this.#pen, picture);
    return this.#pen;
  }

  #startAt(x: number, y: number, picture: boolean): Pen {
    const pen = this.#start(picture);
    this.#pose.set(x, y, 0, 1, 1, 0, 0);
    place(pen.matrix, this.view, this.#pose);
    return pen;
  }

  /** Draws a frame at `#pose`, with the origin that `#call` asks for. */
  #drawPlain(frame: Frame): boolean {
    const pen = this.#start(true);
    if (!frame.ready()) return false;
    if (this.#call.isAnchoredX) this.#pose.ox = frame.size[0] * frame.anchorX;
    if (this.#call.isAnchoredY) this.#pose.oy = frame.size[1] * frame.anchorY;
    return this.#quad(pen, frame);
  }

  /** Draws a frame at `#pose`, and returns whether anything showed. */
  #quad(pen: Pen, frame: Frame): boolean {
    place(pen.matrix, this.view, this.#pose);
    pen.fit(frame);
    if (!pen.visible) return false;
    this.painter.quad(pen, frame);
    this.#stats.sprites++;
    return true;
  }

  /** A rounded box: filled, or outlined `width` wide. Either way the back end gets its outer edge. */
  #box(x: number, y: number, w: number, h: number, radius: number, width: number | undefined): void {
    const grow = (width ?? 0) / 2;
    const pen = this.#startAt(x - grow + Math.min(w, 0), y - grow + Math.min(h, 0), false);
    pen.width = Math.abs(w) + 2 * grow;
    pen.height = Math.abs(h) + 2 * grow;
    pen.radius = radius > 0 ? Math.min(radius + grow, pen.width / 2, pen.height / 2) : 0;
    pen.stroke = width === undefined ? Infinity : +width;
    const area = pen.width * pen.height;
    if (pen.visible && pen.stroke > 0 && area > 0 && area < 1e30 && !Number.isNaN(radius))
      this.painter.box(pen);
  }

  #arc(x: number, y: number, radius: number, from: number, sweep: number, width: number | undefined): void {
    const pen = this.#startAt(x, y, false);
    pen.radius = +radius;
    pen.stroke = +(width ?? Infinity);
    const turn = Math.abs(sweep);
    if (
      !(pen.visible && radius > 0 && pen.stroke > 0 && turn > 0 && turn + pen.radius + +(width ?? 0) < 1e30)
    )
      return;
    if (turn > WHOLE_TURN) this.#box(x - radius, y - radius, 2 * radius, 2 * radius, radius, width);
    else if (this.painter.arc) this.painter.arc(pen, arcPoints(pen, +from, sweep), +from, sweep);
    else this.painter.path(pen, arcPoints(pen, +from, sweep));
  }

  #path(what: string, points: ArrayLike<number>, stroke: number, least: number): void {
    if (typeof points !== 'object' || points?.length % 2 !== 0 || typeof (points[0] ?? 0) !== 'number') {
      reject(what, points, 'a flat list of numbers, [x, y, x, y, …]');
    }
    const pen = this.#startAt(0, 0, false);
    pen.stroke = +stroke;
    for (let i = 0; i < points.length; i++) if (!(Math.abs(points[i]) < 1e30)) return;
    if (pen.visible && stroke > 0 && points.length >= least) this.painter.path(pen, points);
  }

  #layout(what: string, text: string | number): TextBlock {
    if (typeof text !== 'string' && typeof text !== 'number') reject(what, text, 'a string or a number');
    if (!this.#fontsNoticed || !this.drawing) this.typesetter.noticeFonts();
    this.#fontsNoticed = true;
    return this.typesetter.layout(this.font, `${text}`);
  }

  /** Draws a block at `#pose`, each line moved left by `align` of its width. */
  #text({ lines, height, ascent }: TextBlock, align: number): void {
    const pose = this.#pose;
    const { ox: left, oy: top } = pose;
    for (let i = 0; i < lines.length; i++) {
      const pen = this.#start(false);
      pose.ox = left + lines[i].width * align;
      pose.oy = top - ascent - (i * height) / lines.length;
      place(pen.matrix, this.view, this.#pose);
      if (!pen.visible || !lines[i].text) continue;
      if (!this.borrowed) chooseResolution(pen, this.density);
      this.renderer.text(pen, lines[i]);
    }
  }
}
