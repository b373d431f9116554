import type { Frame } from './frame.js';
import { type Pen, setPose } from './pen.js';

/**
 * A record is one quad in twelve 32-bit words, which WebGL reads straight from a texture:
 *
 *   0-5   the matrix a, b, c, d, e, f (floats)
 *   6     colour, 0xAARRGGBB
 *   7     kind | texture slot << 4 | a shape's group << 8, or a frame's POSED
 *   8-11  a frame: x | y << 16, w | h << 16, flash as 0xAARRGGBB, unused
 *         a shape: width, height, radius, stroke (floats)
 *
 * A posed frame leaves its sine, cosine and matrix to the shader, as they are most of a sprite's cost. Words
 * 0-5 are then r, sx, sy, left, x, y, and word 11 is top: (left, top) is from the anchor to the area's corner,
 * in the area's pixels.
 */
export const WORDS = 12;

/** Records are stored, and uploaded, in rows of this many. */
export const ROW = 512;

/** The kinds of record that hold a frame. WebGL numbers its shapes from `DISC + 1`. */
export const IMAGE = 0;
export const SOLID = 1;
export const DISC = 2;

/** Marks a posed frame. */
export const POSED = 256;

/** A growing list of records. */
export class Records {
  count = 0;
  words = new Int32Array(0);
  floats = new Float32Array(0);

  /** Adds a record with the pen's matrix and colour, and returns the index of its first word. */
  add(pen: Pen, tag: number): number {
    const at = WORDS * this.count++;
    if (at === this.words.length) this.reserve(this.count);
    const { words, floats } = this;
    floats[at] = pen.a;
    floats[at + 1] = pen.b;
    floats[at + 2] = pen.c;
    floats[at + 3] = pen.d;
    floats[at + 4] = pen.e;
    floats[at + 5] = pen.f;
    words[at + 6] = pen.color | ((pen.alpha * 255 + 0.5) << 24);
    words[at + 7] = tag;
    return at;
  }

  /** Adds a record that shows an area of the texture in `slot`, or plain colour. */
  addFrame(pen: Pen, frame: Pick<Frame, 'x' | 'y' | 'w' | 'h'>, kind: number, slot: number): void {
    const at = this.add(pen, kind | (slot << 4));
    const { words } = this;
    words[at + 8] = frame.x | (frame.y << 16);
    words[at + 9] = frame.w | (frame.h << 16);
    words[at + 10] = pen.flashColor | ((pen.flash * 255 + 0.5) << 24);
  }

  /** Makes room for `count` records in all. */
  reserve(count: number): void {
    if (count * WORDS <= this.words.length) return;
    const words = new Int32Array(WORDS * Math.max(ROW, 2 ** Math.ceil(Math.log2(count))));
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}

/** The kind of record that shows a frame. */
export function kindOf(frame: Frame): number {
  return frame.source ? IMAGE : frame.radius ? DISC : SOLID;
}

/** Gives a pen the transform of the frame record that starts at word `at`, under `m`. */
export function placeRecord(pen: Pen, m: Float64Array, { words, floats: f }: Records, at: number): void {
  if (words[at + 7] & POSED) {
    setPose(f[at + 4], f[at + 5], f[at], f[at + 1], f[at + 2], -f[at + 3], -f[at + 11]);
    pen.place(m);
  } else {
    pen.load(m);
    pen.transform(f, at);
  }
}
