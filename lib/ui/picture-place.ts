// Where a point of the viewport lies on a canvas's picture, however CSS has turned or mirrored that.

import { pictureRect } from '../graphics/picture-rect.js';
import { parentOf } from '../page/parent-of.js';

/** These are drawn apart from their ancestors, whose transforms do not reach them. */
const TOP_LAYER = ':is(:modal, :popover-open, :fullscreen)';

const drawnParentOf = (element: Element): Element | undefined =>
  element.matches(TOP_LAYER) ? undefined : parentOf(element);

/** An element's own `rotate`, `scale` and `transform`. Only a turn in the plane is read from `rotate`. */
function ownTransform({ rotate, scale, transform }: CSSStyleDeclaration): DOMMatrix {
  const [sx = 1, sy = sx] = scale && scale !== 'none' ? scale.split(' ').map(Number) : [];
  const degrees = /^\S+deg$/.test(rotate) ? parseFloat(rotate) : 0;
  return new DOMMatrix().rotate(degrees).scale(sx, sy).multiply(new DOMMatrix(transform));
}

/** The transforms of a canvas and all that it is in. Origins are left out, so only a to d hold. */
function wholeTransform(canvas: HTMLCanvasElement): DOMMatrix {
  const whole = new DOMMatrix();
  for (let element: Element | undefined = canvas; element; element = drawnParentOf(element)) {
    const style = getComputedStyle(element);
    const takesTransform = element === canvas || !['inline', 'contents'].includes(style.display);
    if (takesTransform) whole.preMultiplySelf(ownTransform(style));
  }
  return whole;
}

/** The same spot of the canvas, were it upright and stretched over its bounding box, as `pictureRect` takes it to be. */
function upright(canvas: HTMLCanvasElement, x: number, y: number): number[] {
  const { a, b, c, d } = wholeTransform(canvas);
  if (a > 0 && d > 0 && !b && !c) return [x, y];
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = canvas;
  const [centreX, centreY] = [left + width / 2, top + height / 2];
  // What the matrix does not account for, such as CSS `zoom`, shows in the size of the bounding box.
  const zoom = width / (Math.abs(a) * offsetWidth + Math.abs(c) * offsetHeight);
  const area = zoom * (a * d - b * c);
  const across = (d * (x - centreX) - c * (y - centreY)) / area;
  const down = (a * (y - centreY) - b * (x - centreX)) / area;
  return [centreX + (across * width) / offsetWidth, centreY + (down * height) / offsetHeight];
}

/** @internal An event's place as fractions of the picture, and the picture's size in the viewport's CSS pixels. */
export function picturePlace(
  canvas: HTMLCanvasElement,
  { clientX, clientY }: MouseEvent,
): { u: number; v: number; width: number; height: number } {
  const { left, top, width, height } = pictureRect(canvas);
  const [x, y] = upright(canvas, clientX, clientY);
  return { u: (x - left) / width, v: (y - top) / height, width, height };
}
