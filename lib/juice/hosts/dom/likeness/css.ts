// Reads computed values, whose form is regular: lengths are in pixels or per cent, and colours are functions.
import { packColor } from '../../../../math/color.js';

const COLOR = /\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;

export const colorsIn = (value: string): string[] => value.match(COLOR) ?? [];

export const withoutColors = (value: string): string => value.replace(COLOR, '').trim();

export const opacityOf = (color: string): number =>
  1 - (packColor("The element's colour", color) >>> 24) / 255;

/** A length, a share of `whole`, or a `calc` of their sum. Anything else is 0. */
export function lengthOf(value: string, whole = 0, scale = 1): number {
  const terms = value.replaceAll(' ', '').matchAll(/(-?[\d.]+(?:e-?\d+)?)(%|px)/g);
  return [...terms].reduce((sum, [, n, unit]) => sum + +n * (unit === '%' ? whole / 100 : scale), 0);
}

/** The items of a value, which `separator` parts where it is outside brackets and quotes. */
export function itemsOf(value: string, separator: ',' | ' '): string[] {
  const items = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of value.matchAll(/"(?:[^"\\]|\\.)*"|[(), ]/g)) {
    depth += +(token === '(') - +(token === ')');
    if (token !== separator || depth) continue;
    items.push(value.slice(start, index));
    start = index + 1;
  }
  return [...items, value.slice(start)].map((item) => item.trim()).filter(Boolean);
}
