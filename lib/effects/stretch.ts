import { checkObject, elapsed, finite } from '../math/check.js';
import { dampAngle } from '../motion/spring.js';

/** A turn and a scale along the turned axes, as `g.draw` and sprites take them. */
export interface Stretch {
  r: number;
  sx: number;
  sy: number;
}

/** Pixels a second at which three quarters of the stretch is reached. */
const BRISK = 600;

/**
 * The pose of a thing drawn longer along its velocity (pixels a second) and thinner across it, with its area
 * kept. `amount` is the most that it gains, at high speed: the default, 0.5, is half as long again. Pass `out`,
 * which may be the sprite itself, to reuse an object.
 *
 * `sx` is 1 + `amount` × tanh(speed / 600). Give the pose to `g.draw` or a sprite, and not to `push`, which scales
 * along the screen's axes. For reduced motion, multiply `amount` by `comfort.motion`.
 */
export function stretch(vx: number, vy: number, amount = 0.5, out: Partial<Stretch> = {}): Stretch {
  const speed = Math.hypot(finite('stretch: vx', vx), finite('stretch: vy', vy));
  const length = 1 + finite('stretch: amount', amount, 0) * Math.tanh(speed / BRISK);
  checkObject('stretch: out', out);
  out.r = speed && Math.atan2(vy, vx);
  out.sx = length;
  out.sy = 1 / length;
  return out as Stretch;
}

/**
 * Turns `target.r` (0 if missing) the short way towards a velocity, closing half the gap every `halfLife`
 * seconds. An `r` of 0 faces right. With no velocity the target keeps its heading.
 */
export function faceVelocity(
  target: { r?: number },
  vx: number,
  vy: number,
  halfLife: number,
  dt: number,
): void {
  checkObject('faceVelocity: target', target);
  const r = finite('faceVelocity: target.r', target.r ?? 0);
  finite('faceVelocity: vx', vx);
  finite('faceVelocity: vy', vy);
  finite('faceVelocity: halfLife', halfLife, 0);
  const seconds = elapsed('faceVelocity: dt', dt);
  target.r = vx || vy ? dampAngle(r, Math.atan2(vy, vx), halfLife, seconds) : r;
}
