import { type PictureRect, pictureRect } from '../graphics/picture-rect.js';
import { overlap } from '../layers/area.js';
import type { Box } from '../math/box.js';
import type { Command } from './gamepad.js';
import { MenuKeys } from './menu-keys.js';
import type { Widget } from './widget.js';

/** What assistive technology is told of a widget. */
export interface Description {
  label: string;
  checked?: boolean;
  value?: number;
  min?: number;
  max?: number;
  step?: number;
  text?: string;
}

type OnCommand = (command: Command, widget: Widget, isRepeat: boolean) => void;

const UNSEEN = 'all:initial;position:fixed;opacity:0;pointer-events:none';

function setAttribute(element: Element, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** As much of a widget as shows, in fractions of the picture. */
export function shownPart({ bounds, clip, list }: Widget): Box {
  const part = clip ? overlap(bounds, clip) : bounds;
  return list ? overlap(part, shownPart(list)) : part;
}

/** An unseen, focusable element over each widget, for the keyboard and for screen readers. */
export class Twins {
  readonly keys = new MenuKeys();
  readonly #canvas: HTMLCanvasElement;
  readonly #container: HTMLElement;
  readonly #twins = new Map<Widget, { element: HTMLElement; place: string; listening: AbortController }>();
  readonly #onCommand: OnCommand;
  /** The twin of the widget drawn last, which the next must follow in the Tab order. */
  #previous: HTMLElement | undefined;
  #rect: PictureRect | undefined;

  constructor(canvas: HTMLCanvasElement, onCommand: OnCommand) {
    this.#canvas = canvas;
    this.#onCommand = onCommand;
    this.#container = canvas.ownerDocument.createElement('div');
    // Layout containment makes this the origin for the twins, whatever transforms are above it.
    this.#container.style.cssText = `${UNSEEN};left:0;top:0;width:1px;height:1px;contain:layout`;
  }

  get focused(): Widget | undefined {
    return [...this.#twins.keys()].find((widget) => this.hasFocus(widget));
  }

  /** Whether nothing in the page has the focus. */
  get isFocusFree(): boolean {
    const { activeElement, body } = this.#canvas.ownerDocument;
    return !activeElement || activeElement === body;
  }

  /** Starts a frame, and puts covered widgets out of the reach of Tab and of screen readers. */
  nextFrame(): void {
    this.#previous = this.#rect = undefined;
    for (const [widget, { element }] of this.#twins) {
      if (widget.isCovered && this.hasFocus(widget)) element.blur();
      setAttribute(element, 'inert', widget.isCovered ? '' : undefined);
    }
  }

  hasFocus(widget: Widget): boolean {
    return !!this.#twins.get(widget)?.element.matches(':focus');
  }

  focus(widget: Widget): void {
    this.#twins.get(widget)?.element.focus({ preventScroll: true });
  }

  /** Makes or updates a widget's twin. */
  show(widget: Widget, { label, checked, value, min, max, step, text }: Description): void {
    const twin = this.#twins.get(widget) ?? this.#make(widget);
    const { element } = twin;
    const container = this.#container;
    const previous = this.#previous;
    if (!previous) this.#followCanvas();
    // Moving an element drops its focus, so one that is in order stays where it is.
    if (!previous && !element.parentNode) container.prepend(element);
    else if (previous && previous.compareDocumentPosition(element) !== previous.DOCUMENT_POSITION_FOLLOWING) {
      const hadFocus = this.hasFocus(widget);
      previous.after(element);
      if (hadFocus) this.focus(widget);
    }
    this.#previous = element;
    setAttribute(element, 'aria-label', label);
    setAttribute(element, 'aria-checked', checked);
    setAttribute(element, 'aria-valuetext', text);
    setAttribute(element, 'disabled', widget.disabled ? '' : undefined);
    if (value !== undefined) {
      const range = element as HTMLInputElement;
      setAttribute(range, 'min', min);
      setAttribute(range, 'max', max);
      setAttribute(range, 'step', step);
      if (range.valueAsNumber !== value) range.valueAsNumber = value;
    }
    const place = this.#placeOf(widget);
    if (place !== twin.place) element.style.cssText = `${UNSEEN};${place}`;
    twin.place = place;
  }

  remove(widget: Widget): void {
    const twin = this.#twins.get(widget);
    twin?.listening.abort();
    twin?.element.remove();
    this.#twins.delete(widget);
    if (!this.#twins.size) this.#container.remove();
  }

  /** Keeps the twins where they can take the focus. */
  #followCanvas(): void {
    const canvas = this.#canvas;
    const container = this.#container;
    // A web component shows only the children that name one of its slots.
    setAttribute(container, 'slot', canvas.slot || undefined);
    // All outside a fullscreen element is inert. A canvas's children take the focus but have no place on the
    // screen, so the twins go inside only then.
    const goesInside = canvas.matches(':fullscreen');
    if (container.parentNode === (goesInside ? canvas : canvas.parentNode)) return;
    const focused = [...this.#twins.keys()].find((widget) => widget.focused);
    if (goesInside) canvas.append(container);
    else canvas.after(container);
    if (focused) this.focus(focused);
  }

  #make(widget: Widget): { element: HTMLElement; place: string; listening: AbortController } {
    const isRange = widget.kind === 'slider' || widget.kind === 'options';
    const element = this.#canvas.ownerDocument.createElement(
      isRange ? 'input' : 'button',
    ) as HTMLInputElement;
    const twin = { element, place: '', listening: new AbortController() };
    const { signal } = twin.listening;
    element.type = isRange ? 'range' : 'button';
    if (widget.kind === 'toggle') element.role = 'switch';
    const onKey = (event: KeyboardEvent): void => {
      const command = this.keys.down(event, widget.kind);
      if (command) this.#onCommand(command, widget, event.repeat);
    };
    // Home, End and a screen reader's gestures move the range itself.
    const onInput = (): void => {
      widget.place = (element.valueAsNumber - +element.min) / (+element.max - +element.min) || 0;
    };
    element.addEventListener('keydown', onKey, { signal });
    element.addEventListener('keyup', (event) => this.keys.up(event), { signal });
    if (isRange) element.addEventListener('input', onInput, { signal });
    else element.addEventListener('click', () => this.#onCommand('use', widget, false), { signal });
    this.#twins.set(widget, twin);
    return twin;
  }

  /** CSS that lays a twin over its widget, so that exploring by touch and magnifiers find it. */
  #placeOf(widget: Widget): string {
    if (!this.#rect) {
      const { left, top, width, height } = pictureRect(this.#canvas);
      const origin = this.#container.getBoundingClientRect();
      const [sx, sy] = [origin.width || 1, origin.height || 1];
      this.#rect = {
        left: (left - origin.left) / sx,
        top: (top - origin.top) / sy,
        width: width / sx,
        height: height / sy,
      };
    }
    const rect = this.#rect;
    const part = shownPart(widget);
    const [left, width] = [rect.left + part.left * rect.width, (part.right - part.left) * rect.width];
    const [top, height] = [rect.top + part.top * rect.height, (part.bottom - part.top) * rect.height];
    return Object.entries({ left, top, width, height })
      .map(([name, value]) => `${name}:${Math.round(value) || 0}px`)
      .join(';');
  }
}
