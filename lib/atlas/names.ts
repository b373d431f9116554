import { edits } from '../math/spelling.js';

const EXTENSION = /\.(png|jpe?g|webp|avif|gif|bmp|svg|tga|tiff?|psd|ase|aseprite)$/i;
/** Only this much of a name's end is compared, which keeps a suggestion quick in the largest sheet. */
const COMPARED = 40;

/** A picture's name without its extension. Other dots stay: `v1.2` is whole. */
export function withoutExtension(name: string): string {
  return name.replace(EXTENSION, '');
}

/** A picture's name without its extension or a density mark such as `@2x`. */
export function stemOf(name: string): string {
  return withoutExtension(name).replace(/@\d+(\.\d+)?x$/, '');
}

/** The last part of a path with either kind of slash. */
export function fileOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** A copy sorted as people count: `walk2` before `walk10`. */
export function inNumberOrder<T>(items: Iterable<T>, nameOf: (item: T) => string): T[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return Array.from(items, (item) => ({ item, stem: stemOf(nameOf(item)) }))
    .sort((a, b) => compare(a.stem, b.stem))
    .map(({ item }) => item);
}

/** The name most like `wanted`, whatever its case, extension or folder. */
export function nearest(wanted: string, names: readonly string[]): string | undefined {
  const plain = (name: string): string => stemOf(name).toLowerCase().slice(-COMPARED);
  const target = plain(wanted);
  let best: string | undefined;
  let least = Infinity;
  for (const name of names) {
    const stem = plain(name);
    const file = fileOf(stem);
    const distance = Math.min(edits(target, stem), file === stem ? Infinity : edits(target, file) + 0.5);
    if (distance < least) [best, least] = [name, distance];
  }
  return best;
}
