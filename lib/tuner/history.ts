import type { Recipe } from '../juice/core/format.js';

const MOST_UNDOS = 200;

/** What became of one recipe. Where there is no version, the game's own is meant. */
export interface Revision {
  name: string;
  before?: Recipe;
  after?: Recipe;
}

/** One thing to undo or redo. */
export interface Entry {
  revisions: Revision[];
  /** Whether it brought in whole recipes from elsewhere. */
  isImport?: boolean;
}

export type Way = 'undo' | 'redo';

const isEntry = (entry: Entry): boolean => entry.revisions.every(({ name }) => typeof name === 'string');

/** What this tab has done to one game's recipes. It is in session storage too, so that it outlasts a reload. */
export class History {
  readonly #key: string;
  #entries: Record<Way, Entry[]> = { undo: [], redo: [] };
  #isMidGesture = false;

  constructor(key: string) {
    this.#key = key;
    try {
      const { undo, redo } = JSON.parse(sessionStorage.getItem(key) ?? '');
      if (undo.every(isEntry) && redo.every(isEntry)) this.#entries = { undo, redo };
    } catch {
      // There is none yet, or none that can be read.
    }
  }

  can(way: Way): boolean {
    return this.#entries[way].length > 0;
  }

  /** The versions that a recipe had before each change, the latest first. */
  versionsOf(name: string): (Recipe | undefined)[] {
    const all = this.#entries.undo.flatMap(({ revisions }) => revisions).reverse();
    return all.filter((revision) => revision.name === name).map(({ before }) => before);
  }

  /** Notes a change. All edits until `endGesture` are one entry, and an import is always its own. */
  add({ revisions, isImport }: Entry): void {
    const { undo, redo } = this.#entries;
    const earlier = (this.#isMidGesture && !isImport && undo.pop()?.revisions) || [];
    const joined = new Map(earlier.map((revision) => [revision.name, revision]));
    for (const revision of revisions)
      joined.set(revision.name, { ...(joined.get(revision.name) ?? revision), after: revision.after });
    if (undo.push({ revisions: [...joined.values()], isImport }) > MOST_UNDOS) undo.shift();
    redo.length = 0;
    this.#isMidGesture = !isImport;
    this.#store();
  }

  endGesture(): void {
    this.#isMidGesture = false;
  }

  /**
   * Has `revert` take the last entry back, and say what that changed. An entry of which nothing is left to take back
   * gives way to the one before.
   */
  travel(way: Way, revert: (entry: Entry) => Revision[]): Revision[] {
    const [from, to] = [this.#entries[way], this.#entries[way === 'undo' ? 'redo' : 'undo']];
    let revisions: Revision[] = [];
    this.endGesture();
    while (from.length && !revisions.length) {
      const entry = from.pop() as Entry;
      revisions = revert(entry);
      if (revisions.length) to.push({ ...entry, revisions });
    }
    this.#store();
    return revisions;
  }

  #store(): void {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#entries));
    } catch {
      // Then it lasts as long as the page.
    }
  }
}
