import type { PointerStep } from './input.js';
import { type List, shareScroll } from './list.js';

/** The scroll bar can be taken hold of within this many pixels of the list's right edge. */
const BAR_REACH = 14;
/** A press that moves less than this far is a click. */
const SLOP = 8;

/** A press in a list, which may turn out to be a drag of it, of its bar, or neither. */
export class ListPress {
  /** The list and those around it, innermost first, or only the one whose bar is held. */
  readonly lists: List[];
  /** It is `undecided` until it has moved, and goes `across` if that was sideways. */
  way: 'undecided' | 'along' | 'across' | 'bar' = 'undecided';
  readonly #start: PointerStep;
  /** Where on the bar's thumb it has hold. */
  #onThumb = 0;

  constructor(lists: List[], start: PointerStep) {
    const { u, v } = start;
    const barred = lists.filter((list) => list.toLocal(u, v).x > list.box.right - BAR_REACH).at(-1);
    this.lists = barred ? [barred] : lists;
    this.#start = start;
    if (barred) {
      const { thumb } = barred;
      const along = shareDown(barred, start) - thumb.start;
      this.way = 'bar';
      this.#onThumb = along >= 0 && along <= thumb.length ? along : thumb.length / 2;
    } else {
      if (lists.some(({ scroller }) => scroller.isFlying)) this.way = 'along';
      for (const { scroller } of lists) scroller.grab();
    }
  }

  /** Whether the list has it, so that no widget does. */
  get scrolls(): boolean {
    return this.way === 'along' || this.way === 'bar';
  }

  move(step: PointerStep): void {
    const { lists } = this;
    const [list] = lists;
    const back = { x: this.#start.u - step.u, y: this.#start.v - step.v };
    const { x, y } = list.lengthOf(back);
    const [across, along] = [Math.abs(x), Math.abs(y)];
    if (!Number.isFinite(x + y)) return;
    if (this.way === 'undecided' && Math.max(across, along) > SLOP)
      this.way = along > across ? 'along' : 'across';
    if (this.way === 'along') {
      const shares = shareScroll(lists, back, (scroller, distance) => scroller.roomForDrag(distance));
      for (const [i, { scroller }] of lists.entries()) scroller.drag(shares[i], step.time);
    }
    if (this.way === 'bar' && list.scroller.most) {
      list.scroller.jumpTo((shareDown(list, step) - this.#onThumb) / (1 - list.thumb.length));
    }
  }

  end(): void {
    for (const { scroller } of this.lists) scroller.release();
  }
}

/** How far down a list a pointer is, as a share of its height. */
function shareDown(list: List, { u, v }: PointerStep): number {
  return (list.toLocal(u, v).y - list.box.top) / list.scroller.height;
}
