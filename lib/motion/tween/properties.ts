import { packedToCss, WHITE } from '../../math/color.js';
import { read, write } from './access.js';
import { isFlip } from './flips.js';
import { DRIVER, FADE, SCALE, TINT } from './kinds.js';
import type { Run } from './run.js';
import type { Subject, Target } from './subjects.js';
import { Table } from './table.js';

/** The properties being animated, a row each. A property shows base × product of factors + sum of offsets. */
export class Properties extends Table {
  readonly target: (Target | undefined)[] = [undefined];
  readonly key = [''];
  readonly base = [NaN];
  /** What it read as when last seen. Any difference since then is the game's doing. */
  readonly seen = [NaN];
  readonly sum = [NaN];
  /** Of the factors other than 0, which are counted instead so that they can be taken out again. */
  readonly product = [NaN];
  readonly zeros = [0];
  /** Finished "by" layers that cannot join the base yet without a jump. */
  readonly heldOffset = [NaN];
  readonly heldFactor = [NaN];
  /** The track that drives it, or 0, and that track's kind. */
  readonly driver = [0];
  readonly style = [0];
  /** How many layers show on it, and how many of those are scales. */
  readonly layers = [0];
  readonly scales = [0];
  /** How many tracks have or await it, and how many of those are drivers. */
  readonly users = [0];
  readonly drivers = [0];
  /** The "by" tracks running on it. */
  readonly byTracks: (Set<number> | undefined)[] = [undefined];
  /** Links the rows that wait for `flush`: the next one, -1 for the last, 0 if it does not wait. */
  readonly pending = [0];
  #pending = -1;
  readonly #errors: unknown[];
  /** Rows whose getter or setter threw. */
  readonly broken = new Set<number>();

  constructor(errors: unknown[]) {
    super();
    this.#errors = errors;
  }

  open(run: Run, key: string): number {
    const subject = run.subject as Subject;
    let row = rowOf(subject, key);
    if (!row) {
      subject.rows ??= {};
      row = subject.rows[key] = this.take();
      this.target[row] = run.target;
      this.key[row] = key;
      this.byTracks[row] = undefined;
      this.base[row] = this.seen[row] = this.heldOffset[row] = 0;
      this.driver[row] = this.style[row] = this.layers[row] = this.scales[row] = 0;
      this.users[row] = this.drivers[row] = this.pending[row] = 0;
      this.heldFactor[row] = 1;
      this.#empty(row);
      this.absorb(row);
    }
    this.users[row]++;
    this.drivers[row] += run.kind & DRIVER;
    return row;
  }

  close(subject: Subject, row: number, kind: number): void {
    this.drivers[row] -= kind & DRIVER;
    if (--this.users[row]) return;
    (subject.rows as Target)[this.key[row]] = 0;
    this.target[row] = undefined;
    this.retire(row);
  }

  #fail(row: number, error: unknown): void {
    this.#errors.push(error);
    this.broken.add(row);
  }

  /** Takes in what the game has written. Comes before any change to what drives the row or rides on it. */
  absorb(row: number): void {
    const { seen, base } = this;
    const target = this.target[row];
    if (!target || this.driver[row]) return;
    const before = seen[row];
    try {
      read(target, this.key[row], seen, row);
    } catch (error) {
      this.#fail(row, error);
    }
    const negated = before !== 0 && seen[row] === -before;
    if (negated && this.layers[row] && isFlip(target, this.key[row], this.scales[row] > 0)) {
      base[row] = -base[row];
      this.heldOffset[row] = -this.heldOffset[row];
      return;
    }
    const value = this.layers[row] ? base[row] + (seen[row] - before) : seen[row];
    if (Number.isFinite(value)) base[row] = value;
  }

  /** Gives the row to a driver's track, or with 0 takes it away. */
  drive(row: number, track: number, kind: number): void {
    this.driver[row] = 0;
    this.#join(row, track > 0);
    this.driver[row] = track;
    this.style[row] = kind;
  }

  /** Sets the base, and forgets what was to join the old one. */
  assign(row: number, base: number, style: number): void {
    this.#join(row, true);
    this.base[row] = base;
    this.show(row, style);
  }

  /** Counts a layer, whose value is `values[track]`, in (1) or out (-1), without a look at the others. */
  count(row: number, kind: number, values: number[], track: number, sign: number): void {
    this.#blend(row, kind, values, track, sign);
    if (kind & SCALE) this.scales[row] += sign;
    this.layers[row] += sign;
    // Starting afresh leaves no rounding behind: this is what brings effects home exactly.
    if (!this.layers[row]) this.#empty(row);
  }

  /** Keeps for good what a layer that has been counted out leaves behind. */
  keep(row: number, kind: number, value: number): void {
    if (kind & SCALE) this.heldFactor[row] *= value;
    else this.heldOffset[row] += value;
    this.#join(row, false);
  }

  /** Takes a track's value for this frame. Every track that shows on the row must come, and then `flush`. */
  gather(row: number, kind: number, values: number[], track: number): void {
    // A driver with nothing riding on it has no one to wait for.
    if (kind === DRIVER && !this.layers[row] && !this.heldOffset[row] && this.heldFactor[row] === 1) {
      this.base[row] = values[track];
      try {
        write(this.target[row] as Target, this.key[row], values, track);
      } catch (error) {
        this.#fail(row, error);
      }
      return;
    }
    if (!this.pending[row]) {
      this.pending[row] = this.#pending;
      this.#pending = row;
      this.#empty(row);
    }
    if (kind & DRIVER) this.base[row] = values[track];
    else this.#blend(row, kind, values, track, 1);
  }

  /** Shows up to `most` of the gathered rows, and returns whether any are left. */
  flush(most: number): boolean {
    for (let row = this.#pending; row > 0 && most--; row = this.#pending) {
      this.#pending = this.pending[row];
      this.pending[row] = 0;
      this.absorb(row);
      this.show(row, 0);
    }
    return this.#pending > 0;
  }

  /** Writes the property, as the kind `style` asks or else as its driver does. */
  show(row: number, style: number): void {
    const { seen } = this;
    const target = this.target[row];
    if (!target) return;
    const key = this.key[row];
    const kind = style | this.style[row];
    const layers = this.layers[row];
    const offset = this.heldOffset[row];
    const factor = this.heldFactor[row];
    seen[row] = this.base[row] * (this.zeros[row] ? 0 : this.product[row] * factor) + offset + this.sum[row];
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

  #empty(row: number): void {
    this.sum[row] = this.zeros[row] = 0;
    this.product[row] = 1;
  }

  #blend(row: number, kind: number, values: number[], track: number, sign: number): void {
    const value = values[track];
    if (!(kind & SCALE)) this.sum[row] += value * sign;
    else if (!value) this.zeros[row] += sign;
    else if (sign > 0) this.product[row] *= value;
    else this.product[row] /= value;
  }

  /** A driver would overwrite what joins the base, and a running scale would multiply an offset. */
  #join(row: number, regardless: boolean): void {
    if (this.driver[row]) return;
    this.base[row] *= this.heldFactor[row];
    this.heldFactor[row] = 1;
    if (this.scales[row] && !regardless) return;
    this.base[row] += this.heldOffset[row];
    this.heldOffset[row] = 0;
  }
}

/** The row of a property that is in use, or 0. */
export function rowOf(subject: Subject | undefined, key: string): number {
  const row = subject?.rows?.[key];
  return typeof row === 'number' ? row : 0;
}
