import type { Affine } from './affine.js';
import type { Box } from './box.js';

/** The box around some points, given as their xs and their ys. */
export function boxAround(xs: number[], ys: number[]): Box {
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The box around a rectangle that is drawn under a transform. */
export function boxUnder(
  { a, b, c, d, e, f }: Affine | DOMMatrix,
  x: number,
  y: number,
  w: number,
  h: number,
): Box {
  const [xs, ys] = [
    [x, x + w, x, x + w],
    [y, y, y + h, y + h],
  ];
  return boxAround(
    xs.map((u, i) => a * u + c * ys[i] + e),
    xs.map((u, i) => b * u + d * ys[i] + f),
  );
}
