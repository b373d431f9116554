import bezier from 'bezier-easing';
import { finite } from '../math/check.js';
import type { Ease } from './easing.js';

/** The curve of CSS `cubic-bezier(x1, y1, x2, y2)`. `x1` and `x2` are from 0 to 1; the `y`s may overshoot. */
export function cubicBezier(x1: number, y1: number, x2: number, y2: number): Ease {
  return bezier(
    finite('cubicBezier: x1', x1, 0, 1),
    finite('cubicBezier: y1', y1, -1e9, 1e9),
    finite('cubicBezier: x2', x2, 0, 1),
    finite('cubicBezier: y2', y2, -1e9, 1e9),
  );
}
