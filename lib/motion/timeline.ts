// A scene that can be played, reversed, skipped and scrubbed. This file has no imports, so it can be copied alone.

/** Where an item lies on a `Timeline`. */
export interface TimelinePlace {
  /** Seconds from the start. The default is the end so far. */
  at?: number;
  /** For a list of targets: seconds between the start of one and of the next. The default is 0. */
  stagger?: number;
}

/** Some of the numbers of a target. */
export type TimelineValues<T> = { [Key in keyof T as number extends T[Key] ? Key : never]?: number };

/** Options for `Timeline.to`. */
export interface TimelineOptions<T> extends TimelinePlace {
  /** The default is a straight line. */
  ease?: (t: number) => number;
  /** Start values. They show from the timeline's start, unless an earlier item has the property. */
  from?: TimelineValues<T>;
}

/** Times closer than this many seconds are the same moment, so that 60 × 1/60 is one second. */
const INSTANT = 1e-9;
/** How many more calls than it has a timeline may run in one update. This ends one that loops with no time between. */
const MOST_REPEATS = 1000;

type Fields = Record<string, unknown>;

/** One item's change to one property. */
interface Move {
  at: number;
  duration: number;
  ease: ((t: number) => number) | undefined;
  /** The start value that it was given, if any, and the one that it has. */
  given: unknown;
  from: unknown;
  to: unknown;
}

/** The start or the end of a track. It is out of date, and is passed over, once the track has grown past it. */
interface Edge {
  at: number;
  track: Track;
}

type Side = 'start' | 'end';

function valueAt({ at, duration, ease, from, to }: Move, time: number): unknown {
  if (time + INSTANT >= at + duration) return to;
  const t = Math.max(time - at, 0) / duration;
  return (from as number) + ((to as number) - (from as number)) * (ease ? ease(t) : t);
}

/** How many items of a list in order of time lie at a moment or before it, by bisection. */
function countUpTo(list: { at: number }[], time: number): number {
  let count = 0;
  for (let end = list.length; count < end; ) {
    const middle = (count + end) >> 1;
    if (list[middle].at <= time) count = middle + 1;
    else end = middle;
  }
  return count;
}

/** Puts an item after all that start no later, and returns its index. */
function insert<T extends { at: number }>(list: T[], item: T): number {
  const index = countUpTo(list, item.at + INSTANT);
  list.splice(index, 0, item);
  return index;
}

/** All that happens to one property. */
class Track {
  /** When its first move starts, and when its last ends. */
  start = 0;
  end = 0;
  /** The same, as the playhead last heard them. */
  readonly listed = { start: NaN, end: NaN };
  readonly #moves: Move[] = [];
  /** How many of the moves know their `from`. */
  #linked = 0;
  readonly #target: Fields;
  readonly #key: string;
  /** Its value when it was first named, and at the timeline's time. */
  readonly #first: unknown;
  #value: unknown;
  /** Its values before the start and after the end, which are most of what a seek needs. */
  #before: unknown;
  #after: unknown;

  constructor(target: Fields, key: string) {
    this.#target = target;
    this.#key = key;
    this.#first = target[key];
  }

  add(move: Move): void {
    this.#linked = Math.min(this.#linked, insert(this.#moves, move));
    this.start = this.#moves[0].at;
    this.end = Math.max(this.end, move.at + move.duration);
  }

