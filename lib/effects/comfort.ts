import { finite, reject } from '../math/check.js';
import { checkFields, isInstance } from '../math/spelling.js';
import { warnOnce } from '../math/warn.js';

/** Levels for `Comfort`, each 0..1. One left out follows `prefers-reduced-motion`. */
export interface ComfortLevels {
  motion?: number;
  shake?: number;
  flash?: number;
}

/** Enough movement to show that something was hit or pressed. */
const REDUCED_MOTION = 0.25;
const NAMES = ['motion', 'shake', 'flash'] as const;

// One query serves all. Reading `matches` is live, so there is no listener to remove.
let query: MediaQueryList | undefined;

function isReduced(): boolean {
  query ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return !!query?.matches;
}

function checkLevel(name: string, level: number | undefined): number | undefined {
  return level === undefined ? level : finite(`Comfort.${name}`, level, 0, 1);
}

/** The fields of a saved object or of its JSON: none if nothing was saved, and `undefined` if it cannot be read. */
function fieldsOf(saved: unknown): Record<string, unknown> | undefined {
  try {
    const value = (typeof saved === 'string' ? JSON.parse(saved) : saved) ?? {};
    return typeof value === 'object' && !Array.isArray(value) && !isInstance(value)
      ? { ...value }
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * How strong effects may be for this player. A level scales amplitude, never timing or callbacks. It follows
 * `prefers-reduced-motion` live until it is set, and again once it is set to `undefined`.
 */
export class Comfort {
  readonly #levels: ComfortLevels = {};

  constructor(levels: ComfortLevels = {}) {
    checkFields('Comfort: levels', levels, NAMES);
    this.motion = levels.motion;
    this.shake = levels.shake;
    this.flash = levels.flash;
  }

  /** @internal One may come from another of the classic scripts, where `instanceof` cannot tell. */
  get isComfort(): boolean {
    return true;
  }

  /** Movement of single things, such as springs and wobbles: 1, or 0.25 with reduced motion. */
  get motion(): number {
    return this.#levels.motion ?? (isReduced() ? REDUCED_MOTION : 1);
  }
  set motion(level: number | undefined) {
    this.#levels.motion = checkLevel('motion', level);
  }

  /** Movement of the whole view: 1, or 0 with reduced motion. */
  get shake(): number {
    return this.#levels.shake ?? (isReduced() ? 0 : 1);
  }
  set shake(level: number | undefined) {
    this.#levels.shake = checkLevel('shake', level);
  }

  /** Flashes, of the screen and of silhouettes: 1, or 0 with reduced motion. */
  get flash(): number {
    return this.#levels.flash ?? (isReduced() ? 0 : 1);
  }
  set flash(level: number | undefined) {
    this.#levels.flash = checkLevel('flash', level);
  }

  /** The levels that have been set, and none that follows the system. `JSON.stringify(comfort)` gives them as text. */
  toJSON(): ComfortLevels {
    return Object.fromEntries(Object.entries(this.#levels).filter(([, level]) => level !== undefined));
  }

  /**
   * Takes back what `toJSON` gave, as that object or its JSON, and never throws. `null`, `undefined` and a level that was
   * not saved change nothing. If `saved` is damaged, the player may have turned anything off, so it warns once and
   * lowers each level that it cannot read to what reduced motion gives: no flashes, no shake, and a `motion` of 0.25.
   */
  restore(saved: unknown): this {
    const fields = fieldsOf(saved);
    const isWhole = !!fields && Object.keys(fields).every((name) => Object.hasOwn(this.#levels, name));
    for (const name of NAMES) {
      const level = fields?.[name];
      if (typeof level === 'number' && level >= 0 && level <= 1) this[name] = level;
      else if (level !== undefined || !isWhole) {
        this[name] = name === 'motion' ? Math.min(this.motion, REDUCED_MOTION) : 0;
        warnOnce(
          'Comfort.restore: saved',
          'is damaged, so effects are turned down; save JSON.stringify(comfort)',
        );
      }
    }
    return this;
  }
}

/** @internal The `comfort` option of `owner`, or with none, one that follows the system. */
export function comfortOf(owner: string, comfort: Comfort | undefined): Comfort {
  if (comfort === undefined) return new Comfort();
  return comfort?.isComfort ? comfort : reject(`${owner}: comfort`, comfort, 'a Comfort');
}
