import { positive, reject } from '../../../math/check.js';
import { checkFields } from '../../../math/spelling.js';
import type { Point } from '../../../math/transform.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../../core/stage.js';

/** Options for `attach`. */
export interface AttachOptions extends JuiceOptions {
  /** The size of the canvas in the game's units. The default is its attributes. */
  width?: number;
  height?: number;
  /** Where the game's camera is: the point of the world at the canvas's top-left. */
  scroll?(): Point;
  /** With false, the page's frames, timers and clocks are left alone, and there is no hit-stop. Default true. */
  time?: boolean;
}

function checkTarget(canvas: unknown): void {
  try {
    if (typeof canvas === 'string') document.querySelector(canvas);
    else if (canvas !== undefined && typeof (canvas as HTMLCanvasElement).getRootNode !== 'function')
      throw canvas;
  } catch {
    reject('attach: canvas', canvas, 'a canvas or a selector, or nothing for the largest canvas', 'string');
  }
}

/** @internal Checks the arguments of `attach`, of which either may be left out. */
export function readArguments(
  first: HTMLCanvasElement | string | AttachOptions | undefined,
  second: AttachOptions | undefined,
): [HTMLCanvasElement | string | undefined, AttachOptions] {
  if (!globalThis.document)
    throw new TypeError('attach: there is no page here; in Node, use Juice.headless()');
  const isOptions = second === undefined && first?.constructor === Object;
  const canvas = (isOptions ? undefined : first) as HTMLCanvasElement | string | undefined;
  const options = (isOptions ? first : second === undefined ? {} : second) as AttachOptions;
  checkTarget(canvas);
  const { width, height, scroll, time } = checkFields('attach: options', options, [
    ...JUICE_OPTIONS,
    'width',
    'height',
    'scroll',
    'time',
  ]);
  if (width !== undefined) positive('attach: width', width);
  if (height !== undefined) positive('attach: height', height);
  if (scroll !== undefined && typeof scroll !== 'function')
    reject('attach: scroll', scroll, 'a function that returns {x, y}');
  if (time !== undefined && typeof time !== 'boolean') reject('attach: time', time, 'true or false');
  return [canvas, options];
}
