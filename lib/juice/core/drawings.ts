import type { Brush } from '../../effects/brush.js';
import type { Drawing, Showing, Surface } from './step.js';

export type Layer = NonNullable<Drawing['layer']>;

/** From back to front. */
export const WORLD_LAYERS: readonly Layer[] = ['things', 'rings', 'particles', 'ghosts', 'text'];

/** With more than this many, the oldest gives way. */
const MOST_DRAWINGS = 512;
/** That of a group's member counts for this much, so that no group pushes out its own. */
const MEMBERS_WEIGHT = 1 / 8;

interface Entry extends Showing {
  drawing: Drawing;
  weight: number;
  active: boolean;
  age: number;
}

/** All that is in the air, oldest first. */
export class Drawings {
  readonly #all = new Set<Entry>();
  #weight = 0;
  readonly #onFault: (error: unknown) => void;

  /** A drawing that throws is dropped, and `onFault` hears why. */
  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  get active(): boolean {
    return this.#all.size > 0;
  }

  get reworks(): boolean {
    return this.#has(({ rework }) => !!rework);
  }

  /** Whether any needs the finished picture, or lies over that. */
  get coversScreen(): boolean {
    return this.reworks || this.#has(({ layer }) => layer === 'screen');
  }

  add(drawing: Drawing, isOfMember = false): Showing {
    const weight = isOfMember ? MEMBERS_WEIGHT : 1;
    const entry: Entry = { drawing, weight, active: true, age: 0, cancel: () => this.#drop(entry) };
    this.#all.add(entry);
    this.#weight += weight;
    while (this.#weight > MOST_DRAWINGS) this.#all.values().next().value?.cancel();
    return entry;
  }

  update(effectDt: number, realDt: number): void {
    for (const entry of this.#all) {
      entry.age += entry.drawing.inRealTime ? realDt : effectDt;
      if (entry.age >= entry.drawing.life - 1e-9) entry.cancel();
    }
  }

  draw(layer: Layer, brush: Brush): void {
    for (const entry of this.#all) {
      const { drawing, age } = entry;
      if (drawing.layer === layer) this.#attempt(entry, () => drawing.draw?.(brush, age));
    }
  }

  rework(surface: Surface): void {
    const each = new Map([...this.#all].map((entry) => [entry.drawing.rework, entry]));
    for (const [rework, entry] of each) this.#attempt(entry, () => rework?.(surface));
  }

  clear(): void {
    for (const entry of this.#all) entry.cancel();
  }

  #has(test: (drawing: Drawing) => boolean): boolean {
    for (const { drawing } of this.#all) if (test(drawing)) return true;
    return false;
  }

  #drop(entry: Entry): void {
    entry.active = false;
    if (!this.#all.delete(entry)) return;
    this.#weight -= entry.weight;
    this.#attempt(entry, () => entry.drawing.onEnd?.());
  }

  #attempt(entry: Entry, work: () => void): void {
    try {
      work();
    } catch (error) {
      entry.cancel();
      this.#onFault(error);
    }
  }
}
