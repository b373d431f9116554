import type { Ease } from '../easing.js';
import { read, type Target, write } from './access.js';
import { linear, type Sample } from './curves.js';
import { isFlip } from './flips.js';
import { DRIVER, isFromLayer, neutralOf, SCALE } from './kinds.js';
import type { TweenState } from './state.js';
import type { Tracks } from './tracks.js';

/** The cells of a row: four for the tween, and then a group of `KeyCell`s for each of its two keys. */
// biome-ignore lint/suspicious/noConstEnum: these become plain numbers, where V8 would load a constant each time
const enum Cell {
  Start,
  Duration,
  Kind,
  /** 1 if the keys are x and y. */
  IsXY,
  FirstKey = 4,
  SecondKey = 8,
  PerRow = 12,
}

// biome-ignore lint/suspicious/noConstEnum: as above
const enum KeyCell {
  From,
  To,
  /** The property without this layer. */
  Base,
  /** What the property read as when last seen. Any difference since then is the game's doing. */
  Seen,
  PerKey,
}

/**
 * The fast lane, for a plain tween of one or two keys that has its target to itself, as most do where there
 * are thousands. With nothing to share it needs no tracks or properties, only a row in one flat array, and
 * runs several times as fast. As soon as anything else concerns its target, it moves to the tracks.
 *
 * Any ease, getter or setter may end its own tween, so `inLane` is checked again between keys.
 */
export class Lane {
  readonly #cells = [NaN];
  /** By the interpolator's rows. A row whose tween is not in the lane is empty. */
  readonly #tweens: (TweenState | undefined)[] = [undefined];
  /** Their targets and eases again, so that a frame need not fetch each tween from memory. */
  readonly #targets: (Target | undefined)[] = [undefined];
  readonly #eases: (Ease | undefined)[] = [undefined];
  readonly #columns: unknown[][] = [this.#tweens, this.#targets, this.#eases];
  /** Tweens whose getter or setter threw. */
  readonly broken = new Set<TweenState>();
  readonly #sample: Sample;
  readonly #errors: unknown[];

  constructor(sample: Sample, errors: unknown[]) {
    this.#sample = sample;
    this.#errors = errors;
  }

