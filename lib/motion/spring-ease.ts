import { reject } from '../math/check.js';
import type { Ease } from './easing.js';
import { dampingRatioOf } from './spring.js';

/** Over the curve, the spring's slowest motion shrinks by e to this power: about 3,000 times. */
const DECAY = 8;

/**
 * A spring's way from 0 to 1, fitted into a tween's duration. `bounce` is as in `Spring.tune`, above −1 and
 * below 1: 0 does not overshoot, more swings more, less creeps.
 */
export function springEase(bounce = 0.5): Ease {
  if (typeof bounce !== 'number' || !(Math.abs(bounce) < 1)) {
    reject('springEase: bounce', bounce, 'a number above -1 and below 1', 'number');
  }
  const ratio = dampingRatioOf(bounce);
  const root = Math.sqrt(Math.abs(1 - ratio * ratio));
  // Swinging, w is the angular frequency; creeping, it is the fast rate of decay less the slow one.
  const w = DECAY * root * (bounce > 0 ? 1 / ratio : 2 * (ratio + root));
  const way = (t: number): number => {
    const shape =
      bounce > 0 && w
        ? Math.cos(w * t) + (DECAY * Math.sin(w * t)) / w
        : 1 + DECAY * (w ? -Math.expm1(-w * t) / w : t);
    return 1 - Math.exp(-DECAY * t) * shape;
  };
  // Stretching by the little that is left at the end lands on exactly 1 with no jump.
  const end = way(1);
  return (t) => way(t) / end;
}
