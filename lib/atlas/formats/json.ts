import { AtlasError } from '../atlas-error.js';
import { checkCount, checkDepth, checkParts } from '../sheet-limits.js';
import { type Fields, isFields } from './values.js';

/** Where the string that opens at `start` closes, or the length of the text if it never does. */
function stringEnd(text: string, start: number): number {
  let i = start + 1;
  while (i < text.length && text[i] !== '"') i += text[i] === '\\' ? 2 : 1;
  return i;
}

/** Checks the limits before anything is built, and finds where each key of a top-level `frames` hash starts. */
function scan(text: string): number[] {
  const keys: number[] = [];
  let depth = 0;
  let parts = 0;
  let start = 0;
  let inFrames = false;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') {
      start = i + 1;
      i = stringEnd(text, i);
    } else if (char === '{' || char === '[') {
      checkDepth(++depth);
      checkParts(++parts, 'JSON objects');
    } else if (char === '}' || char === ']') {
      depth--;
    } else if (char === ':') {
      if (depth === 1) inFrames = text.startsWith('frames"', start);
      else if (depth === 2 && inFrames) checkCount(keys.push(start), 'frames');
    }
  }
  if (depth > 0) throw new AtlasError("The sheet's JSON is cut short: it ends before its brackets close");
  return keys;
}

/** Parses a JSON object. A `frames` hash comes back as the array shape, in file order. */
export function parseJson(text: string): Fields {
  const keys = scan(text);
  let root: Fields;
  try {
    root = JSON.parse(text);
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\s+/g, ' ');
    throw new AtlasError(`The sheet is not valid JSON: ${reason}`, { cause });
  }
  if (!isFields(root.frames)) return root;
  // An object sorts integer keys and merges equal ones, either of which would shift Aseprite's tags.
  // The text is known to be valid by now, so it is read again with a serial number on each key.
  const numbered = keys.map((start, i) => `${i}:${text.slice(start, keys[i + 1])}`);
  const hash: Fields = JSON.parse(text.slice(0, keys[0]) + numbered.join('')).frames;
  root.frames = Object.entries(hash).map(([key, entry]) => ({
    ...(isFields(entry) ? entry : {}),
    filename: key.slice(key.indexOf(':') + 1),
  }));
  return root;
}
