import { finite, reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';

/** Levels for `Comfort`, each 0..1. One left out follows `prefers-reduced-motion`. */
export interface ComfortLevels {
  motion?: number;
  shake?: number;
  flash?: number;
}

/** Enough movement to show that something was hit or pressed. */
const REDUCED_MOTION = 0.25;

// One query serves all. Reading `matches` is live, so there is no listener to remove.
let query: MediaQueryList | undefined;

function isReduced(): boolean {
  query ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return !!query?.matches;
}

function checkLevel(name: string, level: number | undefined): number | undefined {
  return level === undefined ? level : finite(`Comfort.${name}`, level, 0, 1);
}

/**
 * How strong effects may be for this player. A level scales amplitude, never timing or callbacks. It follows
 * `prefers-reduced-motion` live until it is set, and again once it is set to `undefined`.
 */
export class Comfort {
  readonly #levels: ComfortLevels = {};

  constructor(levels: ComfortLevels = {}) {
    checkFields('Comfort: levels', levels, ['motion', 'shake', 'flash']);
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
}

/** @internal The `comfort` option of `owner`, or with none, one that follows the system. */
export function comfortOf(owner: string, comfort: Comfort | undefined): Comfort {
  if (comfort === undefined) return new Comfort();
  return comfort?.isComfort ? comfort : reject(`${owner}: comfort`, comfort, 'a Comfort');
}