  /** Starts each move from where the one before it has got to. */
  link(): void {
    const moves = this.#moves;
    for (let i = this.#linked; i < moves.length; i++) {
      moves[i].from = moves[i].given ?? (i ? valueAt(moves[i - 1], moves[i].at) : this.#first);
    }
    this.#linked = moves.length;
    this.#before = moves[0].from;
    this.#after = moves[moves.length - 1].to;
  }

  isUnderWay(time: number): boolean {
    return this.start <= time + INSTANT && this.end > time - INSTANT;
  }

  /** Works out its value at a time, and returns whether that has changed. */
  moveTo(time: number): boolean {
    const value = this.#valueAt(time);
    const hasChanged = value !== this.#value;
    this.#value = value;
    return hasChanged;
  }

  write(): void {
    // A write by a key that varies is several times as slow, so the commonest keys are spelled out.
    if (this.#key === 'x') this.#target.x = this.#value;
    else if (this.#key === 'y') this.#target.y = this.#value;
    else this.#target[this.#key] = this.#value;
  }

  #valueAt(time: number): unknown {
    if (time + INSTANT < this.start) return this.#before;
    if (time >= this.end) return this.#after;
    // The last move to have started wins.
    return valueAt(this.#moves[countUpTo(this.#moves, time + INSTANT) - 1], time);
  }
}

/** Follows which tracks are under way, so that a frame need not look at the others. */
class Playhead {
  readonly #edges: Record<Side, Edge[]> = { start: [], end: [] };
  #underWay: Track[] = [];
  #time = -Infinity;

  /** Takes up tracks that are new or have new moves, with no look at those that lie behind or ahead. */
  takeUp(tracks: Set<Track>): void {
    this.#underWay = this.#underWay.filter((track) => !tracks.has(track));
    for (const track of tracks) {
      track.link();
      track.moveTo(this.#time);
      if (track.isUnderWay(this.#time)) this.#underWay.push(track);
    }
    this.#list('start', tracks);
    this.#list('end', tracks);
  }

  /** Goes to a time, and returns the tracks that may change on the way: those under way, and those that it enters. */
  moveTo(time: number): Track[] {
    const met = this.#underWay;
    const meet = (side: Side, after: number, upTo: number): void => {
      const edges = this.#edges[side];
      for (let i = countUpTo(edges, after); i < edges.length && edges[i].at <= upTo; i++) {
        const { at, track } = edges[i];
        if (at === (side === 'start' ? track.start : track.end)) met.push(track);
      }
    };
    if (time > this.#time) meet('start', this.#time + INSTANT, time + INSTANT);
    else meet('end', time - INSTANT, this.#time - INSTANT);
    this.#time = time;
    this.#underWay = met.filter((track) => track.isUnderWay(time));
    return met;
  }

  #list(side: Side, tracks: Set<Track>): void {
    const edges = this.#edges[side];
    const moved = [...tracks].filter((track) => track.listed[side] !== track[side]);
    // In order, so that each goes in at the end, or near it.
    for (const track of moved.sort((one, other) => one[side] - other[side])) {
      const at = track[side];
      track.listed[side] = at;
      edges.splice(countUpTo(edges, at), 0, { at, track });
    }
  }
}

/**
 * Moves, changes and calls, laid out in time. What it shows depends on its `time` alone, however it got there.
 *
 * - An item starts from its `from`, or else from what earlier items show at its start, or else from the property's
 *   value when the timeline first named it. Before its first item, a property shows that item's start.
 * - Of two items that overlap on a property, the later start wins, for good. With equal starts, the one added later
 *   does.
 * - Nothing is written until the first `update`, `seek` or `finish`. A seek writes every property again, and a new
 *   item its own.
 */
export class Timeline {
  /** Multiplies `dt`. At 0 it pauses, and below 0 it plays backwards. */
  speed = 1;
  #time = 0;
  #duration = 0;
  readonly #tracks: Track[] = [];
  /** By key and then by target, since there are few keys, and a map for each target would be most of the memory. */
  readonly #tracksOf = new Map<string, Map<object, Track>>();
  readonly #calls: { at: number; fn: () => void }[] = [];
  /** How many of the calls lie behind. */
  #passed = 0;
  readonly #playhead = new Playhead();
  /** The tracks that have gained a move since the values were last worked out. */
  readonly #grown = new Set<Track>();
  /** The promise of this run, once it has been asked for, and what resolves it. */
  #finished: Promise<boolean> | undefined;
  #resolve: ((completed: boolean) => void) | undefined;

  /** Seconds from the start. */
  get time(): number {
    return this.#time;
  }

  /** Seconds until the last item ends. */
  get duration(): number {
    return this.#duration;
  }

  /** Whether it is at the end that it is heading for: the start, if it plays backwards. */
  get done(): boolean {
    if (this.speed < 0) return this.#time === 0;
    return this.#time === this.#duration && this.#passed === this.#calls.length;
  }

  /**
   * Resolves with true when it is next `done`, or at once if it is now. It has no cancel, so it never gives false or
   * rejects. If you stop updating the timeline, what awaits it never goes on.
   */
  get finished(): Promise<boolean> {
    if (this.done) return Promise.resolve(true);
    this.#finished ??= new Promise((resolve) => {
      this.#resolve = resolve;
    });
    return this.#finished;
  }

  /** Moves numbers of a target, or of each of a list of them, to `values` over `duration` seconds. */
  to<T extends object>(
    target: T | readonly T[],
    values: TimelineValues<T>,
    duration: number,
    options: TimelineOptions<T> = {},
  ): this {
    checkNumber('to: duration', duration, 0);
    checkOptions('to', options, ['ease', 'at', 'stagger', 'from']);
    const { ease, from = {} } = options;
    if (ease !== undefined) checkFunction('to: ease', ease);
    const ends = checkObject('to: values', values);
    const starts = checkObject('to: from', from);
    for (const key of Object.keys({ ...ends, ...starts })) {
      checkNumber(`to: values.${key}`, ends[key]);
      if (starts[key] !== undefined) checkNumber(`to: from.${key}`, starts[key]);
      else for (const each of listOf('to', target)) checkNumber(`to: target.${key}`, each[key]);
    }
    return this.#add('to', target, ends, options, (key) => ({ duration, ease, given: starts[key] }));
  }

  /** Gives properties new values, of any type, at one moment. */
  set<T extends object>(target: T | readonly T[], values: Partial<T>, options: TimelinePlace = {}): this {
    checkOptions('set', options, ['at', 'stagger']);
    const fields = checkObject('set: values', values);
    return this.#add('set', target, fields, options, () => ({
      duration: 0,
      ease: undefined,
      given: undefined,
    }));
  }

  /** Lets seconds pass after the end so far. */
  wait(seconds: number): this {
    this.#duration += checkNumber('wait: seconds', seconds, 0);
    return this;
  }

  /**
   * Calls `fn` whenever `update` or `finish` carries time forwards over this moment.
   *
   * Calls run in order of time and then of adding, and each sees the scene at its own moment. One that lies exactly
   * where you seek counts as passed, except at 0.
   *
   * A call may seek, change the speed or add items, and the rest of the frame follows that. An update stops after
   * 1,000 more calls than the timeline has. If a call throws, time stays there, and the next update goes on.
   */
  call(fn: () => void, options: { at?: number } = {}): this {
    checkFunction('call: fn', fn);
    checkOptions('call', options, ['at']);
    const { at = this.#duration } = options;
    insert(this.#calls, { at: checkNumber('call: at', at, 0), fn });
    if (at + INSTANT < this.#time) this.#passed++;
    this.#duration = Math.max(this.#duration, at);
    return this;
  }

  /** Advances by `dt` seconds, times `speed`. It writes only what changes, so it lets go of what has arrived. */
  update(dt: number): void {
    if (typeof dt !== 'number') reject('update: dt', dt, 'a number of seconds');
    let left = dt > 0 ? Math.min(dt, 1e9) : 0;
    // The frame is cut at each call, which sees the scene at its own moment, and may seek or change the speed.
    for (
      let runs = dt > 0 ? this.#calls.length + MOST_REPEATS : 0;
      checkNumber('speed', this.speed) > 0 && runs;
      runs--
    ) {
      const wait = (this.#calls[this.#passed]?.at ?? Infinity) - this.#time;
      if (wait > left * this.speed + INSTANT) break;
      left = runs > 1 ? Math.max(left - wait / this.speed, 0) : 0;
      this.#runCall();
    }
    this.#show(this.#time + left * this.speed);
    if (left && this.speed < 0) this.#countPassed();
    this.#resolveIfDone();
  }

  /** Goes to a moment, within the timeline, and runs no calls. */
  seek(seconds: number): this {
    checkNumber('seek: seconds', seconds);
    this.#show(seconds, true);
    this.#countPassed();
    this.#resolveIfDone();
    return this;
  }

  /** Skips to the end that it is heading for. Going forwards, it runs the calls that were still to come, in order. */
  finish(): this {
    if (this.speed < 0) return this.seek(0);
    const most = this.#calls.length + MOST_REPEATS;
    // A call that seeks back ends the run.
    for (let i = this.#passed; i === this.#passed && i < Math.min(this.#calls.length, most); i++)
      this.#runCall();
    this.#show(this.#duration);
    this.#passed = this.#calls.length;
    this.#resolveIfDone();
    return this;
  }

  #add(
    verb: string,
    target: object,
    values: Fields,
    { at = this.#duration, stagger = 0 }: TimelinePlace,
    moveOf: (key: string) => Pick<Move, 'duration' | 'ease' | 'given'>,
  ): this {
    checkNumber(`${verb}: at`, at, 0);
    checkNumber(`${verb}: stagger`, stagger, 0);
    for (const [i, each] of listOf(verb, target).entries()) {
      for (const [key, to] of Object.entries(values)) {
        const { duration, ease, given } = moveOf(key);
        const track = this.#trackOf(each, key);
        track.add({ at: at + i * stagger, duration, ease, given, from: given, to });
        this.#grown.add(track);
        this.#duration = Math.max(this.#duration, at + i * stagger + duration);
      }
    }
    return this;
  }

  #trackOf(target: Fields, key: string): Track {
    const tracks = this.#tracksOf.get(key) ?? new Map<object, Track>();
    const track = tracks.get(target) ?? new Track(target, key);
    if (!tracks.has(target)) this.#tracks.push(track);
    this.#tracksOf.set(key, tracks.set(target, track));
    return track;
  }

  #resolveIfDone(): void {
    if (!this.done) return;
    this.#resolve?.(true);
    this.#finished = this.#resolve = undefined;
  }

  #runCall(): void {
    const { at, fn } = this.#calls[this.#passed++];
    this.#show(at);
    fn();
  }

  /** At the very start, all calls are still to come. */
  #countPassed(): void {
    this.#passed = this.#time && countUpTo(this.#calls, this.#time + INSTANT);
  }

  /** Writes the values that change on the way to a time and those that have new items, or all of them. */
  #show(seconds: number, writesAll = false): void {
    const time = seconds < INSTANT ? 0 : seconds + INSTANT < this.#duration ? seconds : this.#duration;
    this.#time = time;
    const grown = this.#grown;
    if (grown.size) this.#playhead.takeUp(grown);
    for (const track of this.#playhead.moveTo(time)) {
      if (track.moveTo(time) && !writesAll && !(grown.size && grown.has(track))) track.write();
    }
    const toWrite = writesAll ? this.#tracks : [...grown];
    if (grown.size) grown.clear();
    for (const track of toWrite) track.write();
  }
}

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

function reject(what: string, value: unknown, wanted: string): never {
  throw new (typeof value === 'number' ? RangeError : TypeError)(
    `Timeline.${what} is ${show(value)}; give ${wanted}`,
  );
}

function checkNumber(what: string, value: unknown, least = -Infinity): number {
  const isRight = Number.isFinite(value) && (value as number) >= least;
  return isRight ? (value as number) : reject(what, value, `a finite number${least ? '' : ' of 0 or more'}`);
}

function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') reject(what, value, 'a function');
}

function checkObject(what: string, value: unknown, wanted = 'an object'): Fields {
  return typeof value === 'object' && value ? (value as Fields) : reject(what, value, wanted);
}

function checkOptions(verb: string, options: object, names: string[]): void {
  checkObject(`${verb}: options`, options, `an object, such as {${names[0]}}`);
  for (const name of Object.keys(options)) {
    if (names.includes(name)) continue;
    const alike = names.find((each) => each[0] === name[0]);
    reject(`${verb}: an option`, name, alike ?? `one of ${names.join(', ')}`);
  }
}

/** An array of numbers, such as a place, is one target. */
function listOf(verb: string, target: object): Fields[] {
  const isList = Array.isArray(target) && typeof target[0] !== 'number';
  return Array.from(isList ? target : [target], (each) => checkObject(`${verb}: target`, each));
}
