import { markCovered } from './cover.js';
import { Focus } from './focus.js';
import { type Command, type Direction, GamepadReader } from './gamepad.js';
import { AWAY, type PointerStep } from './input.js';
import { listsAt, shareScroll } from './list.js';
import { ListPress } from './list-press.js';
import { neighbour } from './neighbour.js';
import { Twins } from './twins.js';
import { ENTRY_PULL, PRESS_PULL, type Widget } from './widget.js';

/** The most that a panel turns when something in it is used, in radians. */
const WOBBLE = 0.045;

/** What one pointer is doing. */
class Pointer {
  last = AWAY;
  under: Widget | undefined;
  held: Widget | undefined;
  /** Whether the press in hand drags a slider. */
  dragging = false;
  /** The press in hand, if it began in a list that can scroll. */
  inList: ListPress | undefined;
  /** Whether a press on a widget began or ended in this update. */
  used = false;

  hovers(widget: Widget): boolean {
    if (this.inList?.scrolls) return false;
    return widget === this.under && !widget.disabled && (this.held ?? widget) === widget;
  }

  presses(widget: Widget): boolean {
    return widget === this.held && (this.dragging || this.hovers(widget));
  }
}

/** What pointers, the keyboard and gamepads do to the widgets of the last frame. */
export class Controls {
  readonly twins: Twins;
  readonly focus: Focus;
  /** In drawing order, so the last is on top. A panel or a list counts as a disabled widget, which shields what is under it. */
  #widgets: Widget[] = [];
  readonly #canvas: HTMLCanvasElement;
  readonly #pads = new GamepadReader();
  /** The one that `Input` follows. */
  readonly #main = new Pointer();
  /** That one, and each further finger while it holds a widget, by its steps' `extra`. */
  readonly #pointers = new Map<number | undefined, Pointer>([[undefined, this.#main]]);

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.twins = new Twins(canvas, (command, widget, isRepeat) => this.#command(command, widget, isRepeat));
    this.focus = new Focus(this.twins, () => this.#ignoreHeld());
  }

  get captured(): boolean {
    const { under, held, inList, used } = this.#main;
    return !!(under || held || inList) || used;
  }

  /** Takes the widgets of the frame that has just ended. */
  nextFrame(widgets: Widget[]): void {
    this.#widgets = widgets;
    markCovered(widgets);
    // A key may have come after a cover was drawn, and before it was known of.
    for (const widget of widgets) if (widget.isCovered) widget.forgetRequests();
    this.focus.settle(widgets);
  }

  /** Reads the gamepads, and acts on them if the menu is to `obey` them. */
  steer(dt: number, obey: boolean): void {
    const press = this.#pads.read(dt);
    if (!obey || !this.#widgets.some((widget) => widget.isUsable)) this.#pads.ignoreHeld();
    else if (press) this.#command(press.command, this.twins.focused, press.isRepeat);
  }

  /** Takes the pointers' steps since the last frame. With none, widgets may still have moved under them. */
  point(steps: PointerStep[]): void {
    for (const [extra, pointer] of this.#pointers) {
      pointer.used = false;
      this.#dropLost(pointer);
      if (pointer !== this.#main && !pointer.held && !pointer.inList) this.#pointers.delete(extra);
    }
    for (const step of steps) this.#step(step);
    if (!steps.length) this.#hover();
  }

  /** Scrolls the lists at a place, by a fraction of the picture's height. Returns whether there is one. */
  turnWheel(u: number, v: number, turn: number): boolean {
    const lists = listsAt(this.#under({ u, v }));
    const shares = shareScroll(lists, { x: 0, y: turn }, (scroller, distance) => scroller.roomFor(distance));
    for (const [i, { scroller }] of lists.entries()) if (shares[i]) scroller.scrollBy(shares[i]);
    return lists.length > 0;
  }

  /** Carries out a command on the widget that has the focus, if any has. */
  #command(command: Command, widget: Widget | undefined, isRepeat: boolean): void {
    if (widget?.isCovered) return;
    if (widget) widget.wantsSight = true;
    if (command === 'use') {
      if (!widget || widget.kind === 'slider') return;
      widget.pull(PRESS_PULL, widget.kind === 'options' ? 3 : undefined);
      this.#use(widget, 1);
    } else if (widget?.isAdjustable && isSideways(command))
      this.#adjust(widget, command === 'left' ? -1 : 1, isRepeat);
    else this.#move(widget, command);
  }

  #adjust(widget: Widget, way: number, isRepeat: boolean): void {
    // A held key would only make a switch flicker.
    if (widget.kind === 'toggle' && isRepeat) return;
    widget.pull(
      widget.kind === 'slider' ? ENTRY_PULL : PRESS_PULL,
      widget.kind === 'options' ? 2.5 + way / 2 : 1,
    );
    this.#use(widget, way);
  }

  #move(from: Widget | undefined, direction: Direction): void {
    const next = neighbour(this.#widgets, from, direction, this.#canvas);
    if (!next) return;
    this.twins.focus(next);
    // The press that brought the focus here must not go on to change the value.
    if (next.isAdjustable && isSideways(direction)) this.#ignoreHeld();
  }

  #ignoreHeld(): void {
    this.#pads.ignoreHeld();
    this.twins.keys.ignoreHeld();
  }

  /** Ends a press on what has gone, or has been covered where the pointer is. */
  #dropLost(pointer: Pointer): void {
    const { held, inList, last } = pointer;
    if (!held && !inList) return;
    const under = this.#under(last);
    if (held && (held.disabled || !this.#widgets.includes(held) || (held.isCovered && under !== held))) {
      pointer.held = undefined;
    }
    if (inList?.lists[0].isCovered && !listsAt(under).includes(inList.lists[0])) {
      inList.end();
      pointer.inList = undefined;
    }
  }

  #use(widget: Widget, way: number): void {
    if (widget.kind === 'button' || widget.kind === 'toggle') widget.clicks++;
    else widget.steps += way;
    widget.wobblePanels(way * (widget.kind === 'slider' ? WOBBLE / 3 : WOBBLE));
  }

