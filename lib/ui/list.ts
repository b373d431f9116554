import type { Comfort } from '../effects/comfort.js';
import { Affine } from '../math/affine.js';
import { moved } from '../math/bounds.js';
import { type Box, pointInBox } from '../math/box.js';
import type { Point } from '../math/transform.js';
import { Scroller } from './scroller.js';
import { Widget } from './widget.js';

/** The shortest that the bar's thumb gets, as a share of the list's height. */
const LEAST_THUMB = 0.12;

/** The state of a `UI.scroll`. */
export class List extends Widget {
  readonly scroller: Scroller;
  /** How far it was scrolled when it was last drawn. */
  drawnOffset = 0;
  /** Whether anything is drawn over it. The focus is then kept in its middle, clear of a header or a footer. */
  isOverlaid = false;
  /** Where the row that it is scrolling to will come to rest, for a list around it to show. */
  #sought: Box = this.box;

  constructor(comfort: Comfort) {
    super('list', comfort);
    this.scroller = new Scroller(comfort);
  }

  /** Where the scroll bar's thumb starts, and its length, as shares of the list's height. */
  get thumb(): { start: number; length: number } {
    const { offset, most, height } = this.scroller;
    const length = Math.max(height / (height + most), LEAST_THUMB);
    return { start: (Math.max(0, Math.min(offset, most)) / most) * (1 - length), length };
  }

  override update(dt: number): void {
    super.update(dt);
    this.scroller.update(dt);
  }

  /** A way across the picture, in its own pixels. */
  lengthOf(way: Point): Point {
    const [from, to] = [this.toLocal(0, 0), this.toLocal(way.x, way.y)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** Where some places in it would be in the picture, if it were scrolled to bring the first nearest to its middle. */
  atBest(places: Point[]): Point[] {
    const { box, drawnOffset } = this;
    const own = places.map(({ x, y }) => this.toLocal(x, y));
    const wanted = drawnOffset + own[0].y - (box.top + box.bottom) / 2;
    const offset = Math.max(0, Math.min(wanted, this.scroller.most));
    return own.map(({ x, y }) => this.toPicture(x, y + drawnOffset - offset));
  }

  /** Whether a place in the picture is outside its box. Nothing is, while it is scaled to nothing. */
  isBeside(place: Point): boolean {
    const { x, y } = this.toLocal(place.x, place.y);
    return Number.isFinite(x + y) && !pointInBox(x, y, this.box);
  }

  /** The change to the picture that would squeeze all that scrolls into its box. */
  squeeze(): Affine {
    const { height, most } = this.scroller;
    const { top } = this.box;
    const scale = height / (height + most);
    return new Affine()
      .load(this.matrix)
      .multiply(new Affine().load([1, 0, 0, scale, 0, top + scale * (this.drawnOffset - top)]))
      .multiply(new Affine().load(this.matrix).invert());
  }

  /** Takes its length from the widgets that have just been drawn in it, and scrolls to one that wants to be seen. */
  measure(widgets: Widget[]): void {
    const { scroller, box } = this;
    const placed = widgets
      .map((widget) => ({ widget, ...this.#placeOf(widget, widget.box) }))
      .filter(({ top }) => Number.isFinite(top));
    const rows = placed.filter(({ widget }) => widget.list === this);
    // It ends with as much room as it starts with.
    const margin = Math.max(
      rows.reduce((least, { top }) => Math.min(least, top), Infinity),
      0,
    );
    scroller.height = box.bottom - box.top;
    const padding = Math.min(margin, scroller.height / 10);
    scroller.most = Math.max(
      rows.reduce((most, { bottom }) => Math.max(most, bottom), 0) + padding - scroller.height,
      0,
    );
    for (const { widget, top, bottom } of rows) {
      const isWanted = widget.wantsSight && (widget.focused || widget instanceof List);
      widget.wantsSight = false;
      if (!isWanted) continue;
      this.wantsSight = true;
      // A heading above the first row comes into view with it.
      scroller.reveal(top <= margin ? 0 : top - 2 * padding, bottom + 2 * padding);
      this.#seek(this.#placeOf(widget, widget instanceof List ? widget.#sought : widget.box));
    }
  }

  /** Makes sure of the row itself, which may be in an inner list that is too tall to show whole. */
  #seek({ top, bottom }: Box): void {
    const { scroller, box } = this;
    const spare = this.isOverlaid ? Math.max(scroller.height - (bottom - top), 0) / 2 : 0;
    scroller.reveal(top - spare, bottom + spare);
    this.#sought = { ...box, top: box.top + top - scroller.goal, bottom: box.top + bottom - scroller.goal };
  }

  /** A box in a widget's coordinates, from the top of all that scrolls. */
  #placeOf(widget: Widget, box: Box): Box {
    const toOwn = new Affine().load(this.matrix).invert().multiply(new Affine().load(widget.matrix));
    toOwn.f += this.drawnOffset - this.box.top;
    return moved(box, toOwn);
  }
}

/** The lists that have anything to scroll, of a widget and those around it, innermost first. */
export function listsAt(widget: Widget | undefined): List[] {
  if (!widget) return [];
  const outer = widget.isModal ? [] : listsAt(widget.list);
  return widget instanceof List && widget.scroller.most ? [widget, ...outer] : outer;
}

/**
 * Shares a scroll among nested lists, innermost first. Each takes what it has room for, and the last takes the rest.
 * The way is in fractions of the picture, and what comes back is in each list's own pixels.
 */
export function shareScroll(
  lists: List[],
  way: Point,
  roomFor: (scroller: Scroller, distance: number) => number,
): number[] {
  let left = 1;
  return lists.map((list) => {
    const distance = left * list.lengthOf(way).y;
    const taken = list === lists.at(-1) ? distance : roomFor(list.scroller, distance);
    if (distance) left *= 1 - taken / distance;
    return taken;
  });
}
