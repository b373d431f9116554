/** Something is wrong with a sprite sheet. The message says what, and where in the sheet. */
export class AtlasError extends Error {
  override name = 'AtlasError';
}
