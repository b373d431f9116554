import type { Frame } from './frame.js';
import { Records } from './records.js';

/** Pictures in drawing order, as `Graphics.drawList` takes them: a record and a frame for each. */
export class SpriteList extends Records {
  readonly frames: Frame[] = [];
  /** Its owner changes this with the contents, so that a back end knows when its copy is out of date. */
  version = 0;
}
