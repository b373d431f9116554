import type { Recipe } from '../juice/core/format.js';
import type { Recipes } from './book-text.js';
import { History } from './history.js';
import { dropLink } from './link.js';
import { isSame } from './merge.js';
import { Shelf, type StoredBook } from './shelf.js';

/** New recipes by name. One that is `undefined` goes back to the game's own. */
export type Changes = ReadonlyMap<string, Recipe | undefined>;

export function withChanges(recipes: Recipes, changes: Changes): Recipes {
  const changed = new Map(recipes);
  for (const [name, recipe] of changes) {
    if (recipe === undefined) changed.delete(name);
    else changed.set(name, recipe);
  }
  return changed;
}

const only = (recipes: Recipes, test: (name: string, recipe: Recipe) => boolean): Recipes =>
  new Map([...recipes].filter((entry) => test(...entry)));

/** By storage key. It outlives a tuner, so that closing one loses nothing, and two on a page agree. */
const works = /* @__PURE__ */ new Map<string, Work>();

/** The user's recipes for one game: those that are saved, and over them, those that are not saved yet. */
export class Work {
  /** A new map after each change. */
  recipes: Recipes = new Map();
  readonly history: History;
  readonly #shelf: Shelf;
  readonly #listeners = new Set<() => void>();
  #saved: Recipes = new Map();
  /** A link's recipes, and changes that storage has refused. */
  readonly #unsaved = new Map<string, Recipe | undefined>();
  /** The saved version that each unsaved one grew from. Any other is set aside before it is written over. */
  readonly #origins = new Map<string, Recipe | undefined>();
  /** The text of the link whose recipes are not saved yet. */
  #link: string | undefined;

  static ofThisPage(): Work {
    const shelf = new Shelf();
    const work = works.get(shelf.key) ?? new Work(shelf);
    works.set(shelf.key, work);
    work.#follow();
    return work;
  }

  private constructor(shelf: Shelf) {
    this.#shelf = shelf;
    this.history = new History(shelf.key);
  }

  get troubles(): string[] {
    return this.#shelf.troubles;
  }

  /** What is stored for this path and differs from `recipes`. This game's books come first, and then the highest keys. */
  get offers(): (StoredBook & { isOwn: boolean })[] {
    const { books, prefix, key } = this.#shelf;
    return books
      .map((book) => ({
        ...book,
        isOwn: prefix + book.variant === key,
        recipes: only(book.recipes, (name, recipe) => !isSame(recipe, this.recipes.get(name))),
      }))
      .filter(({ recipes }) => recipes.size)
      .sort((a, b) => +b.isOwn - +a.isOwn || b.key.localeCompare(a.key, 'en', { numeric: true }));
  }

  /** Follows other tabs, and calls `listener` at each change. Returns a remover. */
  watch(listener: () => void): () => void {
    const watching = new AbortController();
    const { signal } = watching;
    const hear = ({ key }: StorageEvent): void => {
      if (key === this.#shelf.key) this.#follow();
      else if (key?.startsWith(this.#shelf.prefix)) listener();
    };
    this.#listeners.add(listener);
    addEventListener('storage', hear, { signal });
    // A page that waited in the Back button's cache has heard nothing.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#follow(), { signal });
    return () => {
      this.#listeners.delete(listener);
      watching.abort();
    };
  }

  /** Takes in what another tab has saved, whose event may be on its way. A game's `localStorage.clear()` takes nothing. */
  catchUp(): void {
    this.#saved = this.#shelf.read() ?? this.#saved;
    this.recipes = withChanges(this.#saved, this.#unsaved);
  }

  /** Whether this link's recipes are here already, perhaps with edits that storage has refused. */
  hasLink(text: string): boolean {
    return this.#link === text;
  }

  /** Lays a link's recipes over the saved ones, until the next `save`. */
  layLink(recipes: Recipes, text: string): void {
    this.#link = text;
    for (const [name, recipe] of recipes) {
      this.#unsaved.set(name, recipe);
      this.#origins.delete(name);
    }
  }

  /** Saves changes, and all that was unsaved. What the names in `displaced` stood for until now is set aside. */
  save(changes: Changes, displaced: string[]): void {
    const neverSaved = only(
      this.recipes,
      (name, recipe) => displaced.includes(name) && !isSame(recipe, this.#saved.get(name)),
    );
    for (const [name, recipe] of changes) {
      if (displaced.includes(name)) this.#origins.delete(name);
      else if (!this.#unsaved.has(name)) this.#origins.set(name, this.#saved.get(name));
      this.#unsaved.set(name, recipe);
    }
    const book = withChanges(this.#saved, this.#unsaved);
    const overwritten = only(
      this.#saved,
      (name, recipe) => !isSame(recipe, book.get(name)) && !isSame(recipe, this.#origins.get(name)),
    );
    if (this.#shelf.write(book, [overwritten, neverSaved])) {
      this.#saved = book;
      this.#unsaved.clear();
      this.#origins.clear();
      if (this.#link) dropLink(this.#link);
      this.#link = undefined;
    }
  }

  discard(book: StoredBook): void {
    this.#shelf.discard(book);
    this.announce();
  }

  /** Tells every tuner on the page to look again. It follows each `layLink` and `save`. */
  announce(): void {
    this.recipes = withChanges(this.#saved, this.#unsaved);
    for (const listener of this.#listeners) listener();
  }

  #follow(): void {
    this.#saved = this.#shelf.read() ?? new Map();
    // Or the other tab's change would become part of this tab's gesture, and be undone with it.
    this.history.endGesture();
    this.announce();
  }
}
