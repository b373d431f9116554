import { type Curve, type Point, SpringCurve } from './curves.js';
import { BY, CANCEL, DRIVER, FADE, LAND, SCALE, TINT } from './kinds.js';
import type { Properties } from './properties.js';
import type { Run } from './run.js';
import type { Subject } from './subjects.js';
import { Table } from './table.js';

/** What one tween does to one property, a row each. */
export class Tracks extends Table {
  readonly owner: (Run | undefined)[] = [undefined];
  /** The tween's next track. */
  readonly next = [0];
  /** The property's row, or 0 once the track has let go of it. */
  readonly property = [0];
  /** The same while the track shows, else 0. */
  readonly showing = [0];
  readonly kind = [0];
  readonly from = [NaN];
  readonly to = [NaN];
  readonly value = [NaN];
  readonly curve: (Curve | undefined)[] = [undefined];
  readonly #point: Point;
  readonly #properties: Properties;

  constructor(properties: Properties, point: Point) {
    super();
    this.#point = point;
    this.#properties = properties;
  }

  /** Adds a track after `previous`. A plain driver's `from` is found when it starts. */
  add(run: Run, previous: number, key: string, from: number, to: number, curve?: Curve): number {
    const property = this.#properties.open(run, key);
    const track = this.take();
    this.from[track] = this.value[track] = from;
    this.to[track] = to;
    this.next[track] = this.showing[track] = 0;
    this.property[track] = property;
    // Keyframes that come back leave nothing to join the base, so a driver need not stop them.
    this.kind[track] = curve && from === to ? run.kind & ~BY : run.kind;
    this.owner[track] = run;
    this.curve[track] = curve;
    if (previous) this.next[previous] = track;
    else run.track = track;
    run.holds++;
    return track;
  }

  /** Shows the start of a track that has not started: a "from" layer at the point, or a fade or tint. */
  preview(track: number): void {
    const row = this.property[track];
    const kind = this.kind[track];
    if (!(kind & DRIVER)) {
      this.sample(track);
      this.start(track);
    } else if (this.#properties.drivers[row] === 1) {
      this.#properties.assign(row, this.from[track], kind);
    }
  }

  /** Carries on with a track whose tween has been running in the fast lane. */
  adopt(track: number, base: number, seen: number): void {
    const row = this.property[track];
    this.#properties.base[row] = this.kind[track] & DRIVER ? this.value[track] : base;
    this.#properties.seen[row] = seen;
    this.#enter(track);
  }

  /** Makes a track count towards its property, without writing it. */
  #enter(track: number): void {
    const properties = this.#properties;
    const row = this.property[track];
    const kind = this.kind[track];
    this.showing[track] = row;
    if (kind & DRIVER) properties.drive(row, track, kind);
    else properties.count(row, kind, this.value, track, 1);
    if (kind & BY) properties.byTracks[row] = (properties.byTracks[row] ?? new Set<number>()).add(track);
  }

  /** Puts a track to work, and returns its duration if it is a spring. A driver's rivals must be gone. */
  start(track: number): number {
    const properties = this.#properties;
    const kind = this.kind[track];
    const curve = this.curve[track];
    properties.absorb(this.property[track]);
    const row = this.property[track];
    if (row && !this.showing[track]) {
      this.#enter(track);
      if (kind & DRIVER) {
        if (kind & (FADE | TINT)) properties.base[row] = this.from[track];
        this.from[track] = this.value[track] = properties.base[row];
      }
      properties.show(row, kind);
    }
    return curve instanceof SpringCurve ? curve.duration(this.to[track] - this.from[track]) : 0;
  }

  /** Works out a track's value at the point. */
  sample(track: number): void {
    const point = this.#point;
    point.from = this.from[track];
    point.to = this.to[track];
    point.value = point.t === 1 ? point.to : point.from + (point.to - point.from) * point.t;
    this.curve[track]?.sample(point);
    this.value[track] = point.value;
  }

  /** Hands the values of a tween at the point to its properties. */
  gather(run: Run): void {
    for (let track = run.track; track; track = this.next[track]) {
      if (this.showing[track]) this.sample(track);
      if (this.showing[track])
        this.#properties.gather(this.showing[track], this.kind[track], this.value, track);
    }
  }

  /** Lets go of a track's property. `how` is YIELD, CANCEL or LAND; if it `moves`, it goes to the point first. */
  release(track: number, how: number, moves: boolean): void {
    const row = this.property[track];
    if (!row) return;
    const properties = this.#properties;
    const kind = this.kind[track];
    const showing = this.showing[track];
    const run = this.owner[track] as Run;
    const subject = run.subject as Subject;
    this.property[track] = this.showing[track] = 0;
    run.holds--;
    if (showing) {
      properties.absorb(row);
      if (!(kind & DRIVER)) properties.count(row, kind, this.value, track, -1);
      if (moves) this.sample(track);
      const from = this.from[track];
      const to = run.returns ? from : this.to[track];
      const ends = how === LAND || (to === from && (how === CANCEL || kind & BY));
      const value = ends ? to : this.value[track];
      // A driver that is stopped where it already shows does not overwrite what the game has since set.
      const still = how === CANCEL && kind & DRIVER && !moves && !ends;
      if (kind & DRIVER) {
        properties.base[row] = value;
        properties.drive(row, 0, 0);
      } else {
        properties.byTracks[row]?.delete(track);
        properties.keep(row, kind, kind & BY ? value : kind & SCALE ? 1 : 0);
      }
      if (!still || properties.layers[row]) properties.show(row, kind);
    }
    properties.close(subject, row, kind);
    this.owner[track] = this.curve[track] = undefined;
  }
}
