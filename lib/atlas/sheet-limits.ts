import { AtlasError } from './atlas-error.js';

/** Throws if the text of a sheet is too long to read. */
export function checkLength(text: string): void {
  if (text.length > 16 * 2 ** 20) throw new AtlasError('The sheet is over the limit of 16 MB; split it');
}

/** Throws if JSON values or XML elements lie too deep inside one another. */
export function checkDepth(depth: number): void {
  if (depth > 64) throw new AtlasError("The sheet's nesting is over the limit of 64 levels");
}

/** Throws if a sheet has too many frames, slices, pages or animations. */
export function checkCount(count: number, things: string): void {
  if (count > 65536) throw new AtlasError(`The sheet is over the limit of 65,536 ${things}; split it`);
}

/** Throws if a sheet is made of more small parts than any real one, which would cost far more than its length. */
export function checkParts(count: number, parts: string): void {
  if (count > 2 ** 20) throw new AtlasError(`The sheet is over the limit of 1,048,576 ${parts}; split it`);
}
