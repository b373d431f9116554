// An element's background, border and image.
import type { Context2D } from '../../../../graphics/scratch.js';
import { itemsOf, lengthOf, opacityOf } from './css.js';
import { gradientOf } from './gradient.js';

const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
const SVG_SOURCE = /^data:image\/svg|\.svg($|[?#])/;

/** An element's box in the viewport, and how far transforms have enlarged it. */
export interface Styled {
  style: CSSStyleDeclaration;
  box: DOMRect;
  scale: number;
}

export function radiiOf({ style, box, scale }: Styled): DOMPointInit[] {
  return CORNERS.map((corner) => {
    const [across = '', down = across] = itemsOf(style.getPropertyValue(`border-${corner}-radius`), ' ');
    return { x: lengthOf(across, box.width, scale), y: lengthOf(down, box.height, scale) };
  });
}

export function pathOf(styled: Styled): Path2D {
  const { x, y, width, height } = styled.box;
  const path = new Path2D();
  path.roundRect(x, y, width, height, radiiOf(styled));
  return path;
}

const bordersOf = ({ style, scale }: Styled): { width: number; color: string }[] =>
  SIDES.map((side) => ({
    width: lengthOf(style.getPropertyValue(`border-${side}-width`), 0, scale),
    color: style.getPropertyValue(`border-${side}-color`),
  }));

/** The box inside its border and padding. */
export function contentOf(styled: Styled): DOMRect {
  const { style, box, scale } = styled;
  const [top, right, bottom, left] = bordersOf(styled).map(
    ({ width }, i) => width + lengthOf(style.getPropertyValue(`padding-${SIDES[i]}`), 0, scale),
  );
  return new DOMRect(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom);
}

/** Whether it draws a box at all. */
export function hasBox(styled: Styled): boolean {
  const { backgroundColor, backgroundImage, backgroundClip } = styled.style;
  const hasGround =
    backgroundClip !== 'text' && (opacityOf(backgroundColor) > 0 || backgroundImage !== 'none');
  return hasGround || bordersOf(styled).some(({ width, color }) => width && opacityOf(color));
}

/** Where a picture lies in a box, by `object-fit` or `background-size`, and a position. */
function fitted(natural: number[], { box, scale }: Styled, size: string, position: string): DOMRect {
  const fits = [box.width / natural[0], box.height / natural[1]];
  const zooms: Record<string, number[]> = {
    fill: fits,
    contain: [Math.min(...fits)],
    cover: [Math.max(...fits)],
    'scale-down': [Math.min(...fits, scale)],
  };
  const lengths = itemsOf(size, ' ').map(
    (side, i) => lengthOf(side, i ? box.height : box.width, scale) / natural[i],
  );
  const [across, down] = zooms[size] ?? lengths;
  const [w, h] = [natural[0] * (across || down || scale), natural[1] * (down || across || scale)];
  const [left = '', top = ''] = itemsOf(position, ' ');
  return new DOMRect(
    box.x + lengthOf(left, box.width - w, scale),
    box.y + lengthOf(top, box.height - h, scale),
    w,
    h,
  );
}

/** The page has loaded the image already, so a new element has it at once. One that it has not is left out. */
function paintBackgroundImage(context: Context2D, styled: Styled, url: string, layer: number): void {
  const { style, box } = styled;
  const image = Object.assign(new Image(), { src: url.replace(/\\(.)/g, '$1') });
  if (!image.complete || !image.naturalWidth) return;
  const [size, position, repeat] = [
    style.backgroundSize,
    style.backgroundPosition,
    style.backgroundRepeat,
  ].map((list) => itemsOf(list, ',').at(layer) ?? itemsOf(list, ',')[0]);
  const { x, y, width, height } = fitted([image.naturalWidth, image.naturalHeight], styled, size, position);
  const isOnce =
    repeat === 'no-repeat' ||
    (x <= box.x && y <= box.y && x + width >= box.right && y + height >= box.bottom);
  const pattern = !isOnce && context.createPattern(image, /^repeat-[xy]$/.test(repeat) ? repeat : 'repeat');
  if (pattern) {
    pattern.setTransform({ a: width / image.naturalWidth, d: height / image.naturalHeight, e: x, f: y });
    context.fillStyle = pattern;
    context.fillRect(box.x, box.y, box.width, box.height);
  } else context.drawImage(image, x, y, width, height);
}

function paintBorder(context: Context2D, styled: Styled, path: Path2D): void {
  const { x, y, width, height, right, bottom } = styled.box;
  const borders = bordersOf(styled);
  const [first] = borders;
  if (borders.every((side) => side.width === first.width && side.color === first.color)) {
    if (first.width)
      Object.assign(context, { strokeStyle: first.color, lineWidth: 2 * first.width }).stroke(path);
    return;
  }
  for (const [i, { width: line, color }] of borders.entries()) {
    context.fillStyle = color;
    if (i % 2) context.fillRect(i === 1 ? right - line : x, y, line, height);
    else context.fillRect(x, i ? bottom - line : y, width, line);
  }
}

export function paintBox(context: Context2D, styled: Styled): void {
  const { style, box } = styled;
  const path = pathOf(styled);
  context.save();
  context.clip(path);
  if (style.backgroundClip !== 'text') {
    context.fillStyle = style.backgroundColor;
    context.fillRect(box.x, box.y, box.width, box.height);
    for (const [layer, image] of [...itemsOf(style.backgroundImage, ',').entries()].reverse()) {
      const url = /^url\("(.*)"\)$/s.exec(image)?.[1];
      const gradient = !url && gradientOf(context, image, box);
      if (url) paintBackgroundImage(context, styled, url, layer);
      if (gradient)
        Object.assign(context, { fillStyle: gradient }).fillRect(box.x, box.y, box.width, box.height);
    }
  }
  paintBorder(context, styled, path);
  context.restore();
}

/** Paints an image, a canvas or a video, if it has anything to show yet. */
export function paintMedia(context: Context2D, styled: Styled, media: Element): void {
  const { naturalWidth, naturalHeight, videoWidth, videoHeight, width, height } = media as HTMLImageElement &
    HTMLVideoElement;
  const natural = [naturalWidth ?? videoWidth ?? width, naturalHeight ?? videoHeight ?? height];
  if (!natural[0] || !natural[1]) return;
  const { objectFit, objectPosition, imageRendering } = styled.style;
  // A drawing is given the whole box, but keeps its own proportions in that.
  const isDrawing = SVG_SOURCE.test((media as HTMLImageElement).currentSrc ?? '');
  const fit = isDrawing && objectFit === 'fill' ? 'contain' : objectFit;
  const place = fitted(natural, { ...styled, box: contentOf(styled) }, fit, objectPosition);
  context.save();
  context.clip(pathOf(styled));
  context.imageSmoothingEnabled = !/pixelated|crisp/.test(imageRendering);
  context.drawImage(media as HTMLImageElement, place.x, place.y, place.width, place.height);
  context.restore();
}
