// The shapes and text of an `<svg>`.
import type { Context2D } from '../../../../graphics/scratch.js';
import { Affine } from '../../../../math/affine.js';
import { grown, moved } from '../../../../math/bounds.js';
import { colorsIn, itemsOf, lengthOf } from './css.js';
import { type Facing, signOf } from './facing.js';
import { centreOf, type Part } from './tree.js';

/** A `<use>` stands for no more elements than this. */
const MOST_USED = 32;

/** None for an element that is no plain shape. */
function pathOf(shape: SVGGraphicsElement, style: CSSStyleDeclaration): Path2D | undefined {
  const name = shape.localName;
  if (name === 'path') return new Path2D(shape.getAttribute('d') ?? '');
  if (name === 'polygon' || name === 'polyline')
    return new Path2D(`M${shape.getAttribute('points')}${name === 'polygon' ? 'z' : ''}`);
  const length = (key: string): number => (Reflect.get(shape, key) as SVGAnimatedLength).animVal.value;
  if (name === 'line') return new Path2D(`M${['x1', 'y1', 'x2', 'y2'].map(length)}`);
  if (!/^(rect|circle|ellipse)$/.test(name)) return undefined;
  const { x, y, width, height } = shape.getBBox();
  const path = new Path2D();
  const radius = (key: string, whole: number): number =>
    lengthOf(style.getPropertyValue(key), whole) || length(key);
  const [across, down] =
    name === 'rect' ? [radius('rx', width), radius('ry', height)] : [width / 2, height / 2];
  path.roundRect(x, y, width, height, [{ x: across || down, y: down || across }]);
  return path;
}

/** A gradient or a pattern is taken for its middle colour. */
function colorOf(shape: Element, paint: string, style: CSSStyleDeclaration): string {
  const id = /#([^"')]+)/.exec(paint)?.[1];
  const stops = id
    ? (shape.getRootNode() as Document).getElementById(id)?.querySelectorAll('stop')
    : undefined;
  if (stops?.length) return getComputedStyle(stops[stops.length >> 1]).stopColor;
  return colorsIn(paint)[0] ?? (paint === 'none' ? 'transparent' : style.color);
}

function paintShape(context: Context2D, shape: Element, path: Path2D, style: CSSStyleDeclaration): void {
  const alpha = context.globalAlpha;
  const width = lengthOf(style.strokeWidth);
  Object.assign(context, {
    fillStyle: colorOf(shape, style.fill, style),
    strokeStyle: colorOf(shape, style.stroke, style),
    lineWidth: width,
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
    lineDashOffset: lengthOf(style.strokeDashoffset),
  });
  context.setLineDash(
    style.strokeDasharray === 'none' ? [] : itemsOf(style.strokeDasharray, ',').map(Number.parseFloat),
  );
  context.globalAlpha = alpha * +style.fillOpacity;
  context.fill(path, style.fillRule as CanvasFillRule);
  context.globalAlpha = alpha * +style.strokeOpacity;
  if (width) context.stroke(path);
  context.globalAlpha = alpha;
}

/** Paints the shapes that a `<use>` stands for, fitted to its box, since its own copies cannot be reached. */
function paintUse(context: Context2D, use: SVGUseElement, style: CSSStyleDeclaration): void {
  const source = (use.getRootNode() as Document).getElementById(use.href.baseVal.slice(1));
  if (!source) return;
  const view = (source as Element as SVGSymbolElement).viewBox?.baseVal;
  const frame = use.ownerSVGElement as SVGSVGElement;
  const own = frame.viewBox.baseVal;
  const [width, height] = own?.width ? [own.width, own.height] : [frame.clientWidth, frame.clientHeight];
  context.translate(use.x.baseVal.value, use.y.baseVal.value);
  if (view?.width) {
    const [w, h] = [use.width.baseVal.value || width, use.height.baseVal.value || height];
    const zoom = Math.min(w / view.width, h / view.height);
    context.transform(
      zoom,
      0,
      0,
      zoom,
      w / 2 - zoom * (view.x + view.width / 2),
      h / 2 - zoom * (view.y + view.height / 2),
    );
  }
  for (const shape of [source, ...source.querySelectorAll('*')].slice(0, MOST_USED) as SVGGraphicsElement[]) {
    const path = pathOf(shape, style);
    if (path)
      paintShape(context, shape, path, shape.matches('[fill], [stroke]') ? getComputedStyle(shape) : style);
  }
}

function paintText(context: Context2D, text: SVGGraphicsElement, style: CSSStyleDeclaration): void {
  const { x, y, width, height } = text.getBBox();
  const words = text.textContent?.trim().replace(/\s+/g, ' ') ?? '';
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.fillStyle = colorOf(text, style.fill, style);
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText(words);
  context.fillText(words, x, y + (height + fontBoundingBoxAscent - fontBoundingBoxDescent) / 2, width);
}

/** WebKit leaves a CSS mirror around the `<svg>` out of a shape's matrix, though not out of its client rectangle. */
function screenMatrixOf(shape: SVGGraphicsElement, facing: Facing): DOMMatrix | null {
  const matrix = shape.getScreenCTM();
  if (!matrix || (facing.across > 0 && facing.down > 0)) return matrix;
  let root = shape;
  while (root.ownerSVGElement) root = root.ownerSVGElement;
  const { a = 1, d = 1 } = root.getScreenCTM() ?? {};
  const [across, down] = [facing.across * signOf(a), facing.down * signOf(d)];
  if (across > 0 && down > 0) return matrix;
  const { x, y, width, height } = shape.getBBox();
  const mirrored = new DOMMatrix().scale(across, down).multiply(matrix);
  const from = mirrored.transformPoint({ x: x + width / 2, y: y + height / 2 });
  const to = centreOf(shape.getBoundingClientRect());
  return new DOMMatrix().translate(to.x - from.x, to.y - from.y).multiply(mirrored);
}

/** What one element inside an `<svg>` draws. None for a group, or for what is not known. */
export function shapePart(
  shape: SVGGraphicsElement,
  style: CSSStyleDeclaration,
  facing: Facing,
): Part | undefined {
  const path = pathOf(shape, style);
  const matrix = screenMatrixOf(shape, facing);
  if (!matrix || !(path || shape.matches('use, text, image'))) return undefined;
  const { a, b, c, d, e, f } = matrix;
  const { x, y, width, height } = shape.getBBox();
  const stroke = style.stroke === 'none' ? 0 : lengthOf(style.strokeWidth) / 2;
  return {
    box: moved(grown(new DOMRect(x, y, width, height), stroke), new Affine().copy(matrix)),
    paint(context) {
      context.save();
      context.transform(a, b, c, d, e, f);
      if (path) paintShape(context, shape, path, style);
      else if (shape.localName === 'use') paintUse(context, shape as SVGUseElement, style);
      else if (shape.localName === 'text') paintText(context, shape, style);
      else context.drawImage(shape as SVGImageElement, x, y, width, height);
      context.restore();
    },
  };
}