  #under({ u, v }: Pick<PointerStep, 'u' | 'v'>): Widget | undefined {
    return this.#widgets.filter((widget) => widget.isModal || widget.contains(u, v)).at(-1);
  }

  #hover(): void {
    const pointers = [...this.#pointers.values()];
    for (const pointer of pointers) pointer.under = pointer.last.over ? this.#under(pointer.last) : undefined;
    for (const widget of this.#widgets) {
      const hover = pointers.some((pointer) => pointer.hovers(widget));
      if (hover && !widget.hover) widget.pull(ENTRY_PULL);
      widget.hover = hover;
      widget.pressed = pointers.some((pointer) => pointer.presses(widget));
    }
  }

  #step(step: PointerStep): void {
    const pointer = this.#pointers.get(step.extra) ?? new Pointer();
    pointer.last = step;
    if (step.type === 'down') {
      this.#pointers.set(step.extra, pointer);
      this.#press(pointer, step);
    }
    const { inList } = pointer;
    if (step.type !== 'cancel') inList?.move(step);
    if (inList?.scrolls) pointer.held = undefined;
    const { held } = pointer;
    if (held && step.type !== 'cancel') {
      const { x } = held.toLocal(step.u, step.v);
      const isClick = step.type === 'up' && this.#under(step) === held;
      // In a list, a press waits to be sure that it is not the start of a scroll.
      if (inList && isClick) this.#bounce(held, x, pointer.dragging);
      if (!pointer.dragging) {
        if (isClick) this.#use(held, wayAt(held, x));
      } else if (inList?.way !== 'undecided' || isClick) held.place = (x - held.from) / (held.to - held.from);
    }
    if (step.type === 'up' || step.type === 'cancel') {
      inList?.end();
      pointer.used ||= !!(held || inList);
      pointer.held = pointer.inList = undefined;
      if (pointer !== this.#main) this.#pointers.delete(step.extra);
    }
    this.#hover();
  }

  #press(pointer: Pointer, step: PointerStep): void {
    const widget = this.#under(step);
    pointer.used ||= !!widget;
    pointer.held = undefined;
    pointer.inList?.end();
    pointer.inList = undefined;
    // A list or a slider follows the first finger that came down on it.
    const pointers = [...this.#pointers.values()];
    const lists = listsAt(widget);
    const earlier = pointers.find(({ inList }) => inList?.lists.some((list) => lists.includes(list)))?.inList;
    if (lists.length && !earlier) pointer.inList = new ListPress(lists, step);
    if (!widget || widget.disabled || earlier?.scrolls) return;
    if (pointers.some(({ held, dragging }) => dragging && held === widget)) return;
    const { x } = widget.toLocal(step.u, step.v);
    // A press on a slider's label is not a wish for its least value.
    const reach = (widget.box.bottom - widget.box.top) / 2;
    pointer.dragging = widget.kind === 'slider' && x >= widget.from - reach;
    if (widget.kind === 'slider' && !pointer.dragging) return;
    pointer.held = widget;
    if (!pointer.inList) this.#bounce(widget, x, pointer.dragging);
  }

  /** Answers a press at `x`: on an options row's arrow, a slider's knob, or all of anything else. */
  #bounce(widget: Widget, x: number, isKnob: boolean): void {
    widget.pull(PRESS_PULL, widget.kind === 'options' ? 2.5 + wayAt(widget, x) / 2 : isKnob ? 1 : undefined);
    if (isKnob) widget.wobblePanels(WOBBLE / 2);
  }
}

function isSideways(command: Command): boolean {
  return command === 'left' || command === 'right';
}

/** −1 about an options row's left arrow, or on the left half of anything else; otherwise 1. */
function wayAt({ kind, from, to, box }: Widget, x: number): number {
  if (kind !== 'options') return x < (box.left + box.right) / 2 ? -1 : 1;
  return Math.abs(x - from) < (to - from) / 3 ? -1 : 1;
}
