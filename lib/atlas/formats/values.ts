import { show } from '../../math/check.js';
import { AtlasError } from '../atlas-error.js';

/** A JSON object, a plist dictionary or an element's attributes, not yet checked. */
export type Fields = Record<string, unknown>;

/** Throws the complaint about one value in a sheet. */
export function refuse(what: string, value: unknown, wanted: string): never {
  const found = value === undefined ? 'missing' : Array.isArray(value) ? 'a list' : show(value);
  throw new AtlasError(`In the sheet, ${what} is ${found}; it should be ${wanted}`);
}

/** Whether `value` is an object other than a list. */
export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asFields(what: string, value: unknown): Fields {
  return isFields(value) ? value : refuse(what, value, 'an object');
}

export function asList(what: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(what, value, 'a list');
}

export function asText(what: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(what, value, 'a string');
}

/** A number from `min` to `max`, which may be written as a string. */
export function asNumber(what: string, value: unknown, min = -1e9, max = 1e9): number {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number !== 'number' || Number.isNaN(number)) return refuse(what, value, 'a number');
  if (number < min) return refuse(what, value, `${min} or more`);
  // Adding 0 turns the "-0" that some packers write into 0.
  return number > max ? refuse(what, value, `${max} or less`) : number + 0;
}

export function asInteger(what: string, value: unknown, min: number, max?: number): number {
  const number = asNumber(what, value, min, max);
  return Number.isInteger(number) ? number : refuse(what, value, 'a whole number');
}

/** Exactly `count` numbers between commas. A plist's braces are passed over. */
export function asNumbers(what: string, value: unknown, count: number): number[] {
  const parts = typeof value === 'string' ? value.replace(/[{}]/g, '').split(',', count + 1) : [];
  if (parts.length !== count) refuse(what, value, `${count} numbers`);
  return parts.map((part) => asNumber(what, part));
}

/** A boolean, which may be written as a string or as 0 or 1. Absent is false. */
export function asFlag(what: string, value: unknown): boolean {
  const word = typeof value === 'object' && value ? '' : String(value ?? false).toLowerCase();
  if (word === 'true' || word === '1') return true;
  return word === 'false' || word === '0' ? false : refuse(what, value, 'true or false');
}
