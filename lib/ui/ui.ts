import { CanvasGraphics } from '../backends/canvas/canvas-graphics.js';
import { type Comfort, comfortOf } from '../effects/comfort.js';
import { type Drawable, toFrame } from '../graphics/frame.js';
import type { Graphics } from '../graphics/graphics.js';
import { unit } from '../graphics/pen.js';
import type { Context2D } from '../graphics/scratch.js';
import { type Box, boxAt, checkBox } from '../math/box.js';
import { elapsed, finite, positive, reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { Controls } from './controls.js';
import { Input, type PointerStep } from './input.js';
import { Painter } from './painter.js';
import { Roster } from './roster.js';
import { readTheme, type Theme } from './theme.js';
import type { Description } from './twins.js';
import type { WheelTaker } from './wheel.js';
import type { Kind, Widget } from './widget.js';

/** Options for `UI`. */
export interface UIOptions {
  /** An `Input` that the game has and updates itself. Without one, the UI makes and updates its own. */
  input?: Input;
  /** Changes to the default look. */
  theme?: Partial<Theme>;
  comfort?: Comfort;
}

/** Options for every widget. */
export interface WidgetOptions {
  /** Tells apart widgets with one label, or keeps one whose label changes. The default is the label. */
  id?: string | number;
  width?: number;
  height?: number;
  disabled?: boolean;
}

/** Options for `UI.button`. */
export interface ButtonOptions extends WidgetOptions {
  /** A picture after the label. */
  icon?: Drawable;
}

/** Options for `UI.slider`. */
export interface SliderOptions extends WidgetOptions {
  /** Default 0. */
  min?: number;
  /** Default 1. */
  max?: number;
  /** Values are whole steps from `min`. Without it, dragging is smooth and a key moves a twentieth. */
  step?: number;
}

/** What `UI.widget` says of a widget that is drawn by hand. */
export interface WidgetState {
  hover: boolean;
  /** Whether the pointer is held down on it. */
  pressed: boolean;
  focused: boolean;
  /** True in one frame for each click. */
  clicked: boolean;
  /** Its spring, to scale it by about its centre. */
  scale: number;
}

const UI_OPTIONS = ['input', 'theme', 'comfort'];
const ROW_OPTIONS = ['id', 'width', 'height', 'disabled'];
const BUTTON_OPTIONS = ['id', 'width', 'height', 'disabled', 'icon'];
const SLIDER_OPTIONS = ['id', 'width', 'height', 'disabled', 'min', 'max', 'step'];
const PANEL_OPTIONS = ['modal'];
const OWN_WIDGET_OPTIONS = ['label', 'disabled', 'ring'];

/**
 * Springy widgets in immediate mode: call `update` once a frame, then each widget while drawing. All are
 * centred on their x and y, and work by pointer, keyboard, gamepad and screen reader.
 *
 * A widget that is not drawn between two updates is forgotten. A click is a press and a release inside, by any finger, so
 * one can steer while another taps. Long text shrinks to fit.
 *
 * A widget scales on one spring (k 100, d 5) and each piece on another (200, 10), pulled 0.15 on entry and 0.5 on a press.
 * Wide rows show only part of that, to stay in their panel. Hit areas follow transforms and `clipped`, but never those springs.
 *
 * Each widget has an unseen DOM twin after the canvas, with its role, name and value. Labels are only ever text. While the
 * canvas itself is fullscreen the twins are inside it, where they have no place for exploring by touch. They do not
 * follow a canvas that CSS has turned.
 */
export class UI {
  /**
   * Whether gamepads move the focus and use widgets. Turn it off while one steers the game. On a gamepad without the standard
   * mapping, an axis that rests at one end, like a pedal, is ignored until it moves, and does not repeat when it comes back.
   */
  gamepad = true;
  readonly input: Input;
  readonly comfort: Comfort;
  readonly #theme: Theme;
  readonly #ownsInput: boolean;
  readonly #controls: Controls;
  readonly #roster: Roster;
  readonly #painter: Painter;
  readonly #steps: PointerStep[] = [];
  readonly #watch = (step: PointerStep): void => {
    // A UI that is not being updated is not on screen, and must not save up clicks.
    if (this.#steps.push(step) > 16) this.#steps.length = 0;
  };
  readonly #takeWheel: WheelTaker = (u, v, turn) => this.#controls.turnWheel(u, v, turn);

  constructor(context: Context2D | Graphics, options: UIOptions = {}) {
    const g =
      typeof (context as Context2D)?.fillRect === 'function'
        ? new CanvasGraphics(context as Context2D)
        : (context as Graphics);
    if (typeof g?.drawBatch !== 'function') reject('UI: context', context, 'a 2D context or a Graphics');
    const { input, theme, comfort } = checkFields('UI: options', options, UI_OPTIONS);
    if (input !== undefined && !(input instanceof Input)) reject('UI: input', input, 'an Input');
    this.#theme = readTheme(theme);
    this.comfort = comfortOf('UI', comfort);
    this.#ownsInput = !input;
    this.input = input ?? new Input(g);
    this.input.watchers.add(this.#watch);
    this.input.wheelEvents.takers.add(this.#takeWheel);
    this.#controls = new Controls(this.input.canvas);
    this.#roster = new Roster(g, this.#controls, this.comfort);
    this.#painter = new Painter(g, this.#theme, !!g.snapOrigin && theme?.font === undefined);
  }

  /** Whether the pointer is on a widget or panel, or is using one, so that the game can ignore it. */
  get captured(): boolean {
    return this.#controls.captured;
  }

  /** Handles input and advances the springs. Call it once a frame, before drawing, even when `dt` is 0. */
  update(dt: number): void {
    const seconds = elapsed('UI.update: dt', dt);
    if (this.#ownsInput) this.input.update();
    this.#roster.update(seconds);
    this.#controls.point(this.#steps.splice(0));
    this.#controls.steer(seconds, this.gamepad);
  }

  /**
   * Gives a widget the focus when it is next drawn uncovered. With no `id` it is the first that can be used, or the first
   * in a panel that covers others. Keys, buttons and sticks that are held at that moment do nothing until they are let go.
   */
  focus(id?: string | number): void {
    if (id !== undefined && !isText(id)) reject('UI.focus: id', id, 'a string or a number');
    this.#controls.focus.request(id);
  }

  /** A button. Returns true in one frame for each click. */
  button(label: string, x: number, y: number, options: ButtonOptions = {}): boolean {
    const { icon } = checkFields('UI.button: options', options, BUTTON_OPTIONS);
    if (icon !== undefined) toFrame('UI.button: icon', icon);
    const widget = this.#place('button', label, x, y, options, (h) =>
      this.#painter.buttonWidth(label, h, !!icon),
    );
    this.#show(widget, { label: label || `${options.id ?? ''}` }, () =>
      this.#painter.button(widget, label, icon),
    );
    return widget.takeClick();
  }

  /** A row that steps through `choices` and wraps round. Returns the index to keep. */
  options(
    label: string,
    x: number,
    y: number,
    choices: readonly (string | number)[],
    index: number,
    options: WidgetOptions = {},
  ): number {
    if (!Array.isArray(choices) || !choices.length)
      reject('UI.options: choices', choices, 'a list of one or more');
    const odd = choices.findIndex((choice) => !isText(choice));
    if (odd >= 0) reject(`UI.options: choices[${odd}]`, choices[odd], 'a string or a number');
    const count = choices.length;
    if (!Number.isInteger(index) || index < 0 || index >= count) {
      reject('UI.options: index', index, `a whole number from 0 to ${count - 1}`, 'number');
    }
    const widget = this.#place(
      'options',
      label,
      x,
      y,
      checkFields('UI.options: options', options, ROW_OPTIONS),
    );
    const start = widget.place === undefined ? index : Math.round(widget.place * (count - 1));
    const chosen = (((start + widget.steps) % count) + count) % count;
    const text = `${choices[chosen]}`;
    widget.forgetRequests();
    if (chosen !== index) widget.pieces[1].x = 1.22;
    const description = { label, value: chosen, min: 0, max: count - 1, step: 1, text };
    this.#show(widget, description, () => this.#painter.options(widget, label, text));
    return chosen;
  }

  /** A switch. Returns the state to keep. */
  toggle(label: string, x: number, y: number, on: boolean, options: WidgetOptions = {}): boolean {
    if (typeof on !== 'boolean') reject('UI.toggle: on', on, 'true or false');
    const widget = this.#place(
      'toggle',
      label,
      x,
      y,
      checkFields('UI.toggle: options', options, ROW_OPTIONS),
    );
    const checked = on !== widget.takeClick();
    widget.moveKnob(+checked);
    this.#show(widget, { label, checked }, () => this.#painter.toggle(widget, label));
    return checked;
  }

  /** A slider, from 0 to 1 by default. Returns the value to keep, which is `value` itself until it is used. */
  slider(label: string, x: number, y: number, value: number, options: SliderOptions = {}): number {
    const { min = 0, max = 1, step } = checkFields('UI.slider: options', options, SLIDER_OPTIONS);
    finite('UI.slider: value', value);
    const span = positive(
      'UI.slider: max - min',
      finite('UI.slider: max', max) - finite('UI.slider: min', min),
    );
    if (step !== undefined) positive('UI.slider: step', step);
    const widget = this.#place('slider', label, x, y, options);
    let chosen = value;
    if (widget.steps || widget.place !== undefined) {
      const asked =
        (widget.place === undefined ? value - min : widget.place * span) + widget.steps * (step ?? span / 20);
      const stepped = min + (step ? Math.round(asked / step) * step : asked);
      // Rounded, so that three steps of 0.1 are 0.3.
      chosen = Math.max(min, Math.min(+stepped.toPrecision(12), max));
    }
    widget.forgetRequests();
    widget.moveKnob(unit((chosen - min) / span));
    const text =
      options.min === undefined && options.max === undefined ? `${Math.round(100 * chosen)}%` : undefined;
    const description = { label, value: chosen, min, max, step: step ?? span / 100, text };
    this.#show(widget, description, () => this.#painter.slider(widget, label));
    return chosen;
  }

  /**
   * A frame around what `draw` draws, which wobbles when a widget in it is used. The origin does not move. No pointer
   * reaches through it, and an earlier widget whose middle it lies on cannot have the focus. While it is `modal`,
   * no earlier widget can be used at all, and the pointer is `captured` everywhere on the canvas.
   */
  panel(
    id: string | number,
    x: number,
    y: number,
    w: number,
    h: number,
    draw: () => void,
    options: { modal?: boolean } = {},
  ): void {
    if (typeof draw !== 'function') reject('UI.panel: draw', draw, 'a function');
    const { modal = false } = checkFields('UI.panel: options', options, PANEL_OPTIONS);
    if (typeof modal !== 'boolean') reject('UI.panel: modal', modal, 'true or false');
    const box = centredBox('UI.panel', x, y, positive('UI.panel: w', w), positive('UI.panel: h', h));
    this.#roster.inPanel(id, box, modal, () => {
      this.#painter.panel(box);
      draw();
    });
  }

  /**
   * A list that shows part of what `draw` draws, and follows the wheel, a drag and the focus. `draw` places widgets as if
   * it were not scrolled, and they give its length. It clips and scrolls all that `draw` draws, and springs at its ends as
   * far as `Comfort` allows.
   *
   * A widget out of sight takes no clicks. A press that moves 8 pixels up or down, or that stops a fling, is no click and
   * moves no slider. It follows the first finger that came down on it, and at its end passes the wheel or a drag on to a
   * list around it. A turn of the wheel that a list takes does not reach `input.wheel`.
   */
  scroll(id: string | number, x: number, y: number, w: number, h: number, draw: () => void): void {
    if (typeof draw !== 'function') reject('UI.scroll: draw', draw, 'a function');
    const box = centredBox('UI.scroll', x, y, positive('UI.scroll: w', w), positive('UI.scroll: h', h));
    this.#painter.scrollBar(this.#roster.inList(id, box, draw));
  }

  /** A button's behaviour alone, for one that is drawn by hand. Only its focus ring is drawn, unless `ring` is false. */
  widget(
    id: string | number,
    box: Box,
    options: { label?: string; disabled?: boolean; ring?: boolean } = {},
  ): WidgetState {
    const {
      label = `${id}`,
      disabled,
      ring = true,
    } = checkFields('UI.widget: options', options, OWN_WIDGET_OPTIONS);
    for (const side of ['left', 'top', 'right', 'bottom'] as const)
      finite(`UI.widget: box.${side}`, box?.[side]);
    checkBox('UI.widget: box', box);
    if (typeof label !== 'string') reject('UI.widget: label', label, 'a string');
    const widget = this.#roster.enter('UI.widget', 'button', id, box, !!disabled);
    this.#show(widget, { label }, () => ring && this.#painter.ring());
    const { hover, pressed, focused } = widget;
    return { hover, pressed, focused, clicked: widget.takeClick(), scale: widget.scaleOf(widget.whole) };
  }

  /** Removes every element and listener. An `Input` that was passed in is left running. */
  dispose(): void {
    this.#roster.dispose();
    this.input.watchers.delete(this.#watch);
    this.input.wheelEvents.takers.delete(this.#takeWheel);
    if (this.#ownsInput) this.input.dispose();
  }

  #place(
    kind: Kind,
    label: string,
    x: number,
    y: number,
    options: WidgetOptions,
    widthFor = (_: number): number => this.#theme.rowWidth,
  ): Widget {
    const where = `UI.${kind}`;
    if (typeof label !== 'string') reject(`${where}: label`, label, 'a string');
    const { id = label, height = this.#theme.height, width = widthFor(height), disabled } = options;
    const widget = this.#roster.enter(where, kind, id, centredBox(where, x, y, width, height), !!disabled);
    widget.to = x + width / 2 - (kind === 'toggle' ? 0.6 : 0.55) * height;
    widget.from = widget.to - (kind === 'toggle' ? 0.5 * height : 0.42 * width);
    return widget;
  }

  #show(widget: Widget, description: Description, paint: () => void): void {
    this.#roster.describe(widget, description);
    this.#painter.within(widget, paint);
  }
}

function isText(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'number';
}

function centredBox(where: string, x: number, y: number, w: number, h: number): Box {
  return boxAt(
    finite(`${where}: x`, x),
    finite(`${where}: y`, y),
    positive(`${where}: width`, w),
    positive(`${where}: height`, h),
  );
}
