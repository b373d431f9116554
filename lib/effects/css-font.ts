import { reject } from '../math/check.js';

/** Returns `font` if it is a CSS font, so that a bad one throws where it is given and not at each draw. */
export function cssFont(what: string, font: string): string {
  if (typeof font === 'string' && globalThis.CSS?.supports?.('font', font) !== false) return font;
  return reject(what, font, "a CSS font such as 'bold 24px sans-serif'", 'string');
}
