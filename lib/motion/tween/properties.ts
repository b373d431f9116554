import { packedToCss, WHITE } from '../../math/color.js';
import { read, type Target, write } from './access.js';
import { isFlip } from './flips.js';
import { DRIVER, FADE, SCALE, TINT } from './kinds.js';
import type { TargetRecord, TweenState } from './state.js';
import { Table } from './table.js';

/** Ends the list of rows that wait for `flush`. */
const END = -1;

/** The properties being animated, a row each. A property shows base × product of factors + sum of offsets. */
export class Properties extends Table {
  readonly #target = this.column<Target | undefined>([undefined]);
  readonly #key = this.column(['']);
  readonly base = this.column([NaN]);
  /** What it read as when last seen. Any difference since then is the game's doing. */
  readonly seen = this.column([NaN]);
  readonly #sum = this.column([NaN]);
  /** Of the factors other than 0, which are counted instead so that they can be taken out again. */
  readonly #product = this.column([NaN]);
  readonly #zeros = this.column([0]);
  /** Finished "by" layers that cannot join the base yet without a jump. */
  readonly #heldOffset = this.column([NaN]);
  readonly #heldFactor = this.column([NaN]);
  /** The track that drives it, or 0, and that track's kind. */
  readonly driver = this.column([0]);
  readonly #driverKind = this.column([0]);
  /** How many layers show on it, and how many of those are scales. */
  readonly layers = this.column([0]);
  readonly #scales = this.column([0]);
  /** How many tracks have or await it, and how many of those are drivers. */
  readonly #users = this.column([0]);
  readonly drivers = this.column([0]);
  /** The "by" tracks running on it. */
  readonly byTracks = this.column<Set<number> | undefined>([undefined]);
  /** Links the rows that wait for `flush`: the next one, END for the last, 0 if it does not wait. */
  readonly #nextPending = this.column([0]);
  #firstPending = END;
  readonly #errors: unknown[];
  /** Rows whose getter or setter threw. */
  readonly broken = new Set<number>();

  constructor(errors: unknown[]) {
    super();
    this.#errors = errors;
  }

  /** Returns the row of a property that a track is going to use, making one if it is the first. */
  open(tween: TweenState, key: string): number {
    const record = tween.record as TargetRecord;
    let row = rowOf(record, key);
    if (!row) {
      record.rows ??= {};
      row = this.take();
      record.rows[key] = row;
      this.#target[row] = tween.target;
      this.#key[row] = key;
      this.byTracks[row] = undefined;
      this.base[row] = this.seen[row] = this.#heldOffset[row] = 0;
      this.driver[row] = this.#driverKind[row] = this.layers[row] = this.#scales[row] = 0;
      this.#users[row] = this.drivers[row] = this.#nextPending[row] = 0;
      this.#heldFactor[row] = 1;
      this.#resetLayers(row);
      this.readBack(row);
    }
    this.#users[row]++;
    this.drivers[row] += tween.kind & DRIVER;
    return row;
  }

