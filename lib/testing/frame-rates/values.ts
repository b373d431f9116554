// Flattens what `read` returns into values by path, such as `bullets[2].x`, and notes what it cannot see.
import { inheritedBy } from './classes.js';
import { libraryViewOf } from './library-objects.js';
import { Halt } from './work.js';

/** @internal */
export type Value = number | boolean | string;
/** @internal */
export type Values = Map<string, Value>;

const MOST_VALUES = 10_000;
const DEEPEST = 100;

class TooMany extends Halt {}

/** A getter, or a field that is not enumerable or has a symbol for its key. */
interface HiddenMember {
  owner: object;
  key: PropertyKey;
  path: string;
  getter: (() => unknown) | undefined;
  /** The prototypes of the objects that getters made afresh on the way here. */
  madeOnTheWay: unknown[];
}

const isObject = (value: unknown): value is object => typeof value === 'object' && !!value;
const join = (path: string, key: unknown): string => `${path}${path && '.'}${String(key)}`;

/** A vector's `normal` has a `normal` of its own, and so on for ever. A plain list or object leads nowhere by itself. */
function isEndless(made: object, madeOnTheWay: unknown[]): boolean {
  return inheritedBy(made).getters.size > 0 && madeOnTheWay.includes(Object.getPrototypeOf(made));
}

/** @internal Reads a game's state again and again, and keeps what it learns of it. */
export class Reader {
  /** In words, what it has met and could not read. */
  readonly unseen: Set<string>;
  /** The paths that were reached through a hidden member. */
  readonly hiddenPaths = new Set<string>();
  /** The sources of getters that gave two answers in a row. They may roll the game's dice, so they are left alone. */
  readonly restless = new Set<string>();
  /** An iterator that is met twice is the game's own, such as a script, and to list it would use it up. */
  readonly iterators = new WeakSet<object>();

  constructor(unseen: Set<string>) {
    this.unseen = unseen;
  }

  /** A first walk lets getters fill their caches, and meets the iterators. */
  valuesOf(read: () => unknown): Values {
    const first = new Walk(this, read(), true);
    return first.needsAnother ? new Walk(this, read(), false).values : first.values;
  }
}

/** One pass over a state: its plain fields first, and then its hidden members, each of which may be given up. */
class Walk {
  readonly values: Values = new Map();
  needsAnother = false;
  readonly #reader: Reader;
  readonly #isFirst: boolean;
  /** The objects that it is inside. */
  readonly #open = new Set<object>();
  /** Where each object was first met. */
  readonly #paths = new Map<object, string>();
  readonly #hidden: HiddenMember[] = [];
  /** The hidden member that it is inside, and the paths found there. */
  #within: { madeOnTheWay: unknown[]; paths: string[] } | undefined;
  #visited = 0;

  constructor(reader: Reader, root: unknown, isFirst: boolean) {
    this.#reader = reader;
    this.#isFirst = isFirst;
    this.#visit(root, '');
    for (const member of this.#hidden) this.#tryHidden(member);
  }

  #leaveOut(what: string, path: string, why = ''): void {
    // One name does for all the items of a list.
    const place = path.replace(/\[\d+\]/g, '[]') || 'the state';
    this.#reader.unseen.add(`${what} ${place} ${why && `(${why})`}`.trim());
  }

