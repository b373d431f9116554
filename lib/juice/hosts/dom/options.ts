import { positive, reject } from '../../../math/check.js';
import { checkFields } from '../../../math/spelling.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../../core/stage.js';

/** Options for the `attach` of `boing2d/dom`. */
export interface DomOptions extends JuiceOptions {
  /** The elements that shake. The default is the canvas. */
  shake?: Element | Iterable<Element>;
  /** The size of the canvas in the game's units. The default is its attributes. */
  width?: number;
  height?: number;
}

const isElement = (value: unknown): value is Element => typeof (value as Element)?.animate === 'function';

/** @internal Checks the arguments of `attach`, and returns the elements to shake. */
export function shakenBy(canvas: HTMLCanvasElement, options: DomOptions): Element[] {
  if (!isElement(canvas) || !('getContext' in canvas)) reject('attach: canvas', canvas, 'a canvas element');
  const names = [...JUICE_OPTIONS, 'shake', 'width', 'height'];
  const { shake = canvas, width = 1, height = 1 } = checkFields('attach: options', options, names);
  positive('attach: width', width);
  positive('attach: height', height);
  const shaken = isElement(shake) || !shake?.[Symbol.iterator] ? [shake as Element] : [...shake];
  return shaken.every(isElement)
    ? shaken
    : reject('attach: shake', shake, 'an element or a list of elements');
}
