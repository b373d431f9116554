import { packedToCss, WHITE } from '../../math/color.js';
import { read, write } from './access.js';
import { DRIVER, FADE, SCALE, TINT } from './run.js';
import type { Subject, Target } from './subjects.js';
import { Table } from './table.js';

// Numbers of a row.
export const BASE = 0;
/** What the property read as when last seen. Any difference since then is the game's doing. */
const SEEN = 1;
const SUM = 2;
/** The product of the factors other than 0, which are counted instead so that they can be taken out again. */
const PRODUCT = 3;
const ZEROS = 4;
/** Finished "by" layers that cannot join the base yet without a jump. */
const HELD_OFFSET = 5;
const HELD_FACTOR = 6;
const LATEST = 7;

// Links of a row.
/** The track that drives it, or 0. */
export const DRIVEN_BY = 0;
/** The kind of that driver. */
const STYLE = 1;
export const LAYERS = 2;
const SCALES = 3;
/** Drivers that have it or await it. */
export const DRIVERS = 4;
const USERS = 5;
/** Whether it is in the list of those to show when all tracks have moved. */
const PENDING = 6;

/** The properties being animated, a row each. A property shows base × product of factors + sum of offsets. */
export class Properties extends Table {
  /** The "by" tracks running on each. */
  readonly byTracks = this.column<Set<number>>();
  readonly #targets = this.column<Target>();
  readonly #keys = this.column<string>();
  readonly #pending: number[] = [];
  #pendingCount = 0;
  readonly #fail: (error: unknown, target: object, row: number) => void;

  /** `fail` hears of a getter or setter that throws. */
  constructor(fail: (error: unknown, target: object, row: number) => void) {
    super(8);
    this.#fail = fail;
  }

  /** The row of a property that is in use, or 0. */
  find(subject: Subject | undefined, key: string): number {
    const row = subject?.rows[key];
    return typeof row === 'number' ? row : 0;
  }

  open(subject: Subject, key: string, kind: number): number {
    let row = this.find(subject, key);
    if (!row) {
      row = subject.rows[key] = this.take();
      this.#targets[row >> 3] = subject.target;
      this.#keys[row >> 3] = key;
      this.numbers[row + BASE] = this.numbers[row + HELD_OFFSET] = 0;
      this.numbers[row + HELD_FACTOR] = 1;
      this.#empty(row);
      this.absorb(row);
    }
    this.links[row + USERS]++;
    this.links[row + DRIVERS] += kind & DRIVER;
    return row;
  }

