import { positive, reject } from '../../../math/check.js';
import { checkFields } from '../../../math/spelling.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../../core/stage.js';

/** Options for the `attach` of `boing2d/dom`. */
export interface DomOptions extends JuiceOptions {
  /** The elements that shake. The default is the root, and with none, nothing. */
  shake?: Element | Iterable<Element>;
  /** The size of a canvas in the game's units. The default is its attributes. */
  width?: number;
  height?: number;
}

/** @internal */
export const isElement = (value: unknown): value is Element =>
  typeof (value as Element)?.animate === 'function' && (value as Element).nodeType === 1;

/** @internal */
export const isCanvas = (element?: Element): element is HTMLCanvasElement => element?.localName === 'canvas';

/** @internal Checks the arguments of `attach`, and returns the elements to shake. */
export function shakenBy(root: Element | undefined, options: DomOptions): Element[] {
  if (!globalThis.document)
    throw new TypeError('attach: there is no page here; call it in the browser, or take Juice.headless()');
  if (root !== undefined && !isElement(root))
    reject('attach: root', root, 'an element, or undefined for the whole page');
  const names = [...JUICE_OPTIONS, 'shake', ...(isCanvas(root) ? ['width', 'height'] : [])];
  const { shake = root ?? [], width = 1, height = 1 } = checkFields('attach: options', options, names);
  positive('attach: width', width);
  positive('attach: height', height);
  const shaken = isElement(shake) || !shake?.[Symbol.iterator] ? [shake as Element] : [...shake];
  return shaken.every(isElement)
    ? shaken
    : reject('attach: shake', shake, 'an element or a list of elements');
}
