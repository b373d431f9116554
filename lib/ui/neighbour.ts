// Where a direction key takes the focus.
import { Affine } from '../math/affine.js';
import { moved } from '../math/bounds.js';
import type { Box } from '../math/box.js';
import type { Direction } from './gamepad.js';
import type { List } from './list.js';
import { linksAmong, type Spot } from './spot-links.js';
import { shownPart } from './twins.js';
import type { Widget } from './widget.js';

/** Places are rounded to this many pixels, so that the rounding errors of a scroll cannot decide a tie. */
const GRAIN = 2 ** -12;

/** The widget that a direction leads to. From none, it is the first that can be used. */
export function neighbour(
  widgets: Widget[],
  from: Widget | undefined,
  direction: Direction,
  picture: { width: number; height: number },
): Widget | undefined {
  const usable = widgets.filter((widget) => widget.isUsable);
  if (!from || !usable.includes(from)) return usable[0];
  const links = linksAmong(usable.map((widget) => spotOf(widget, picture)));
  const next = usable[links[direction][usable.indexOf(from)]];
  const entersSideways =
    next.list && next.list !== from.list && (direction === 'left' || direction === 'right');
  return entersSideways ? levelWith(from, next, usable) : next;
}

/** Lists are squeezed into their boxes, so that the way from row to row does not depend on how far they are scrolled. */
function spotOf(widget: Widget, { width, height }: { width: number; height: number }): Spot {
  const toPixels = new Affine().load([width, 0, 0, height, 0, 0]);
  const lists: List[] = [];
  for (let { list } = widget; list; { list } = list) lists.unshift(list as List);
  for (const list of lists) toPixels.multiply(list.squeeze());
  const { left, top, right, bottom } = moved(widget.box, toPixels.multiply(new Affine().load(widget.matrix)));
  const round = (edge: number): number => GRAIN * Math.round(edge / GRAIN);
  return {
    x: [round(left), round(right)],
    y: [round(top), round(bottom)],
    group: widget.list,
    keepsSideways: widget.isAdjustable,
  };
}

/** Of the rows that show in the column of `row`, the nearest to the height of `from`, so that the list need not scroll. */
function levelWith(from: Widget, row: Widget, usable: Widget[]): Widget {
  const middle = ({ top, bottom }: Box): number => (top + bottom) / 2;
  const distance = ({ bounds }: Widget): number => Math.abs(middle(bounds) - middle(from.bounds));
  const showing = usable.filter((each) => {
    const { left, right } = shownPart(each);
    return each.list === row.list && right > left && left < row.bounds.right && right > row.bounds.left;
  });
  return showing.sort((a, b) => distance(a) - distance(b))[0] ?? row;
}
