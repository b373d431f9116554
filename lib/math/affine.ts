/** A transform as canvas names it: (x, y) goes to (a·x + c·y + e, b·x + d·y + f). */
interface Entries {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

/** A 2D transform that is changed in place, at first the identity. `context.setTransform` accepts one. */
export class Affine implements Entries {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;

  set(a: number, b: number, c: number, d: number, e: number, f: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.e = e;
    this.f = f;
    return this;
  }

  copy(m: Entries): this {
    return this.set(m.a, m.b, m.c, m.d, m.e, m.f);
  }

  /** Takes a list of a to f. */
  load(m: ArrayLike<number>): this {
    return this.set(m[0], m[1], m[2], m[3], m[4], m[5]);
  }

  /** Writes a list of a to f. */
  store<T extends Float32Array | Float64Array>(m: T): T {
    m[0] = this.a;
    m[1] = this.b;
    m[2] = this.c;
    m[3] = this.d;
    m[4] = this.e;
    m[5] = this.f;
    return m;
  }

  /** Goes on by `m`, as `context.transform` does: a point goes through `m` first. */
  multiply(m: Entries): this {
    const { a, b, c, d, e, f } = this;
    return this.set(
      a * m.a + c * m.b,
      b * m.a + d * m.b,
      a * m.c + c * m.d,
      b * m.c + d * m.d,
      e + (a * m.e + c * m.f),
      f + (b * m.e + d * m.f),
    );
  }

  /** Becomes the transform that undoes this one. */
  invert(): this {
    const { a, b, c, d, e, f } = this;
    const area = a * d - b * c;
    return this.set(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area);
  }

  /** Does about the point (x, y) what it did about the origin. */
  about(x: number, y: number): this {
    this.e += x - this.a * x - this.c * y;
    this.f += y - this.b * x - this.d * y;
    return this;
  }

  get isIdentity(): boolean {
    return this.a === 1 && this.b === 0 && this.c === 0 && this.d === 1 && this.e === 0 && this.f === 0;
  }

  /** Whether it leaves any area: false for a scale of 0, and for NaN or overflow anywhere. */
  get isInvertible(): boolean {
    const { a, b, c, d } = this;
    return a * d !== b * c && Math.abs(a + b + c + d + this.e + this.f) < 1e30;
  }
}
