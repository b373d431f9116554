import { boundary } from '../../graphics/snapping.js';
import type { Matrix } from '../../math/affine.js';
import { FIRST, LAST, type Spans } from './spans.js';

/** Curves are drawn this many pixels tight, which makes a circle of 3 pixels a cross and not a square. */
const TIGHT = 0.1;

/** The pixels of a convex shape, which has one span in each row. */
export class Convex {
  #top = 0;
  #bottom = 0;
  readonly #lefts = new Float64Array(LAST - FIRST);
  readonly #rights = new Float64Array(LAST - FIRST);

  left(row: number): number {
    return row >= this.#top && row < this.#bottom ? this.#lefts[row - FIRST] : Infinity;
  }

  right(row: number): number {
    return row >= this.#top && row < this.#bottom ? this.#rights[row - FIRST] : -Infinity;
  }

  /** Becomes an upright box of whole pixels, whose corners have the radii `rx` and `ry`. It is symmetric. */
  upright(left: number, top: number, width: number, height: number, rx: number, ry: number): this {
    this.#setRows(top, width > 0 ? top + height : top);
    for (let row = this.#top; row < this.#bottom; row++) {
      const rise = ry - Math.min(row - top, top + height - 1 - row) - 0.5;
      const reach = rise > 0 ? (rx - TIGHT) * Math.sqrt(Math.max(1 - (rise / (ry - TIGHT)) ** 2, 0)) : rx;
      // However pointed the shape, each row keeps its middle.
      const inset = Math.min(Math.max(Math.ceil(rx - reach - 0.5), 0), Math.ceil(width / 2) - 1);
      this.#lefts[row - FIRST] = left + inset;
      this.#rights[row - FIRST] = left + width - inset;
    }
    return this;
  }

  /** Becomes the pixels whose centres lie in a rounded box, less `inset` all round, under any transform. */
  turned(m: Matrix, width: number, height: number, radius: number, inset = 0): this {
    const round = Math.max(radius - inset, 0);
    // From the box's centre to that of a corner's curve.
    const across = width / 2 - inset - round;
    const down = height / 2 - inset - round;
    const x = m.e + (m.a * width + m.c * height) / 2;
    const y = m.f + (m.b * width + m.d * height) / 2;
    const reach = Math.abs(m.b) * across + Math.abs(m.d) * down + Math.hypot(m.b, m.d) * round;
    this.#setRows(boundary(y - reach), boundary(y + reach));
    this.#lefts.fill(Infinity, this.#top - FIRST, this.#bottom - FIRST);
    this.#rights.fill(-Infinity, this.#top - FIRST, this.#bottom - FIRST);
    const steps = Math.min(Math.ceil(3 * Math.sqrt(round * Math.hypot(m.a, m.b, m.c, m.d))), 1024);
    let lastX = 0;
    let lastY = 0;
    // Round the four corners, and back to the first point.
    for (let i = 0; i <= 4 * (steps + 1); i++) {
      const corner = Math.floor(i / (steps + 1)) % 4;
      const angle = ((corner + (i % (steps + 1)) / (steps || 1)) * Math.PI) / 2;
      const u = (corner % 3 ? -across : across) + round * Math.cos(angle);
      const v = (corner < 2 ? down : -down) + round * Math.sin(angle);
      const nextX = x + m.a * u + m.c * v;
      const nextY = y + m.b * u + m.d * v;
      if (i) crossRows(lastX, lastY, nextX, nextY, this.#reach);
      lastX = nextX;
      lastY = nextY;
    }
    return this;
  }

  fill(spans: Spans): void {
    for (let row = this.#top; row < this.#bottom; row++) spans.add(row, this.left(row), this.right(row));
  }

  /** Adds the pixels that have a side on the outside, which make a thin line with no gaps, and all outside a `hole`. */
  outline(spans: Spans, hole: Convex = this): void {
    for (let row = this.#top; row < this.#bottom; row++) {
      const left = this.left(row);
      const right = this.right(row);
      const from = Math.max(left + 1, this.left(row - 1), this.left(row + 1), hole.left(row));
      const to = Math.min(right - 1, this.right(row - 1), this.right(row + 1), hole.right(row));
      spans.add(row, left, from < to ? from : right);
      if (from < to) spans.add(row, to, right);
    }
  }

  #setRows(top: number, bottom: number): void {
    this.#top = Math.max(top, FIRST);
    this.#bottom = Math.max(Math.min(bottom, LAST), this.#top);
  }

  readonly #reach = (row: number, x: number): void => {
    this.#lefts[row - FIRST] = Math.min(this.#lefts[row - FIRST], x);
    this.#rights[row - FIRST] = Math.max(this.#rights[row - FIRST], x);
  };
}

/** Tells of each row whose middle an edge crosses, and the pixel boundary that is nearest the crossing. */
export function crossRows(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  cross: (row: number, x: number) => void,
): void {
  const end = Math.min(boundary(Math.max(y1, y2)), LAST);
  for (let row = Math.max(boundary(Math.min(y1, y2)), FIRST); row < end; row++) {
    const along = Math.min(Math.max((row + 0.5 - y1) / (y2 - y1), 0), 1);
    cross(row, boundary(x1 + (x2 - x1) * along));
  }
}