  #set(path: string, value: Value): void {
    // A ratio such as hits / shots is NaN for a while in a game that is sound.
    const isExcused = this.#within && Number.isNaN(value);
    if (isExcused) this.#leaveOut('', path, 'while it is NaN');
    this.values.set(path || 'the value', isExcused ? 'NaN' : value);
    this.#within?.paths.push(path);
  }

  #visit(value: unknown, path: string): void {
    if (++this.#visited > 10 * MOST_VALUES || this.values.size >= MOST_VALUES || this.#open.size > DEEPEST) {
      throw new TooMany(
        `read gives over ${MOST_VALUES} values, or nests them over ${DEEPEST} deep; return only those that matter.`,
      );
    }
    if (isObject(value)) this.#visitObject(value, path);
    else if (typeof value === 'function') this.#leaveOut('the function', path);
    else if (typeof value === 'bigint' || typeof value === 'symbol') this.#set(path, String(value));
    else if (value !== undefined && value !== null) this.#set(path, value as Value);
  }

  #visitObject(object: object, path: string): void {
    const firstPath = this.#paths.get(object);
    if (this.#open.has(object) || (this.#within && firstPath !== undefined)) {
      if (this.#within) this.#set(path, `the same as ${firstPath || 'the state'}`);
      return;
    }
    if (firstPath === undefined) this.#paths.set(object, path);
    this.#open.add(object);
    const view = libraryViewOf(object);
    if (view) {
      for (const key of view.compared) this.#visit(Reflect.get(object, key), join(path, key));
      if (view.leftOut) this.#leaveOut(view.leftOut, path);
    } else {
      const isListed = this.#visitContents(object, path);
      // A typed array's keys are its items over again.
      if (!(isListed && ArrayBuffer.isView(object))) this.#visitMembers(object, path, isListed);
    }
    this.#open.delete(object);
  }

  /** Returns whether it is a date or a collection, and has been read. A list's length is a value too. */
  #visitContents(object: object, path: string): boolean {
    if (object instanceof Date) {
      this.#hidden.push(this.#member({ time: object.getTime() }, 'time', path));
    } else if (object instanceof Map) {
      for (const [i, [key, item]] of [...object].entries()) {
        if (isObject(key) || this.values.has(join(path, key))) {
          this.#hidden.push(this.#member({ key }, 'key', `${path}[${i}].key`));
          this.#visit(item, `${path}[${i}].value`);
        } else this.#visit(item, join(path, key));
      }
    } else if (Symbol.iterator in object && !this.#isHeldIterator(object)) {
      let length = 0;
      for (const item of object as Iterable<unknown>) this.#visit(item, `${path}[${length++}]`);
      this.#set(join(path, 'length'), length);
    } else return false;
    return true;
  }

  #isHeldIterator(object: object): boolean {
    if (typeof (object as Iterator<unknown>).next !== 'function') return false;
    if ((object as Iterable<unknown>)[Symbol.iterator]() !== object) return false;
    this.needsAnother = true;
    if (this.#isFirst) this.#reader.iterators.add(object);
    return this.#reader.iterators.has(object);
  }

  #visitMembers(object: object, path: string, isListed: boolean): void {
    const { getters, privateFields, isSealed } = inheritedBy(object);
    const isHeld = this.#reader.iterators.has(object);
    if (isHeld ? !this.#isFirst : isSealed && !isListed) this.#leaveOut('the inside of', path);
    for (const name of privateFields) this.#leaveOut('', join(path, name));
    for (const key of Reflect.ownKeys(object)) {
      if (Array.isArray(object) && /^(\d+|length)$/.test(String(key))) continue;
      const { enumerable, get } = Object.getOwnPropertyDescriptor(object, key) ?? {};
      const isPlain = enumerable && typeof key === 'string' && !isListed;
      if (isPlain) this.#visit(Reflect.get(object, key), join(path, key));
      else if (!isSealed) this.#hidden.push(this.#member(object, key, join(path, key), get));
    }
    for (const [key, getter] of getters)
      if (!Object.hasOwn(object, key)) this.#hidden.push(this.#member(object, key, join(path, key), getter));
  }

  #member(owner: object, key: PropertyKey, path: string, getter?: () => unknown): HiddenMember {
    return { owner, key, path, getter, madeOnTheWay: this.#within?.madeOnTheWay ?? [] };
  }

  #tryHidden(member: HiddenMember): void {
    const within = { madeOnTheWay: member.madeOnTheWay, paths: [] };
    const [visited, queued] = [this.#visited, this.#hidden.length];
    this.#within = within;
    try {
      if (member.getter) this.#visitGetter(member, within);
      else this.#visit(Reflect.get(member.owner, member.key), member.path);
      for (const path of within.paths) this.#reader.hiddenPaths.add(path);
    } catch (error) {
      for (const path of within.paths) this.values.delete(path);
      this.#open.clear();
      this.#hidden.length = queued;
      this.#visited = visited + 1;
      this.#leaveOut('', member.path, error instanceof TooMany ? 'too many values' : 'while it throws');
    }
  }

  /** Reads it twice, to tell what it keeps from what it makes afresh. */
  #visitGetter({ owner, key, path, getter }: HiddenMember, within: { madeOnTheWay: unknown[] }): void {
    const { restless } = this.#reader;
    if (restless.size && restless.has(String(getter))) {
      this.#leaveOut('', path, 'it changes when it is read');
      return;
    }
    this.needsAnother = true;
    const [value, again] = [Reflect.get(owner, key), Reflect.get(owner, key)];
    if (Object.is(value, again) || typeof value === 'function') this.#visit(value, path);
    else if (!isObject(value) || this.#paths.has(value)) restless.add(String(getter));
    else if (isEndless(value, within.madeOnTheWay)) this.#leaveOut('', path, 'a copy of a copy');
    else {
      within.madeOnTheWay = [...within.madeOnTheWay, Object.getPrototypeOf(value)];
      this.#visit(value, path);
    }
  }
}