  close(subject: Subject, row: number, kind: number): void {
    this.links[row + DRIVERS] -= kind & DRIVER;
    if (--this.links[row + USERS]) return;
    subject.rows[this.#keys[row >> 3] as string] = 0;
    this.#targets[row >> 3] = this.byTracks[row >> 3] = undefined;
    this.retire(row);
  }

  /** Takes in what the game has written. Comes before any change to what drives the row or rides on it. */
  absorb(row: number): void {
    if (this.links[row + DRIVEN_BY] || !this.#read(row, LATEST)) return;
    const { numbers } = this;
    const latest = numbers[row + LATEST];
    const base = this.links[row + LAYERS] ? numbers[row + BASE] + (latest - numbers[row + SEEN]) : latest;
    if (Number.isFinite(base)) numbers[row + BASE] = base;
    numbers[row + SEEN] = latest;
  }

  /** Gives the row to a driver's track, or with 0 takes it away. */
  drive(row: number, track: number, kind: number): void {
    this.links[row + DRIVEN_BY] = 0;
    this.#join(row, !!track);
    this.links[row + DRIVEN_BY] = track;
    this.links[row + STYLE] = kind;
  }

  /** Sets the base, and forgets what was to join the old one. */
  assign(row: number, base: number): void {
    this.#join(row, true);
    this.numbers[row + BASE] = base;
  }

  /** Counts a layer, whose value is `cells[at]`, in (1) or out (-1), without a look at the others. */
  layer(row: number, kind: number, cells: Float64Array, at: number, sign: number): void {
    this.#blend(row, kind, cells, at, sign);
    if (kind & SCALE) this.links[row + SCALES] += sign;
    this.links[row + LAYERS] += sign;
    // Starting afresh leaves no rounding behind: this is what brings effects home exactly.
    if (!this.links[row + LAYERS]) this.#empty(row);
  }

  /** Keeps for good what a layer that has been counted out leaves behind. */
  keep(row: number, kind: number, value: number): void {
    if (kind & SCALE) this.numbers[row + HELD_FACTOR] *= value;
    else this.numbers[row + HELD_OFFSET] += value;
    this.#join(row, false);
  }

  /** Takes a track's value for this frame from `cells[at]`. Every track that shows must come, then `flush`. */
  gather(row: number, kind: number, cells: Float64Array, at: number): void {
    const { links, numbers } = this;
    const layers = links[row + LAYERS];
    if (!links[row + PENDING]) this.#empty(row);
    if (kind & DRIVER) numbers[row + BASE] = cells[at];
    else this.#blend(row, kind, cells, at, 1);
    if (layers < (links[row + DRIVEN_BY] ? 1 : 2)) {
      if (layers) this.absorb(row);
      this.show(row, 0);
    } else if (!links[row + PENDING]) {
      links[row + PENDING] = 1;
      this.#pending[this.#pendingCount++] = row;
    }
  }

  flush(): void {
    while (this.#pendingCount) {
      const row = this.#pending[--this.#pendingCount];
      this.links[row + PENDING] = 0;
      this.absorb(row);
      this.show(row, 0);
    }
  }

  /** Writes the property, as the kind `style` asks or else as its driver does. */
  show(row: number, style: number): void {
    const { numbers } = this;
    const kind = style | this.links[row + STYLE];
    const factor = numbers[row + ZEROS] ? 0 : numbers[row + PRODUCT] * numbers[row + HELD_FACTOR];
    let value = numbers[row + BASE] * factor + numbers[row + HELD_OFFSET] + numbers[row + SUM];
    if (kind & FADE) value = Math.min(Math.max(value, 0), 1);
    numbers[row + LATEST] = value;
    if (kind & TINT) this.#paint(row);
    else this.#write(row, numbers, row + LATEST);
    // Setters round and clamp, and that must not be taken for a write by the game.
    if (this.links[row + LAYERS]) this.#read(row, SEEN);
  }

  #empty(row: number): void {
    this.numbers[row + SUM] = this.numbers[row + ZEROS] = 0;
    this.numbers[row + PRODUCT] = 1;
  }

  #blend(row: number, kind: number, cells: Float64Array, at: number, sign: number): void {
    const { numbers } = this;
    const value = cells[at];
    if (!(kind & SCALE)) numbers[row + SUM] += value * sign;
    else if (!value) numbers[row + ZEROS] += sign;
    else if (sign > 0) numbers[row + PRODUCT] *= value;
    else numbers[row + PRODUCT] /= value;
  }

  /** A driver would overwrite what joins the base, and a running scale would multiply an offset. */
  #join(row: number, regardless: boolean): void {
    const { numbers, links } = this;
    if (links[row + DRIVEN_BY]) return;
    numbers[row + BASE] *= numbers[row + HELD_FACTOR];
    numbers[row + HELD_FACTOR] = 1;
    if (links[row + SCALES] && !regardless) return;
    numbers[row + BASE] += numbers[row + HELD_OFFSET];
    numbers[row + HELD_OFFSET] = 0;
  }

  #read(row: number, field: number): boolean {
    const target = this.#targets[row >> 3];
    try {
      if (target) read(target, this.#keys[row >> 3] as string, this.numbers, row + field);
      return true;
    } catch (error) {
      this.#fail(error, target as Target, row);
      return false;
    }
  }

  #write(row: number, cells: Float64Array, at: number): void {
    const target = this.#targets[row >> 3];
    try {
      if (target && Number.isFinite(cells[at])) write(target, this.#keys[row >> 3] as string, cells, at);
    } catch (error) {
      this.#fail(error, target as Target, row);
    }
  }

  #paint(row: number): void {
    const target = this.#targets[row >> 3] as Target;
    const key = this.#keys[row >> 3] as string;
    const color = this.numbers[row + LATEST];
    try {
      target[key] = typeof target[key] === 'string' ? packedToCss(color) : color & WHITE;
    } catch (error) {
      this.#fail(error, target, row);
    }
  }
}
