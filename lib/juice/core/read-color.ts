import { type Color, packColor, WHITE } from '../../math/color.js';

/** Reads a colour. Outside a browser a name such as "red" cannot be read, and nothing is drawn in it. */
export function readColor(what: string, color: Color): number {
  const isName = typeof color === 'string' && /^(?!rgb)[a-z]/i.test(color);
  return isName && !globalThis.OffscreenCanvas ? WHITE : packColor(what, color) & WHITE;
}
