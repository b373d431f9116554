import type { Recipe } from 'boing2d';
import { find } from '../shared/page.js';
import { colour } from '../shared/source.js';
import { acts } from './acts.js';

/** JSON with a line for each step. */
function print({ cooldown, steps }: Recipe): string {
  const lines = steps.map((step) => `    ${JSON.stringify(step).replace(/[:,]/g, '$& ')}`);
  return `{\n${cooldown ? `  "cooldown": ${cooldown},\n` : ''}  "steps": [\n${lines.join(',\n')}\n  ]\n}`;
}

/** Shows the call that plays a recipe, and the recipe itself. */
export function showListing(name: string): void {
  const { recipe, options } = acts[name];
  const given = JSON.stringify(options, (_, value) => (typeof value === 'number' ? +value.toFixed(2) : value))
    .replace(/"(\w+)":/g, '$1: ')
    .replaceAll(',', ', ')
    .replaceAll('"', "'");
  find('#call').replaceChildren(
    ...colour(`juice.play('${name}', thing${given === '{}' ? '' : `, ${given}`})`),
  );
  find('#json').replaceChildren(...colour(print(recipe)));
}
