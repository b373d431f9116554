// A damped spring, solved exactly. This file has no imports, so it can be copied alone.

/** @internal A longer `dt` counts as this many seconds, which keeps Infinity out of the sums. */
export const LONGEST_STEP = 1e9;

/** @internal The exact step over `dt`, a 2×2 matrix: offset′ = xx·offset + xv·v, and v′ = vv·v − k·xv·offset. */
export interface Step {
  k: number;
  d: number;
  dt: number;
  xx: number;
  xv: number;
  vv: number;
}

/** A step of no time, which changes nothing. */
function newStep(k: number, d: number): Step {
  return { k, d, dt: 0, xx: 1, xv: 0, vv: 1 };
}

// Real frame times jitter, so a matrix lasts one frame. Springs of equal k and d find one Step here, and
// only the first of them in a frame pays for the exponentials.
const sharedSteps: Step[] = [];

/** @internal For spring tweens, which need the solution without the class. */
export function sharedStep(k: number, d: number): Step {
  // A hash into 64 slots. When settings collide, the springs that have the older Step keep it.
  const slot = (k * 7.3 + d * 11.7) & 63;
  if (sharedSteps[slot]?.k !== k || sharedSteps[slot].d !== d) sharedSteps[slot] = newStep(k, d);
  return sharedSteps[slot];
}

/** @internal Fills in a step's matrix, from the solution of x″ = −k·x − d·x′. */
export function solve(step: Step): void {
  const { k, d, dt } = step;
  const half = d / 2;
  const root = Math.sqrt(k);
  // √|half² − k|, factored so that it cannot overflow.
  const w = Math.sqrt(Math.abs(half - root)) * Math.sqrt(half + root);
  if (half < root) {
    // Underdamped: it swings at w radians a second.
    const decay = Math.exp(-half * dt);
    step.xv = decay * (Math.sin(w * dt) / w);
    step.xx = decay * Math.cos(w * dt) + half * step.xv;
  } else {
    // Overdamped, or critically damped if w is 0. The slow rate is half − w, written here without the cancellation.
    const rate = k > 0 ? k / (half + w) : 0;
    const decay = Math.exp(-rate * dt);
    // Like sin(w·dt) / w, this tends to dt as w tends to 0, so nothing is lost near critical damping.
    step.xv = decay * (w > 0 ? -Math.expm1(-2 * w * dt) / 2 / w : dt);
    step.xx = decay + rate * step.xv;
  }
  step.vv = step.xx - d * step.xv;
}

/** @internal d / 2√k, for a `bounce` as in `Spring.tune`. */
export function dampingRatioOf(bounce: number): number {
  return bounce < 0 ? 1 / (1 + bounce) : 1 - bounce;
}

/**
 * A value on a spring: x″ = −k(x − target) − d·x′. It is stable at any frame time, and every field may be assigned at
 * any time. A bad `k` or `d` throws at the next `update`, and a bad argument at the call.
 *
 * With `k` 0 it coasts, and with `d` 0 it swings for ever. It snaps to its target once the motion left is under
 * `epsilon` or too small for a double to show. Motion too large for a number (near 1e308) ends there at once too.
 */
export class Spring {
  // The fields that move start as NaN, so that V8 stores them as doubles at once, next to the object.
  /** The value. */
  x = NaN;
  /** Velocity, in units a second. */
  v = NaN;
  /** Where the spring rests. */
  target = 0;
  /** Stiffness, 0 or more. Default 100. */
  k = 0;
  /** Damping, 0 or more. Default 10. At 2√k and above, a pulled spring returns without overshoot. */
  d = 0;
  /** The spring snaps to rest once all the motion left is smaller than this, 1e-6. 0 turns that off. */
  epsilon = 1e-6;
  // x − target at full precision: beside a large target, a small step would round away and x would stall.
  #offset = NaN;
  #step?: Step;

  /** Starts at rest at `x`. */
  constructor(x = 0, k = 100, d = 10) {
    this.#setKAndD('Spring', k, d);
    checkFinite('Spring', 'x', x);
    this.snap(x);
  }

  /** Whether `x === target` and `v === 0`. */
  get resting(): boolean {
    return this.x === this.target && this.v === 0;
  }

