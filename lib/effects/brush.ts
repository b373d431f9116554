import type { AnyCanvas } from '../graphics/scratch.js';

/** Where something is drawn: its centre, its size and its turn. */
export interface Spot {
  x: number;
  y: number;
  w: number;
  h: number;
  r: number;
}

/** The few things that an effect can draw. Each kind of host has its own, so effects need no `Graphics`. */
export interface Brush {
  /** Sets the 0xRRGGBB colour and the opacity of what follows. */
  ink(color: number, alpha?: number): void;
  /** Fills an upright rectangle from its top-left. */
  rect(x: number, y: number, w: number, h: number): void;
  /** Outlines a circle. The line, `width` wide, is centred on its edge. */
  ring(x: number, y: number, radius: number, width: number): void;
  /** Fills a rectangle, or with `round`, a disc or a bar with round ends. */
  chip(spot: Spot, round: boolean): void;
  /** Draws a whole canvas. Only the ink's opacity counts. */
  image(canvas: AnyCanvas, spot: Spot, crisp?: boolean): void;
}
