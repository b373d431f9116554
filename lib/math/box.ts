import { elapsed, finite, reject } from './check.js';

/** A rectangle by its edges, with `left <= right` and `top <= bottom`. An edge may be infinite. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A point that moves, in pixels and pixels a second. */
export interface MovingBody {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** The unit vector out of the side that was hit; diagonal for a hit exactly on a corner. */
export interface BoxHit {
  nx: number;
  ny: number;
}

const isSpan = (low: number, high: number): boolean =>
  typeof low === 'number' && typeof high === 'number' && low <= high;

function rejectBox(what: string, box: Box): never {
  if (typeof box !== 'object' || !box) reject(what, box, '{left, top, right, bottom}');
  const [low, high] = isSpan(box.left, box.right)
    ? (['top', 'bottom'] as const)
    : (['left', 'right'] as const);
  if (!isSpan(box[low], Infinity)) reject(`${what}.${low}`, box[low], 'a number', 'number');
  return reject(`${what}.${high}`, box[high], `a number of ${box[low]} or more`, 'number');
}

/** @internal Throws unless `box` is a `Box`. */
export function checkBox(what: string, box: Box): void {
  if (!box || !isSpan(box.left, box.right) || !isSpan(box.top, box.bottom)) rejectBox(what, box);
}

/** The box of width `w` and height `h` whose centre is (`cx`, `cy`). */
export function boxAt(cx: number, cy: number, w: number, h: number): Box {
  finite('boxAt: cx', cx);
  finite('boxAt: cy', cy);
  finite('boxAt: w', w, 0);
  finite('boxAt: h', h, 0);
  return { left: cx - w / 2, top: cy - h / 2, right: cx + w / 2, bottom: cy + h / 2 };
}

/** Whether a point is inside the box or on its edge. */
export function pointInBox(x: number, y: number, box: Box): boolean {
  if (!isSpan(x, x)) reject('pointInBox: x', x, 'a number', 'number');
  if (!isSpan(y, y)) reject('pointInBox: y', y, 'a number', 'number');
  checkBox('pointInBox: box', box);
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Whether two boxes overlap. Boxes that only touch do not. */
export function boxesOverlap(a: Box, b: Box): boolean {
  checkBox('boxesOverlap: a', a);
  checkBox('boxesOverlap: b', b);
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Along one axis, when a point comes between two edges: −Infinity if it always was, Infinity if it never is. */
function entryTime(at: number, speed: number, low: number, high: number): number {
  if (speed === 0) return at > low && at < high ? -Infinity : Infinity;
  return ((speed > 0 ? low : high) - at) / speed;
}

/** Puts a body that is inside the box on the nearest side, if it is heading deeper. */
function eject(body: MovingBody, box: Box, dt: number): BoxHit | null {
  const { x, y } = body;
  const sideways = Math.min(x - box.left, box.right - x) < Math.min(y - box.top, box.bottom - y);
  const nx = sideways ? (x - box.left < box.right - x ? -1 : 1) : 0;
  const ny = sideways ? 0 : y - box.top < box.bottom - y ? -1 : 1;
  const side = nx ? (nx < 0 ? box.left : box.right) : ny < 0 ? box.top : box.bottom;
  return nx * body.vx + ny * body.vy < 0 && Number.isFinite(side) ? rebound(body, box, nx, ny, 0, dt) : null;
}

/** Moves a body for `before` seconds, reflects it off the side (`nx`, `ny`), and moves it for `after`. */
function rebound(body: MovingBody, box: Box, nx: number, ny: number, before: number, after: number): BoxHit {
  const x = nx ? (nx < 0 ? box.left : box.right) : body.x + body.vx * before;
  const y = ny ? (ny < 0 ? box.top : box.bottom) : body.y + body.vy * before;
  if (nx) body.vx = -body.vx;
  if (ny) body.vy = -body.vy;
  body.x = x + body.vx * after;
  body.y = y + body.vy * after;
  const length = Math.hypot(nx, ny);
  return { nx: nx / length, ny: ny / length };
}

/**
 * Sweeps a point's next `dt` seconds against a box. On a hit it takes the whole step for the body, in to the
 * box and back out, reflects its velocity and returns the side's normal. On a miss it changes nothing and
 * returns `null`. For a body with a size, grow the box by half that size on every side.
 *
 * A hit exactly on a corner reflects both axes. A body that starts inside, as when a paddle moves over it, bounces off
 * the nearest side if it is heading deeper, and is otherwise left to leave. The way back out is not swept against
 * other boxes, so keep steps shorter than the boxes are thick.
 */
export function bounceOffBox(body: MovingBody, box: Box, dt: number): BoxHit | null {
  if (typeof body !== 'object' || !body) reject('bounceOffBox: body', body, '{x, y, vx, vy}');
  const x = finite('bounceOffBox: body.x', body.x);
  const y = finite('bounceOffBox: body.y', body.y);
  const vx = finite('bounceOffBox: body.vx', body.vx);
  const vy = finite('bounceOffBox: body.vy', body.vy);
  checkBox('bounceOffBox: box', box);
  const seconds = elapsed('bounceOffBox: dt', dt);
  if (seconds === 0) return null;

  // The slab test. Leaving is entering with time run backwards.
  const enterX = entryTime(x, vx, box.left, box.right);
  const enterY = entryTime(y, vy, box.top, box.bottom);
  const enter = Math.max(enterX, enterY);
  const leave = -Math.max(entryTime(x, -vx, box.left, box.right), entryTime(y, -vy, box.top, box.bottom));
  // The margin catches a body that the caller's own rounding would put just through a thin wall.
  if (enter > leave || leave <= 0 || enter > seconds + 1e-9) return null;
  if (enter < 0) return eject(body, box, seconds);
  const nx = enterX === enter ? -Math.sign(vx) : 0;
  const ny = enterY === enter ? -Math.sign(vy) : 0;
  return rebound(body, box, nx, ny, enter, Math.max(0, seconds - enter));
}