  /** Advances by `dt` seconds and returns `x`. */
  update(dt: number): number {
    if (typeof dt !== 'number') reject('Spring.update', 'dt', dt);
    if (dt > 0) {
      let step = this.#step;
      if (!step || step.k !== this.k || step.d !== this.d) step = this.#changeStep();
      if (step.dt !== dt) {
        step.dt = Math.min(dt, LONGEST_STEP);
        solve(step);
      }
      this.move(step);
    }
    return this.x;
  }

  /** `k` and `d` are plain fields, so this is the first chance to check what was assigned to them. */
  #changeStep(): Step {
    checkSettings('Spring', this.k, this.d);
    this.#step = sharedStep(this.k, this.d);
    return this.#step;
  }

  // Apart from `update`, so that V8 finds each small enough to inline. The result then needs no allocation.
  /** @internal Takes a step that has been solved for this spring's `k` and `d`. */
  move(step: Step): void {
    const { x, v, k, d, target, epsilon } = this;
    const { abs, max, sqrt } = Math;
    // `#offset` is out of date if `x` or `target` has been assigned.
    const exact = this.#offset;
    const offset = target + exact === x ? exact : x - target;
    let nextOffset = step.xx * offset + step.xv * v;
    let nextV = step.vv * v - k * step.xv * offset;
    // The spring never again gets further from its target than |offset| + |v| / max(√k, d).
    // Beside a large target, what is too small to change its last digit counts as nothing too.
    const room = epsilon + abs(target) * 2e-16 - abs(nextOffset);
    const settles = room > 0 && epsilon && abs(nextV) < room * max(sqrt(k), d);
    // Motion too large for a double ends at once, where it would otherwise be NaN for ever.
    const overflows = !(abs(target + nextOffset - nextV) < Infinity) && max(abs(x), abs(v)) < Infinity;
    if (settles || overflows) nextOffset = nextV = 0;
    this.#offset = nextOffset;
    this.x = target + nextOffset;
    // With no stiffness it coasts, |v| / d further, and stops wherever that is.
    this.v = k === 0 && abs(nextV) < epsilon * d ? 0 : nextV;
  }

  /** Adds `amount` to `x`, from where it springs back. `k` and `d`, if given, stay. */
  pull(amount: number, k = this.k, d = this.d): this {
    checkFinite('Spring.pull', 'amount', amount);
    this.#setKAndD('Spring.pull', k, d);
    this.x += amount;
    return this;
  }

  /** Adds `speed`, in units a second, to `v`. */
  kick(speed: number): this {
    checkFinite('Spring.kick', 'speed', speed);
    this.v += speed;
    return this;
  }

  /** Heads for a new target, keeping `x` and `v`. `k` and `d`, if given, stay. */
  to(target: number, k = this.k, d = this.d): this {
    checkFinite('Spring.to', 'target', target);
    this.#setKAndD('Spring.to', k, d);
    this.target = target;
    return this;
  }

  /** Rests at `x` at once; by default, at the target. */
  snap(x = this.target): this {
    checkFinite('Spring.snap', 'x', x);
    this.x = this.target = x;
    this.v = this.#offset = 0;
    return this;
  }

  /**
   * Sets `k` and `d` by feel. `duration` is the seconds that one undamped swing would take. A `bounce` of 0 is the
   * quickest return with no overshoot, 1 swings for ever, and towards −1 it creeps.
   *
   * `k` becomes (2π / duration)². The damping ratio is 1 − `bounce` from 0 to 1, and 1 / (1 + `bounce`) below 0.
   */
  tune(duration: number, bounce = 0): this {
    const where = 'Spring.tune';
    if (!Number.isFinite(duration) || duration <= 0) reject(where, 'duration', duration, ' above 0');
    if (!Number.isFinite(bounce) || bounce <= -1 || bounce > 1) {
      reject(where, 'bounce', bounce, ' above -1, up to 1');
    }
    const root = (2 * Math.PI) / duration;
    this.#setKAndD(where, root * root, 2 * root * dampingRatioOf(bounce));
    return this;
  }

  #setKAndD(where: string, k: number, d: number): void {
    checkSettings(where, k, d);
    this.k = k;
    this.d = d;
  }
}

