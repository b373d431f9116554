import type { Command } from './gamepad.js';
import { AWAY, type PointerStep } from './input.js';
import { Twins } from './twins.js';
import { ENTRY_PULL, PRESS_PULL, type Widget } from './widget.js';

/** The most that a panel turns when something in it is used, in radians. */
const WOBBLE = 0.045;

/** What the pointer, the keyboard and gamepads do to the widgets of the last frame. */
export class Controls {
  readonly twins: Twins;
  /** In drawing order, so the last is on top. A panel counts as a disabled widget, which shields what is under it. */
  widgets: Widget[] = [];
  #hovered: Widget | undefined;
  #held: Widget | undefined;
  /** Whether the press in hand drags a slider. */
  #dragging = false;
  /** Whether a press on a widget began or ended in this update. */
  #used = false;
  #last = AWAY;

  constructor(canvas: HTMLCanvasElement) {
    this.twins = new Twins(canvas, (command, widget) => this.command(command, widget));
  }

  get captured(): boolean {
    return !!(this.#hovered || this.#held) || this.#used;
  }

  /** Takes the pointer's steps since the last frame. With none, widgets may still have moved under it. */
  point(steps: PointerStep[]): void {
    this.#used = false;
    if (this.#held && (this.#held.disabled || !this.widgets.includes(this.#held))) this.#held = undefined;
    for (const step of steps) this.#step(step);
    if (!steps.length) this.#hover(this.#last);
    for (const widget of this.widgets)
      widget.pressed = widget === this.#held && (this.#dragging || widget.hover);
  }

  /** Carries out a command on a widget, by default the one with focus. */
  command(command: Command, widget = this.widgets.find((each) => this.twins.hasFocus(each))): void {
    const adjustable = widget?.kind === 'slider' || widget?.kind === 'options';
    const way = command === 'up' || command === 'left' ? -1 : 1;
    if (command === 'use') {
      if (!widget || widget.kind === 'slider') return;
      widget.pull(PRESS_PULL, widget.kind === 'options' ? 3 : undefined);
      this.#use(widget, 1);
    } else if (widget && adjustable && (command === 'left' || command === 'right')) {
      widget.pull(
        widget.kind === 'options' ? PRESS_PULL : ENTRY_PULL,
        widget.kind === 'options' ? 2.5 + way / 2 : 1,
      );
      this.#use(widget, way);
    } else {
      const enabled = this.widgets.filter((each) => !each.disabled);
      const next = enabled.at(widget ? (enabled.indexOf(widget) + way) % enabled.length : 0);
      if (next) this.twins.focus(next);
    }
  }

  #use(widget: Widget, way: number): void {
    if (widget.kind === 'button' || widget.kind === 'toggle') widget.clicks++;
    else widget.steps += way;
    widget.wobblePanels(way * (widget.kind === 'slider' ? WOBBLE / 3 : WOBBLE));
  }

  #under({ u, v }: PointerStep): Widget | undefined {
    return this.widgets.filter((widget) => widget.contains(u, v)).at(-1);
  }

  #hover(step: PointerStep): void {
    const under = step.over ? this.#under(step) : undefined;
    this.#hovered = under;
    for (const widget of this.widgets) {
      const hover = widget === under && !widget.disabled && (this.#held ?? widget) === widget;
      if (hover && !widget.hover) widget.pull(ENTRY_PULL);
      widget.hover = hover;
    }
  }

  #step(step: PointerStep): void {
    this.#last = step;
    if (step.type === 'down') this.#press(step);
    const held = this.#held;
    if (held && step.type !== 'cancel') {
      const { x } = held.toLocal(step.u, step.v);
      if (this.#dragging) held.place = (x - held.from) / (held.to - held.from);
      else if (step.type === 'up' && this.#under(step) === held) this.#use(held, wayAt(held, x));
    }
    if (step.type === 'up' || step.type === 'cancel') {
      this.#used ||= !!held;
      this.#held = undefined;
    }
    this.#hover(step);
  }

  #press(step: PointerStep): void {
    const widget = this.#under(step);
    this.#used ||= !!widget;
    this.#held = undefined;
    if (!widget || widget.disabled) return;
    const { x } = widget.toLocal(step.u, step.v);
    // A press on a slider's label is not a wish for its least value.
    const reach = (widget.box.bottom - widget.box.top) / 2;
    this.#dragging = widget.kind === 'slider' && x >= widget.from - reach;
    if (widget.kind === 'slider' && !this.#dragging) return;
    this.#held = widget;
    widget.pull(
      PRESS_PULL,
      widget.kind === 'options' ? 2.5 + wayAt(widget, x) / 2 : this.#dragging ? 1 : undefined,
    );
    if (this.#dragging) widget.wobblePanels(WOBBLE / 2);
  }
}

/** −1 about an options row's left arrow, or on the left half of anything else; otherwise 1. */
function wayAt({ kind, from, to, box }: Widget, x: number): number {
  if (kind !== 'options') return x < (box.left + box.right) / 2 ? -1 : 1;
  return Math.abs(x - from) < (to - from) / 3 ? -1 : 1;
}
