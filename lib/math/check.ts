/** A value as an error message shows it. Safe for symbols and for objects with no prototype. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

/**
 * Throws the library's usual complaint: `Owner.method: argument is value; give …`.
 * It is a `RangeError` when the value has the `type` that was wanted, else a `TypeError`.
 */
export function reject(what: string, value: unknown, wanted: string, type?: string): never {
  const actual: string = typeof value;
  throw new (actual === type ? RangeError : TypeError)(`${what} is ${show(value)}; give ${wanted}`);
}

/** Returns `value` if it is an object, and throws if not. */
export function checkObject<T>(what: string, value: T): T {
  return typeof value === 'object' && value ? value : reject(what, value, 'an object');
}

/** Throws unless an option is a function, or is left out. */
export function checkCallback(what: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') reject(what, value, 'a function');
}

/** Returns what is to be shown as text, which may be a number, and throws for anything else. */
export function textOf(what: string, value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return `${value}`;
  return reject(what, value, 'a string or a number');
}

/** Returns `value` if it is a finite number from `min` to `max`, and throws if not. */
export function finite(what: string, value: unknown, min = -Infinity, max = Infinity): number {
  if (Number.isFinite(value) && (value as number) >= min && (value as number) <= max) return value as number;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of ${min} or more` : '';
  return reject(what, value, `a finite number${range}`, 'number');
}

/** Returns `value` if it is a whole number from `min` to `max`, and throws if not. */
export function whole(what: string, value: number, min: number, max: number): number {
  if (!Number.isInteger(finite(what, value, min, max))) reject(what, value, 'a whole number', 'number');
  return value;
}

/** Returns `value` if it is a finite number above 0, and throws if not. */
export function positive(what: string, value: unknown): number {
  if (Number.isFinite(value) && (value as number) > 0) return value as number;
  return reject(what, value, 'a finite number above 0', 'number');
}

/** The seconds that a frame's `dt` stands for: 0 if it is negative or NaN, and at most 1e9. */
export function elapsed(what: string, dt: unknown): number {
  if (typeof dt !== 'number') reject(what, dt, 'a number of seconds');
  return dt > 0 ? Math.min(dt, 1e9) : 0;
}
