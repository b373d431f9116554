// A damped spring, solved exactly. This file has no imports, so it can be copied alone.

/** Returns `value` if it is a finite number and is `ok`, and throws if not. */
const check = (where: string, name: string, value: number, ok = true, range = ''): number => {
  if (Number.isFinite(value) && ok) return value;
  const shown = typeof value === 'string' ? `"${value}"` : String(value);
  throw new (typeof value === 'number' ? RangeError : TypeError)(
    `${where}: ${name} is ${shown}; give a finite number${range}`,
  );
};

const checkSettings = (where: string, k: number, d: number): void => {
  check(where, 'k', k, k >= 0, ' of 0 or more');
  check(where, 'd', d, d >= 0, ' of 0 or more');
};

/** The exact step over `dt`, a 2×2 matrix: offset′ = xx·offset + xv·v, and v′ = vv·v − k·xv·offset. */
interface Step {
  k: number;
  d: number;
  dt: number;
  xx: number;
  xv: number;
  vv: number;
}

// Real frame times jitter, so a matrix lasts one frame. Springs of equal k and d find one Step here, and
// only the first of them in a frame pays for the exponentials.
const shared: Step[] = [];

const stepFor = (k: number, d: number): Step => {
  const slot = (k * 7.3 + d * 11.7) & 63;
  if (!shared[slot] || shared[slot].k !== k || shared[slot].d !== d) {
    checkSettings('Spring', k, d);
    shared[slot] = { k, d, dt: 0, xx: 1, xv: 0, vv: 1 };
  }
  return shared[slot];
};

const solve = (step: Step): void => {
  const { k, d, dt } = step;
  const half = d / 2;
  const root = Math.sqrt(k);
  // √|half² − k|, factored so that it cannot overflow.
  const w = Math.sqrt(Math.abs(half - root)) * Math.sqrt(half + root);
  const swings = half < root;
  // Overdamped, the slow rate is half − w; k / (half + w) is the same without the cancellation.
  const rate = swings ? half : k && k / (half + w);
  const decay = Math.exp(-rate * dt);
  // Both forms tend to dt as w tends to 0, so nothing is lost near critical damping.
  step.xv = decay * (swings ? Math.sin(w * dt) / w : w ? -Math.expm1(-2 * w * dt) / 2 / w : dt);
  step.xx = decay * (swings ? Math.cos(w * dt) : 1) + rate * step.xv;
  step.vv = step.xx - d * step.xv;
};

/**
 * A value on a spring: x″ = −k(x − target) − d·x′. It is stable at any frame time, and every field may be
 * assigned at any time.
 */
export class Spring {
  /** The value. */
  x = 0;
  /** Velocity, in units a second. */
  v = 0;
  /** Where the spring rests. */
  target = 0;
  /** Stiffness, 0 or more. */
  k = 0;
  /** Damping, 0 or more. At 2√k and above, a pulled spring returns without overshoot. */
  d = 0;
  /** The spring snaps to rest once all the motion left is smaller than this. 0 turns that off. */
  epsilon = 1e-6;
  // x − target at full precision: beside a large target, a small step would round away and x would stall.
  #offset = 0;
  #step?: Step;

  /** Starts at rest at `x`. */
  constructor(x = 0, k = 100, d = 10) {
    this.#set('Spring', k, d).snap(check('Spring', 'x', x));
  }

  /** Whether `x === target` and `v === 0`. */
  get resting(): boolean {
    return this.x === this.target && this.v === 0;
  }

  /** Advances by `dt` seconds and returns `x`. */
  update(dt: number): number {
    if (typeof dt !== 'number') check('Spring.update', 'dt', dt);
    if (dt > 0) {
      let step = this.#step;
      if (!step || step.k !== this.k || step.d !== this.d) step = this.#step = stepFor(this.k, this.d);
      if (step.dt !== dt) {
        step.dt = Math.min(dt, 1e9);
        solve(step);
      }
      this.#move(step);
    }
    return this.x;
  }

  // Apart from `update`, so that `update` is small enough to inline and its result needs no allocation.
  #move(step: Step): void {
    const { k, d, v, target, epsilon } = this;
    const offset = target + this.#offset === this.x ? this.#offset : this.x - target;
    this.#offset = step.xx * offset + step.xv * v;
    this.x = target + this.#offset;
    this.v = step.vv * v - k * step.xv * offset;
    // The spring never again gets further from its target than |offset| + |v| / max(√k, d).
    const room = epsilon + Math.abs(target) * 2e-16 - Math.abs(this.#offset);
    if (room > 0 && epsilon && Math.abs(this.v) < room * Math.max(Math.sqrt(k), d)) {
      this.x = target;
      this.v = this.#offset = 0;
    }
    // With no stiffness it coasts, |v| / d further, and stops wherever that is.
    if (!k && Math.abs(this.v) < epsilon * d) this.v = 0;
  }

