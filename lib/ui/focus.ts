import { firstIn } from './cover.js';
import type { Twins } from './twins.js';
import type { Widget } from './widget.js';

/** A call of `UI.focus` that is not yet done with. */
interface Request {
  id: string | number | undefined;
  /** The widgets that fit it, of those drawn since. */
  offers: Widget[];
  /** The one that was given the focus as it was drawn, before it was known what would cover it. */
  given?: Widget;
}

/** Moves the focus where the player did not: to where the game asks, out from under a cover, and back. */
export class Focus {
  readonly #twins: Twins;
  readonly #onMove: () => void;
  #request: Request | undefined;
  /** The widget that a request took the focus from in this frame. */
  #before: Widget | undefined;
  /** Widgets that had the focus when they were covered, oldest first, and what covered them. */
  #waiting: { widget: Widget; cover: Widget | undefined }[] = [];

  constructor(twins: Twins, onMove: () => void) {
    this.#twins = twins;
    this.#onMove = onMove;
  }

  request(id: string | number | undefined): void {
    this.#request = { id, offers: [] };
  }

  /** Hears of each widget as it is drawn. */
  offer(widget: Widget): void {
    const request = this.#request;
    if (!request || widget.disabled || widget.id !== (request.id ?? widget.id)) return;
    if (request.offers.push(widget) > 1 || widget.isCovered) return;
    request.given = widget;
    this.#before ??= this.#twins.focused;
    this.#give(widget);
  }

  /** Ends a frame, once it is known which of its widgets are covered. */
  settle(widgets: Widget[]): void {
    const had = this.#before ?? this.#twins.focused;
    this.#before = undefined;
    this.#twins.nextFrame();
    if (had?.isCovered) this.#waiting.push({ widget: had, cover: had.cover });
    const waiting = this.#waiting.filter(({ widget }) => widgets.includes(widget));
    if (!this.#grant(widgets) && this.#twins.isFocusFree) {
      const uncovered = waiting.filter(({ widget }) => widget.isUsable).at(-1);
      this.#give(had?.cover ? firstIn(had.cover, widgets) : uncovered?.widget);
    }
    // A dialog that slides away keeps the focus until it has gone.
    this.#waiting = waiting.filter(
      ({ widget, cover }) =>
        widget.isCovered || (cover && widgets.includes(cover) && !this.#twins.hasFocus(widget)),
    );
  }

  /** Returns whether a request was met. If all that fit it are covered, it waits. */
  #grant(widgets: Widget[]): boolean {
    if (!this.#request) return false;
    const { id, offers, given } = this.#request;
    const inDialogs = offers.map(({ cover }) => cover?.kind === 'panel' && firstIn(cover, widgets));
    const chosen =
      offers.filter((each) => inDialogs.includes(each)).at(-1) ?? offers.find((each) => each.isUsable);
    this.#request = chosen ? undefined : { id, offers: [] };
    if (chosen !== given) this.#give(chosen);
    return !!chosen;
  }

  #give(widget: Widget | undefined): void {
    if (!widget || this.#twins.hasFocus(widget)) return;
    this.#twins.focus(widget);
    this.#onMove();
  }
}
