/**
 * Recycled rows, with an array for each field. A frame that walks such columns is several times faster than
 * one that walks an object for each row, and it boxes no numbers.
 *
 * Every public array of a subclass is a column. Row 0 stands for "none", and its cell gives the column its
 * type: NaN for doubles, 0 for integers. Whoever takes a row fills in every column, so none has holes.
 */
export class Table {
  /** The last row that may be in use. */
  top = 0;
  #free: number[] = [];
  #retired: number[] = [];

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

  trim(): void {
    this.recycle();
    const free = this.#free.sort((a, b) => a - b);
    for (; free.at(-1) === this.top; this.top--) free.pop();
    // Popping does not give memory back.
    this.#free = [...free];
    this.#retired = [];
    for (const column of Object.values(this)) if (Array.isArray(column)) column.length = this.top + 1;
  }
}
