// Upright pictures, and rectangles under `pixelArt`, fill whole pixels. Two tiles work out the edge that they
// share by different sums, so both back ends round it by one rule that allows for the difference:
//
//   floor(edge + ROUNDING ± slack)
//
// `slack` is the most that the sums can be out by, and points outwards. So an edge that is too close to call
// goes to both tiles, and never to neither.

/** A half, and an odd fraction that keeps the undecided place away from halves, where edges often fall. */
export const ROUNDING = 0.503;

/** How far a 32-bit float can be from the number that it stands for, as a share of that number. */
export const FLOAT_ERROR = 6e-8;

/** A picture that leans by less than this many radians is upright: no quarter turn is exact. */
export const LEAN = 1e-5;

/** Anything narrower than this many pixels is left soft, since rounding could lose it. */
export const THINNEST = 0.999;

/** The pixel boundary that an edge goes to, with no slack. */
export function boundary(edge: number): number {
  return Math.floor(edge + ROUNDING);
}
