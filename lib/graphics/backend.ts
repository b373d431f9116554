import type { Packed } from '../math/color.js';
import type { Frame } from './frame.js';
import type { Blend, Pen } from './pen.js';
import type { Context2D } from './scratch.js';
import type { Source } from './source.js';
import type { Sprites } from './sprite-batch.js';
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

/** A transform as canvas names it. `context.setTransform` accepts one. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

/** Custom drawing for `Graphics.raw`. The matrix goes from the coordinates in force to canvas pixels. */
export type RawDraw = (context: Context2D | WebGL2RenderingContext, matrix: Matrix) => void;

/** @internal The state that pictures are drawn in. */
export interface Ink {
  readonly packedTint: Packed;
  readonly packedFlashColor: Packed;
  readonly alpha: number;
  readonly flash: number;
  readonly blend: Blend;
}

/** @internal A quicker way than `quad`, for great numbers of pictures under one transform. */
export interface Crowd {
  /** Hears of a frame that `quad` has just drawn. `transform` is a number that changes whenever `view` does. */
  invite(frame: Frame, view: Float64Array, transform: number): void;
  /** Draws a frame at `pose` if it has been invited, and else hands it to `otherwise`. */
  join(frame: Frame, ink: Ink, transform: number, otherwise: (frame: Frame) => void): void;
}

/** @internal Puts pixels down. Every pen it is given is `visible`, and is its own to change. */
export interface Backend {
  readonly name: 'canvas2d' | 'webgl';
  readonly crowd?: Crowd;
  /** Whether pictures are smoothed. Only Canvas2D's can be changed. */
  smooth: boolean;
  begin(clearColor: Packed | undefined): void;
  end(): void;
  /** A frame's area, from (0, 0) to (w, h). */
  quad(pen: Pen, frame: Frame): void;
  /** The pen's box, from (0, 0) to (width, height). */
  box(pen: Pen): void;
  /** A filled polygon, or with a `stroke` under Infinity, a line with round ends and joins. */
  path(pen: Pen, points: ArrayLike<number>): void;
  /** A line whose baseline starts at (0, 0). The pen's width and height are the resolution it needs. */
  text(pen: Pen, line: Line): void;
  batch(pen: Pen, sprites: Sprites): void;
  raw(pen: Pen, draw: RawDraw): void;
  /** Frees whatever is held for an image. */
  forget(source: Source): void;
  dispose(): void;
}

/** @internal */
export function zeroStats(): Stats {
  return { drawCalls: 0, sprites: 0, triangles: 0, textures: 0, uploadedBytes: 0 };
}
