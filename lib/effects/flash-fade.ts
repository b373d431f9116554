import { type Color, WHITE } from '../math/color.js';
import type { Comfort } from './comfort.js';

const MOST_A_SECOND = 3;

/** One flash of the whole view. */
export interface Flash {
  color: Color;
  /** Seconds to fade out. */
  duration: number;
  /** Its opacity at the start. */
  peak: number;
}

/** Keeps the time of a view's flashes, and lets at most three start in any second. It draws nothing. */
export class FlashFade {
  /** The last that started. */
  flash: Flash = { color: WHITE, duration: 0, peak: 0 };
  readonly #comfort: Comfort;
  /** Seconds since each of the last starts, the oldest first. */
  readonly #ages: number[] = Array(MOST_A_SECOND).fill(Infinity);

  constructor(comfort: Comfort) {
    this.#comfort = comfort;
  }

  get active(): boolean {
    return this.#ages[MOST_A_SECOND - 1] < this.flash.duration;
  }

  /** How much of the flash is left, 0..1 with comfort applied. */
  get amount(): number {
    const left = this.active ? 1 - this.#ages[MOST_A_SECOND - 1] / this.flash.duration : 0;
    return left ** 2 * this.#comfort.flash;
  }

  /** Returns false, and does nothing, if it would pass the limit. */
  start(flash: Flash): boolean {
    if (this.#ages[0] < 1) return false;
    this.#ages.shift();
    this.#ages.push(0);
    this.flash = flash;
    return true;
  }

  clear(): void {
    this.flash.duration = 0;
  }

  update(seconds: number): void {
    for (let i = 0; i < MOST_A_SECOND; i++) this.#ages[i] += seconds;
  }
}
