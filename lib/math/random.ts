import { finite, reject } from './check.js';

/** Repeatable random numbers (the sfc32 generator). Not for secrets. It never calls `Math.random`. */
export class Random {
  /** The seed in use, given or chosen: `new Random(other.seed)` repeats the other's numbers. */
  readonly seed: number | string;
  readonly #state = new Int32Array(4);

  /** The same `seed`, any finite number or string, gives the same numbers everywhere. Default: a fresh one. */
  constructor(seed: number | string = crypto.getRandomValues(new Uint32Array(1))[0]) {
    if (typeof seed !== 'string' && !Number.isFinite(seed)) {
      reject('Random: seed', seed, 'a finite number or a string', 'number');
    }
    this.seed = seed;
    // Stirring in the seed's text tells 0.1 from 0.2, and 1 from 2³² + 1.
    const text = `${seed}.`;
    for (let i = 0; i < text.length; i++) {
      this.#state[0] ^= Math.imul(text.charCodeAt(i) + 1, 0x9e3779b1);
      this.next();
    }
    for (let i = 0; i < 15; i++) this.next();
  }

  /** A number from 0 up to, but never, 1. */
  next(): number {
    const state = this.#state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  }

  /** A number between `min` and `max`, which may come in either order. */
  range(min: number, max: number): number {
    finite('Random.range: min', min);
    finite('Random.range: max', max);
    return min + (max - min) * this.next();
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min)) reject('Random.int: min', min, 'a whole number', 'number');
    if (!Number.isSafeInteger(max) || max < min) {
      reject('Random.int: max', max, `a whole number of ${min} or more`, 'number');
    }
    return min + Math.floor((max - min + 1) * this.next());
  }

  /** One item of a list that is not empty. */
  pick<T>(list: ArrayLike<T>): T {
    if (typeof list?.length !== 'number') reject('Random.pick: list', list, 'an array');
    if (!(list.length > 0)) reject('Random.pick: list.length', list.length, 'at least one item', 'number');
    return list[Math.floor(list.length * this.next())];
  }
}
