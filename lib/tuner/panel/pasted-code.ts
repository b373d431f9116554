// What copied recipes need with them to work where they are pasted.
import type { Recipe } from '../../juice/core/format.js';
import { printCode, quoted, type Recipes } from '../book-text.js';
import { isMuted, type Parts } from './editor.js';
import { OPT_IN } from './packs.js';

/** These recipes, and all that their `play` steps lead to. */
function reachedFrom(recipes: Recipes, { edits }: Parts): Map<string, Recipe> {
  const reached = new Map(recipes);
  for (const { steps } of reached.values()) {
    for (const step of steps) {
      const played = step.do === 'play' && edits.get(`${step.name}`);
      if (played) reached.set(`${step.name}`, played);
    }
  }
  return reached;
}

/** These recipes, and those of the game's own making that they play. */
export function withPlayed(recipes: Recipes, parts: Parts): Recipes {
  const own = parts.juice.book.recipes;
  return new Map(
    [...reachedFrom(recipes, parts)].filter(([name]) => recipes.has(name) || Object.hasOwn(own, name)),
  );
}

/** The calls that make the packs which these recipes use here. A step that is crossed out brings none. */
export function packsFor(recipes: Recipes, parts: Parts): string[] {
  const { kinds } = parts.juice.recipePlayer.library;
  const steps = [...reachedFrom(recipes, parts).values()].flatMap((recipe) => recipe.steps);
  const needed = steps.filter((step) => kinds.has(step.do) && !(isMuted(step) && step.optional));
  return [...new Set(needed.flatMap((step) => OPT_IN[step.do] ?? []))].sort();
}

/** The lines that install `packs` and define `recipes`. They do no harm in a game that has the packs already. */
export function printCodeWithPacks(recipes: Recipes, packs: string[], isForScript: boolean): string {
  // A name of its own, since the game may have imported each pack by its name.
  const from = isForScript ? 'Boing' : 'boingPacks';
  const lines: string[] = [];
  if (packs.length && !isForScript)
    lines.push(`import * as ${from} from "boing2d"; // Imports go outside any function.`);
  const others = packs.filter((pack) => pack !== OPT_IN.sound).map((pack) => `${from}.${pack}`);
  if (others.length) lines.push(`juice.use(${others.join(', ')});`);
  // A second soundSteps() would take the place of the game's own Sound. The trial recipe is replaced below.
  if (others.length < packs.length)
    lines.push(
      '// Sound steps, unless the game has them already.',
      `try { juice.define(${quoted([...recipes.keys()][0])}, { steps: [{ do: "sound", name: "hit" }] }); }`,
      `catch { juice.use(${from}.${OPT_IN.sound}); }`,
    );
  return [...lines, printCode(recipes)].join('\n');
}
