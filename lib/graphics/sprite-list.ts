import type { Frame } from './frame.js';
import { Records } from './records.js';

/** Pictures in drawing order, as a back end takes a batch: a record for each, in runs that show one frame. */
export class SpriteList extends Records {
  /** By run: its frame, and the index after its last record. The run that reaches `count` is the last. */
  readonly frames: Frame[] = [];
  readonly ends: number[] = [];
  /** Its owner changes this with the contents, so that a back end knows when its copy is out of date. */
  version = 0;

  setRun(run: number, frame: Frame, end: number): void {
    this.frames[run] = frame;
    this.ends[run] = end;
  }
}
