import { type Curve, type Sample, SpringCurve } from './curves.js';
import { BY, CANCELLED, COMPLETED, DRIVER, type Ending, FADE, neutralOf, TINT } from './kinds.js';
import type { Properties } from './properties.js';
import type { TargetRecord, TweenState } from './state.js';
import { Table } from './table.js';

/** A track's values from start to end. A plain driver's `from` is found when it starts. */
interface Path {
  from: number;
  to: number;
  curve?: Curve;
}

/** What one tween does to one property, a row each. */
export class Tracks extends Table {
  readonly tween = this.column<TweenState | undefined>([undefined]);
  /** The tween's next track. */
  readonly next = this.column([0]);
  /** The property's row, or 0 once the track has let go of it. */
  readonly property = this.column([0]);
  /** The same while the track shows, else 0. */
  readonly #showing = this.column([0]);
  readonly #kind = this.column([0]);
  readonly #from = this.column([NaN]);
  readonly #to = this.column([NaN]);
  readonly #value = this.column([NaN]);
  readonly curve = this.column<Curve | undefined>([undefined]);
  readonly #sample: Sample;
  readonly #properties: Properties;

  constructor(properties: Properties, sample: Sample) {
    super();
    this.#sample = sample;
    this.#properties = properties;
  }

  /** Adds a track after `previous`, which is 0 for a tween's first. */
  add(tween: TweenState, previous: number, key: string, { from, to, curve }: Path): number {
    const property = this.#properties.open(tween, key);
    const track = this.take();
    this.#from[track] = this.#value[track] = from;
    this.#to[track] = to;
    this.next[track] = this.#showing[track] = 0;
    this.property[track] = property;
    // Keyframes that come back leave nothing to join the base, so a driver need not stop them.
    this.#kind[track] = curve && from === to ? tween.kind & ~BY : tween.kind;
    this.tween[track] = tween;
    this.curve[track] = curve;
    if (previous) this.next[previous] = track;
    else tween.firstTrack = track;
    tween.trackCount++;
    return track;
  }

  /** Shows the start of a track that has not started: a "from" layer at the sample, or a fade or tint. */
  preview(track: number): void {
    const row = this.property[track];
    const kind = this.#kind[track];
    if (!(kind & DRIVER)) {
      this.evaluate(track);
      this.start(track);
    } else if (this.#properties.drivers[row] === 1) {
      this.#properties.assign(row, this.#from[track], kind);
    }
  }

  /** Carries on with a track whose tween has been running in the fast lane. */
  adopt(track: number, base: number, seen: number): void {
    const row = this.property[track];
    this.#properties.base[row] = this.#kind[track] & DRIVER ? this.#value[track] : base;
    this.#properties.seen[row] = seen;
    this.#enter(track);
  }

  /** Makes a track count towards its property, without writing it. */
  #enter(track: number): void {
    const properties = this.#properties;
    const row = this.property[track];
    const kind = this.#kind[track];
    this.#showing[track] = row;
    if (kind & DRIVER) properties.setDriver(row, track, kind);
    else properties.countLayer(row, kind, this.#value, track, 1);
    if (kind & BY) properties.byTracks[row] = (properties.byTracks[row] ?? new Set<number>()).add(track);
  }

  /** Puts a track to work, and returns its duration if it is a spring. A driver's rivals must be gone. */
  start(track: number): number {
    const properties = this.#properties;
    const kind = this.#kind[track];
    const curve = this.curve[track];
    properties.readBack(this.property[track]);
    const row = this.property[track];
    if (row && !this.#showing[track]) {
      this.#enter(track);
      if (kind & DRIVER) {
        if (kind & (FADE | TINT)) properties.base[row] = this.#from[track];
        this.#from[track] = this.#value[track] = properties.base[row];
      }
      properties.show(row, kind);
    }
    return curve instanceof SpringCurve ? curve.duration(this.#to[track] - this.#from[track]) : 0;
  }

  /** Works out a track's value at the sample. */
  evaluate(track: number): void {
    const sample = this.#sample;
    sample.from = this.#from[track];
    sample.to = this.#to[track];
    sample.value = sample.t === 1 ? sample.to : sample.from + (sample.to - sample.from) * sample.t;
    this.curve[track]?.evaluate(sample);
    this.#value[track] = sample.value;
  }

  /** Hands the values of a tween at the sample to its properties. */
  gather(tween: TweenState): void {
    for (let track = tween.firstTrack; track; track = this.next[track]) {
      if (this.#showing[track]) this.evaluate(track);
      // A keyframe's ease may have ended the tween.
      if (this.#showing[track])
        this.#properties.gather(this.#showing[track], this.#kind[track], this.#value, track);
    }
  }

  /** Lets go of a track's property. If what it shows `isStale`, its value is first worked out from the sample. */
  release(track: number, ending: Ending, isStale: boolean): void {
    const row = this.property[track];
    if (!row) return;
    const properties = this.#properties;
    const kind = this.#kind[track];
    const showing = this.#showing[track];
    const tween = this.tween[track] as TweenState;
    const record = tween.record as TargetRecord;
    this.property[track] = this.#showing[track] = 0;
    tween.trackCount--;
    if (showing) {
      properties.readBack(row);
      if (!(kind & DRIVER)) properties.countLayer(row, kind, this.#value, track, -1);
      if (isStale) this.evaluate(track);
      const from = this.#from[track];
      const to = tween.endsAtStart ? from : this.#to[track];
      const goesHome = to === from && (ending === CANCELLED || kind & BY);
      const jumpsToEnd = ending === COMPLETED || goesHome;
      const value = jumpsToEnd ? to : this.#value[track];
      // A driver that is stopped where it already shows does not overwrite what the game has since set.
      const staysPut = ending === CANCELLED && kind & DRIVER && !isStale && !jumpsToEnd;
      if (kind & DRIVER) {
        properties.base[row] = value;
        properties.setDriver(row, 0, 0);
      } else {
        properties.byTracks[row]?.delete(track);
        properties.keep(row, kind, kind & BY ? value : neutralOf(kind));
      }
      if (!staysPut || properties.layers[row]) properties.show(row, kind);
    }
    properties.close(record, row, kind);
    this.tween[track] = this.curve[track] = undefined;
  }
}
