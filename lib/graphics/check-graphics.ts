import { reject } from '../math/check.js';
import type { Graphics } from './graphics.js';

/** @internal Throws unless `g` is a `Graphics`. The usual slip is to give a bare 2D context. */
export function checkGraphics(what: string, g: Graphics): void {
  if (typeof g?.drawBatch !== 'function') reject(what, g, 'a Graphics');
}
