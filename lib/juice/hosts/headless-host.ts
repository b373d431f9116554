import type { Affine } from '../../math/affine.js';
import { positive } from '../../math/check.js';
import { WHITE } from '../../math/color.js';
import { checkFields } from '../../math/spelling.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../stage.js';
import { DrawingHost } from './drawing-host.js';

/** What `Juice.headless` takes besides the options of every `Juice`. */
export interface HeadlessOptions {
  /** The size of the view, which effects are sized to. Default 600 by 450. */
  width?: number;
  height?: number;
}

/** @internal Keeps time, springs and the camera, and draws nothing. It needs no DOM. */
export class HeadlessHost extends DrawingHost {
  readonly canvas = undefined;
  readonly isPixelated = false;
  readonly resets = 0;
  readonly flash = 0;
  readonly flashColor = WHITE;
  readonly width: number;
  readonly height: number;

  constructor(options: JuiceOptions & HeadlessOptions) {
    super(checkFields('Juice.headless: options', options, [...JUICE_OPTIONS, 'width', 'height']));
    this.width = positive('Juice.headless: width', options.width ?? 600);
    this.height = positive('Juice.headless: height', options.height ?? 450);
  }

  get isHeadless(): boolean {
    return true;
  }

  readTransform(out: Affine): Affine {
    return out.set(1, 0, 0, 1, 0, 0);
  }

  setTransform(): void {}

  setFlash(): void {}

  protected paint(): void {}
}
