/** A position. */
export interface Point {
  x: number;
  y: number;
}

/** The part of a 2D context that `push` and `pop` use. */
export interface TransformContext {
  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
}

const MAX_DEPTH = 1024;

function reject(what: string, value: unknown, wanted: string, Kind = TypeError): never {
  throw new Kind(`${what} is ${Object(value) === value ? 'an object' : String(value)}; give ${wanted}`);
}

function checkNumber(method: string, name: string, value: number): void {
  if (Number.isFinite(value)) return;
  const Kind = typeof value === 'number' ? RangeError : TypeError;
  reject(`TransformStack.${method}: ${name}`, value, 'a finite number', Kind);
}

function checkDepth(depth: number): void {
  if (depth < 0) throw new RangeError('pop: nothing is pushed; give each pop a push before it');
  if (depth > MAX_DEPTH) throw new RangeError(`push: over ${MAX_DEPTH} deep; a pop is missing`);
}

/** A 2D transform with a stack of earlier ones. Angles are radians, clockwise with y down. */
export class TransformStack {
  /** The transform in force, as canvas orders it: `a, b, c, d, e, f`. It changes in place. */
  readonly matrix: Float64Array = new Float64Array([1, 0, 0, 1, 0, 0]);
  #saved = new Float64Array(6 * 8);
  #depth = 0;

  /** How many pushes wait for their `pop`. */
  get depth(): number {
    return this.#depth;
  }

  /**
   * Scales and rotates what follows about the point (x, y), until `pop`. The origin does not move, and the
   * stretch is along the axes in force before the push.
   */
  push(x = 0, y = 0, r = 0, sx = 1, sy: number = sx): this {
    checkNumber('push', 'x', x);
    checkNumber('push', 'y', y);
    checkNumber('push', 'r', r);
    checkNumber('push', 'sx', sx);
    checkNumber('push', 'sy', sy);
    checkDepth(this.#depth + 1);
    const at = 6 * this.#depth++;
    if (at === this.#saved.length) {
      const larger = new Float64Array(2 * at);
      larger.set(this.#saved);
      this.#saved = larger;
    }
    for (let i = 0; i < 6; i++) this.#saved[at + i] = this.matrix[i];
    // A spring at rest must change nothing, not even by rounding.
    if (r === 0 && sx === 1 && sy === 1) return this;
    return this.translate(x, y).scale(sx, sy).rotate(r).translate(-x, -y);
  }

  /** Goes back to the transform before the last `push`. Throws if there is none. */
  pop(): this {
    checkDepth(this.#depth - 1);
    const at = 6 * --this.#depth;
    for (let i = 0; i < 6; i++) this.matrix[i] = this.#saved[at + i];
    return this;
  }

  /** Moves the origin. */
  translate(x: number, y: number): this {
    checkNumber('translate', 'x', x);
    checkNumber('translate', 'y', y);
    const m = this.matrix;
    m[4] += m[0] * x + m[2] * y;
    m[5] += m[1] * x + m[3] * y;
    return this;
  }

  /** Turns about the origin. */
  rotate(r: number): this {
    checkNumber('rotate', 'r', r);
    const m = this.matrix;
    const cos = Math.cos(r);
    const sin = Math.sin(r);
    for (let i = 0; i < 2; i++) {
      const across = m[i];
      m[i] = across * cos + m[i + 2] * sin;
      m[i + 2] = m[i + 2] * cos - across * sin;
    }
    return this;
  }

  /** Scales about the origin. */
  scale(sx: number, sy: number = sx): this {
    checkNumber('scale', 'sx', sx);
    checkNumber('scale', 'sy', sy);
    const m = this.matrix;
    m[0] *= sx;
    m[1] *= sx;
    m[2] *= sy;
    m[3] *= sy;
    return this;
  }

  /** Where a point drawn now would land. Pass `out` to reuse an object. */
  toWorld(x: number, y: number, out: Point = { x: 0, y: 0 }): Point {
    if (typeof out !== 'object' || !out) reject('toWorld: out', out, 'an object');
    const m = this.matrix;
    out.x = m[0] * x + m[2] * y + m[4];
    out.y = m[1] * x + m[3] * y + m[5];
    return out;
  }

  /** The inverse of `toWorld`. Under a scale of 0 there is none: the result is NaN, which is inside no box. */
  toLocal(x: number, y: number, out: Point = { x: 0, y: 0 }): Point {
    if (typeof out !== 'object' || !out) reject('toLocal: out', out, 'an object');
    const m = this.matrix;
    const determinant = m[0] * m[3] - m[1] * m[2] || Number.NaN;
    const dx = x - m[4];
    const dy = y - m[5];
    out.x = (m[3] * dx - m[2] * dy) / determinant;
    out.y = (m[0] * dy - m[1] * dx) / determinant;
    return out;
  }

  /** Drops every push and goes back to no transform. */
  reset(): this {
    this.#depth = 0;
    this.matrix.fill(0);
    this.matrix[0] = this.matrix[3] = 1;
    return this;
  }
}

const depths = /* @__PURE__ */ new WeakMap<TransformContext, number>();

function deepen(ctx: TransformContext, by: number): void {
  if (typeof ctx?.save !== 'function') {
    throw new TypeError(`${by > 0 ? 'push' : 'pop'}: ctx is not a 2D context; give canvas.getContext('2d')`);
  }
  const depth = (depths.get(ctx) ?? 0) + by;
  checkDepth(depth);
  depths.set(ctx, depth);
}

/**
 * `TransformStack.push` on a bare 2D context, by `save` and `transform`. With a NaN or infinite argument,
 * nothing is drawn until the `pop`.
 */
export function push(ctx: TransformContext, x = 0, y = 0, r = 0, sx = 1, sy: number = sx): void {
  deepen(ctx, 1);
  ctx.save();
  const cos = Math.cos(r);
  const sin = Math.sin(r);
  const e = x - sx * (cos * x - sin * y);
  const f = y - sy * (sin * x + cos * y);
  if (Number.isFinite(e + f)) ctx.transform(sx * cos, sy * sin, -sx * sin, sy * cos, e, f);
  else ctx.transform(0, 0, 0, 0, 0, 0);
}

/** Undoes the last `push` on a context, by `restore`. Throws if there is none. */
export function pop(ctx: TransformContext): void {
  deepen(ctx, -1);
  ctx.restore();
}
