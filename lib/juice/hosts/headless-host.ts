import type { Affine } from '../../math/affine.js';
import { type Box, boxAt } from '../../math/box.js';
import { positive } from '../../math/check.js';
import { WHITE } from '../../math/color.js';
import { checkFields } from '../../math/spelling.js';
import type { JuiceKey } from '../core/reactions.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../core/stage.js';
import { DrawingHost } from './canvas/drawing-host.js';

/** What `Juice.headless` takes besides the options of every `Juice`. */
export interface HeadlessOptions {
  /** The size of the view, which effects are sized to. Default 600 by 450. */
  width?: number;
  height?: number;
}

/** @internal Keeps time, springs and the camera, and draws nothing. It needs no DOM, and checks a game's loop as any does. */
export class HeadlessHost extends DrawingHost {
  readonly isStrict = true;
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

  /** It stands in for a host that may know where an object is, as an engine does of its own. */
  placeOf(thing: JuiceKey): Box | undefined {
    return Object(thing) === thing ? boxAt(this.width / 2, this.height / 2, 0, 0) : undefined;
  }

  readTransform(out: Affine): Affine {
    return out.set(1, 0, 0, 1, 0, 0);
  }

  setTransform(): void {}

  setFlash(): void {}

  protected paint(): void {}

  protected coverScreen(): void {}
}
