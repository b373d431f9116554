import type { Affine } from '../../../math/affine.js';
import type { Point } from '../../../math/transform.js';
import type { Host, Sight } from '../../core/host.js';

/** What `attach` was given. Its units are the world's. */
export interface Root extends Pick<Host, 'width' | 'height' | 'wasReset'> {
  readonly sight: Sight;
  readTransform(out: Affine): Affine;
  /** From its units to the viewport's CSS pixels, as it lies now. */
  toViewport(): Affine;
  inCssPixels(move: Point): Point;
  /** Draws the stage. The page is at rest meanwhile, and is shaken afterwards. */
  show(): void;
  hide(): void;
}
