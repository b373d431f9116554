import type { AnyCanvas, Context2D } from '../../../../graphics/scratch.js';
import type { Affine } from '../../../../math/affine.js';
import type { Box } from '../../../../math/box.js';
import type { SurfaceSheet } from '../../../core/step.js';
import type { Call } from '../noting/call.js';
import type { Log } from '../noting/log.js';

/** A thing's own calls, as they are to be shown. */
export interface Posed {
  calls: Call[];
  /** Around the thing as the game drew it. */
  box: Box;
  /** In canvas pixels. None for a thing that has died, and is left out. */
  transform: Affine | undefined;
  flash: number;
  flashColor: number;
}

/** One of the game's canvases, and the way in which Juice shows on it. */
export interface Screen {
  readonly canvas: HTMLCanvasElement;
  /** Where Juice draws, within what it has said that it will `touch`. It has fewer pixels than a huge WebGL canvas. */
  readonly context: CanvasRenderingContext2D;
  /** What screen steps work on. */
  readonly sheet: SurfaceSheet;
  /** The game's own pixels, as far as they can be had now. */
  readonly pixels: AnyCanvas | undefined;
  /** What has been drawn on it, unless that cannot be noted. */
  readonly log?: Log;
  /** Counts the game's frames. */
  readonly frames: number;
  /** Whether the game is part of the way through one. */
  readonly drawing: boolean;
  readonly isSmooth: boolean;
  /**
   * The calls of the latest frame, and while that is not whole, of the one before. With `near`, only those that reach
   * it, each with its `neighbours` in order on either side, which are two by default.
   */
  calls(near?: Box, neighbours?: number): Call[];
  /** Shows things in their poses and moves the picture by `shake`, in canvas pixels. Then `context` may draw over it. */
  show(things: Posed[], shake: Affine): void;
  /** Makes a box of `context` ready to be drawn on, where only such parts are shown. */
  touch?(box: Box): void;
  /** Puts before the player what has been drawn since `show`. */
  present(): void;
  /** Draws what the player sees of it. `drawn` is a copy of the game's latest frame, if there is one at hand. */
  drawSeen(context: Context2D, drawn: AnyCanvas | undefined): void;
  /** Leaves the canvas and the page as the game has them. */
  hide(): void;
}

/** All of a screen, in its canvas's pixels. */
export const viewOf = ({ canvas }: Screen): Box => ({
  left: 0,
  top: 0,
  right: canvas.width,
  bottom: canvas.height,
});