  /** Adds `amount` to `x`, from where it springs back. `k` and `d`, if given, stay. */
  pull(amount: number, k = this.k, d = this.d): this {
    check('Spring.pull', 'amount', amount);
    this.#set('Spring.pull', k, d).x += amount;
    return this;
  }

  /** Adds `speed`, in units a second, to `v`. */
  kick(speed: number): this {
    this.v += check('Spring.kick', 'speed', speed);
    return this;
  }

  /** Heads for a new target, keeping `x` and `v`. `k` and `d`, if given, stay. */
  to(target: number, k = this.k, d = this.d): this {
    check('Spring.to', 'target', target);
    this.#set('Spring.to', k, d).target = target;
    return this;
  }

  /** Rests at `x` at once; by default, at the target. */
  snap(x = this.target): this {
    this.x = this.target = check('Spring.snap', 'x', x);
    this.v = this.#offset = 0;
    return this;
  }

  /**
   * Sets `k` and `d` by feel. `duration` is the seconds that one undamped swing would take. A `bounce` of 0
   * is the quickest return with no overshoot, 1 swings for ever, and towards −1 it creeps.
   */
  tune(duration: number, bounce = 0): this {
    check('Spring.tune', 'duration', duration, duration > 0, ' above 0');
    check('Spring.tune', 'bounce', bounce, bounce > -1 && bounce <= 1, ' above -1, up to 1');
    const root = (2 * Math.PI) / duration;
    return this.#set('Spring.tune', root * root, 2 * root * (bounce < 0 ? 1 / (1 + bounce) : 1 - bounce));
  }

  #set(where: string, k: number, d: number): this {
    checkSettings(where, k, d);
    this.k = k;
    this.d = d;
    return this;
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

/** Says how a spring of stiffness `k` and damping `d` moves after a pull. */
export function describeSpring(k = 100, d = 10): SpringDescription {
  checkSettings('describeSpring', k, d);
  const dampingRatio = d && d / (2 * Math.sqrt(k));
  const w = dampingRatio < 1 ? Math.sqrt(k * (1 - dampingRatio ** 2)) : 0;
  const overshoot = w && Math.exp((-Math.PI * d) / (2 * w));
  return { dampingRatio, frequency: w / (2 * Math.PI), overshoot, settleTime: settleTime(k, d, w) };
}

function settleTime(k: number, d: number, w: number): number {
  if (!k || !d) return Infinity;
  const near = 0.01;
  const step = { k, d, dt: 0, xx: 1, xv: 0, vv: 1 };
  const isFar = (time: number): boolean => {
    step.dt = time;
    solve(step);
    return Math.abs(step.xx) > near;
  };
  // Peaks come every π/w, of height exp(−d·t/2). After the last one that is too high (or the start, if it
  // does not swing) the spring comes near once and stays, so bisection finds the moment.
  const lastPeak = w && (Math.floor((-2 * Math.log(near) * w) / (d * Math.PI)) * Math.PI) / w;
  let [far, settled] = [lastPeak, lastPeak + (w ? Math.PI / w : (5 * d) / k)];
  for (let i = 0; i < 64; i++) {
    const middle = (far + settled) / 2;
    if (isFar(middle)) far = middle;
    else settled = middle;
  }
  return settled;
}

function checkDamp(where: string, from: number, to: number, halfLife: number, dt: number): void {
  check(where, 'from', from);
  check(where, 'to', to);
  if (typeof halfLife !== 'number' || !(halfLife >= 0))
    check(where, 'halfLife', halfLife, false, ' of 0 or more');
  if (typeof dt !== 'number') check(where, 'dt', dt);
}

/**
 * Moves `from` towards `to`, halving the gap every `halfLife` seconds (0 arrives at once). Unlike a lerp by a
 * fixed fraction each frame, it gives the same motion at any frame rate.
 */
export function damp(from: number, to: number, halfLife: number, dt: number): number {
  checkDamp('damp', from, to, halfLife, dt);
  const left = dt > 0 ? halfLife && 2 ** (-Math.min(dt, 1e9) / halfLife) : 1;
  return left < 1 ? to + (from - to) * left : from;
}

/** `damp` for radians, the short way round. The result stays near `from`: it is not wrapped. */
export function dampAngle(from: number, to: number, halfLife: number, dt: number): number {
  checkDamp('dampAngle', from, to, halfLife, dt);
  const turn = 2 * Math.PI;
  const nearest = to + turn * Math.round((from - to) / turn);
  return damp(from, nearest, halfLife, dt);
}
