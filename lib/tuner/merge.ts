// Joins two changes to one recipe, field by field.
import type { Recipe, RecipeStep } from '../juice/core/format.js';

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** What comes from storage may be anything. */
export const hasSteps = (recipe: Recipe | undefined): recipe is Recipe =>
  Array.isArray(recipe?.steps) && recipe.steps.every((step) => step?.do);

/** For each of the steps, what it has become in another version of the recipe, if it is still there. */
export function counterparts(
  steps: readonly RecipeStep[],
  others: readonly RecipeStep[],
): (RecipeStep | undefined)[] {
  const free = new Set(others);
  const take = (fits: (other: RecipeStep) => boolean): RecipeStep | undefined => {
    const found = [...free].find(fits);
    if (found) free.delete(found);
    return found;
  };
  // Steps have no identity, but the panel never reorders them. So lists of the same kinds go side by side.
  if (steps.length === others.length && steps.every((step, i) => step.do === others[i].do))
    return [...others];
  const unchanged = steps.map((step) => take((other) => isSame(step, other)));
  return steps.map((step, i) => unchanged[i] ?? take((other) => other.do === step.do));
}

function mergeFields<T extends object>(base: T, yielding: T, winning: T): T {
  const merged = { ...winning };
  for (const name of Object.keys({ ...base, ...yielding }) as (keyof T)[])
    if (isSame(base[name], winning[name])) merged[name] = yielding[name];
  return merged;
}

/** A recipe with what each of two versions changed in `base`. Where both changed the same thing, `winning` stands. */
export function merge(base: Recipe, yielding: Recipe, winning: Recipe): Recipe {
  const [yielded, won] = [yielding, winning].map(({ steps }) => counterparts(base.steps, steps));
  const steps = winning.steps.flatMap((step) => {
    const i = won.indexOf(step);
    if (i < 0) return [step];
    const other = yielded[i];
    if (other) return [mergeFields(base.steps[i], other, step)];
    return isSame(base.steps[i], step) ? [] : [step];
  });
  for (const [i, step] of yielding.steps.entries()) if (!yielded.includes(step)) steps.splice(i, 0, step);
  // Through JSON, to drop the fields that are now undefined.
  return JSON.parse(JSON.stringify({ ...mergeFields(base, yielding, winning), steps }));
}
