import type { Target } from './access.js';
import { linear, Sample, SpringCurve } from './curves.js';
import { COMPLETED, DRIVER, type Ending, isFromLayer, OVERRIDDEN } from './kinds.js';
import { Lane } from './lane.js';
import { Properties, rowOf } from './properties.js';
import { INSTANT } from './queue.js';
import type { TargetRecord, TweenState } from './state.js';
import { BATCH, Table } from './table.js';
import { TargetIndex } from './targets.js';
import { Tracks } from './tracks.js';

/** The live tweens, a row each, and what they do to their targets at the moment `now`. */
export class Interpolator extends Table {
  readonly tween = this.column<TweenState | undefined>([undefined]);
  /** When the delay ends: on the pool's clock, or from now while paused. Infinity while it waits for another. */
  readonly start = this.column([NaN]);
  /** Of one run. */
  readonly #duration = this.column([NaN]);
  /** When it next needs attention: to start, or to complete. */
  readonly due = this.column([NaN]);
  now = 0;
  size = 0;
  readonly targets = new TargetIndex(this.tween, this.column<TargetRecord | undefined>([undefined]));
  readonly tracks: Tracks;
  readonly #properties: Properties;
  readonly #lane: Lane;
  readonly #sample: Sample;
  readonly #tables: Table[];
  /** The tweens that have tracks. Ended ones stay until the next update. */
  #tracked: TweenState[] = [];
  /** The `seconds` and `t` of each in a batch of them. */
  readonly #positions = [NaN];

