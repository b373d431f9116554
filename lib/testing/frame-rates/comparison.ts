import type { Pacing } from './pacing.js';
import type { Value, Values } from './values.js';

/** @internal A value in one run beside the same in the first. Either is undefined where that run has no such value. */
export interface Difference {
  path: string;
  pacing: Pacing;
  /** The index of the moment. */
  moment: number;
  expected: Value | undefined;
  got: Value | undefined;
  /** As a share of how far the value ranges. Infinity for values that are not both numbers. */
  size: number;
}

/** @internal A value that differs by more than is allowed: where it first does, and where it does most. */
export interface Parting {
  first: Difference;
  worst: Difference;
}

/** @internal Holds runs to the first one, moment by moment. */
export class Comparison {
  readonly partings = new Map<string, Parting>();
  /** The largest difference of all, allowed or not. */
  largest: Difference | undefined;
  readonly #reference: Values[];
  readonly #tolerance: number;
  readonly #excused = new Set<string>();
  readonly #ranges = new Map<string, { least: number; most: number }>();

  constructor(reference: Values[], tolerance: number) {
    this.#reference = reference;
    this.#tolerance = tolerance;
    for (const values of reference) {
      for (const [path, value] of values) {
        if (typeof value !== 'number' || !Number.isFinite(value)) continue;
        const { least = value, most = value } = this.#ranges.get(path) ?? {};
        this.#ranges.set(path, { least: Math.min(least, value), most: Math.max(most, value) });
      }
    }
  }

  /** Stops comparing a value, and forgets how it has differed. */
  excuse(path: string): void {
    this.#excused.add(path);
    this.partings.delete(path);
    if (this.largest?.path === path) this.largest = undefined;
  }

  add(pacing: Pacing, moment: number, values: Values): void {
    const reference = this.#reference[moment];
    for (const path of new Set([...reference.keys(), ...values.keys()])) {
      const [expected, got] = [reference.get(path), values.get(path)];
      if (expected === got || this.#excused.has(path)) continue;
      const difference = { path, pacing, moment, expected, got, size: this.#sizeOf(path, expected, got) };
      if (difference.size > (this.largest?.size ?? 0)) this.largest = difference;
      if (difference.size <= this.#tolerance) continue;
      const parting = this.partings.get(path) ?? { first: difference, worst: difference };
      // What steady rates show is the same for every seed, and easier to follow.
      if (pacing.kind !== 'steady' && parting.first.pacing.kind === 'steady') continue;
      if (moment < parting.first.moment) parting.first = difference;
      if (difference.size > parting.worst.size) parting.worst = difference;
      this.partings.set(path, parting);
    }
  }

  #sizeOf(path: string, expected: Value | undefined, got: Value | undefined): number {
    if (typeof expected !== 'number' || typeof got !== 'number' || !Number.isFinite(got - expected))
      return Infinity;
    const { least = 0, most = 0 } = this.#ranges.get(path) ?? {};
    // A value that stands still at these moments is measured by its own size, which leaves room for rounding.
    return Math.abs(got - expected) / Math.max(most - least, 1e-3 * Math.abs(expected), 1e-3);
  }
}
