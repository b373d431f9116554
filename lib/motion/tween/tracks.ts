import { type Curve, type Point, SpringCurve } from './curves.js';
import { BASE, DRIVEN_BY, DRIVERS, LAYERS, type Properties } from './properties.js';
import { BY, DRIVER, FADE, type Run, SCALE, TINT } from './run.js';
import type { Subject } from './subjects.js';
import { Table } from './table.js';

// Numbers of a row.
const FROM = 0;
const TO = 1;
const VALUE = 2;

// Links of a row.
/** The tween's next track. */
export const NEXT = 0;
/** The property's row, or 0 once the track has let go of it. */
export const PROPERTY = 1;
const SHOWING = 2;
const KIND = 3;

// Where a track leaves its property.
/** Cut short by a newer driver: a driver stays where it is, even one that would have come back. */
export const YIELD = 0;
/** At home if that is where it would have ended, else where it is. */
export const CANCEL = 1;
/** At its end. */
export const LAND = 2;

/** What one tween does to one property, a row each. */
export class Tracks extends Table {
  readonly #point: Point;
  readonly owners = this.column<Run>();
  readonly curves = this.column<Curve>();
  readonly #properties: Properties;

  constructor(properties: Properties, point: Point) {
    super(4);
    this.#point = point;
    this.#properties = properties;
  }

  /** Adds a track after `previous`. A `from` of NaN stands for the base as it is at the start. */
  add(run: Run, previous: number, key: string, from: number, to: number, curve?: Curve): number {
    const property = this.#properties.open(run.subject as Subject, key, run.kind);
    const track = this.take();
    const { numbers, links } = this;
    numbers[track + FROM] = numbers[track + VALUE] = from;
    numbers[track + TO] = to;
    links[track + NEXT] = links[track + SHOWING] = 0;
    links[track + PROPERTY] = property;
    // Keyframes that come back leave nothing to join the base, so a driver need not stop them.
    links[track + KIND] = curve && from === to ? run.kind & ~BY : run.kind;
    this.owners[track >> 2] = run;
    this.curves[track >> 2] = curve;
    if (previous) links[previous + NEXT] = track;
    else run.track = track;
    run.holds++;
    return track;
  }

  /** Shows the start of a track that has not started: a "from" layer at `point`, or a fade or tint. */
  preview(track: number): void {
    const property = this.links[track + PROPERTY];
    const kind = this.links[track + KIND];
    const properties = this.#properties;
    if (!(kind & DRIVER)) {
      this.sample(track);
      this.start(track);
    } else if (properties.links[property + DRIVERS] === 1) {
      properties.assign(property, this.numbers[track + FROM]);
      properties.show(property, kind);
    }
  }

  /** The tracks that a driver, or a new base, takes a property from. The driver comes first. */
  rivals(property: number): number[] | undefined {
    const driver = this.#properties.links[property + DRIVEN_BY];
    const layers = this.#properties.byTracks[property >> 3];
    if (driver || layers?.size) return [driver, ...(layers ?? [])];
  }

  /** Whether a tween has a track on a property. */
  touch(run: Run, property: number): boolean {
    let track = run.track;
    while (track && this.links[track + PROPERTY] !== property) track = this.links[track + NEXT];
    return track > 0;
  }

  /** Puts a track to work, and returns its duration if it is a spring. A driver's rivals must be gone. */
  start(track: number): number {
    const property = this.links[track + PROPERTY];
    const kind = this.links[track + KIND];
    const properties = this.#properties;
    if (property && !this.links[track + SHOWING]) {
      properties.absorb(property);
      if (!this.links[track + PROPERTY]) return 0;
      const { numbers } = this;
      this.links[track + SHOWING] = 1;
      if (kind & DRIVER) {
        properties.drive(property, track, kind);
        if (kind & (FADE | TINT)) properties.numbers[property + BASE] = numbers[track + FROM];
        numbers[track + FROM] = numbers[track + VALUE] = properties.numbers[property + BASE];
      } else {
        properties.layer(property, kind, numbers, track + VALUE, 1);
      }
      if (kind & BY) {
        properties.byTracks[property >> 3] = (properties.byTracks[property >> 3] ?? new Set<number>()).add(
          track,
        );
      }
      properties.show(property, kind);
    }
    const curve = this.curves[track >> 2];
    return curve instanceof SpringCurve
      ? curve.duration(this.numbers[track + TO] - this.numbers[track + FROM])
      : 0;
  }

  /** Works out a track's value at `point`. */
  sample(track: number): void {
    const { numbers } = this;
    const point = this.#point;
    const from = numbers[track + FROM];
    const to = numbers[track + TO];
    const curve = this.curves[track >> 2];
    if (curve) {
      point.from = from;
      point.to = to;
      curve.sample(point);
      this.numbers[track + VALUE] = point.value;
    } else {
      numbers[track + VALUE] = point.t === 1 ? to : from + (to - from) * point.t;
    }
  }

  /** Hands a tween's values for this frame to its properties; if it `moves`, the values at `point`. */
  step(first: number, moves: boolean): void {
    for (let track = first; track; track = this.links[track + NEXT]) {
      const { links } = this;
      if (!links[track + SHOWING]) continue;
      if (moves) this.sample(track);
      this.#properties.gather(links[track + PROPERTY], links[track + KIND], this.numbers, track + VALUE);
    }
  }

  /** Lets go of a track's property. `how` is YIELD, CANCEL or LAND. */
  release(track: number, how: number, moves: boolean): void {
    const property = this.links[track + PROPERTY];
    if (!property) return;
    const kind = this.links[track + KIND];
    const showing = this.links[track + SHOWING];
    const run = this.owners[track >> 2] as Run;
    const subject = run.subject as Subject;
    const properties = this.#properties;
    this.links[track + PROPERTY] = this.links[track + SHOWING] = 0;
    run.holds--;
    if (showing) {
      properties.absorb(property);
      if (!(kind & DRIVER)) properties.layer(property, kind, this.numbers, track + VALUE, -1);
      if (moves) this.sample(track);
      const from = this.numbers[track + FROM];
      const to = run.returns ? from : this.numbers[track + TO];
      const ends = how === LAND || (to === from && (how === CANCEL || kind & BY));
      const value = ends ? to : this.numbers[track + VALUE];
      // A driver that is stopped where it already shows does not overwrite what the game has since set.
      const still = how === CANCEL && kind & DRIVER && value === properties.numbers[property + BASE];
      if (kind & DRIVER) {
        properties.numbers[property + BASE] = value;
        properties.drive(property, 0, 0);
      } else {
        properties.byTracks[property >> 3]?.delete(track);
        properties.keep(property, kind, kind & BY ? value : kind & SCALE ? 1 : 0);
      }
      if (!still || properties.links[property + LAYERS]) properties.show(property, kind);
    }
    properties.close(subject, property, kind);
    this.owners[track >> 2] = this.curves[track >> 2] = undefined;
  }
}