/** How a spring moves after a pull. */
export interface SpringDescription {
  /** Below 1 it swings, at 1 it is critically damped, above 1 it creeps. 0 when `d` is 0. */
  dampingRatio: number;
  /** Full swings a second (Hz); 0 if it does not swing. */
  frequency: number;
  /** How far the first swing passes the target, as a fraction of the pull. */
  overshoot: number;
  /** Seconds until it stays within 1% of the pull; `Infinity` if `k` or `d` is 0. */
  settleTime: number;
}

/**
 * Says how a spring of stiffness `k` and damping `d` moves after a pull. The default one swings 1.38 times a second,
 * overshoots by 16%, and settles in 0.88 s.
 */
export function describeSpring(k = 100, d = 10): SpringDescription {
  checkSettings('describeSpring', k, d);
  const dampingRatio = d > 0 ? d / (2 * Math.sqrt(k)) : 0;
  const w = dampingRatio < 1 ? Math.sqrt(k * (1 - dampingRatio ** 2)) : 0;
  const overshoot = w > 0 ? Math.exp((-Math.PI * d) / (2 * w)) : 0;
  return { dampingRatio, frequency: w / (2 * Math.PI), overshoot, settleTime: settleTime(k, d, w) };
}

/** `w` is how fast the spring swings, in radians a second; 0 if it does not. */
function settleTime(k: number, d: number, w: number): number {
  if (k === 0 || d === 0) return Infinity;
  const near = 0.01;
  const step = newStep(k, d);
  const isFar = (time: number): boolean => {
    step.dt = time;
    solve(step);
    return Math.abs(step.xx) > near;
  };
  // Peaks come every π/w, of height exp(−d·t/2). After the last one that is too high (or the start, if it
  // does not swing) the spring comes near once and stays, so bisection finds the moment.
  const highPeaks = Math.floor((-2 * Math.log(near) * w) / (d * Math.PI));
  let far = w > 0 ? (highPeaks * Math.PI) / w : 0;
  let settled = far + (w > 0 ? Math.PI / w : (5 * d) / k);
  for (let i = 0; i < 64; i++) {
    const middle = (far + settled) / 2;
    if (isFar(middle)) far = middle;
    else settled = middle;
  }
  return settled;
}

/**
 * Moves `from` towards `to`, halving the gap every `halfLife` seconds (0 arrives at once). Unlike a lerp by a
 * fixed fraction each frame, it gives the same motion at any frame rate.
 */
export function damp(from: number, to: number, halfLife: number, dt: number): number {
  checkDamp('damp', from, to, halfLife, dt);
  if (!(dt > 0)) return from;
  const left = halfLife > 0 ? 2 ** (-Math.min(dt, LONGEST_STEP) / halfLife) : 0;
  return left < 1 ? to + (from - to) * left : from;
}

/** `damp` for radians, the short way round. The result stays near `from`: it is not wrapped. */
export function dampAngle(from: number, to: number, halfLife: number, dt: number): number {
  checkDamp('dampAngle', from, to, halfLife, dt);
  const turn = 2 * Math.PI;
  const nearest = to + turn * Math.round((from - to) / turn);
  return damp(from, nearest, halfLife, dt);
}

/** @internal A value as an error shows it. An object is not converted, since that can throw. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

function reject(where: string, name: string, value: unknown, range = ''): never {
  const Complaint = typeof value === 'number' ? RangeError : TypeError;
  throw new Complaint(`${where}: ${name} is ${show(value)}; give a finite number${range}`);
}

function checkFinite(where: string, name: string, value: number): void {
  if (!Number.isFinite(value)) reject(where, name, value);
}

function checkSettings(where: string, k: number, d: number): void {
  if (!Number.isFinite(k) || k < 0) reject(where, 'k', k, ' of 0 or more');
  if (!Number.isFinite(d) || d < 0) reject(where, 'd', d, ' of 0 or more');
}

function checkDamp(where: string, from: number, to: number, halfLife: number, dt: number): void {
  checkFinite(where, 'from', from);
  checkFinite(where, 'to', to);
  if (typeof halfLife !== 'number' || !(halfLife >= 0)) reject(where, 'halfLife', halfLife, ' of 0 or more');
  if (typeof dt !== 'number') reject(where, 'dt', dt);
}