  /** Takes in a tween that starts `now`, and shows its start. */
  add(tween: TweenState, keys: string[], values: Target, now: number, duration: number): void {
    const cells = this.#cells;
    const { kind, row } = tween;
    const at = row * Cell.PerRow;
    while (cells.length < at + Cell.PerRow) cells.push(0);
    while (this.#tweens.length <= row) for (const column of this.#columns) column.push(undefined);
    cells[at + Cell.Start] = now;
    cells[at + Cell.Duration] = duration;
    cells[at + Cell.Kind] = kind;
    cells[at + Cell.IsXY] = keys[0] === 'x' && keys[1] === 'y' ? 1 : 0;
    // The caller gives one end. The other is where a driver finds the property, or where a layer does nothing.
    const isFrom = isFromLayer(kind);
    const given = isFrom ? KeyCell.From : KeyCell.To;
    const other = isFrom ? KeyCell.To : KeyCell.From;
    for (let i = 0, group = at + Cell.FirstKey; i < keys.length; i++, group += KeyCell.PerKey) {
      read(values, keys[i], cells, group + given);
      read(tween.target as Target, keys[i], cells, group + KeyCell.Seen);
      cells[group + KeyCell.Base] = cells[group + KeyCell.Seen];
      cells[group + other] = kind & DRIVER ? cells[group + KeyCell.Seen] : neutralOf(kind);
    }
    this.#tweens[row] = tween;
    this.#targets[row] = tween.target;
    this.#eases[row] = tween.ease;
    tween.inLane = true;
    tween.firstKey = keys[0];
    tween.secondKey = keys[1];
    this.#sample.t = 0;
    // Only a "from" layer shows its ease before the first update.
    if (isFrom && !this.#sample.applyEase(tween.ease)) this.#dropEase(tween);
    this.#show(tween);
  }

  /** Takes a tween out, at its end if it `jumpsToEnd` and else where it shows. */
  end(tween: TweenState, jumpsToEnd: boolean): void {
    this.#sample.t = 1;
    if (jumpsToEnd) this.#show(tween);
    this.#remove(tween);
  }

  /** Gives a tween tracks in place of its row. The sample must be where it is now. Nothing that shows changes. */
  moveToTracks(tween: TweenState, tracks: Tracks): void {
    const cells = this.#cells;
    let group = tween.row * Cell.PerRow + Cell.FirstKey;
    let track = 0;
    this.#remove(tween);
    for (const key of [tween.firstKey, tween.secondKey]) {
      if (key === undefined) return;
      const path = { from: cells[group + KeyCell.From], to: cells[group + KeyCell.To] };
      track = tracks.add(tween, track, key, path);
      tracks.evaluate(track);
      tracks.adopt(track, cells[group + KeyCell.Base], cells[group + KeyCell.Seen]);
      group += KeyCell.PerKey;
    }
  }

  /** Follows the pool's clock when that is put back. */
  rewind(seconds: number): void {
    for (let at = Cell.Start; at < this.#cells.length; at += Cell.PerRow) this.#cells[at] -= seconds;
  }

  trim(rows: number): void {
    for (const column of this.#columns) column.length = Math.min(column.length, rows);
    this.#cells.length = Math.min(this.#cells.length, rows * Cell.PerRow);
  }

  /**
   * Shows the rows from `firstRow` up to `endRow` as they are `now`, which comes in an object so that it needs no
   * box. This is the hot loop. `#show` is right for every tween; the other branches are short cuts to its result.
   */
  showRows(firstRow: number, endRow: number, { now }: { now: number }): void {
    const cells = this.#cells;
    const tweens = this.#tweens;
    const targets = this.#targets;
    const eases = this.#eases;
    const sample = this.#sample;
    const end = Math.min(endRow, tweens.length);
    for (let row = firstRow, at = firstRow * Cell.PerRow; row < end; row++, at += Cell.PerRow) {
      const ease = eases[row];
      if (ease === undefined) continue;
      const tween = tweens[row] as TweenState;
      const target = targets[row] as { x: number; y: number };
      sample.t = (now - cells[at + Cell.Start]) / cells[at + Cell.Duration];
      if (!sample.applyEase(ease)) this.#dropEase(tween);
      const { t } = sample;
      const kind = cells[at + Cell.Kind];
      const isXY = cells[at + Cell.IsXY] === 1;
      const first = at + Cell.FirstKey;
      const second = at + Cell.SecondKey;
      const firstFrom = cells[first + KeyCell.From];
      const secondFrom = cells[second + KeyCell.From];
      const firstValue = firstFrom + (cells[first + KeyCell.To] - firstFrom) * t;
      const secondValue = secondFrom + (cells[second + KeyCell.To] - secondFrom) * t;
      const firstSeen = first + KeyCell.Seen;
      const secondSeen = second + KeyCell.Seen;
      try {
        if (kind === DRIVER && !isXY) {
          cells[firstSeen] = firstValue;
          cells[secondSeen] = secondValue;
          if (tween.inLane) write(target, tween.firstKey, cells, firstSeen);
          if (tween.inLane && tween.secondKey !== undefined)
            write(target, tween.secondKey, cells, secondSeen);
        } else if (!isXY || kind & SCALE || !Number.isFinite(firstValue + secondValue)) {
          this.#show(tween);
        } else if (kind === DRIVER) {
          target.x = firstValue;
          target.y = secondValue;
        } else if (target.x === cells[firstSeen] && target.y === cells[secondSeen]) {
          // Offsets of a position that the game has not touched. Each is read back, as a setter may round it.
          const x = cells[first + KeyCell.Base] + firstValue;
          cells[firstSeen] = x;
          target.x = x;
          cells[firstSeen] = +target.x;
          if (!tween.inLane) continue;
          const y = cells[second + KeyCell.Base] + secondValue;
          cells[secondSeen] = y;
          target.y = y;
          cells[secondSeen] = +target.y;
        } else this.#show(tween);
      } catch (error) {
        this.#fail(tween, error);
      }
    }
  }

  /** Goes on in a straight line, after the ease has failed. */
  #dropEase(tween: TweenState): void {
    tween.ease = linear;
    if (tween.inLane) this.#eases[tween.row] = linear;
  }

  #remove(tween: TweenState): void {
    const { row } = tween;
    tween.inLane = false;
    this.#tweens[row] = this.#targets[row] = this.#eases[row] = undefined;
  }

  /** Shows a tween at the sample's `t`. */
  #show(tween: TweenState): void {
    const { firstKey, secondKey } = tween;
    const at = tween.row * Cell.PerRow;
    try {
      if (tween.inLane) this.#showKey(tween, firstKey, at + Cell.FirstKey);
      if (tween.inLane && secondKey !== undefined) this.#showKey(tween, secondKey, at + Cell.SecondKey);
    } catch (error) {
      this.#fail(tween, error);
    }
  }

  #showKey(tween: TweenState, key: string, group: number): void {
    const cells = this.#cells;
    const { t } = this.#sample;
    const target = tween.target as Target;
    const from = cells[group + KeyCell.From];
    const to = cells[group + KeyCell.To];
    const value = t === 1 ? to : from + (to - from) * t;
    const base = group + KeyCell.Base;
    const seen = group + KeyCell.Seen;
    if (tween.kind === DRIVER) {
      cells[seen] = value;
      write(target, key, cells, seen);
      return;
    }
    // A layer first takes what the game has written into the base, as `Properties.readBack` does.
    const isScale = (tween.kind & SCALE) > 0;
    const before = cells[seen];
    read(target, key, cells, seen);
    const flips = before !== 0 && cells[seen] === -before && isFlip(target, key, isScale);
    const newBase = flips ? -cells[base] : cells[base] + (cells[seen] - before);
    if (Number.isFinite(newBase)) cells[base] = newBase;
    cells[seen] = isScale ? cells[base] * value : cells[base] + value;
    write(target, key, cells, seen);
    read(target, key, cells, seen);
  }

  #fail(tween: TweenState, error: unknown): void {
    const at = tween.row * Cell.PerRow;
    // What the target holds now is unknown, and must not be taken for a write by the game.
    this.#cells[at + Cell.FirstKey + KeyCell.Seen] = NaN;
    this.#cells[at + Cell.SecondKey + KeyCell.Seen] = NaN;
    this.#errors.push(error);
    this.broken.add(tween);
  }
}
