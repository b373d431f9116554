import type { Box } from '../../../../math/box.js';
import { contextLike, overwrite } from './pixels.js';

/** The side of a tile, in pixels. Smaller ones move fewer pixels, in more calls. */
const TILE = 64;

/** A copy of a game's canvas that has only the tiles that were asked for, so that effects cost by their area. */
export class PartialCopy {
  readonly context: CanvasRenderingContext2D;
  readonly #game: CanvasRenderingContext2D;
  #columns = 0;
  #rows = 0;
  /** Row by row, whether it has each tile. */
  #has = new Uint8Array(0);

  constructor(game: CanvasRenderingContext2D, canvas: HTMLCanvasElement) {
    this.#game = game;
    this.context = contextLike(game, canvas);
  }

  /** The boxes that it has. */
  get areas(): Box[] {
    return this.#runs(1, 0, 0, this.#columns, this.#rows);
  }

  /** Forgets what it has, and takes the size that the game's canvas has now. */
  clear(): void {
    const { width, height } = contextLike(this.#game, this.context.canvas).canvas;
    this.#columns = Math.ceil(width / TILE);
    this.#rows = Math.ceil(height / TILE);
    const count = this.#columns * this.#rows;
    this.#has = this.#has.length === count ? this.#has.fill(0) : new Uint8Array(count);
  }

  /** Takes what it lacks of the game's pixels in some boxes. */
  take(boxes: Box[]): void {
    const lacking: Box[] = [];
    for (const box of boxes) {
      const left = Math.max(Math.floor(box.left / TILE), 0);
      const top = Math.max(Math.floor(box.top / TILE), 0);
      const right = Math.min(Math.ceil(box.right / TILE), this.#columns);
      const bottom = Math.min(Math.ceil(box.bottom / TILE), this.#rows);
      if (!(left < right)) continue;
      this.#runs(0, left, top, right, bottom, lacking);
      for (let row = top; row < bottom; row++)
        this.#has.fill(1, row * this.#columns + left, row * this.#columns + right);
    }
    if (lacking.length) overwrite(this.context, this.#game.canvas, lacking);
  }

  /** Puts what it has on the game's canvas. */
  put(): void {
    overwrite(this.#game, this.context.canvas, this.areas);
  }

  /** Adds to `runs` the tiles of a range that it has (1) or lacks (0), joined along rows, and down where those are alike. */
  #runs(wanted: number, left: number, top: number, right: number, bottom: number, runs: Box[] = []): Box[] {
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const start = column;
        while (column < right && this.#has[row * this.#columns + column] === wanted) column++;
        if (column > start) join(runs, start * TILE, row * TILE, column * TILE);
      }
    }
    return runs;
  }
}

function join(runs: Box[], left: number, top: number, right: number): void {
  const above = runs.find((run) => run.bottom === top && run.left === left && run.right === right);
  if (above) above.bottom += TILE;
  else runs.push({ left, top, right, bottom: top + TILE });
}
