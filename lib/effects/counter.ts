import { elapsed, finite } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { type Comfort, comfortOf } from './comfort.js';

/** Seconds that a number takes to roll, and that `lagging` first waits. */
const ROLL = 0.4;
const WAIT = 0.5;
/** What a change adds to `scale`. */
const BUMP = 0.3;

/** A score or a health bar's number, which rolls to each new value and bumps as it changes. */
export class Counter {
  readonly #comfort: Comfort;
  #value: number;
  #shownFrom: number;
  #laggingFrom: number;
  /** Seconds since the last change. */
  #age = Infinity;
  /** Seconds after that change at which `lagging` sets off. */
  #wait = 0;

  /** Starts at rest at `value`. The `motion` level of `comfort` scales the bump. */
  constructor(value = 0, options: { comfort?: Comfort } = {}) {
    this.#value = this.#shownFrom = this.#laggingFrom = finite('Counter: value', value);
    this.#comfort = comfortOf('Counter', checkFields('Counter: options', options, ['comfort']).comfort);
  }

  /** Rolls to the value in 0.4 s, and lands on it exactly. It passes through fractions, so round it to print it. */
  get shown(): number {
    return roll(this.#shownFrom, this.#value, this.#age);
  }

  /**
   * Waits half a second, then rolls to the value too: the end of a health bar's pale chunk. Each loss starts the
   * wait again, so a combo makes one chunk; further gains do not.
   */
  get lagging(): number {
    return roll(this.#laggingFrom, this.#value, this.#age - this.#wait);
  }

  /** A size to draw it at: 1.3 at a change, from where it springs back to exactly 1. */
  get scale(): number {
    const left = shareLeft(this.#age);
    return 1 + BUMP * this.#comfort.motion * left ** 2 * Math.cos(2 * Math.PI * (1 - left));
  }

  /** Whether `shown`, `lagging` or `scale` has still to come to rest. */
  get active(): boolean {
    return shareLeft(this.#age) > 0 || this.lagging !== this.#value;
  }

  /** Heads for a new value. The same value again changes nothing, so it may be called every frame. */
  to(value: number): this {
    if (finite('Counter.to: value', value) === this.#value) return this;
    const { shown, lagging } = this;
    const isLoss = value < this.#value;
    // Losses in a row add up to one chunk. Gains do not prolong the wait, or steady healing would never end it.
    this.#wait = isLoss || lagging === this.#value ? WAIT : Math.max(this.#wait - this.#age, 0);
    // A loss just after a gain takes its chunk from what the player saw.
    this.#laggingFrom = isLoss ? Math.max(lagging, shown) : lagging;
    this.#shownFrom = shown;
    this.#value = value;
    this.#age = 0;
    return this;
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    this.#age += elapsed('Counter.update: dt', dt);
  }
}

/** How much of a roll's time is left, from 1 to 0. Frame times that add up to a hair under it count as all of it. */
function shareLeft(age: number): number {
  return age < ROLL - 1e-9 ? Math.min(1 - age / ROLL, 1) : 0;
}

/** A cubic ease out, weighted so that both ends are exact. */
function roll(from: number, to: number, age: number): number {
  const weight = shareLeft(age) ** 3;
  return from === to ? to : from * weight + to * (1 - weight);
}
