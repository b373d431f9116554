// Recipes as users write and store them. Whatever one release accepts here, every later one accepts.

/** A number, or `[min, max]` to draw one from. */
export type RecipeAmount = number | readonly number[];

/** One thing that a recipe does. Lengths and speeds are in sizes of the thing. */
export interface RecipeStep {
  /** Its kind, such as `'sparks'`. */
  do: string;
  /** Seconds from the play. Default 0. */
  at?: RecipeAmount;
  /** How likely each run is, 0..1. Default 1. */
  chance?: RecipeAmount;
  /** A weaker play leaves it out. Default 0. */
  minStrength?: RecipeAmount;
  /** Extra runs, `every` seconds apart. Default 0, and 0.1 s. */
  repeat?: RecipeAmount;
  every?: RecipeAmount;
  /** Whether it is skipped, and no error, while its kind is not installed. Its fields are checked once that is. */
  optional?: boolean;
  /** The fields of its kind. */
  [field: string]: RecipeAmount | string | boolean | undefined;
}

/** A whole effect, as plain JSON. */
export interface Recipe {
  /** Real seconds, up to 60, in which it is not played again on the same key. Default 0. */
  cooldown?: number;
  /** Seconds between the members of a group, unless the play says. It is shortened to total at most 0.5 s. Default 0. */
  stagger?: number;
  steps: readonly RecipeStep[];
}

/** Recipes by name, as they are stored. */
export interface RecipeBook {
  /** The version of the format: 1. */
  boing2d: number;
  recipes: Record<string, Recipe>;
}
