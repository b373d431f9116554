// What the player has chosen and earned, which is kept from one visit to the next.
import { Comfort } from 'boing2d';
import { follow, save } from '../shared/storage.js';

export const LEVELS = ['shake', 'flash', 'motion'] as const;
export type Level = (typeof LEVELS)[number];

const USUAL_VOLUME = 0.7;

/** A saved number from 0 to `most`, if that is what the text holds. */
function numberIn(text: string | null, most: number): number | undefined {
  const value = text ? Number(text) : Number.NaN;
  return value >= 0 && value <= most ? value : undefined;
}

/** Each is saved by itself as it changes, so that two tabs never undo each other's choices. */
export class Settings {
  isJuicy = true;
  volume = USUAL_VOLUME;
  best = 0;
  /** For the effects: the levels that the player has chosen, and the page's for the rest. */
  readonly comfort = new Comfort();
  readonly #chosen = new Comfort();
  readonly #page: Comfort;

  constructor(page: Comfort) {
    this.#page = page;
    follow('arena.comfort', (text) => this.#chosen.restore(text));
    follow('arena.isJuicy', (text) => {
      this.isJuicy = (text ?? 'true') === 'true';
    });
    follow('arena.volume', (text) => {
      this.volume = numberIn(text, 1) ?? USUAL_VOLUME;
    });
    follow('arena.best', (text) => {
      this.best = numberIn(text, Number.MAX_SAFE_INTEGER) ?? 0;
    });
    this.update();
  }

  set<Name extends 'isJuicy' | 'volume' | 'best'>(name: Name, value: this[Name]): void {
    if (value === this[name]) return;
    this[name] = value;
    save(`arena.${name}`, `${value}`);
  }

  /** A level that is left as it is stays unchosen, and goes on following the system's setting. */
  setLevel(name: Level, level: number): void {
    if (level === this.comfort[name]) return;
    this.comfort[name] = this.#chosen[name] = level;
    save('arena.comfort', JSON.stringify(this.#chosen));
  }

  update(): void {
    const chosen = this.#chosen.toJSON();
    for (const name of LEVELS) this.comfort[name] = chosen[name] ?? this.#page[name];
  }
}
