// Motion for a game that keeps no display objects. This file imports only the spring, so the two can be copied.
import { LONGEST_STEP, Spring, type Step, sharedStep, show, solve } from './spring.js';

/** Options for `new Glide`. The spring is set by `duration` and `bounce`, or by `k` and `d`. */
export interface GlideOptions {
  /** The seconds that one undamped swing would take, as in `Spring.tune`. Default 0.35. */
  duration?: number;
  /** Above −1 and below 1. At 0, the default, it does not overshoot. */
  bounce?: number;
  /** Stiffness, above 0. Default 100, if `d` is given. */
  k?: number;
  /** Damping, above 0. Default 10, if `k` is given. */
  d?: number;
  /** A `Comfort`, whose `motion` is the part of each move that is glided. By default it follows the system. */
  comfort?: { readonly motion: number };
}

/** A number for each field of `T`. */
export type GlideValues<T = Record<string, number>> = { readonly [Name in keyof T]: number };

/** Options for `Glide.to`. A spring set here serves the key until a call without one. */
export interface GlideToOptions<T = Record<string, number>> extends Omit<GlideOptions, 'comfort'> {
  /** Where a new key starts. A field left out starts at its goal. */
  from?: Partial<GlideValues<T>>;
  /** Where the key goes once it is no longer asked for. A field left out keeps its goal. */
  exit?: Partial<GlideValues<T>>;
  /** Seconds that a new key waits before it sets off. Default 0. */
  delay?: number;
}

type Values = Record<string, number>;

const OPTIONS = ['duration', 'bounce', 'k', 'd', 'comfort'];
const TO_OPTIONS = ['from', 'exit', 'delay', 'duration', 'bounce', 'k', 'd'];
const USUAL_DURATION = 0.35;
/** Motion smaller than this cannot be seen, be it in pixels, cells, radians or opacity. */
const UNSEEN = 1e-3;
/** What `Comfort.motion` is under `prefers-reduced-motion`. */
const REDUCED_MOTION = 0.25;
/** The velocity of an unknown key, whose fields are unknown too. */
const STILL: Values = /* @__PURE__ */ new Proxy(
  {},
  { get: (plain, name) => Reflect.get(plain, name) ?? (typeof name === 'string' ? 0 : undefined) },
);

/** One number of one key. */
class Field extends Spring {
  readonly name: string;
  /** The last finite goal that it was given. */
  goal = NaN;
  /** Its goal when it leaves, or NaN. */
  exit = NaN;

  constructor(name: string, start: number) {
    super(start);
    this.name = name;
  }

  /** Whether all the motion left, on its way to a goal, is too small to see. */
  restsAt(goal: number): boolean {
    return Math.abs(this.x - goal) + Math.abs(this.v) / Math.max(Math.sqrt(this.k), this.d) < UNSEEN;
  }
}

/**
 * Gives what `to` returns a layout of its own in V8. Every `{}` in a program shares layouts, so one that held a
 * string in `x` would have all the others box their numbers.
 */
class Place {}

/** All that is kept for one key. */
class Glider<Key> {
  readonly fields: Field[] = [];
  readonly at: Values = Object.setPrototypeOf(new Place(), Object.prototype);
  /** What `leaving` lists. */
  readonly pair: readonly [Key, Values];
  velocity: Values | undefined;
  /** The frame in which it was last asked for. */
  askedIn = -1;
  hasExit = false;
  /** Whether an update has found that it was not asked for. */
  isLeaving = false;
  /** The seconds left of its delay. */
  wait: number;
  /** Its spring, and the solution for a frame, which keys on the same spring share. */
  step: Step;

  constructor(key: Key, delay: number, { k, d }: Spring) {
    this.step = sharedStep(k, d);
    this.pair = [key, this.at];
    this.wait = delay;
  }

  get isResting(): boolean {
    for (const field of this.fields) if (!field.restsAt(this.#goalOf(field))) return false;
    return true;
  }

  fieldNamed(name: string): Field | undefined {
    for (const field of this.fields) if (field.name === name) return field;
  }

  advance(frame: Frame): void {
    const dt = frame.dt - this.wait;
    this.wait = Math.max(-dt, 0);
    if (dt <= 0) return;
    // This is `Spring.update` in parts, which spares V8 a box for each number on its way in and out.
    const { step } = this;
    if (step.dt !== dt) {
      step.dt = dt;
      solve(step);
    }
    for (const field of this.fields) {
      const goal = this.#goalOf(field);
      // With less motion, only the last part of a move is glided, in the same time.
      if (frame.motion < 1) field.x += (goal - field.target) * (1 - frame.motion);
      field.target = goal;
      field.k = step.k;
      field.d = step.d;
      field.move(step);
      write(this.at, field);
    }
  }

  #goalOf(field: Field): number {
    return this.isLeaving && !Number.isNaN(field.exit) ? field.exit : field.goal;
  }
}

/** An update's seconds and level of motion. */
interface Frame {
  dt: number;
  motion: number;
}

/**
 * Say in each frame where a thing belongs, and get back where to draw it. A key is any value that names the thing.
 *
 * With a `comfort.motion` below 1, as under `prefers-reduced-motion`, a thing skips to the last part of each move, and
 * glides that in the usual time.
 */
export class Glide<Key = unknown> {
  readonly #gliders = new Map<Key, Glider<Key>>();
  readonly #leaving: (readonly [Key, Values])[] = [];
  /** These two hold only a `k` and a `d`: the usual ones, and those of the latest call that had its own. */
  readonly #usualSpring = new Spring().tune(USUAL_DURATION);
  readonly #ownSpring = new Spring();
  readonly #comfort: { readonly motion: number };
  readonly #warned = new Set<string>();
  /** Counts the updates that came after a use of `to` or `leaving`. */
  #frame = 0;
  #wasUsed = false;

