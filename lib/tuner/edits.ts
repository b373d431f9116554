import { checkLinks, checkRecipe, placeOf } from '../juice/core/check.js';
import type { Recipe } from '../juice/core/format.js';
import type { Library } from '../juice/core/library.js';
import { messageOf, type Recipes } from './book-text.js';
import type { Revision, Way } from './history.js';
import { hasSteps, isSame, merge } from './merge.js';
import { type Changes, Work, withChanges } from './work.js';

/** The edits that the game can play, and why it cannot play the others. */
interface Verdict {
  live: Map<string, Recipe>;
  faults: Map<string, string>;
}

function judge(edited: Recipes, { all, kinds }: Library): Verdict {
  const { live, faults }: Verdict = { live: new Map(), faults: new Map() };
  const passes = (name: string, check: () => unknown): boolean => {
    try {
      check();
      return true;
    } catch (error) {
      live.delete(name);
      faults.set(name, messageOf(error));
      return false;
    }
  };
  for (const [name, recipe] of edited)
    passes(name, () => live.set(name, checkRecipe(placeOf('Recipe', name), recipe, kinds)));
  // To drop one may strand another that plays it, so the rest are tried again.
  const isLinked = (entry: [string, Recipe]): boolean =>
    passes(entry[0], () => checkLinks('Recipe', [entry], new Map([...all, ...live])));
  while (![...live].every(isLinked));
  return { live, faults };
}

/**
 * The user's recipes, which lie over the game's own. The library itself is never written, so they win over whatever the
 * game defines later, and to drop one gives back the game's.
 */
export class Edits {
  /** Hears of each change, in this tab or another. */
  onChange = (): void => {};
  readonly work = Work.ofThisPage();
  readonly #library: Library;
  readonly #unwatch = this.work.watch(() => this.onChange());
  /** The last verdict, with the user's recipes and the game's as they were then. */
  #verdict: (Verdict & { edited: Recipes; all: Recipes }) | undefined;

  constructor(library: Library) {
    this.#library = library;
    library.override = (name) => this.live.get(name);
  }

  /** The edited recipes that are in force. */
  get live(): Recipes {
    return this.#judged.live;
  }

  /** The name of every recipe, the game's first. */
  get names(): string[] {
    return [...new Set([...this.#library.all.keys(), ...this.live.keys()])];
  }

  /** What the user should know about storage, and about edits that are not in force. */
  get troubles(): string[] {
    const faults = [...this.#judged.faults.values()].map((fault) => `A saved edit is not in use. ${fault}`);
    return [...this.work.troubles, ...faults];
  }

  /** The recipe that the game plays under a name. */
  get(name: string): Recipe | undefined {
    return this.live.get(name) ?? this.#library.all.get(name);
  }

  has(name: string): boolean {
    return this.work.recipes.has(name);
  }

  /** The versions that a recipe has had, from the latest back to the game's own. */
  versionsOf(name: string): Recipe[] {
    const versions = [...this.work.history.versionsOf(name), undefined];
    return versions.map((version) => version ?? this.#library.all.get(name)).filter(hasSteps);
  }

  /** Throws if the game could not play these changes, or they would stop it playing another edit. */
  check(changes: Changes): void {
    const { faults } = judge(withChanges(this.work.recipes, changes), this.#library);
    for (const [name, fault] of faults) if (changes.has(name) || this.live.has(name)) throw new Error(fault);
  }

  /** Edits one recipe, or throws and does not. All until `endGesture` are one step to undo. */
  change(name: string, wanted: Recipe | undefined): void {
    const { work } = this;
    this.check(new Map([[name, wanted]]));
    const seen = work.recipes.get(name);
    const isUnplayable = this.#judged.faults.has(name);
    work.catchUp();
    const before = work.recipes.get(name);
    const after = this.#merge(name, seen, before, wanted);
    const isStale = !isSame(seen, before);
    if (isStale) this.endGesture();
    if (!isSame(before, after)) {
      work.history.add({ revisions: [{ name, before, after }] });
      work.save(new Map([[name, after]]), isUnplayable || isStale ? [name] : []);
    }
    work.announce();
  }

  /** Takes whole recipes as one step to undo, and sets aside those that they replace. A `link`'s are not saved yet. */
  bringIn(recipes: Recipes, link?: string): void {
    const { work } = this;
    if (link && work.hasLink(link)) return;
    work.catchUp();
    const revisions = [...recipes]
      .map(([name, after]) => ({ name, before: work.recipes.get(name), after }))
      .filter(({ before, after }) => !isSame(before, after));
    if (revisions.length) work.history.add({ revisions, isImport: true });
    if (link) work.layLink(new Map(revisions.map(({ name, after }) => [name, after])), link);
    else this.#save(revisions, true);
    work.announce();
  }

  endGesture(): void {
    this.work.history.endGesture();
  }

  /** Undoes or redoes this tab's own change, and leaves what other tabs did since. Returns the names that changed. */
  travel(way: Way): string[] {
    const { work } = this;
    work.catchUp();
    const made = work.history.travel(way, (entry) => {
      const revisions = entry.revisions
        .map(({ name, before, after }) => {
          const now = work.recipes.get(name);
          return { name, before: now, after: this.#merge(name, after, before, now) };
        })
        .filter(({ before, after }) => !isSame(before, after));
      if (revisions.length) this.#save(revisions, way === 'redo' && !!entry.isImport);
      return revisions;
    });
    work.announce();
    return made.map(({ name }) => name);
  }

  dispose(): void {
    this.endGesture();
    this.#unwatch();
    this.#library.override = undefined;
  }

  /** The game may have gained or changed a recipe or a kind since the last look. */
  get #judged(): Verdict {
    const [edited, { all }] = [this.work.recipes, this.#library];
    if (this.#verdict?.edited !== edited || this.#verdict.all !== all)
      this.#verdict = { ...judge(edited, this.#library), edited, all };
    return this.#verdict;
  }

  #save(revisions: Revision[], displaces: boolean): void {
    const changes = new Map(revisions.map(({ name, after }) => [name, after]));
    this.work.save(changes, displaces ? [...changes.keys()] : []);
  }

  /** `merge`, for versions that may be the game's own, or unreadable. */
  #merge(name: string, base?: Recipe, yielding?: Recipe, winning?: Recipe): Recipe | undefined {
    if (isSame(base, winning)) return yielding;
    if (isSame(base, yielding) || isSame(yielding, winning)) return winning;
    const own = this.#library.all.get(name);
    const [from, first, second] = [base ?? own, yielding ?? own, winning ?? own];
    if (!hasSteps(from) || !hasSteps(first) || !hasSteps(second)) return winning;
    const merged = merge(from, first, second);
    return isSame(merged, own) ? undefined : merged;
  }
}
