// `target[key]` at one place in the code is ten times slower than `target.x`, and boxes every double.
// So the common keys each get a place of their own, and values go in and out through a column.

/** Any object that a tween animates. */
export type Target = Record<string | number, unknown>;

/** What the properties that may be missing start from. */
export function defaultOf(key: string): number | undefined {
  if (key === 'sx' || key === 'sy' || key === 'alpha') return 1;
  return key === 'r' ? 0 : key === 'tint' ? 0xffffff : undefined;
}

/** Copies a property to `column[row]`: NaN if it is not a number. */
export function read(target: Target, key: string, column: number[], row: number): void {
  // biome-ignore format: a table
  const value =
    key === 'x' ? target.x :
    key === 'y' ? target.y :
    key === 'sx' ? target.sx :
    key === 'sy' ? target.sy :
    key === 'r' ? target.r :
    key === 'alpha' ? target.alpha : target[key];
  column[row] = typeof value === 'number' ? value : NaN;
}

/** Copies `column[row]` to a property, unless it has overflowed. */
export function write(target: Target, key: string, column: number[], row: number): void {
  const value = column[row];
  if (!Number.isFinite(value)) return;
  if (key === 'x') target.x = value;
  else if (key === 'y') target.y = value;
  else if (key === 'sx') target.sx = value;
  else if (key === 'sy') target.sy = value;
  else if (key === 'r') target.r = value;
  else if (key === 'alpha') target.alpha = value;
  else target[key] = value;
}