  constructor(options: GlideOptions = {}) {
    checkOptions('Glide', options, OPTIONS);
    tune('Glide', this.#usualSpring, options);
    const { comfort = systemComfort() } = options;
    if (!Number.isFinite(comfort?.motion)) reject('Glide', 'comfort.motion', comfort?.motion, 'a Comfort');
    this.#comfort = comfort;
  }

  /** Whether anything is leaving, or has far enough to go to be seen. That is over a thousandth of a unit. */
  get active(): boolean {
    for (const glider of this.#gliders.values()) {
      const isMissed = this.#wasUsed && glider.askedIn !== this.#frame;
      if (isMissed ? glider.hasExit : glider.isLeaving || !glider.isResting) return true;
    }
    return false;
  }

  /**
   * Each key that has an `exit` and was not asked for, with where to draw it. Read it after the `to` calls. The list
   * is reused.
   *
   * A key is here as soon as it has not been asked for since the last `update`, and is forgotten when it rests at its
   * exit. One whose last call had no `exit` is forgotten at the next update.
   */
  get leaving(): readonly (readonly [Key, GlideValues])[] {
    this.#wasUsed = true;
    let count = 0;
    this.#gliders.forEach((glider) => {
      if (glider.hasExit && glider.askedIn !== this.#frame) this.#leaving[count++] = glider.pair;
    });
    this.#leaving.length = count;
    return this.#leaving;
  }

