/**
 * Recycled rows of doubles and integers in two flat arrays. A frame that walks these is several times
 * faster than one that walks an object for each row, and it boxes no numbers.
 *
 * A row is known by its offset, so a cell is `numbers[row + FIELD]`. Row 0 stands for "none".
 * The arrays are replaced when they grow: read them afresh after running any of the user's code.
 */
export class Table {
  numbers = new Float64Array(0);
  links = new Int32Array(0);
  /** The last row that may be in use. */
  top = 0;
  readonly #width: number;
  readonly #lists: unknown[][] = [];
  readonly #free: number[] = [];
  readonly #retired: number[] = [];

  constructor(width: number) {
    this.#width = width;
  }

  /** A column for what is not a number, indexed by `row / width`. */
  column<T>(): (T | undefined)[] {
    const list = [undefined];
    this.#lists.push(list);
    return list;
  }

  /** A row to use. Its cells hold whatever they were left with. */
  take(): number {
    const reused = this.#free.pop();
    if (reused) return reused;
    this.top += this.#width;
    if (this.top >= this.links.length) this.#resize(this.top * 2);
    return this.top;
  }

  /** Gives a row up. It is not handed out before `recycle`, so a loop that is part-way through it is safe. */
  retire(row: number): void {
    this.#retired.push(row);
  }

  recycle(): void {
    while (this.#retired.length) this.#free.push(this.#retired.pop() as number);
    if (this.#free.length * this.#width === this.top) this.top = this.#free.length = 0;
  }

  trim(): void {
    this.recycle();
    const free = this.#free.sort((a, b) => b - a);
    let unused = 0;
    while (free[unused] === this.top) {
      unused++;
      this.top -= this.#width;
    }
    free.splice(0, unused);
    this.#resize(this.top + this.#width);
  }

  #resize(size: number): void {
    const { numbers, links } = this;
    this.numbers = new Float64Array(size);
    this.numbers.set(numbers.subarray(0, size));
    this.links = new Int32Array(size);
    this.links.set(links.subarray(0, size));
    for (const list of this.#lists) list.length = size / this.#width;
  }
}
