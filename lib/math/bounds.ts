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
  const right = x + w;
  const bottom = y + h;
  return {
    left: Math.min(a * x, a * right) + Math.min(c * y, c * bottom) + e,
    top: Math.min(b * x, b * right) + Math.min(d * y, d * bottom) + f,
    right: Math.max(a * x, a * right) + Math.max(c * y, c * bottom) + e,
    bottom: Math.max(b * x, b * right) + Math.max(d * y, d * bottom) + f,
  };
}

export function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** The box around some boxes. */
export function unionOf(boxes: Box[]): Box {
  const union = boxAround([], []);
  for (const { left, top, right, bottom } of boxes) {
    union.left = Math.min(union.left, left);
    union.top = Math.min(union.top, top);
    union.right = Math.max(union.right, right);
    union.bottom = Math.max(union.bottom, bottom);
  }
  return union;
}

/** The box around a box that is drawn under a transform. */
export function moved({ left, top, right, bottom }: Box, transform: Affine): Box {
  return boxUnder(transform, left, top, right - left, bottom - top);
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

/** Whether two boxes overlap or touch, when one is grown by `margin`. */
export function meet(a: Box, b: Box, margin = 0): boolean {
  return (
    a.left <= b.right + margin &&
    b.left <= a.right + margin &&
    a.top <= b.bottom + margin &&
    b.top <= a.bottom + margin
  );
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

export function sharedArea(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(across, 0) * Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);
}

/** How nearly two boxes are the same, 0..1: the area that they share, over the area that they cover. */
export function likeness(a: Box, b: Box): number {
  const shared = sharedArea(a, b);
  return shared / (areaOf(a) + areaOf(b) - shared) || 0;
}
