import { gameAddress } from './address.js';
import { messageOf, type Recipes, readBook, salvageBook, writeBook } from './book-text.js';

/** A book in storage for this page's path. */
export interface StoredBook {
  key: string;
  /** The query and route of the game that saved it. */
  variant: string;
  /** Whether it was set aside when something took its place. */
  isKept: boolean;
  recipes: Recipes;
}

function open(text: string): { recipes: Recipes; damage?: string } {
  try {
    return { recipes: readBook(text) };
  } catch (error) {
    return { recipes: salvageBook(text), damage: messageOf(error) };
  }
}

/** One game's edits in local storage, as a book. It never throws, and never loses text that it could not read. */
export class Shelf {
  /** How the keys of all games at this path begin. */
  readonly prefix: string;
  readonly key: string;
  #damage = '';
  #outcome = '';

  constructor() {
    const { path, variant } = gameAddress();
    this.prefix = `boing2d.tuner:${path}`;
    this.key = this.prefix + variant;
  }

  /** What went wrong in the last read and the last write, for the user. */
  get troubles(): string[] {
    return [this.#damage, this.#outcome].filter(Boolean);
  }

  /** Every book that games at this path have saved or set aside. */
  get books(): StoredBook[] {
    try {
      return Object.keys(localStorage).flatMap((key) => {
        const rest = /^([?#][^:]*)?(:kept-\d+)?$/.exec(key.slice(this.prefix.length));
        if (!rest || !key.startsWith(this.prefix)) return [];
        const { recipes } = open(localStorage.getItem(key) ?? '');
        return [{ key, variant: rest[1] ?? '', isKept: !!rest[2], recipes }];
      });
    } catch {
      // `read` has said that storage is blocked.
      return [];
    }
  }

  /** The saved recipes, if there is a book. */
  read(): Recipes | undefined {
    this.#damage = '';
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return undefined;
      const { recipes, damage } = open(text);
      if (damage)
        this.#damage = `The saved edits are damaged: ${damage}. Recipes that could still be read: ${recipes.size}.`;
      return recipes;
    } catch (error) {
      this.#refused(error);
      return undefined;
    }
  }

  /** Sets each of `displaced` aside as a book of its own, and only then saves `recipes`. Returns whether it could. */
  write(recipes: Recipes, displaced: Recipes[]): boolean {
    try {
      const old = localStorage.getItem(this.key);
      const keptAs = old && open(old).damage ? this.#keep(old) : '';
      for (const book of displaced) if (book.size) this.#keep(writeBook(book));
      if (recipes.size) localStorage.setItem(this.key, writeBook(recipes));
      else localStorage.removeItem(this.key);
      this.#damage = '';
      this.#outcome = keptAs && `What could not be read is kept in local storage, as "${keptAs}".`;
      return true;
    } catch (error) {
      this.#refused(error);
      return false;
    }
  }

  discard({ key }: StoredBook): void {
    try {
      localStorage.removeItem(key);
    } catch (error) {
      this.#refused(error);
    }
  }

  /** Copies a text to a key of its own, unless one has it already, and returns that key. */
  #keep(text: string): string {
    const stem = `${this.key}:kept-`;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(stem));
    const last = Math.max(0, ...keys.map((key) => Number(key.slice(stem.length)) || 0));
    const key = keys.find((each) => localStorage.getItem(each) === text) ?? stem + (last + 1);
    localStorage.setItem(key, text);
    return key;
  }

  #refused(error: unknown): void {
    const cause = (error as Error)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
    this.#outcome = `Local storage is ${cause}, so new edits last only until a reload. Copy them to keep them.`;
  }
}
