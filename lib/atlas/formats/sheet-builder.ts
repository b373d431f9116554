import { show } from '../../math/check.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { checkCount, checkParts } from '../sheet-limits.js';
import { asNumber } from './values.js';

/** Gathers what a reader finds, and holds every format to the same limits. */
export class SheetBuilder {
  readonly sheet: Sheet = {
    images: [],
    scale: 1,
    density: 1,
    frames: [],
    animations: Object.create(null),
    slices: [],
    related: [],
  };
  private animations = 0;
  private steps = 0;

  /** Returns the new page's number. */
  addPage(image: string, premultiplied = false): number {
    const { sheet } = this;
    checkCount(sheet.images.length + 1, 'pages');
    if (premultiplied) {
      sheet.premultiplied ??= new Set();
      sheet.premultiplied.add(sheet.images.length);
    }
    return sheet.images.push(image) - 1;
  }

  addFrame(frame: SheetFrame): void {
    checkCount(this.sheet.frames.length + 1, 'frames');
    const where = `frame ${show(frame.name)}`;
    for (const key of ['x', 'y', 'w', 'h', 'sourceW', 'sourceH'] as const) {
      asNumber(`${where}: ${key}`, frame[key], 0);
    }
    this.sheet.frames.push(frame);
  }

  /** Takes the length ahead of the steps, so that a huge `repeat` is refused before it is laid out. */
  addAnimation(name: string, length: number, indexAt: (step: number) => number, times?: number): void {
    checkCount(++this.animations, 'animations');
    this.steps += length;
    checkParts(this.steps, 'animation steps');
    const indices = Array.from({ length }, (_, step) => indexAt(step));
    const frames = indices.map((index) => this.sheet.frames[index]?.name ?? '');
    this.sheet.animations[name] = times ? { frames, indices, times } : { frames, indices };
  }
}
