import { linear, Point, SpringCurve } from './curves.js';
import { BY, DRIVER, LAND, YIELD } from './kinds.js';
import { Lane } from './lane.js';
import { Properties, rowOf } from './properties.js';
import { INSTANT } from './queue.js';
import type { Run } from './run.js';
import { Subjects, type Target } from './subjects.js';
import { Table } from './table.js';
import { Tracks } from './tracks.js';

/** The live tweens, a row each, and what they do to their targets at the moment `now`. */
export class Stage extends Table {
  readonly owner: (Run | undefined)[] = [undefined];
  /** When the delay ends: on the pool's clock, or from now while paused. Infinity while it waits for another. */
  readonly start = [NaN];
  /** Of one run. */
  readonly duration = [NaN];
  /** When it next needs attention: to start, or to complete. */
  readonly due = [NaN];
  now = 0;
  size = 0;
  readonly subjects = new Subjects();
  readonly tracks: Tracks;
  readonly #properties: Properties;
  readonly #lane: Lane;
  readonly #point: Point;
  readonly #tables: Table[];
  /** The tweens that have tracks. Ended ones stay until the next update. */
  #runs: Run[] = [];
  /** The `seconds` and `t` of each in a stretch of them. */
  readonly #places = [NaN];

  /** Whatever an ease, a getter or a setter throws is added to `errors`. */
  constructor(errors: unknown[]) {
    super();
    const point = new Point(errors);
    this.#point = point;
    this.#lane = new Lane(point, errors);
    this.#properties = new Properties(errors);
    this.tracks = new Tracks(this.#properties, point);
    this.#tables = [this, this.tracks, this.#properties];
  }

  /** Takes in a tween. It must then be given either `useLane`, or tracks and `useTracks`. */
  add(run: Run, target: Target, duration: number): void {
    const row = this.take();
    run.row = row;
    this.start[row] = this.due[row] = Infinity;
    this.duration[row] = duration > INSTANT ? duration : 0;
    this.owner[row] = run;
    this.subjects.enrol(run, target);
    this.size++;
    this.leaveLane(run.older);
  }

  /** Starts a plain tween now in the fast lane, if it can go there. */
  useLane(run: Run, keys: string[], values: Target): boolean {
    const duration = this.duration[run.row];
    if (run.older || !duration || !keys.length || keys.length > 2) return false;
    run.started = true;
    this.start[run.row] = this.now;
    this.#lane.add(run, keys, values, this.now, duration);
    return true;
  }

  useTracks(run: Run): void {
    this.#runs.push(run);
  }

  leaveLane(run: Run | undefined): void {
    if (run?.key === undefined) return;
    this.#locate(run);
    // Until time passes, only a "from" layer shows its ease.
    if (run.kind & (DRIVER | BY) && !this.elapsed(run)) this.#point.t = 0;
    this.#lane.leave(run, this.tracks);
    this.#runs.push(run);
  }

  /** Shows the start of a tween that has not started. */
  preview(run: Run): void {
    this.#locate(run);
    for (let track = run.track; track; track = this.tracks.next[track]) this.tracks.preview(track);
  }

  /** Gives a spring driver the velocities of the springs that now drive its properties. */
  inheritSpeed(run: Run): void {
    const { tracks } = this;
    for (let track = run.track; track && run.kind & DRIVER; track = tracks.next[track]) {
      const curve = tracks.curve[track];
      const driver = this.#properties.driver[tracks.property[track]];
      const former = tracks.curve[driver];
      if (curve instanceof SpringCurve && former instanceof SpringCurve) {
        if (this.#locateStarted(tracks.owner[driver] as Run)) tracks.sample(driver);
        curve.speed = former.spring.v;
      }
    }
  }

  /** Ends a tween's delay. */
  begin(run: Run): void {
    const { tracks } = this;
    // A "from" layer that has waited comes in at its ease's start, which for a shake is nothing.
    if (!(run.kind & (DRIVER | BY))) this.preview(run);
    run.started = true;
    this.inheritSpeed(run);
    for (let track = run.track; track; track = tracks.next[track]) {
      if (run.kind & DRIVER) this.#claim(tracks.property[track]);
      this.duration[run.row] = Math.max(tracks.start(track), this.duration[run.row]);
    }
  }

  /** Lets go of all that a tween has. `how` is CANCEL or LAND. In `midFrame`, what it shows is out of date. */
  remove(run: Run, how: number, midFrame: boolean): void {
    const { tracks } = this;
    const moves = midFrame && how !== LAND && this.#locateStarted(run);
    for (let track = run.track; track; track = tracks.next[track]) {
      tracks.release(track, how, moves);
      tracks.retire(track);
    }
    if (run.key !== undefined) this.#lane.end(run, how === LAND || run.kind !== DRIVER);
    this.subjects.dismiss(run);
    this.due[run.row] = Infinity;
    this.owner[run.row] = undefined;
    this.retire(run.row);
    this.size--;
  }

  /** A property's base, if a tween has or awaits it. */
  base(target: object, key: string): number | undefined {
    const row = this.#find(target, key);
    this.#properties.absorb(row);
    return row ? this.#properties.base[row] : undefined;
  }

  setBase(target: Target, key: string, value: number): void {
    this.#claim(this.#find(target, key));
    const row = this.#find(target, key);
    if (row) this.#properties.assign(row, value, 0);
    else target[key] = value;
  }

  progress(run: Run): number {
    const duration = this.duration[run.row];
    const laps = run.started && duration ? Math.max(this.elapsed(run) / duration, 0) : 0;
    return run.runs < Infinity ? Math.min(laps / run.runs, 1) : laps % 1;
  }

  /** Seconds since its delay ended. */
  elapsed(run: Run): number {
    return (run.paused ? 0 : this.now) - this.start[run.row];
  }

  /** Seconds that all its runs take. */
  length(run: Run): number {
    const duration = this.duration[run.row];
    return duration && duration * run.runs;
  }

  /** Shows every tween as it is now. Returns those that have tracks, which is all that have an `onUpdate`. */
  show(): Run[] {
    const runs = this.#runs;
    // In short stretches: V8 compiles a function that it first meets in a long loop to slower code.
    for (let row = 1; row <= this.top; row += 256) this.#lane.glide(row, 256, this);
    const count = runs.length;
    let kept = 0;
    for (let i = 0; i < count; i += 256) {
      const end = Math.min(i + 256, count);
      this.#locateAll(i, end);
      kept = this.#gather(i, end, kept);
    }
    runs.splice(kept, count - kept);
    while (this.#properties.flush(256));
    for (const table of this.#tables) table.recycle();
    return runs;
  }

  /** Cancels the tweens on any property whose getter or setter has thrown. */
  cancelBroken(): void {
    const { tracks } = this;
    const { broken } = this.#properties;
    for (const [track, run] of tracks.owner.entries()) if (broken.has(tracks.property[track])) run?.cancel();
    for (const run of this.#lane.broken) run.cancel();
    broken.clear();
    this.#lane.broken.clear();
  }

  /** Puts the clock back to 0. */
  rewind(): void {
    for (const run of this.owner) {
      if (!run || run.paused) continue;
      this.start[run.row] -= this.now;
      this.due[run.row] -= this.now;
    }
    this.#lane.rewind(this.now);
    this.now = 0;
  }

  /** Frees recycled storage. */
  shrink(): void {
    this.#runs = this.#runs.filter((run) => !run.done);
    for (const table of this.#tables) table.trim();
    this.#lane.trim(this.top + 1);
  }

  /** Apart from `#gather`, so that V8 has room to inline the ease and need not box what it passes. */
  #locateAll(first: number, end: number): void {
    for (let i = first, at = 0; i < end; i++, at += 2) {
      const run = this.#runs[i];
      if (!run.done) this.#locate(run);
      this.#places[at] = this.#point.seconds;
      this.#places[at + 1] = this.#point.t;
    }
  }

  /** Hands a stretch of `#runs` to their properties, and closes the live ones up to `kept`, which it returns. */
  #gather(first: number, end: number, kept: number): number {
    const runs = this.#runs;
    for (let i = first, at = 0; i < end; i++, at += 2) {
      const run = runs[i];
      if (run.done) continue;
      runs[kept++] = run;
      this.#point.seconds = this.#places[at];
      this.#point.t = this.#places[at + 1];
      this.tracks.gather(run);
    }
    return kept;
  }

  #find(target: object, key: string): number {
    const subject = this.subjects.get(target);
    this.leaveLane(subject?.newest);
    return rowOf(subject, key);
  }

  /** Takes a property, as it is at this moment, from its driver and its running "by" layers. */
  #claim(property: number): void {
    const { tracks } = this;
    const driver = this.#properties.driver[property];
    const layers = this.#properties.byTracks[property];
    if (!driver && !layers) return;
    for (const track of [driver, ...(layers ?? [])]) {
      const run = tracks.owner[track];
      if (!run) continue;
      // One that only waits for its turn to say so has completed, and is not cancelled.
      const over = this.elapsed(run) + INSTANT >= this.length(run);
      tracks.release(track, over ? LAND : YIELD, this.#locateStarted(run));
      if (!run.holds && !over) run.cancel();
    }
  }

  /** Sets the point to where a tween is now. */
  #locate(run: Run): true {
    const point = this.#point;
    const duration = this.duration[run.row];
    let seconds = run.started ? this.elapsed(run) : 0;
    if (run.runs > 1 && duration) {
      const lap = Math.min(Math.floor((seconds + INSTANT) / duration), run.runs - 1);
      seconds -= lap * duration;
      if (run.yoyo && lap % 2) seconds = duration - seconds;
    }
    point.seconds = seconds > 0 ? Math.min(seconds, duration) : 0;
    point.t = duration ? point.seconds / duration : 0;
    if (!point.bend(run.ease)) run.ease = linear;
    return true;
  }

  /** Whether a tween has started. If so, the point is where it is now. */
  #locateStarted(run: Run): boolean {
    return run.started && this.#locate(run);
  }
}
