import type { Ease } from '../easing.js';
import { read, write } from './access.js';
import { linear, type Point } from './curves.js';
import { isFlip } from './flips.js';
import { BY, DRIVER, SCALE } from './kinds.js';
import type { Run } from './run.js';
import type { Target } from './subjects.js';
import type { Tracks } from './tracks.js';

// A row is 12 cells: [start, duration, kind, whether the keys are x and y], then for each of two keys
// [from, to, base, seen]. Offsets are written as numbers because V8 does not fold a bundle's constants.

/**
 * The fast lane, for a plain tween of one or two keys that has its target to itself, as most do where there
 * are thousands. With nothing to share it needs no tracks or properties, only a row in one flat array, and
 * runs several times as fast. As soon as anything else concerns its target, it moves to the tracks.
 */
export class Lane {
  readonly #cells = [NaN];
  /** By the timeline's rows. */
  readonly #runs: (Run | undefined)[] = [undefined];
  /** Their targets and eases again, so that a frame need not fetch each tween from memory. */
  readonly #targets: (Target | undefined)[] = [undefined];
  readonly #eases: (Ease | undefined)[] = [undefined];
  readonly #columns: unknown[][] = [this.#runs, this.#targets, this.#eases];
  /** Tweens whose getter or setter threw. */
  readonly broken = new Set<Run>();
  readonly #point: Point;
  readonly #errors: unknown[];

  constructor(point: Point, errors: unknown[]) {
    this.#point = point;
    this.#errors = errors;
  }

