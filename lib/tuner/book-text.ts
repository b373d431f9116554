// Books as text: to store, to paste, to put in a link, and to read back.
import type { Recipe } from '../juice/core/format.js';

/** Recipes by name. Those that were read from text have yet to be checked. */
export type Recipes = ReadonlyMap<string, Recipe>;

const FORMAT = 1;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

const isTable = (value: unknown): boolean => !!value && typeof value === 'object' && !Array.isArray(value);

/** A book on one line. */
export function writeBook(recipes: Recipes): string {
  return JSON.stringify({ boing2d: FORMAT, recipes: Object.fromEntries(recipes) });
}

/** The recipes of a book. It throws, with the cause, for any other text. */
export function readBook(text: string): Recipes {
  if (!text.trim()) throw new Error('it is empty');
  if (/[\0\ufffd]/.test(text)) throw new Error('it is not UTF-8 text; save it as UTF-8');
  let book: { boing2d?: unknown; recipes?: Record<string, Recipe> } | null;
  try {
    book = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON (${messageOf(error)})`);
  }
  if (typeof book?.boing2d === 'number' && book.boing2d > FORMAT)
    throw new Error(`it is in format ${book.boing2d}, which needs a newer boing2d`);
  if (book?.boing2d !== FORMAT || !isTable(book.recipes))
    throw new Error(`it is not a book such as {"boing2d": ${FORMAT}, "recipes": {}}`);
  return new Map(Object.entries(book.recipes ?? {}));
}

/** The recipes that are still whole in the text of a book that was cut short or garbled. */
export function salvageBook(text: string): Recipes {
  const recipes = new Map<string, Recipe>();
  for (const start of text.matchAll(/"(?:[^"\\]|\\.)*"\s*:\s*\{\s*"(?:cooldown|stagger|steps)"/g)) {
    // Any brace from there on may be the one that closes it.
    for (let end = text.indexOf('}', start.index); end >= 0; end = text.indexOf('}', end + 1)) {
      try {
        const [[name, recipe]] = Object.entries<Recipe>(JSON.parse(`{${text.slice(start.index, end + 1)}}`));
        recipes.set(name, recipe);
        break;
      } catch {}
    }
  }
  return recipes;
}

/** How the keys of an object are written. */
type Spelling = (key: string) => string;

/** With no `<`, so that no text can end the script element that it is pasted into. */
export const quoted = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** In an object literal, only a computed `__proto__` is a key like any other. */
const asInCode: Spelling = (key) =>
  key === '__proto__' ? `[${quoted(key)}]` : /^[a-z]\w*$/i.test(key) ? key : quoted(key);

const block = (open: string, lines: string[], close: string): string =>
  `${open}\n${lines.join(',\n').replace(/^/gm, '  ')}\n${close}`;

function printRecipe({ cooldown, stagger, steps }: Recipe, spell: Spelling): string {
  const lines = steps.map((step) => {
    const fields = Object.entries(step).map(
      ([key, value]) => `${spell(key)}: ${Array.isArray(value) ? `[${value.join(', ')}]` : quoted(value)}`,
    );
    return `{ ${fields.join(', ')} }`;
  });
  const first = Object.entries({ cooldown, stagger }).flatMap(([key, seconds]) =>
    seconds === undefined ? [] : `${spell(key)}: ${seconds}`,
  );
  return block('{', [...first, block(`${spell('steps')}: [`, lines, ']')], '}');
}

/** A book with a line for each step: JSON, unless its keys are spelt otherwise. */
export function printBook(recipes: Recipes, spell: Spelling = quoted): string {
  const entries = [...recipes].map(([name, recipe]) => `${spell(name)}: ${printRecipe(recipe, spell)}`);
  return block('{', [`${spell('boing2d')}: ${FORMAT}`, block(`${spell('recipes')}: {`, entries, '}')], '}');
}

/** The lines that give a game these recipes. Several go in one call, since they may play each other. */
export function printCode(recipes: Recipes): string {
  if (recipes.size !== 1) return `juice.load(${printBook(recipes, asInCode)});`;
  const [[name, recipe]] = recipes;
  return `juice.define(${quoted(name)}, ${printRecipe(recipe, asInCode)});`;
}
