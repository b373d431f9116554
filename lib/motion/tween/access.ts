// `target[key]` at one place in the code is ten times slower than `target.x`, and boxes every double.
// So the common keys each get a place of their own, and values go in and out through a cell of an array.
import type { Target } from './subjects.js';

/** What the properties that may be missing start from. */
export function defaultOf(key: string): number | undefined {
  if (key === 'sx' || key === 'sy' || key === 'alpha') return 1;
  return key === 'r' ? 0 : key === 'tint' ? 0xffffff : undefined;
}

/** Copies a property to `cells[at]`: NaN if it is not a number. */
export function read(target: Target, key: string, cells: Float64Array, at: number): void {
  // biome-ignore format: a table
  const value =
    key === 'x' ? target.x :
    key === 'y' ? target.y :
    key === 'sx' ? target.sx :
    key === 'sy' ? target.sy :
    key === 'r' ? target.r :
    key === 'alpha' ? target.alpha : target[key];
  cells[at] = typeof value === 'number' ? value : NaN;
}

/** Copies `cells[at]` to a property. */
export function write(target: Target, key: string, cells: Float64Array, at: number): void {
  const value = cells[at];
  if (key === 'x') target.x = value;
  else if (key === 'y') target.y = value;
  else if (key === 'sx') target.sx = value;
  else if (key === 'sy') target.sy = value;
  else if (key === 'r') target.r = value;
  else if (key === 'alpha') target.alpha = value;
  else target[key] = value;
}
