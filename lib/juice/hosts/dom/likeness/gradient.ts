import type { Context2D } from '../../../../graphics/scratch.js';
import { colorsIn, itemsOf, lengthOf, withoutColors } from './css.js';

/** Radians, clockwise from up. */
function angleOf(way: string, { width, height }: DOMRect): number {
  const degrees = /(-?[\d.]+)deg/.exec(way)?.[1];
  if (degrees) return (+degrees * Math.PI) / 180;
  const across = +way.includes('right') - +way.includes('left');
  const up = +way.includes('top') - +way.includes('bottom');
  return across || up ? Math.atan2(across * height, up * width) : Math.PI;
}

/** The gradient, and the length along which its stops lie. */
function shapeOf(context: Context2D, kind: string, way: string, box: DOMRect): [CanvasGradient, number] {
  const { x, y, width, height } = box;
  if (kind === 'linear') {
    const angle = angleOf(way, box);
    const length = Math.abs(width * Math.sin(angle)) + Math.abs(height * Math.cos(angle));
    const [dx, dy] = [(length / 2) * Math.sin(angle), (-length / 2) * Math.cos(angle)];
    const [cx, cy] = [x + width / 2, y + height / 2];
    return [context.createLinearGradient(cx - dx, cy - dy, cx + dx, cy + dy), length];
  }
  const [across = '50%', down = '50%'] = itemsOf(way.split('at ')[1] ?? '', ' ');
  const [left, top] = [lengthOf(across, width), lengthOf(down, height)];
  if (kind === 'conic') return [context.createConicGradient(-Math.PI / 2, x + left, y + top), 1];
  const radius = Math.hypot(Math.max(left, width - left), Math.max(top, height - top));
  return [context.createRadialGradient(x + left, y + top, 0, x + left, y + top, radius), radius];
}

/** A CSS gradient over a box, or none for any other image. An ellipse is taken for a circle, and nothing repeats. */
export function gradientOf(context: Context2D, image: string, box: DOMRect): CanvasGradient | undefined {
  const [, kind, inside] = /^[\w-]*(linear|radial|conic)-gradient\((.*)\)$/.exec(image) ?? [];
  if (!kind) return undefined;
  const items = itemsOf(inside, ',');
  const [gradient, length] = shapeOf(context, kind, colorsIn(items[0]).length ? '' : items[0], box);
  const stops = items.flatMap((item) => {
    const places = itemsOf(withoutColors(item), ' ').filter((place) => /%|px/.test(place));
    const shares = places.length ? places.map((place) => lengthOf(place, length) / length) : [undefined];
    return colorsIn(item).flatMap((color) => shares.map((at) => ({ color, at })));
  });
  let last = 0;
  for (const [i, { color, at }] of stops.entries()) {
    // One with no place lies evenly between those that have.
    const placed = stops.findIndex((stop, j) => j > i && stop.at !== undefined);
    const next = placed < 0 ? stops.length - 1 : placed;
    const even = i && last + ((stops[next].at ?? 1) - last) / (next - i + 1);
    last = Math.min(Math.max(at ?? even, last), 1) || 0;
    gradient.addColorStop(last, color);
  }
  return gradient;
}
