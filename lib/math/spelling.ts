import { checkObject, reject } from './check.js';

/** How many letters must be added, dropped or changed to turn one text into another (Levenshtein distance). */
export function edits(a: string, b: string): number {
  const row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < b.length; j++) {
      const replaced = diagonal + (a[i] === b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = Math.min(replaced, diagonal + 1, row[j] + 1);
    }
  }
  return row[b.length];
}

/** Words that other libraries use, and that no spelling would lead from to ours. */
const OUR_WORDS = [
  ['stiffness', 'k'],
  ['tension', 'k'],
  ['damping', 'd'],
  ['friction', 'd'],
  ['loop', 'repeat'],
  ['loop', 'times'],
  ['render', 'draw'],
  ['fps', 'step'],
  ['timestep', 'step'],
];

/** Whether `given` looks like a try at `name`: another library's word for it, or one slip of the finger away. */
export function resembles(given: string, name: string): boolean {
  const word = given.toLowerCase();
  return isOurWord(word, name) || edits(word, name.toLowerCase()) <= 1;
}

function isOurWord(word: string, name: string): boolean {
  return OUR_WORDS.some(([theirs, ours]) => theirs === word && ours === name);
}

/** The one of `names` that was most likely meant by `given`. */
export function nearestName(given: string, names: readonly string[]): string {
  const word = given.toLowerCase().slice(0, 40);
  const ours = names.find((name) => isOurWord(word, name));
  // As a share of the length, or the shortest name would be nearest to everything.
  const distance = (name: string): number =>
    edits(word, name.toLowerCase()) / Math.max(word.length, name.length);
  return ours ?? names.reduce((best, name) => (distance(name) < distance(best) ? name : best));
}

const MOST_LISTED = 20;

/** Throws unless `name` is one of `names`. It suggests the nearest, and lists them if they are few. */
export function checkName<T extends string>(what: string, name: unknown, names: readonly T[]): T {
  if (names.includes(name as T)) return name as T;
  const guess = names.length && typeof name === 'string' ? `, such as "${nearestName(name, names)}"` : '';
  const all = names.length > 1 && names.length <= MOST_LISTED ? ` (there are ${names.join(', ')})` : '';
  return reject(what, name, `a name that is known${guess}${all}`, 'string');
}

/**
 * Returns `object` if it is one, with no field other than `names`, and throws if not. A field that is undefined is not
 * given. An instance of a class, such as the event that a listener is handed, has fields of its own, and is let be.
 */
export function checkFields<T extends object>(what: string, object: T, names: readonly string[]): T {
  // Some calls come in every frame, and `for…in` makes no list.
  for (const name in checkObject(what, object)) {
    if (names.includes(name) || !Object.hasOwn(object, name) || isInstance(object)) continue;
    if (object[name] !== undefined) checkName(`${what}: a field`, name, names);
  }
  return object;
}

/** An object literal has one prototype at most, whichever frame of the page made it. A list is never options. */
export function isInstance(object: object): boolean {
  const prototype = Object.getPrototypeOf(object);
  return !!prototype && !!Object.getPrototypeOf(prototype) && !Array.isArray(object);
}
