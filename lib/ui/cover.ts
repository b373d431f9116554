// Which widgets of a frame are out of the player's sight, so that keys, gamepads and screen readers pass them by.
import { boxAround, meet } from '../math/bounds.js';
import type { Point } from '../math/transform.js';
import type { List } from './list.js';
import type { Widget } from './widget.js';

/** A widget is looked for at these shares of its width and of its height. The middle comes first. */
const SAMPLES = [0.5, 0.05, 0.95];
/** Boxes that overlap by less than this share of the picture only touch. */
const TOUCHING = 1e-6;

/** Sets `isCovered` and `cover` on widgets, which are in drawing order, and `isOverlaid` on lists. */
export function markCovered(widgets: Widget[]): void {
  const modal = widgets.filter((widget) => widget.isModal).at(-1);
  const firstLive = modal ? widgets.indexOf(modal) : 0;
  for (const [index, widget] of widgets.entries()) {
    if (widget.kind === 'panel') continue;
    const later = widgets.slice(index + 1);
    Object.assign(widget, index < firstLive ? { isCovered: true, cover: modal } : coverOf(widget, later));
    if (widget.kind === 'list') (widget as List).isOverlaid = isOverlaid(widget, later);
  }
}

/**
 * A panel or a list covers a widget by lying on its middle, where its label is. Other widgets and clips must hide
 * all of it, since cards in a hand overlap. A row of a list is judged where the list would show it best, so that
 * scrolling changes nothing.
 */
function coverOf(widget: Widget, later: Widget[]): { isCovered: boolean; cover: Widget | undefined } {
  let points = samplesOf(widget);
  let showing = points.map(() => true);
  let cover: Widget | undefined;
  for (let inner: Widget | undefined = widget; inner; inner = inner.list) {
    const level = inner;
    const list = level.list as List | undefined;
    const around = boxAround(
      points.map(({ x }) => x),
      points.map(({ y }) => y),
    );
    const near = later.filter((each) => each.list === list && meet(each.bounds, around));
    const onMiddle = near.filter((each) => each.liesOn(points[0]));
    const frame = onMiddle.filter(({ kind }) => kind === 'panel' || kind === 'list').at(-1);
    if (frame) return { isCovered: true, cover: frame };
    cover ??= onMiddle.at(-1);
    const isHidden = points.map(
      (point) => level.isClippedAt(point) || near.some((each) => each.liesOn(point)),
    );
    if (list) points = list.atBest(points);
    showing = showing.map((shows, i) => shows && !isHidden[i] && !list?.isBeside(points[i]));
  }
  const isCovered = !showing.includes(true);
  return { isCovered, cover: isCovered ? cover : undefined };
}

function samplesOf(widget: Widget): Point[] {
  const { left, top, right, bottom } = widget.box;
  return SAMPLES.flatMap((across) =>
    SAMPLES.map((down) => widget.toPicture(left + across * (right - left), top + down * (bottom - top))),
  );
}

function isOverlaid(list: Widget, later: Widget[]): boolean {
  return later.some((each) => each.list === list.list && meet(each.bounds, list.bounds, -TOUCHING));
}

/** The first widget that can be used in a cover, as in a dialog, or else the cover itself if that can be. */
export function firstIn(cover: Widget, widgets: Widget[]): Widget | undefined {
  const isIn = (widget: Widget): boolean => widget.list === cover || cover.liesOn(samplesOf(widget)[0]);
  const first = widgets.slice(widgets.indexOf(cover) + 1).find((each) => each.isUsable && isIn(each));
  return first ?? (cover.isUsable ? cover : undefined);
}
