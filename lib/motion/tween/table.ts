/** Rows to a call, where a frame walks them all: V8 makes slower code of a function first met in a long loop. */
export const BATCH = 256;

/**
 * Recycled rows, with an array for each field. A frame that walks such columns is several times faster than
 * one that walks an object for each row, and it boxes no numbers.
 *
 * Row 0 stands for "none". Whoever takes a row fills in every column, so that none has holes.
 */
export class Table {
  /** The last row that may be in use. */
  top = 0;
  #free: number[] = [];
  #retired: number[] = [];
  readonly #columns: unknown[][] = [];

  /** Makes an array a column. Its one cell, row 0, tells V8 what it holds: NaN for doubles, 0 for integers. */
  protected column<T>(cells: T[]): T[] {
    this.#columns.push(cells);
    return cells;
  }

  take(): number {
    return this.#free.pop() ?? ++this.top;
  }

  /** Gives a row up. It is not handed out before `recycle`, so a loop that is part-way through it is safe. */
  retire(row: number): void {
    this.#retired.push(row);
  }

  recycle(): void {
    while (this.#retired.length) this.#free.push(this.#retired.pop() as number);
    if (this.#free.length === this.top) this.top = this.#free.length = 0;
  }

  /** Frees the unused rows at the top. */
  trim(): void {
    this.recycle();
    const free = this.#free.sort((a, b) => a - b);
    while (free.at(-1) === this.top) {
      free.pop();
      this.top--;
    }
    // Popping does not give memory back.
    this.#free = [...free];
    this.#retired = [];
    for (const column of this.#columns) column.length = this.top + 1;
  }
}