  /** Takes in a tween that starts `now`, and shows its start. */
  add(run: Run, keys: string[], values: Target, now: number, duration: number): void {
    const cells = this.#cells;
    const runs = this.#runs;
    const { kind, row } = run;
    const none = kind & SCALE ? 1 : 0;
    const arrives = kind & (DRIVER | BY);
    const at = row * 12;
    while (cells.length < at + 12) cells.push(0);
    while (runs.length <= row) for (const column of this.#columns) column.push(undefined);
    cells[at] = now;
    cells[at + 1] = duration;
    cells[at + 2] = kind;
    cells[at + 3] = +(keys[0] === 'x' && keys[1] === 'y');
    for (let i = 0, side = at + 4; i < keys.length; i++, side += 4) {
      read(values, keys[i], cells, side);
      const value = cells[side];
      read(run.target as Target, keys[i], cells, side + 3);
      cells[side + 2] = cells[side + 3];
      cells[side] = kind & DRIVER ? cells[side + 3] : arrives ? none : value;
      cells[side + 1] = arrives ? value : none;
    }
    runs[row] = run;
    this.#targets[row] = run.target;
    this.#eases[row] = run.ease;
    run.key = keys[0];
    run.otherKey = keys[1];
    this.#point.t = 0;
    // Only a "from" layer shows its ease before the first update.
    if (!arrives && !this.#point.bend(run.ease)) run.ease = this.#eases[row] = linear;
    this.#show(run);
  }

  /** Takes a tween out, at its end if it `lands` and else where it shows. */
  end(run: Run, lands: boolean): void {
    this.#point.t = 1;
    if (lands) this.#show(run);
    this.#remove(run);
  }

  /** Gives a tween tracks, at the point, in place of its row. Nothing that shows changes. */
  leave(run: Run, tracks: Tracks): void {
    const cells = this.#cells;
    const keys = [run.key, run.otherKey];
    let side = run.row * 12 + 4;
    let track = 0;
    this.#remove(run);
    for (const key of keys) {
      if (key === undefined) return;
      track = tracks.add(run, track, key, cells[side], cells[side + 1]);
      tracks.sample(track);
      tracks.adopt(track, cells[side + 2], cells[side + 3]);
      side += 4;
    }
  }

  /** Follows the pool's clock when that is put back. */
  rewind(seconds: number): void {
    for (let at = 0; at < this.#cells.length; at += 12) this.#cells[at] -= seconds;
  }

  trim(rows: number): void {
    for (const column of this.#columns) column.length = Math.min(column.length, rows);
    this.#cells.length = Math.min(this.#cells.length, rows * 12);
  }

  /** Shows a range of rows as they are `now`. */
  glide(first: number, count: number, { now }: { now: number }): void {
    const cells = this.#cells;
    const runs = this.#runs;
    const targets = this.#targets;
    const eases = this.#eases;
    const point = this.#point;
    const end = Math.min(first + count, runs.length);
    for (let row = first, at = first * 12; row < end; row++, at += 12) {
      const ease = eases[row];
      if (ease === undefined) continue;
      const run = runs[row] as Run;
      const target = targets[row] as { x: number; y: number };
      point.t = (now - cells[at]) / cells[at + 1];
      if (!point.bend(ease)) eases[row] &&= run.ease = linear;
      const { t } = point;
      const kind = cells[at + 2];
      const xy = cells[at + 3] === 1;
      // What follows is `#showKey` for both keys at once: for drivers, and for offsets of position.
      const x = cells[at + 4] + (cells[at + 5] - cells[at + 4]) * t;
      const y = cells[at + 8] + (cells[at + 9] - cells[at + 8]) * t;
      try {
        if (kind === DRIVER && !xy) {
          cells[at + 7] = x;
          cells[at + 11] = y;
          write(target, run.key as string, cells, at + 7);
          if (run.otherKey !== undefined && run.key !== undefined)
            write(target, run.otherKey, cells, at + 11);
        } else if (!xy || kind & SCALE || !Number.isFinite(x + y)) {
          this.#show(run);
        } else if (kind === DRIVER) {
          target.x = x;
          target.y = y;
        } else if (target.x === cells[at + 7] && target.y === cells[at + 11]) {
          target.x = cells[at + 7] = cells[at + 6] + x;
          cells[at + 7] = +target.x;
          // The setter may have ended the tween.
          if (run.key === undefined) continue;
          target.y = cells[at + 11] = cells[at + 10] + y;
          cells[at + 11] = +target.y;
        } else this.#show(run);
      } catch (error) {
        this.#fail(run, error);
      }
    }
  }

  #remove(run: Run): void {
    const { row } = run;
    this.#runs[row] = this.#targets[row] = this.#eases[row] = run.key = undefined;
  }

  #show(run: Run): void {
    const at = run.row * 12;
    try {
      if (run.key !== undefined) this.#showKey(run, run.key, at + 4);
      if (run.key !== undefined && run.otherKey !== undefined) this.#showKey(run, run.otherKey, at + 8);
    } catch (error) {
      this.#fail(run, error);
    }
  }

  #showKey(run: Run, key: string, side: number): void {
    const cells = this.#cells;
    const { t } = this.#point;
    const target = run.target as Target;
    const value = t === 1 ? cells[side + 1] : cells[side] + (cells[side + 1] - cells[side]) * t;
    const seen = side + 3;
    if (run.kind === DRIVER) {
      cells[seen] = value;
      write(target, key, cells, seen);
      return;
    }
    const before = cells[seen];
    read(target, key, cells, seen);
    const flips = before !== 0 && cells[seen] === -before && isFlip(target, key, (run.kind & SCALE) > 0);
    const base = flips ? -cells[side + 2] : cells[side + 2] + (cells[seen] - before);
    if (Number.isFinite(base)) cells[side + 2] = base;
    cells[seen] = run.kind & SCALE ? cells[side + 2] * value : cells[side + 2] + value;
    write(target, key, cells, seen);
    read(target, key, cells, seen);
  }

  #fail(run: Run, error: unknown): void {
    // What it holds now is unknown, and must not be taken for a write by the game.
    this.#cells[run.row * 12 + 7] = this.#cells[run.row * 12 + 11] = NaN;
    this.#errors.push(error);
    this.broken.add(run);
  }
}
