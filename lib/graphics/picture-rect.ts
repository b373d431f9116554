import { contentSize } from './surface.js';

/** @internal A rectangle in the viewport's CSS pixels. */
export interface PictureRect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** One axis of `object-position`, which computes to a percentage of the spare room, pixels, or their sum. */
function placeIn(spare: number, position: string): number {
  const terms = position.replaceAll(' ', '').matchAll(/(-?[\d.]+(?:e-?\d+)?)(%|px)/g);
  return [...terms].reduce((sum, [, value, unit]) => sum + +value * (unit === '%' ? spare / 100 : 1), 0);
}

/** @internal Where a canvas's picture is shown: inside border and padding, after `object-fit` and CSS scale. */
export function pictureRect(canvas: HTMLCanvasElement): PictureRect {
  const style = getComputedStyle(canvas);
  const edge = (side: string): number =>
    parseFloat(style.getPropertyValue(`padding-${side}`)) +
      parseFloat(style.getPropertyValue(`border-${side}-width`)) || 0;
  const [boxWidth, boxHeight] = contentSize(canvas);
  const outer = canvas.getBoundingClientRect();
  const scaleX = outer.width / (boxWidth + edge('left') + edge('right')) || 0;
  const scaleY = outer.height / (boxHeight + edge('top') + edge('bottom')) || 0;
  const fits = [boxWidth / canvas.width, boxHeight / canvas.height];
  const zooms: Record<string, number> = {
    contain: Math.min(...fits),
    cover: Math.max(...fits),
    none: 1,
    'scale-down': Math.min(...fits, 1),
  };
  const width = canvas.width * (zooms[style.objectFit] ?? fits[0]);
  const height = canvas.height * (zooms[style.objectFit] ?? fits[1]);
  const [across = '', down = ''] = style.objectPosition.match(/calc\([^)]*\)|\S+/g) ?? [];
  return {
    left: outer.left + (edge('left') + placeIn(boxWidth - width, across)) * scaleX,
    top: outer.top + (edge('top') + placeIn(boxHeight - height, down)) * scaleY,
    width: width * scaleX,
    height: height * scaleY,
  };
}
