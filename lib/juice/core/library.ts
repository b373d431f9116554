import { checkObject, finite, reject } from '../../math/check.js';
import { checkFields, checkName } from '../../math/spelling.js';
import { checkLinks, checkRecipe, placeOf, type Steps } from './check.js';
import type { Recipe, RecipeBook } from './format.js';
import type { RecipePack } from './pack.js';
import type { Step } from './step.js';

const FORMAT = 1;
const MOST_RECIPES = 500;

/** The kinds and recipes that one Juice knows. Each change is checked whole, and one that is refused changes nothing. */
export class Library {
  kinds: Steps = new Map();
  /** Those that came in packs, and the game's own, which go before them. */
  #packed = new Map<string, Recipe>();
  #own = new Map<string, Recipe>();
  /** Both together: a new map after each change. */
  all = new Map<string, Recipe>();
  /** The tuner sets this, to give a recipe that is played in place of any of that name. */
  override: ((name: string) => Recipe | undefined) | undefined;

  readonly #install: (step: Step) => void;

  /** `install` hears of each kind once its pack is accepted. */
  constructor(install: (step: Step) => void) {
    this.#install = install;
  }

  get book(): RecipeBook {
    return { boing2d: FORMAT, recipes: structuredClone(Object.fromEntries(this.#own)) };
  }

  /** The recipe of a name, or a checked copy of the one that is given. */
  find(given: string | Recipe): Recipe {
    const what = 'Juice.play: recipe';
    if (typeof given !== 'object') {
      return (
        this.override?.(given) ??
        this.all.get(given) ??
        (this.all.get(checkName(what, given, [...this.all.keys()])) as Recipe)
      );
    }
    const recipe = checkRecipe(what, given, this.kinds);
    checkLinks('Juice.play', [['recipe', recipe]], this.all);
    return recipe;
  }

  load(book: RecipeBook): void {
    if (typeof book === 'string') reject('Juice.load: book', book, 'what JSON.parse makes of that text');
    const { boing2d, recipes } = checkObject('Juice.load: book', book);
    if (boing2d !== FORMAT) {
      const wanted =
        typeof boing2d === 'number' && boing2d > FORMAT
          ? 'it to a newer boing2d'
          : `a book such as {"boing2d": ${FORMAT}, "recipes": {}}`;
      reject('Juice.load: book.boing2d', boing2d, wanted, 'number');
    }
    checkFields('Juice.load: book', book, ['boing2d', 'recipes']);
    if (Array.isArray(recipes)) reject('Juice.load: book.recipes', recipes, 'recipes by name, not a list');
    this.add('Juice.load', Object.entries(checkObject('Juice.load: book.recipes', recipes)));
  }

  add(where: string, recipes: [name: string, Recipe][]): void {
    const own = new Map(this.#own);
    for (const [name, recipe] of recipes) {
      own.set(name, checkRecipe(placeOf(where, name), recipe, this.kinds));
      finite(`${where}: the number of recipes`, own.size, 0, MOST_RECIPES);
    }
    this.#commit(where, this.#packed, own);
  }

  use(packs: RecipePack[]): void {
    const kinds = new Map(this.kinds);
    const packed = new Map(this.#packed);
    for (const pack of packs) {
      // By its members, since it may come from another of the classic scripts.
      if (!Array.isArray(pack?.kinds) || !pack.recipes)
        reject('Juice.use: packs', pack, 'a pack such as hitRecipe or soundSteps()');
      for (const kind of pack.kinds) kinds.set(kind.name, kind);
      for (const [name, recipe] of Object.entries(pack.recipes)) packed.set(name, recipe);
    }
    for (const [name, recipe] of this.#own) checkRecipe(placeOf('Juice.use', name), recipe, kinds);
    this.#commit('Juice.use', packed, this.#own);
    this.kinds = kinds;
    for (const kind of packs.flatMap((pack) => pack.kinds)) this.#install(kind);
  }

  #commit(where: string, packed: Map<string, Recipe>, own: Map<string, Recipe>): void {
    const all = new Map([...packed, ...own]);
    checkLinks(where, own, all);
    this.#packed = packed;
    this.#own = own;
    this.all = all;
  }
}
