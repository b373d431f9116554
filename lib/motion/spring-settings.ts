import { positive, reject } from '../math/check.js';
import { dampingRatioOf } from './spring.js';

/** A spring, by `k` and `d` or by `duration` and `bounce`. */
export interface SpringSettings {
  /** Stiffness, above 0. Default 100. */
  k?: number;
  /** Damping, above 0. */
  d?: number;
  /** The seconds that one undamped swing would take, as in `Spring.tune`. Default 0.63. */
  duration?: number;
  /** Above −1 and below 1. At 0, the default, it does not overshoot. */
  bounce?: number;
}

export const SPRING_SETTINGS = ['k', 'd', 'duration', 'bounce'];

/** The `k` and `d` of a spring that comes to rest. With no `usualD`, it is the one that just avoids overshoot. */
export function readSpring(
  where: string,
  settings: SpringSettings,
  usualD?: number,
  usualK = 100,
): { k: number; d: number } {
  if (settings.duration === undefined && settings.bounce === undefined) {
    const { k = usualK } = settings;
    positive(`${where}: k`, k);
    const { d = usualD ?? 2 * Math.sqrt(k) } = settings;
    return { k, d: positive(`${where}: d`, d) };
  }
  for (const name of ['k', 'd'] as const) {
    if (settings[name] !== undefined)
      reject(`${where}: ${name}`, settings[name], 'k and d, or duration and bounce, but not both');
  }
  const { duration = (2 * Math.PI) / Math.sqrt(usualK), bounce = 0 } = settings;
  positive(`${where}: duration`, duration);
  if (typeof bounce !== 'number' || !(Math.abs(bounce) < 1))
    reject(`${where}: bounce`, bounce, 'a number above -1 and below 1', 'number');
  // As `Spring.tune`, without the class, which spring tweens do not otherwise bundle.
  const root = (2 * Math.PI) / duration;
  const k = root * root;
  if (k === 0 || k === Infinity) reject(`${where}: duration`, duration, 'seconds, such as 0.4', 'number');
  return { k, d: 2 * root * dampingRatioOf(bounce) };
}
