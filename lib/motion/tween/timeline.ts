import { Point, SpringCurve } from './curves.js';
import { DRIVEN_BY, Properties } from './properties.js';
import { dequeue, enqueue, INSTANT, type Queued } from './queue.js';
import { DRIVER, type Run } from './run.js';
import { Subjects, type Target } from './subjects.js';
import { Table } from './table.js';
import { CANCEL, LAND, NEXT, PROPERTY, Tracks, YIELD } from './tracks.js';

// Numbers of a row.
/** When the delay ends: on the pool's clock, or from now while paused. Infinity while it waits for another. */
const START = 0;
/** Of one run. */
const DURATION = 1;
/** When it next needs attention: to start, or to complete. */
const DUE = 2;

const MAX_GENERATIONS = 1000;
/** Callbacks that each start two tweens would fill the memory long before the last generation. */
const MAX_BIRTHS = 250_000;

/**
 * When things happen to tweens. An update first visits each start and completion at its own moment, which
 * is what makes the result the same at any frame rate, and then moves every tween to the end of the frame.
 */
export class Timeline extends Table {
  size = 0;
  readonly subjects = new Subjects();
  readonly #errors: unknown[] = [];
  /** Properties whose getter or setter threw, with their targets. */
  readonly #broken = new Map<number, object>();
  readonly #point = new Point((error) => this.#errors.push(error));
  readonly properties = new Properties((error, target, row) => {
    this.#errors.push(error);
    this.#broken.set(row, target);
  });
  readonly tracks = new Tracks(this.properties, this.#point);
  readonly #owners = this.column<Run>();
  /** In order of creation. Ended tweens stay until the next update. */
  readonly #runs: Run[] = [];
  readonly #events: (Queued & { run: Run })[] = [];
  #now = 0;
  #roundedOff = 0;
  /** The end of the frame while its events run, else -1. */
  #until = -1;
  #serial = 0;
  /** The last serial from before this update. */
  #elders = 0;
  #generation = 0;
  #depth = 0;

  constructor() {
    super(4);
  }

  /** Does `work` to the end whatever the user's code throws; the outermost call then throws the first error. */
  guard(work: () => void): void {
    this.#depth++;
    try {
      work();
      if (this.#depth > 1 || !this.#errors.length) return;
      for (const [property, target] of this.#broken) {
        this.cancel(this.subjects.list(target).filter((run) => this.tracks.touch(run, property)));
      }
      this.#broken.clear();
      throw this.#errors.splice(0)[0];
    } finally {
      this.#depth--;
    }
  }

  /** Takes in a tween that has no tracks yet. */
  add(run: Run, target: Target, duration: number): void {
    const row = this.take();
    run.row = row;
    run.timeline = this;
    run.serial = ++this.#serial;
    run.generation = this.#generation + 1;
    this.numbers[row + START] = this.numbers[row + DUE] = Infinity;
    this.numbers[row + DURATION] = duration > INSTANT ? duration : 0;
    this.#owners[row >> 2] = run;
    this.#runs.push(run);
    this.subjects.enrol(run, target);
    this.size++;
  }

  /** Sets a new tween going. With `preview`, it shows its start at once. */
  launch(run: Run, after: Run | undefined, replace: boolean | undefined, preview: boolean): void {
    const { tracks } = this;
    const failures = this.#errors.length;
    if (replace) {
      for (let track = run.track; track && !run.delay && !after; track = tracks.links[track + NEXT]) {
        this.#inheritSpeed(track);
      }
      this.cancel(this.subjects.list(run.subject?.target as object, run.name).slice(0, -1));
    }
    if (after?.done && !after.completed) {
      this.#end(run, CANCEL);
    } else {
      if (preview && !run.done) {
        this.#locate(run);
        for (let track = run.track; track; track = tracks.links[track + NEXT]) tracks.preview(track);
      }
      if (after && !after.done) {
        after.followers ??= [];
        after.followers.push(run);
      } else this.#beginDelay(run);
    }
    // A call that is going to throw returns no handle, so it must leave no tween.
    if (this.#errors.length > failures) this.cancel([run]);
  }

  update(dt: number): void {
    if (this.#depth) throw new Error('TweenPool.update: called from a callback; call it once, from the loop');
    this.guard(() => {
      // Kahan summation, and a clock that stays small, keep an hour of frames within an instant of an hour.
      if (this.#now > 1024) this.#rewind();
      const step = dt && dt + this.#roundedOff;
      const until = this.#now + step;
      if (dt) this.#roundedOff = step - (until - this.#now);
      this.#until = until;
      this.#runEvents();
      this.#until = -1;
      this.#now = until;
      if (this.#move() && dt) this.#report();
    });
    this.recycle();
    this.tracks.recycle();
    this.properties.recycle();
  }

  /** Cancels the tweens in a list, and their followers, which are added to it. */
  cancel(runs: Run[]): void {
    this.guard(() => {
      for (const run of runs) for (const follower of this.#end(run, CANCEL) ?? []) runs.push(follower);
    });
  }

  finish(runs: Run[]): void {
    const start = (run: Run): number => this.numbers[run.row + START] - (run.paused ? 0 : this.#now);
    this.guard(() => {
      // In the order that they would have started, so that the same driver has the last word.
      for (const run of runs.sort((a, b) => start(a) - start(b))) {
        if (!run.done && !run.started) this.#start(run);
        this.#complete(run);
      }
    });
  }

  clear(): void {
    this.cancel([...this.#runs]);
  }

  /** Pauses or resumes. */
  hold(run: Run, paused: boolean): void {
    if (run.paused === paused) return;
    run.paused = paused;
    this.numbers[run.row + START] += paused ? -this.#now : this.#now;
    this.#schedule(run);
  }

  progress(run: Run): number {
    const duration = this.numbers[run.row + DURATION];
    const laps = run.started && duration ? Math.max(this.#elapsed(run) / duration, 0) : 0;
    return run.runs < Infinity ? Math.min(laps / run.runs, 1) : laps % 1;
  }

  /** Takes a property, as it is at this moment, from its driver and its running "by" layers. */
  claim(property: number): void {
    const { tracks } = this;
    const rivals = tracks.rivals(property);
    if (!rivals) return;
    for (const track of rivals) {
      const run = tracks.owners[track >> 2];
      if (!run) continue;
      // One that only waits for the next update to say so has completed, and is not cancelled.
      const over = this.#elapsed(run) + INSTANT >= this.#length(run);
      tracks.release(track, over ? LAND : YIELD, this.#hasMoved(run));
      if (!run.holds && !over) this.cancel([run]);
    }
  }

  override trim(): void {
    if (this.#depth) return;
    for (const run of this.#runs.splice(0)) if (!run.done) this.#runs.push(run);
    super.trim();
    this.tracks.trim();
    this.properties.trim();
  }

  #elapsed(run: Run): number {
    return (run.paused ? 0 : this.#now) - this.numbers[run.row + START];
  }

  #length(run: Run): number {
    const duration = this.numbers[run.row + DURATION];
    return duration && duration * run.runs;
  }

  /** Sets the point to where a tween is now. */
  #locate(run: Run): void {
    const point = this.#point;
    const duration = this.numbers[run.row + DURATION];
    let seconds = run.started ? this.#elapsed(run) : 0;
    if (run.runs > 1 && duration) {
      const lap = Math.min(Math.floor((seconds + INSTANT) / duration), run.runs - 1);
      seconds -= lap * duration;
      if (run.yoyo && lap % 2) seconds = duration - seconds;
    }
    point.seconds = seconds > 0 ? Math.min(seconds, duration) : 0;
    point.t = duration ? point.seconds / duration : 0;
    point.bend(run);
  }

  /** Whether a tween has left its start. If so, the point is where it is now. */
  #hasMoved(run: Run): boolean {
    const moved = run.started && this.#elapsed(run) > 0;
    if (moved) this.#locate(run);
    return moved;
  }

  /** Whether callbacks have made so many tweens before this one that it must wait for the next update. */
  #isRunaway(run: Run): boolean {
    const birth = run.serial - this.#elders;
    return this.#until >= 0 && birth > 0 && (run.generation > MAX_GENERATIONS || birth > MAX_BIRTHS);
  }

  #beginDelay(run: Run): void {
    if (run.done) return;
    const now = this.#isRunaway(run) ? this.#until : this.#now;
    this.numbers[run.row + START] = (run.paused ? 0 : now) + run.delay;
    // Among events it takes its turn, after the completions of the same moment.
    if (!run.delay && !run.paused && this.#until < 0) this.#start(run);
    this.#schedule(run);
  }

  #schedule(run: Run): void {
    if (run.done) return;
    const starts = !run.started || run.onStart;
    const time = run.paused ? Infinity : this.numbers[run.row + START] + (starts ? 0 : this.#length(run));
    this.numbers[run.row + DUE] = time;
    if (time <= this.#until + INSTANT && !this.#isRunaway(run)) {
      enqueue(this.#events, { time, rank: run.serial + (starts ? 2 ** 52 : 0), run });
    }
  }

  #inheritSpeed(track: number): void {
    const { tracks } = this;
    const curve = tracks.curves[track >> 2];
    if (!(curve instanceof SpringCurve)) return;
    const driver = this.properties.links[tracks.links[track + PROPERTY] + DRIVEN_BY];
    const former = tracks.curves[driver >> 2];
    if (former instanceof SpringCurve && (tracks.owners[track >> 2] as Run).kind & DRIVER) {
      if (this.#hasMoved(tracks.owners[driver >> 2] as Run)) tracks.sample(driver);
      curve.speed = former.spring.v;
    }
  }

  #start(run: Run): void {
    const { tracks } = this;
    run.started = true;
    for (let track = run.track; track; track = tracks.links[track + NEXT]) {
      if (run.kind & DRIVER) {
        this.#inheritSpeed(track);
        this.claim(tracks.links[track + PROPERTY]);
      }
      const duration = tracks.start(track);
      if (duration > this.numbers[run.row + DURATION]) this.numbers[run.row + DURATION] = duration;
    }
  }

  #complete(run: Run): void {
    if (run.done) return;
    const { onUpdate, onComplete } = run;
    for (const follower of this.#end(run, LAND) ?? []) this.#beginDelay(follower);
    this.#call(onUpdate, 1);
    this.#call(onComplete);
  }

  /** Lets go of everything that a tween has, and returns its followers. */
  #end(run: Run, how: number): Run[] | undefined {
    if (run.done) return;
    const { tracks } = this;
    const { followers } = run;
    run.done = true;
    run.completed = how === LAND;
    run.reached = run.completed ? 1 : this.progress(run);
    const moves = !run.completed && this.#hasMoved(run);
    for (let track = run.track; track; track = tracks.links[track + NEXT]) {
      tracks.release(track, how, moves);
      tracks.retire(track);
    }
    this.subjects.dismiss(run);
    this.numbers[run.row + DUE] = Infinity;
    this.#owners[run.row >> 2] = undefined;
    this.retire(run.row);
    this.size--;
    run.forget();
    return followers;
  }

  #call<A extends unknown[]>(callback: ((...args: A) => void) | undefined, ...args: A): void {
    try {
      callback?.(...args);
    } catch (error) {
      this.#errors.push(error);
    }
  }

  #rewind(): void {
    for (const run of this.#runs) {
      if (run.done || run.paused) continue;
      this.numbers[run.row + START] -= this.#now;
      this.#schedule(run);
    }
    this.#now = 0;
  }

  #runEvents(): void {
    const { numbers, top } = this;
    const limit = this.#until + INSTANT;
    this.#elders = this.#serial;
    for (let row = 4; row <= top; row += 4) {
      if (numbers[row + DUE] <= limit) this.#schedule(this.#owners[row >> 2] as Run);
    }
    while (this.#events.length) {
      const { time, run } = dequeue(this.#events);
      if (run.done || this.numbers[run.row + DUE] !== time) continue;
      this.#now = time;
      this.#generation = run.serial > this.#elders ? run.generation : 0;
      const { onStart } = run;
      if (run.started && !onStart) {
        this.#complete(run);
      } else {
        if (!run.started) this.#start(run);
        run.onStart = undefined;
        this.#schedule(run);
        this.#call(onStart);
      }
    }
  }

  /** Shows every tween as it is now, and sweeps out the ended. Returns whether any has an `onUpdate`. */
  #move(): boolean {
    const runs = this.#runs;
    const count = runs.length;
    let kept = 0;
    let watched = false;
    for (let i = 0; i < runs.length; i++) {
      const run = runs[i];
      if (run.done) continue;
      if (kept < i) runs[kept] = run;
      kept++;
      if (i >= count) continue;
      if (run.onUpdate) watched = true;
      if (run.started) this.#locate(run);
      this.tracks.step(run.track, run.started);
    }
    runs.length = kept;
    this.properties.flush();
    return watched;
  }

  #report(): void {
    for (let i = 0, count = this.#runs.length; i < count; i++) {
      const run = this.#runs[i];
      if (run.onUpdate && run.started && !run.paused) this.#call(run.onUpdate, this.progress(run));
    }
  }
}
