import type { FrameAnimation } from '../graphics/animator.js';
import type { Frame } from '../graphics/frame.js';
import { reject, show } from '../math/check.js';
import { AtlasError } from './atlas-error.js';
import { inNumberOrder, nearest, prefixSearch, stemOf, withoutExtension } from './names.js';
import type { LeftOut } from './sheet.js';

/** @internal A frame with what its sheet says of it. */
export interface Entry {
  name: string;
  frame: Frame;
  index?: number;
  durationMs?: number;
}

/** @internal A defined animation. A step given by name is a frame of another pack, which may be missing. */
export interface Sequence {
  steps: (Entry | string)[];
  times?: number;
}

function unknown(problem: string, wanted: string, names: readonly string[]): never {
  const guess = nearest(wanted, names);
  const advice = guess === undefined ? 'the atlas is empty' : `did you mean ${JSON.stringify(guess)}?`;
  throw new AtlasError(`${problem} ${show(wanted)}; ${advice}`);
}

/** Frames and animations by name. `loadAtlas`, `loadImages` and `gridAtlas` make one. */
export class Atlas {
  /** The names of its frames and slices, once each, as the sheet spells and orders them. */
  readonly names: readonly string[];
  /** The names of the animations that the sheet defines. `animation` also takes any prefix of `names`. */
  readonly animationNames: readonly string[];
  /** Each name and its shorter spellings. Only libGDX has several frames to a name: these are by index. */
  readonly #entries = new Map<string, Entry[]>();
  readonly #sequences: ReadonlyMap<string, Sequence>;
  readonly #leftOut: readonly LeftOut[];
  readonly #animations = new Map<string, FrameAnimation>();
  #namesWith: ((prefix: string) => string[]) | undefined;

  /** @internal */
  constructor(
    entries: readonly Entry[],
    sequences: ReadonlyMap<string, Sequence> = new Map(),
    leftOut: readonly LeftOut[] = [],
  ) {
    const byName = this.#entries;
    for (const entry of entries) {
      if (!byName.get(entry.name)?.push(entry)) byName.set(entry.name, [entry]);
    }
    const spelled = [...byName];
    for (const [, group] of spelled) group.sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
    // The closer spelling wins, so "hero" is "hero.png" even beside "hero@2x.png".
    for (const shorten of [withoutExtension, stemOf]) {
      for (const [name, group] of spelled) if (!byName.has(shorten(name))) byName.set(shorten(name), group);
    }
    this.#sequences = sequences;
    this.#leftOut = leftOut;
    this.names = Object.freeze(spelled.map(([name]) => name));
    this.animationNames = Object.freeze([...sequences.keys()]);
  }

  /** Whether `get(name)` would find a frame. */
  has(name: string | number): boolean {
    return !!this.#find('Atlas.has: name', name);
  }

  /**
   * The frame or slice of that name; the extension and `@2x` are optional. An unknown name throws and
   * suggests the nearest. `index` picks among libGDX frames that share a name. Default: the lowest.
   */
  get(name: string | number, index?: number): Frame {
    const group = this.#find('Atlas.get: name', name) ?? this.#noFrame(name);
    if (index === undefined) return group[0].frame;
    for (const entry of group) if ((entry.index ?? -1) === index) return entry.frame;
    const indices = group.slice(0, 20).map((entry) => entry.index ?? -1);
    throw new AtlasError(
      `Atlas.get: ${show(name)} has no index ${show(index)}; it has ${indices.join(', ')}${group.length > 20 ? '…' : ''}`,
    );
  }

  /**
   * The sheet's animation of that name, or else the frames that start with it, in number order. Where some
   * have only a number after the prefix, just those are taken: `walk` leaves out `walk_left1`.
   */
  animation(nameOrPrefix: string): FrameAnimation {
    if (typeof nameOrPrefix !== 'string') reject('Atlas.animation: nameOrPrefix', nameOrPrefix, 'a string');
    let animation = this.#animations.get(nameOrPrefix);
    if (!animation) {
      const { steps, times } = this.#sequences.get(nameOrPrefix) ?? this.#startingWith(nameOrPrefix);
      const problem = `Atlas.animation: ${show(nameOrPrefix)} needs the missing frame`;
      const entries = steps.map((step) =>
        typeof step === 'string'
          ? (this.#entries.get(step)?.[0] ?? unknown(problem, step, this.names))
          : step,
      );
      animation = { frames: Object.freeze(entries.map(({ frame }) => frame)) };
      if (entries.every(({ durationMs }) => durationMs !== undefined)) {
        animation.durations = Object.freeze(entries.map(({ durationMs = 0 }) => durationMs / 1000));
      }
      if (times !== undefined) animation.times = times;
      this.#animations.set(nameOrPrefix, Object.freeze(animation));
    }
    return animation;
  }

  #find(what: string, name: string | number): Entry[] | undefined {
    if (typeof name !== 'string' && typeof name !== 'number') reject(what, name, 'a string or a number');
    const key = `${name}`;
    return (
      this.#entries.get(key) ?? this.#entries.get(withoutExtension(key)) ?? this.#entries.get(stemOf(key))
    );
  }

  #refuseIfLeftOut(what: string, kind: LeftOut['kind'], name: string): void {
    const why = this.#leftOut.find((each) => each.kind === kind && each.name === name)?.why;
    if (why) throw new AtlasError(`${what}: the ${kind} ${show(name)} was left out, as ${why}`);
  }

  #noFrame(name: string | number): never {
    this.#refuseIfLeftOut('Atlas.get', 'slice', `${name}`);
    if (this.#sequences.has(name as string)) {
      throw new AtlasError(`Atlas.get: ${show(name)} is an animation; use atlas.animation(${show(name)})`);
    }
    return unknown('Atlas.get: there is no frame', `${name}`, this.names);
  }

  #startingWith(prefix: string): Sequence {
    this.#refuseIfLeftOut('Atlas.animation', 'tag', prefix);
    this.#namesWith ??= prefixSearch(this.names);
    const all = this.#namesWith(prefix);
    if (!all.length) {
      const prefixes = new Set(this.names.map((name) => stemOf(name).replace(/[\s_./-]?\d{1,9}$/, '')));
      unknown('Atlas.animation: there is no animation or prefix', prefix, [
        ...this.animationNames,
        ...prefixes,
      ]);
    }
    const numbered = all.filter((name) => /^[\s_./(-]*\d+\)?$/.test(stemOf(name).slice(prefix.length)));
    const names = inNumberOrder(prefix && numbered.length ? numbered : all, String);
    return { steps: names.flatMap((name) => this.#entries.get(name) ?? []) };
  }
}
