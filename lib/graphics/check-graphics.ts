import { reject } from '../math/check.js';
import type { Graphics } from './graphics.js';

/** @internal Throws unless `g` is a `Graphics`, or a stand-in that records calls. The usual slip is to give a bare 2D context. */
export function checkGraphics(what: string, g: Graphics): void {
  if (typeof (g?.drawBatch ?? g?.push) !== 'function' || Array.isArray(g)) reject(what, g, 'a Graphics');
}
