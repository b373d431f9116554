import type { Recipe, RecipeStep } from './format.js';
import type { Step } from './step.js';

/** Kinds of step, and perhaps recipes, to give to `juice.use`. */
export class RecipePack {
  readonly #kinds: readonly Step[];
  readonly #recipes: Record<string, Recipe>;

  /** @internal */
  constructor(kinds: readonly Step[], recipes: Record<string, Recipe> = {}) {
    this.#kinds = kinds;
    this.#recipes = recipes;
  }

  /** @internal */
  get kinds(): readonly Step[] {
    return this.#kinds;
  }

  /** @internal */
  get recipes(): Record<string, Recipe> {
    return this.#recipes;
  }
}

/** A pack of one recipe with the kinds that it needs. It is that recipe too, to read or to build on. */
export class StockRecipe extends RecipePack implements Recipe {
  readonly cooldown?: number;
  readonly stagger?: number;
  readonly steps: readonly RecipeStep[];

  /** @internal */
  constructor(name: string, kinds: readonly Step[], recipe: Recipe) {
    super(kinds, { [name]: recipe });
    this.cooldown = recipe.cooldown;
    this.stagger = recipe.stagger;
    this.steps = recipe.steps;
  }
}
