import { cssFont } from '../../effects/css-font.js';
import { checkObject, finite, reject, show } from '../../math/check.js';
import { checkFields, checkName, nearestName } from '../../math/spelling.js';
import type { Recipe, RecipeStep } from './format.js';
import { readColor } from './read-color.js';
import type { Step, StepField } from './step.js';

const MOST_STEPS = 64;
export const MOST_STARTED = 1000;
const ANY_AMOUNT: StepField = { min: -Infinity, max: Infinity, unit: '' };

/** The kinds of step that are installed, by name. */
export type Steps = ReadonlyMap<string, Step>;

/** The fields that every step has. */
export const TIMING: Record<string, StepField> = {
  at: { usual: 0, min: 0, max: 60, unit: 'seconds' },
  chance: { usual: 1, min: 0, max: 1, unit: 'share' },
  minStrength: { usual: 0, min: 0, max: 10, unit: 'strength' },
  repeat: { usual: 0, min: 0, max: 999, unit: 'extra runs' },
  every: { usual: 0.1, min: 0, max: 60, unit: 'seconds' },
  optional: { type: 'flag' },
};

/** The least and the greatest that a field of a step may come to. */
export const endsOf = (value: unknown): number[] =>
  Array.isArray(value) ? value : [value as number, value as number];

/** The default of a field that is a number. */
export const usualOf = (field: StepField | undefined): unknown =>
  field && 'usual' in field ? field.usual : undefined;

/** How an error names a recipe. */
export const placeOf = (where: string, name: string): string => `${where}: ${show(name)}`;

export function checkField(what: string, field: StepField, value: unknown): void {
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
  else if (field.type === 'name' && field.choices) checkName(what, value, field.choices);
}

function checkStep(what: string, given: RecipeStep, kinds: Steps): RecipeStep {
  const step = { ...checkObject(what, given) };
  if (typeof step.do !== 'string')
    reject(`${what}.do`, step.do, 'the name of a kind of step, such as "flash"');
  const kind = kinds.get(step.do);
  const fields = { ...TIMING, ...kind?.fields };
  if (kind) checkFields(what, step, ['do', ...Object.keys(fields)]);
  else if (step.optional) {
    // The fields of a kind that is not installed are checked when it is. Until then they must only be fit to store.
    for (const [name, value] of Object.entries(step)) {
      if (!/string|boolean/.test(typeof value)) checkField(`${what}.${name}`, ANY_AMOUNT, value);
    }
  } else {
    const known = kinds.size
      ? `a name that is known, such as "${nearestName(step.do, [...kinds.keys()])}", or `
      : '';
    reject(`${what}.do`, step.do, `${known}its pack to use() first, or mark the step optional`, 'string');
  }
  for (const [name, field] of Object.entries(fields)) checkField(`${what}.${name}`, field, step[name]);
  return step;
}

/** Throws unless a recipe is sound in itself, and returns a copy of it. */
export function checkRecipe(what: string, recipe: Recipe, kinds: Steps): Recipe {
  const { cooldown, stagger, steps } = checkObject(what, recipe);
  if (!Array.isArray(steps)) reject(`${what}.steps`, steps, 'a list');
  checkFields(what, recipe, ['cooldown', 'stagger', 'steps']);
  if (cooldown !== undefined) finite(`${what}.cooldown`, cooldown, 0, 60);
  if (stagger !== undefined) finite(`${what}.stagger`, stagger, 0, 0.5);
  finite(`${what}.steps.length`, steps.length, 0, MOST_STEPS);
  const checked = Array.from(steps, (step, i) => checkStep(`${what}.steps[${i}]`, step, kinds));
  return JSON.parse(JSON.stringify({ cooldown, stagger, steps: checked }));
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
