import { mixPacked, type Packed, WHITE } from '../math/color.js';
import type { Frame } from './frame.js';

/** How new pixels combine with those already drawn. */
export type Blend = 'normal' | 'add' | 'multiply' | 'screen';

/** No transform. */
export const IDENTITY: Float64Array = /* @__PURE__ */ new Float64Array([1, 0, 0, 1, 0, 0]);

/**
 * The arguments of the draw call in hand: x, y, r, sx, sy, ox, oy. They travel in this array because doubles
 * passed to a function too large to inline are boxed, which at 100,000 sprites is megabytes a frame.
 */
export const pose: Float64Array = /* @__PURE__ */ new Float64Array(7);

/** Fills `pose`. Small enough to be inlined. */
export function setPose(
  x: number,
  y: number,
  r: number,
  sx: number,
  sy: number,
  ox: number,
  oy: number,
): void {
  const p = pose;
  p[0] = x;
  p[1] = y;
  p[2] = r;
  p[3] = sx;
  p[4] = sy;
  p[5] = ox;
  p[6] = oy;
}

/** Where and how one thing is drawn. The facade fills it in and a back end reads it. */
export class Pen {
  /** From the thing's own pixels to the canvas's. */
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;
  /** A shape's colour or a picture's tint, as 0xRRGGBB. */
  color = WHITE;
  alpha = 1;
  /** How far, 0..1, the colours go towards `flashColor`. */
  flash = 0;
  flashColor = WHITE;
  blend: Blend = 'normal';
  /** A box's size and corner radius. */
  width = 0;
  height = 0;
  radius = 0;
  /** A polyline's width, or how far a box's outline reaches in from its edge (Infinity fills it). */
  stroke = 0;

  /** Sets the transform to `m`, then translate, rotate, scale and origin from `pose`. */
  place(m: Float64Array): void {
    const p = pose;
    const r = p[2];
    const cos = r === 0 ? 1 : Math.cos(r);
    const sin = r === 0 ? 0 : Math.sin(r);
    const a = (m[0] * cos + m[2] * sin) * p[3];
    const b = (m[1] * cos + m[3] * sin) * p[3];
    const c = (m[2] * cos - m[0] * sin) * p[4];
    const d = (m[3] * cos - m[1] * sin) * p[4];
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.e = m[0] * p[0] + m[2] * p[1] + m[4] - a * p[5] - c * p[6];
    this.f = m[1] * p[0] + m[3] * p[1] + m[5] - b * p[5] - d * p[6];
  }

  /** Multiplies the transform by the matrix that starts at `m[at]`. */
  transform(m: ArrayLike<number>, at: number): void {
    const { a, b, c, d } = this;
    this.a = a * m[at] + c * m[at + 1];
    this.b = b * m[at] + d * m[at + 1];
    this.c = a * m[at + 2] + c * m[at + 3];
    this.d = b * m[at + 2] + d * m[at + 3];
    this.e += a * m[at + 4] + c * m[at + 5];
    this.f += b * m[at + 4] + d * m[at + 5];
  }

  /** Sets the transform from a matrix. */
  load(m: ArrayLike<number>): void {
    this.a = m[0];
    this.b = m[1];
    this.c = m[2];
    this.d = m[3];
    this.e = m[4];
    this.f = m[5];
  }

  /** Writes the transform to a matrix. */
  store(m: Float32Array | Float64Array): void {
    m[0] = this.a;
    m[1] = this.b;
    m[2] = this.c;
    m[3] = this.d;
    m[4] = this.e;
    m[5] = this.f;
  }

  /** Goes on from a frame's logical pixels to its image's, and takes up a placeholder's colour. */
  fit(frame: Frame): void {
    this.transform(frame.matrix, 0);
    if (frame.color !== WHITE) this.tint(frame.color);
  }

  /** Multiplies colour and alpha by those of `color`. */
  tint(color: Packed): void {
    if (color >>> 24) this.alpha *= 1 - (color >>> 24) / 255;
    this.color = this.color === WHITE ? color & WHITE : multiply(this.color, color);
  }

  /**
   * Chooses the resolution for text, as `width` and `height`. Upright text at a scale in whole eighths is
   * painted at that scale and put on whole pixels. Any other is painted 1.4 to 2 times too large, in two
   * steps an octave: resampling that stays sharp, and a spring needs few pictures.
   */
  focusText(density: Float64Array): void {
    const across = Math.hypot(this.a / density[0], this.b / density[1]);
    const down = Math.hypot(this.c / density[0], this.d / density[1]);
    const upright = !this.b && !this.c;
    let zoom = Math.round(across * 8) / 8;
    // Browsers put an upright baseline on a whole pixel at any scale.
    if (upright) this.f = Math.round(this.f);
    if (upright && zoom && Math.abs(across - zoom) + Math.abs(down - zoom) < 2e-3)
      this.e = Math.round(this.e);
    else zoom = 2 ** (Math.floor(2 * Math.log2(Math.max(across, down, 1 / 8)) + 2.01) / 2);
    this.width = zoom * density[0];
    this.height = zoom * density[1];
  }

  /** The colour of a shape: `color` with the flash mixed in. */
  get flashed(): number {
    return this.flash ? mixPacked(this.color, this.flashColor, this.flash) : this.color;
  }

  /** Whether the transform only moves, and by whole pixels. */
  get onPixels(): boolean {
    return this.a === 1 && this.d === 1 && !this.b && !this.c && this.e % 1 === 0 && this.f % 1 === 0;
  }

  /** Whether anything would show: false for no alpha, no area, and NaN or overflow anywhere. */
  get visible(): boolean {
    const { a, b, c, d } = this;
    return this.alpha > 0 && a * d !== b * c && Math.abs(a + b + c + d + this.e + this.f) < 1e30;
  }
}

function multiply(one: number, other: number): number {
  let product = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    product |= Math.round((((one >> shift) & 255) * ((other >> shift) & 255)) / 255) << shift;
  }
  return product;
}

/** Limits to 0..1; NaN gives 0. */
export function unit(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0;
}

/** The matrix that undoes `m`. */
export function inverse([a, b, c, d, e, f]: Float64Array): number[] {
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((value) => value / (a * d - b * c));
}