  /** Undoes `open`. The row goes with its last user. */
  close(record: TargetRecord, row: number, kind: number): void {
    this.drivers[row] -= kind & DRIVER;
    this.#users[row]--;
    if (this.#users[row]) return;
    (record.rows as Target)[this.#key[row]] = 0;
    this.#target[row] = undefined;
    this.retire(row);
  }

  #fail(row: number, error: unknown): void {
    this.#errors.push(error);
    this.broken.add(row);
  }

  /** Takes in what the game has written. Comes before any change to what drives the row or rides on it. */
  readBack(row: number): void {
    const { seen, base } = this;
    const target = this.#target[row];
    if (!target || this.driver[row]) return;
    const before = seen[row];
    try {
      read(target, this.#key[row], seen, row);
    } catch (error) {
      this.#fail(row, error);
    }
    const negated = before !== 0 && seen[row] === -before;
    if (negated && this.layers[row] && isFlip(target, this.#key[row], this.#scales[row] > 0)) {
      base[row] = -base[row];
      this.#heldOffset[row] = -this.#heldOffset[row];
      return;
    }
    const value = this.layers[row] ? base[row] + (seen[row] - before) : seen[row];
    if (Number.isFinite(value)) base[row] = value;
  }

  /** Gives the row to a driver's track, or with 0 takes it away. */
  setDriver(row: number, track: number, kind: number): void {
    this.driver[row] = 0;
    this.#mergeHeld(row, track > 0);
    this.driver[row] = track;
    this.#driverKind[row] = kind;
  }

  /** Sets the base, and forgets what was to join the old one. */
  assign(row: number, base: number, trackKind = 0): void {
    this.#mergeHeld(row, true);
    this.base[row] = base;
    this.show(row, trackKind);
  }

  /** Counts a layer, whose value is `values[track]`, in (1) or out (-1), without a look at the others. */
  countLayer(row: number, kind: number, values: number[], track: number, sign: number): void {
    this.#blend(row, kind, values, track, sign);
    if (kind & SCALE) this.#scales[row] += sign;
    this.layers[row] += sign;
    // Starting afresh leaves no rounding behind: this is what brings effects home exactly.
    if (!this.layers[row]) this.#resetLayers(row);
  }

  /** Keeps for good what a layer that has been counted out leaves behind. */
  keep(row: number, kind: number, value: number): void {
    if (kind & SCALE) this.#heldFactor[row] *= value;
    else this.#heldOffset[row] += value;
    this.#mergeHeld(row, false);
  }

  /** Takes a track's value for this frame. Every track that shows on the row must come, and then `flush`. */
  gather(row: number, kind: number, values: number[], track: number): void {
    // A driver with nothing riding on it has no one to wait for.
    if (kind === DRIVER && !this.layers[row] && !this.#heldOffset[row] && this.#heldFactor[row] === 1) {
      this.base[row] = values[track];
      try {
        write(this.#target[row] as Target, this.#key[row], values, track);
      } catch (error) {
        this.#fail(row, error);
      }
      return;
    }
    if (!this.#nextPending[row]) {
      this.#nextPending[row] = this.#firstPending;
      this.#firstPending = row;
      this.#resetLayers(row);
    }
    if (kind & DRIVER) this.base[row] = values[track];
    else this.#blend(row, kind, values, track, 1);
  }

  /** Shows up to `most` of the gathered rows, and returns whether any are left. */
  flush(most: number): boolean {
    for (let i = 0; i < most && this.#firstPending !== END; i++) {
      const row = this.#firstPending;
      this.#firstPending = this.#nextPending[row];
      this.#nextPending[row] = 0;
      this.readBack(row);
      this.show(row);
    }
    return this.#firstPending !== END;
  }

  /** Writes the property, as a fade or a tint if `trackKind` or its driver is one. */
  show(row: number, trackKind = 0): void {
    const { seen } = this;
    const target = this.#target[row];
    if (!target) return;
    const key = this.#key[row];
    const kind = trackKind | this.#driverKind[row];
    const layers = this.layers[row];
    const offset = this.#heldOffset[row];
    const factor = this.#heldFactor[row];
    seen[row] =
      this.base[row] * (this.#zeros[row] ? 0 : this.#product[row] * factor) + offset + this.#sum[row];
    if (kind & FADE) seen[row] = Math.min(Math.max(seen[row], 0), 1);
    try {
      if (kind & TINT)
        target[key] = typeof target[key] === 'string' ? packedToCss(seen[row]) : seen[row] & WHITE;
      else write(target, key, seen, row);
      // Setters round and clamp, and that must not be taken for a write by the game.
      if (layers) read(target, key, seen, row);
    } catch (error) {
      seen[row] = NaN;
      this.#fail(row, error);
    }
  }

  #resetLayers(row: number): void {
    this.#sum[row] = this.#zeros[row] = 0;
    this.#product[row] = 1;
  }

  #blend(row: number, kind: number, values: number[], track: number, sign: number): void {
    const value = values[track];
    if (!(kind & SCALE)) this.#sum[row] += value * sign;
    else if (!value) this.#zeros[row] += sign;
    else if (sign > 0) this.#product[row] *= value;
    else this.#product[row] /= value;
  }

  /**
   * Moves finished "by" layers into the base, if it can. A driver would overwrite them there, and a running
   * scale would multiply an offset.
   */
  #mergeHeld(row: number, evenUnderScale: boolean): void {
    if (this.driver[row]) return;
    this.base[row] *= this.#heldFactor[row];
    this.#heldFactor[row] = 1;
    if (this.#scales[row] && !evenUnderScale) return;
    this.base[row] += this.#heldOffset[row];
    this.#heldOffset[row] = 0;
  }
}

/** The row of a property that is in use, or 0. */
export function rowOf(record: TargetRecord | undefined, key: string): number {
  const row = record?.rows?.[key];
  return typeof row === 'number' ? row : 0;
}
