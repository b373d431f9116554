import { cssFont } from '../../effects/css-font.js';
import { checkObject, finite, reject, show } from '../../math/check.js';
import { checkFields, checkName } from '../../math/spelling.js';
import type { Recipe, RecipeStep } from './format.js';
import { type Field, KIND_NAMES, type Kind, TIMING } from './kind.js';
import { readColor } from './play.js';

const MOST_STEPS = 64;
const MOST_STARTED = 1000;
const ANY_AMOUNT: Field = { min: -Infinity, max: Infinity, unit: '' };

export type Kinds = ReadonlyMap<string, Kind>;

/** The least and the greatest that a field of a step may come to. */
export const endsOf = (value: unknown): number[] =>
  Array.isArray(value) ? value : [value as number, value as number];

/** How an error names a recipe. */
export const placeOf = (where: string, name: string): string => `${where}: ${show(name)}`;

function checkField(what: string, field: Field, value: unknown): void {
  if (value === undefined && !('type' in field && field.type === 'name')) return;
  if ('min' in field) {
    const ends = endsOf(value);
    if (ends.length !== 2) reject(what, value, 'a number or [min, max]');
    finite(what, ends[1], finite(what, ends[0], field.min, field.max), field.max);
  } else if (field.type === 'flag') {
    if (typeof value !== 'boolean') reject(what, value, 'true or false');
  } else if (typeof value !== 'string') reject(what, value, 'a string');
  else if (field.type === 'color') readColor(what, value);
  else if (field.type === 'font') cssFont(what, value);
}

function checkStep(what: string, given: RecipeStep, kinds: Kinds): RecipeStep {
  const step = { ...checkObject(what, given) };
  const kind = kinds.get(checkName(`${what}.do`, step.do, KIND_NAMES));
  const fields = { ...TIMING, ...kind?.fields };
  if (kind) checkFields(what, step, ['do', ...Object.keys(fields)]);
  else if (step.optional) {
    // The fields of a kind that is not installed are checked when it is. Until then they must only be fit to store.
    for (const [name, value] of Object.entries(step)) {
      if (!/string|boolean/.test(typeof value)) checkField(`${what}.${name}`, ANY_AMOUNT, value);
    }
  } else reject(`${what}.do`, step.do, 'its pack to use() first, or mark the step optional', 'string');
  for (const [name, field] of Object.entries(fields)) checkField(`${what}.${name}`, field, step[name]);
  return step;
}

/** Throws unless a recipe is sound in itself, and returns a copy of it. */
export function checkRecipe(what: string, recipe: Recipe, kinds: Kinds): Recipe {
  const { cooldown, steps } = checkObject(what, recipe);
  if (!Array.isArray(steps)) reject(`${what}.steps`, steps, 'a list');
  checkFields(what, recipe, ['cooldown', 'steps']);
  if (cooldown !== undefined) finite(`${what}.cooldown`, cooldown, 0, 60);
  finite(`${what}.steps.length`, steps.length, 0, MOST_STEPS);
  const checked = Array.from(steps, (step, i) => checkStep(`${what}.steps[${i}]`, step, kinds));
  return JSON.parse(JSON.stringify({ cooldown, steps: checked }));
}

/** Throws if one of `roots` leads to a recipe that is missing, or back to itself, or starts too many steps. */
export function checkLinks(
  where: string,
  roots: Iterable<[string, Recipe]>,
  all: ReadonlyMap<string, Recipe>,
): void {
  /** How many steps each starts; none while that is being counted. */
  const counts = new Map<Recipe, number | undefined>();

  function count(name: string, recipe: Recipe): number {
    let total = counts.get(recipe);
    if (total !== undefined) return total;
    counts.set(recipe, undefined);
    total = 0;
    for (const [i, step] of recipe.steps.entries()) {
      const others =
        step.do === 'play' ? countPlayed(`${placeOf(where, name)}.steps[${i}].name`, step.name as string) : 0;
      total += (1 + Math.round(endsOf(step.repeat ?? 0)[1])) * (1 + others);
    }
    counts.set(
      recipe,
      finite(`${placeOf(where, name)}: the number of steps that it starts`, total, 0, MOST_STARTED),
    );
    return total;
  }

  function countPlayed(what: string, name: string): number {
    const recipe = all.get(name) ?? (all.get(checkName(what, name, [...all.keys()])) as Recipe);
    if (counts.has(recipe) && counts.get(recipe) === undefined) {
      reject(what, name, 'a recipe that does not lead back to this one', 'string');
    }
    return count(name, recipe);
  }

  for (const [name, recipe] of roots) count(name, recipe);
}