  /** Whatever an ease, a getter or a setter throws is added to `errors`. */
  constructor(errors: unknown[]) {
    super();
    const sample = new Sample(errors);
    this.#sample = sample;
    this.#lane = new Lane(sample, errors);
    this.#properties = new Properties(errors);
    this.tracks = new Tracks(this.#properties, sample);
    this.#tables = [this, this.tracks, this.#properties];
  }

  /** Takes in a tween. It must then be given either `useLane`, or tracks and `useTracks`. */
  add(tween: TweenState, target: Target, duration: number): void {
    const row = this.take();
    tween.row = row;
    this.start[row] = this.due[row] = Infinity;
    this.#duration[row] = duration > INSTANT ? duration : 0;
    this.tween[row] = tween;
    this.targets.add(tween, target);
    this.size++;
    this.leaveLane(tween.older);
  }

  /** Starts a plain tween now in the fast lane, if it can go there. */
  useLane(tween: TweenState, keys: string[], values: Target): boolean {
    const duration = this.#duration[tween.row];
    const hasTargetToItself = !tween.older;
    if (!hasTargetToItself || !duration || !keys.length || keys.length > 2) return false;
    tween.started = true;
    this.start[tween.row] = this.now;
    this.#lane.add(tween, keys, values, this.now, duration);
    return true;
  }

  useTracks(tween: TweenState): void {
    this.#tracked.push(tween);
  }

  /** Moves a tween to tracks, if it is in the lane. */
  leaveLane(tween: TweenState | undefined): void {
    if (!tween?.inLane) return;
    this.#locate(tween);
    // Until time passes, only a "from" layer shows its ease.
    if (!isFromLayer(tween.kind) && !this.elapsed(tween)) this.#sample.t = 0;
    this.#lane.moveToTracks(tween, this.tracks);
    this.#tracked.push(tween);
  }

  /** Shows the start of a tween that has not started. */
  preview(tween: TweenState): void {
    this.#locate(tween);
    for (let track = tween.firstTrack; track; track = this.tracks.next[track]) this.tracks.preview(track);
  }

  /** Gives a spring driver the velocities of the springs that now drive its properties. */
  inheritVelocity(tween: TweenState): void {
    const { tracks } = this;
    for (let track = tween.firstTrack; track && tween.kind & DRIVER; track = tracks.next[track]) {
      const curve = tracks.curve[track];
      const driver = this.#properties.driver[tracks.property[track]];
      const former = tracks.curve[driver];
      if (curve instanceof SpringCurve && curve.inherits && former instanceof SpringCurve) {
        if (this.#locateIfStarted(tracks.tween[driver] as TweenState)) tracks.evaluate(driver);
        curve.startVelocity = former.velocity;
      }
    }
  }

  /** Ends a tween's delay. */
  begin(tween: TweenState): void {
    const { tracks } = this;
    // A "from" layer that has waited comes in at its ease's start, which for a shake is nothing.
    if (isFromLayer(tween.kind)) this.preview(tween);
    tween.started = true;
    this.inheritVelocity(tween);
    for (let track = tween.firstTrack; track; track = tracks.next[track]) {
      if (tween.kind & DRIVER) this.#takeOver(tracks.property[track]);
      this.#duration[tween.row] = Math.max(tracks.start(track), this.#duration[tween.row]);
    }
  }

  /** Lets go of all that a tween has. In `midFrame`, what it shows is out of date. */
  remove(tween: TweenState, ending: Ending, midFrame: boolean): void {
    const { tracks } = this;
    const isStale = midFrame && ending !== COMPLETED && this.#locateIfStarted(tween);
    for (let track = tween.firstTrack; track; track = tracks.next[track]) {
      tracks.release(track, ending, isStale);
      tracks.retire(track);
    }
    if (tween.inLane) this.#lane.end(tween, ending === COMPLETED || tween.kind !== DRIVER);
    this.targets.remove(tween);
    this.due[tween.row] = Infinity;
    this.tween[tween.row] = undefined;
    this.retire(tween.row);
    this.size--;
  }

  /** A new list of every tween, oldest first. */
  list(): TweenState[] {
    return this.tween.filter((tween) => !!tween).sort((a, b) => a.id - b.id);
  }

  /** A property's base, if a tween has or awaits it. */
  base(target: object, key: string): number | undefined {
    const row = this.#findProperty(target, key);
    this.#properties.readBack(row);
    return row ? this.#properties.base[row] : undefined;
  }

  setBase(target: Target, key: string, value: number): void {
    this.#takeOver(this.#findProperty(target, key));
    const row = this.#findProperty(target, key);
    if (row) this.#properties.assign(row, value);
    else target[key] = value;
  }

  progress(tween: TweenState): number {
    const duration = this.#duration[tween.row];
    const runsDone = tween.started && duration ? Math.max(this.elapsed(tween) / duration, 0) : 0;
    return tween.runs < Infinity ? Math.min(runsDone / tween.runs, 1) : runsDone % 1;
  }

  /** Seconds since its delay ended. */
  elapsed(tween: TweenState): number {
    return (tween.paused ? 0 : this.now) - this.start[tween.row];
  }

  /** Seconds that all its runs take. */
  totalDuration(tween: TweenState): number {
    const duration = this.#duration[tween.row];
    // 0 × Infinity would be NaN.
    return duration ? duration * tween.runs : 0;
  }

  /** Shows every tween as it is now. Returns those that have tracks, which is all that have an `onUpdate`. */
  show(): TweenState[] {
    const tweens = this.#tracked;
    for (let row = 1; row <= this.top; row += BATCH) this.#lane.showRows(row, row + BATCH, this);
    const count = tweens.length;
    let kept = 0;
    for (let i = 0; i < count; i += BATCH) {
      const end = Math.min(i + BATCH, count);
      this.#locateAll(i, end);
      kept = this.#gather(i, end, kept);
    }
    tweens.splice(kept, count - kept);
    let more = true;
    while (more) more = this.#properties.flush(BATCH);
    for (const table of this.#tables) table.recycle();
    return tweens;
  }

  /** Cancels the tweens on any property whose getter or setter has thrown. */
  cancelBroken(): void {
    const { tracks } = this;
    const { broken } = this.#properties;
    for (const [track, tween] of tracks.tween.entries())
      if (broken.has(tracks.property[track])) tween?.cancel();
    for (const tween of this.#lane.broken) tween.cancel();
    broken.clear();
    this.#lane.broken.clear();
  }

  /** Puts the clock back to 0. */
  rewind(): void {
    for (const tween of this.tween) {
      if (!tween || tween.paused) continue;
      this.start[tween.row] -= this.now;
      this.due[tween.row] -= this.now;
    }
    this.#lane.rewind(this.now);
    this.now = 0;
  }

  /** Frees recycled storage. */
  shrink(): void {
    this.#tracked = this.#tracked.filter((tween) => !tween.done);
    for (const table of this.#tables) table.trim();
    this.#lane.trim(this.top + 1);
  }

  /** Apart from `#gather`, so that V8 has room to inline the ease and need not box what it passes. */
  #locateAll(first: number, end: number): void {
    for (let i = first, at = 0; i < end; i++, at += 2) {
      const tween = this.#tracked[i];
      if (!tween.done) this.#locate(tween);
      this.#positions[at] = this.#sample.seconds;
      this.#positions[at + 1] = this.#sample.t;
    }
  }

  /** Hands a batch of `#tracked` to their properties, and closes the live ones up to `kept`, which it returns. */
  #gather(first: number, end: number, kept: number): number {
    const tweens = this.#tracked;
    for (let i = first, at = 0; i < end; i++, at += 2) {
      const tween = tweens[i];
      if (tween.done) continue;
      tweens[kept++] = tween;
      this.#sample.seconds = this.#positions[at];
      this.#sample.t = this.#positions[at + 1];
      this.tracks.gather(tween);
    }
    return kept;
  }

  /** The row of a property, or 0. A tween in the lane has none, so it is moved to tracks first. */
  #findProperty(target: object, key: string): number {
    const record = this.targets.get(target);
    this.leaveLane(this.targets.newestOf(record));
    return rowOf(record, key);
  }

  /** Takes a property, as it is at this moment, from its driver and its running "by" layers. */
  #takeOver(property: number): void {
    const { tracks } = this;
    const driver = this.#properties.driver[property];
    const layers = this.#properties.byTracks[property];
    if (!driver && !layers) return;
    for (const track of [driver, ...(layers ?? [])]) {
      const tween = tracks.tween[track];
      if (!tween) continue;
      // One that only waits for its turn to say so has completed, and is not cancelled.
      const over = this.elapsed(tween) + INSTANT >= this.totalDuration(tween);
      tracks.release(track, over ? COMPLETED : OVERRIDDEN, this.#locateIfStarted(tween));
      if (!tween.trackCount && !over) tween.cancel();
    }
  }

  /** Sets the sample to where a tween is now. */
  #locate(tween: TweenState): void {
    const sample = this.#sample;
    const duration = this.#duration[tween.row];
    let seconds = tween.started ? this.elapsed(tween) : 0;
    if (tween.runs > 1 && duration) {
      const run = Math.min(Math.floor((seconds + INSTANT) / duration), tween.runs - 1);
      seconds -= run * duration;
      if (tween.yoyo && run % 2) seconds = duration - seconds;
    }
    sample.seconds = seconds > 0 ? Math.min(seconds, duration) : 0;
    sample.t = duration ? sample.seconds / duration : 0;
    if (!sample.applyEase(tween.ease)) tween.ease = linear;
  }

  /** Whether a tween has started. If so, the sample is where it is now. */
  #locateIfStarted(tween: TweenState): boolean {
    const { started } = tween;
    if (started) this.#locate(tween);
    return started;
  }
}
