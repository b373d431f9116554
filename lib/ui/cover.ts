// Which widgets of a frame are out of the player's sight, so that keys, gamepads and screen readers pass them by.
import { boxAround } from '../math/bounds.js';
import type { Point } from '../math/transform.js';
import { List } from './list.js';
import { Pile } from './pile.js';
import type { Widget } from './widget.js';

/** A widget is looked for at these shares of its width and of its height. The middle comes first. */
const SAMPLES = [0.5, 0.05, 0.95];
/** Boxes that overlap by less than this share of the picture only touch. */
const TOUCHING = 1e-6;

/** What is drawn after a widget, topmost first, by the list that it is in. */
type Later = Map<Widget | undefined, Pile<Widget>>;

/** Sets `isCovered` and `cover` on widgets, which are in drawing order, and `isOverlaid` on lists. */
export function markCovered(widgets: Widget[]): void {
  const later: Later = new Map();
  let modal: Widget | undefined;
  for (const widget of [...widgets].reverse()) {
    const siblings = later.get(widget.list) ?? new Pile();
    if (modal) Object.assign(widget, { isCovered: true, cover: modal });
    else {
      // Nearly always its middle shows, and the other places need not be tried.
      const atMiddle = coverOf(widget, [middleOf(widget)], later);
      Object.assign(widget, atMiddle.isCovered ? coverOf(widget, samplesOf(widget), later) : atMiddle);
      if (widget.isModal) modal = widget;
    }
    if (widget instanceof List) widget.isOverlaid = siblings.meeting(widget.bounds, -TOUCHING).length > 0;
    siblings.add(widget);
    later.set(widget.list, siblings);
  }
}

/**
 * A panel or a list covers a widget by lying on its middle, where its label is. Other widgets and clips must hide
 * all of it, since cards in a hand overlap. A row of a list is judged where the list would show it best, so that
 * scrolling changes nothing.
 */
function coverOf(
  widget: Widget,
  samples: Point[],
  later: Later,
): { isCovered: boolean; cover: Widget | undefined } {
  let points = samples;
  let showing = points.map(() => true);
  let cover: Widget | undefined;
  for (let inner: Widget | undefined = widget; inner; inner = inner.list) {
    const level = inner;
    const list = level.list as List | undefined;
    const around = boxAround(
      points.map(({ x }) => x),
      points.map(({ y }) => y),
    );
    const near = later.get(list)?.meeting(around) ?? [];
    const onMiddle = near.filter((each) => each.liesOn(points[0]));
    const frame = onMiddle.find(({ kind }) => kind === 'panel' || kind === 'list');
    if (frame) return { isCovered: true, cover: frame };
    cover ??= onMiddle[0];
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

function middleOf(widget: Widget): Point {
  const { left, top, right, bottom } = widget.box;
  return widget.toPicture((left + right) / 2, (top + bottom) / 2);
}

/** The first widget that can be used in a cover, as in a dialog, or else the cover itself if that can be. */
export function firstIn(cover: Widget, widgets: Widget[]): Widget | undefined {
  const isIn = (widget: Widget): boolean => widget.list === cover || cover.liesOn(middleOf(widget));
  const first = widgets.slice(widgets.indexOf(cover) + 1).find((each) => each.isUsable && isIn(each));
  return first ?? (cover.isUsable ? cover : undefined);
}