  /**
   * Says where a key belongs, and returns where to draw it. The result is the same object for as long as the key is
   * known.
   *
   * Only the goal's fields are read from `from` and `exit`. A field that a call leaves out keeps its goal. One that is
   * not a finite number is ignored, with one warning: it heads for its last good goal, or is NaN until it has had one.
   */
  to<T extends GlideValues<T>>(key: Key, goal: T, options?: GlideToOptions<NoInfer<T>>): GlideValues<T> {
    checkKey('Glide.to', key);
    checkObject('Glide.to', 'goal', goal);
    const spring = options === undefined ? this.#usualSpring : this.#springOf(options);
    const glider = this.#gliders.get(key) ?? this.#add(key, options?.delay ?? 0, spring);
    if (glider.step.k !== spring.k || glider.step.d !== spring.d)
      glider.step = sharedStep(spring.k, spring.d);
    const exit = options?.exit;
    this.#wasUsed = true;
    glider.askedIn = this.#frame;
    glider.isLeaving = false;
    glider.hasExit = exit !== undefined;
    for (const name in goal) {
      const field = glider.fieldNamed(name) ?? this.#addField(glider, name, goal, options?.from);
      if (!field) continue;
      if (this.#read('goal', goal, name)) field.goal = cell[0];
      field.exit = NaN;
      if (exit && name in exit && this.#read('exit', exit, name)) field.exit = cell[0];
    }
    return glider.at as GlideValues<T>;
  }

  /** How fast each field of a key changes, in units a second; 0 for an unknown key. The result is reused. */
  velocity(key: Key): GlideValues {
    checkKey('Glide.velocity', key);
    const glider = this.#gliders.get(key);
    if (!glider) return STILL;
    glider.velocity ??= {};
    for (const { name, v } of glider.fields) glider.velocity[name] = v;
    return glider.velocity;
  }

  /**
   * Advances by `dt` seconds, and forgets the keys that are gone. It counts for leaving only if `to` or `leaving` was
   * used since the last, so several fixed steps to a draw lose nothing.
   */
  update(dt: number): void {
    if (typeof dt !== 'number') reject('Glide.update', 'dt', dt, 'a number of seconds');
    const frame = { dt: dt > 0 ? Math.min(dt, LONGEST_STEP) : 0, motion: this.#comfort.motion };
    // A `for…of` over a map makes garbage for each key, until V8 has seen many frames.
    this.#gliders.forEach((glider, key) => {
      if (this.#wasUsed) glider.isLeaving = glider.askedIn !== this.#frame;
      glider.advance(frame);
      if (glider.isLeaving && (!glider.hasExit || glider.isResting)) this.#gliders.delete(key);
    });
    if (this.#wasUsed) this.#frame++;
    this.#wasUsed = false;
  }

  /** Forgets a key, or all of them, with no exit. Asked for again, it is new. */
  reset(key?: Key): void {
    if (key === undefined) this.#gliders.clear();
    else this.#gliders.delete(key);
  }

  /** Checks the options of `to`, and returns the spring that they ask for. */
  #springOf(options: GlideToOptions<unknown>): Spring {
    const where = 'Glide.to';
    checkOptions(where, options, TO_OPTIONS);
    const { from, exit, delay = 0 } = options;
    if (from !== undefined) checkObject(where, 'from', from);
    if (exit !== undefined) checkObject(where, 'exit', exit);
    if (!Number.isFinite(delay) || delay < 0) reject(where, 'delay', delay, 'a finite number of 0 or more');
    return tune(where, this.#ownSpring, options) ? this.#ownSpring : this.#usualSpring;
  }

  #add(key: Key, delay: number, spring: Spring): Glider<Key> {
    const glider = new Glider(key, delay, spring);
    this.#gliders.set(key, glider);
    return glider;
  }

  /** A field begins with its first finite goal. Until then it is nowhere. */
  #addField(glider: Glider<Key>, name: string, goal: object, from: object | undefined): Field | undefined {
    glider.at[name] = NaN;
    if (!this.#read('goal', goal, name)) return undefined;
    const inPlace = cell[0];
    const field = new Field(name, from && this.#read('from', from, name) ? cell[0] : inPlace);
    glider.fields.push(field);
    write(glider.at, field);
    return field;
  }

  /** Puts a field in `cell`, and returns whether it is finite. Only `from` and `exit` may leave one out. */
  #read(what: 'goal' | 'from' | 'exit', values: object, name: string): boolean {
    if (read(values as Values, name)) return true;
    const value = (values as Values)[name];
    if (value !== undefined || what === 'goal') this.#warnOnce(`${what}.${name}`, value);
    return false;
  }

  #warnOnce(what: string, value: unknown): void {
    if (this.#warned.has(what)) return;
    this.#warned.add(what);
    console.warn(`Glide.to: ${what} is ${show(value)}, and is ignored; give a finite number`);
  }
}

// V8 allocates for a number that is returned, or is reached by a name that varies. So `read` leaves its result
// here, and it and `write` spell out the commonest names, which then make no garbage.
const cell = /* @__PURE__ */ new Float64Array(1);

function read(values: Values, name: string): boolean {
  if (name === 'x') cell[0] = numberOrNaN(values.x);
  else if (name === 'y') cell[0] = numberOrNaN(values.y);
  else if (name === 'r') cell[0] = numberOrNaN(values.r);
  else cell[0] = numberOrNaN(values[name]);
  return Number.isFinite(cell[0]);
}

function write(values: Values, field: Field): void {
  if (field.name === 'x') values.x = field.x;
  else if (field.name === 'y') values.y = field.x;
  else if (field.name === 'r') values.r = field.x;
  else values[field.name] = field.x;
}

function numberOrNaN(value: unknown): number {
  return typeof value === 'number' ? value : NaN;
}

/** Gives `spring` the settings among the options, and returns whether there were any. */
function tune(where: string, spring: Spring, { k, d, duration, bounce }: GlideOptions): boolean {
  const isByForce = k !== undefined || d !== undefined;
  const isByFeel = duration !== undefined || bounce !== undefined;
  if (isByForce && isByFeel) {
    reject(where, k === undefined ? 'd' : 'k', k ?? d, 'k and d, or duration and bounce, but not both');
  }
  if (isByForce) {
    spring.k = positive(where, 'k', k, 100);
    spring.d = positive(where, 'd', d, 10);
  } else if (isByFeel) {
    if (bounce !== undefined && !(Math.abs(numberOrNaN(bounce)) < 1)) {
      reject(where, 'bounce', bounce, 'a number above -1 and below 1');
    }
    spring.tune(positive(where, 'duration', duration, USUAL_DURATION), bounce);
  }
  return isByForce || isByFeel;
}

function systemComfort(): { readonly motion: number } {
  const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return {
    get motion(): number {
      return query?.matches ? REDUCED_MOTION : 1;
    },
  };
}

function reject(where: string, name: string, value: unknown, wanted: string): never {
  const Complaint = typeof value === 'number' ? RangeError : TypeError;
  throw new Complaint(`${where}: ${name} is ${show(value)}; give ${wanted}`);
}

function positive(where: string, name: string, value: number | undefined, usual: number): number {
  if (value === undefined) return usual;
  return Number.isFinite(value) && value > 0 ? value : reject(where, name, value, 'a finite number above 0');
}

function checkKey(where: string, key: unknown): void {
  if (key === undefined || key === null) reject(where, 'key', key, 'the thing itself, or its id');
}

function checkObject(where: string, name: string, value: unknown): void {
  if (typeof value !== 'object' || !value) reject(where, name, value, 'an object');
}

function checkOptions(where: string, options: object, names: string[]): void {
  checkObject(where, 'options', options);
  for (const name in options) if (!names.includes(name)) rejectOption(where, name, names);
}

function rejectOption(where: string, name: string, names: string[]): never {
  const alike = names.find((each) => each.startsWith(name.slice(0, 2).toLowerCase()));
  return reject(where, 'an option', name, alike ?? `one of ${names.join(', ')}`);
}
