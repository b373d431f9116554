// An element is a thing only to the host of a page.
import type { Host } from './host.js';

export const STRAY_ELEMENT =
  "the thing is an element, which this host cannot show; play on it with the `attach()` of 'boing2d/dom', which works beside this one";

/** Whether a thing that a host does not know is an element. A canvas that a game has given an `x` is that game's own. */
export function isStrayElement({ isStrict }: Host, thing: unknown): boolean {
  return !isStrict && (thing as Node).nodeType === 1 && !Object.hasOwn(thing as object, 'x');
}
