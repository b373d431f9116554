import type { Affine, Matrix, Pose } from '../math/affine.js';
import type { Packed } from '../math/color.js';
import type { Frame } from './frame.js';
import type { Pass } from './pass.js';
import type { Pen } from './pen.js';
import type { Context2D } from './scratch.js';
import type { Source } from './source.js';
import type { SpriteList } from './sprite-list.js';
import type { DrawingBuffer } from './surface.js';
import type { Line } from './text.js';

/** Counts for the frame since `begin`, complete after `end`. */
export interface Stats {
  /** GL draw calls, or fills, strokes and `drawImage` calls on Canvas2D. */
  drawCalls: number;
  /** Pictures drawn by `draw`, `sprite` and batches. */
  sprites: number;
  /** Triangles sent to WebGL; 0 on Canvas2D. */
  triangles: number;
  /** What is held across frames: WebGL's textures of images, text and batches, or Canvas2D's copies of frames. */
  textures: number;
  /** Bytes sent to WebGL; 0 on Canvas2D. */
  uploadedBytes: number;
}

/** Custom drawing for `Graphics.raw`. The matrix goes from the coordinates in force to canvas pixels. */
export type RawDraw = (context: Context2D | WebGL2RenderingContext, matrix: Matrix) => void;

/** @internal The state that pictures are drawn in. */
export interface Ink {
  readonly packedTint: Packed;
  readonly packedFlashColor: Packed;
  readonly alpha: number;
  readonly flash: number;
  readonly pass: Readonly<Pass>;
}

/** @internal The call of `Graphics.draw` that is in hand. One object serves for all of them. */
export interface PictureCall {
  readonly pose: Pose;
  /** On each axis, whether the origin is the frame's anchor and not the pose's. */
  isAnchoredX: boolean;
  isAnchoredY: boolean;
  readonly ink: Ink;
  readonly view: Affine;
  /** Draws it by way of a pen and `quad`, and returns whether anything showed. */
  drawPlain(frame: Frame): boolean;
}

/** @internal A quicker way than `quad`, for great numbers of pictures under one transform. */
export interface Crowd {
  /** Draws a picture: quickly if it can, and else by `drawPlain`. `viewVersion` changes whenever the view does. */
  draw(frame: Frame, call: PictureCall, viewVersion: number): void;
}

/** @internal Takes pictures and shapes. Every pen it is given is `visible`, and is its own to change. */
export interface Painter {
  /** A pixel grid's: has it tell `watcher` of each upright picture and box from now on, in place of any other. */
  watch?(watcher: Watcher): void;
  readonly crowd?: Crowd;
  /** A frame's area, from (0, 0) to (w, h). */
  quad(pen: Pen, frame: Frame): void;
  /** The pen's box, from (0, 0) to (width, height). */
  box(pen: Pen): void;
  /** A filled polygon, or with a `stroke` under Infinity, a line with round ends and joins. */
  path(pen: Pen, points: ArrayLike<number>): void;
  /** A slice or a stroke of the pen's circle about (0, 0), whose `points` are a path. Without this, `path` gets them. */
  arc?(pen: Pen, points: ArrayLike<number>, from: number, sweep: number): void;
  batch(pen: Pen, sprites: SpriteList): void;
}

/** @internal Puts pixels down. */
export interface Backend extends Painter {
  readonly name: 'canvas2d' | 'webgl';
  /** Whether pictures are smoothed. */
  readonly smooth: boolean;
  readonly buffer?: DrawingBuffer;
  begin(clearColor: Packed | undefined): void;
  end(): void;
  /** A line whose baseline starts at (0, 0). The pen's width and height are the resolution it needs. */
  text(pen: Pen, line: Line): void;
  raw(pen: Pen, draw: RawDraw): void;
  /** Hears that an image's pixels have changed. What is drawn already keeps the old ones. */
  refresh(source: Source): void;
  /** Frees whatever is held for an image. */
  forget(source: Source): void;
  dispose(): void;
}

/** @internal */
export function zeroStats(): Stats {
  return { drawCalls: 0, sprites: 0, triangles: 0, textures: 0, uploadedBytes: 0 };
}

/** @internal Hears where a thing is on the canvas, before it is rounded. A flipped one has a negative length. */
export type Watcher = (x: number, y: number, across: number, down: number) => void;
