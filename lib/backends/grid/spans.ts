import { boundary } from '../../graphics/snapping.js';

/** Pixels outside these bounds are dropped: no canvas, target or filter's margin reaches them. */
export const FIRST = -1024;
export const LAST = 17_408;

/** Three coordinates are packed in one number as digits of this base, so that a plain sort orders spans. */
const BASE = 2 ** 15;

const pack = (one: number, two: number, three: number): number => (one * BASE + two) * BASE + three;
const first = (key: number): number => Math.floor(key / BASE / BASE);
const second = (key: number): number => Math.floor(key / BASE) % BASE;
const third = (key: number): number => key % BASE;

/** The pixel that a point lies in. */
export function pixelAt(coordinate: number): number {
  return boundary(coordinate - 0.5);
}

/** A set of pixels, gathered as stretches of rows, which may overlap. */
export class Spans {
  count = 0;
  #keys = new Float64Array(256);

  /** Adds a row's pixels from `left` up to `right`. */
  add(row: number, left: number, right: number): void {
    const from = Math.max(left, FIRST);
    const to = Math.min(right, LAST);
    if (!(from < to && row >= FIRST && row < LAST)) return;
    if (this.count === this.#keys.length) {
      const keys = new Float64Array(2 * this.count);
      keys.set(this.#keys);
      this.#keys = keys;
    }
    this.#keys[this.count++] = pack(row - FIRST, from - FIRST, to - FIRST);
  }

  /** Keeps only the pixels that pass a test. */
  filter(test: (x: number, y: number) => boolean): void {
    const keys = this.#keys.slice(0, this.count);
    this.count = 0;
    for (const key of keys) {
      const row = first(key) + FIRST;
      const end = third(key) + FIRST;
      let from = second(key) + FIRST;
      for (let x = from; x <= end; x++) {
        if (x < end && test(x, row)) continue;
        this.add(row, from, x);
        from = x + 1;
      }
    }
  }

  /** Empties the set into rectangles that cover each of its pixels once. */
  drain(fill: (x: number, y: number, w: number, h: number) => void): void {
    const keys = this.#keys.subarray(0, this.count).sort();
    this.count = 0;
    // Spans that touch in a row become one, which is packed again with its row last.
    let joined = 0;
    for (let i = 0; i < keys.length; ) {
      const row = first(keys[i]);
      const left = second(keys[i]);
      let right = third(keys[i]);
      for (; i < keys.length && keys[i] < pack(row, right + 1, 0); i++)
        right = Math.max(right, third(keys[i]));
      keys[joined++] = pack(left, right, row);
    }
    // Equal spans in successive rows then have successive keys.
    keys.subarray(0, joined).sort();
    for (let i = 0; i < joined; ) {
      const key = keys[i];
      let height = 0;
      for (; i < joined && keys[i] === key + height; i++) height++;
      fill(first(key) + FIRST, third(key) + FIRST, second(key) - first(key), height);
    }
  }
}
