import { type Controller, GUI } from 'lil-gui';
import { endsOf } from '../../juice/core/check.js';
import type { RecipeStep } from '../../juice/core/format.js';
import type { StepField } from '../../juice/core/step.js';
import { parseColor } from '../../math/color.js';
import { isSame } from '../merge.js';
import { el, iconButton } from './dom.js';

export type Value = RecipeStep[string];
type NumberField = Extract<StepField, { min: number }>;

/** One field, and the way to its value. */
export interface Binding {
  name: string;
  field: StepField;
  /** For a name: those to choose from. */
  choices?: readonly string[];
  /** For a number: that it cannot be a range. */
  isSingle?: boolean;
  get(): Value;
  set(value: Value): void;
  /** Hears that a gesture is over. */
  finish(): void;
}

/** The units that come only in whole numbers. */
const COUNTS = /^(particles|images|shards|pieces|extra runs)$/;

/** A field's limits are far wider than its useful values, so its slider reaches a few times its default. */
function sliderRange({ usual = 0, min, max, unit }: NumberField, ends: number[]): [number, number] {
  const fallback = unit === 'radians' ? 3.14 : COUNTS.test(unit) ? 10 : unit === 'seconds' ? 1 : 3;
  const reach = Math.max(5 * Math.max(...endsOf(usual).map(Math.abs)) || fallback, ...ends.map(Math.abs));
  return [Math.max(min, -reach), Math.min(max, reach)];
}

/** A lil-gui with a control for each field, made from the field's own row in its kind's table. */
export class Controls {
  readonly #gui: GUI;
  /** Each brings a control up to date. */
  readonly #renders: (() => void)[] = [];

  constructor(container: HTMLElement, bindings: Binding[]) {
    this.#gui = new GUI({ container, injectStyles: false });
    for (const binding of bindings) {
      const { field } = binding;
      if ('min' in field) this.#addAmount(binding, field);
      else if (field.type === 'color') this.#addColor(binding);
      else if (field.type === 'flag') this.#addFlag(binding);
      else this.#addText(binding);
    }
    this.render();
  }

  render(): void {
    for (const render of this.#renders) render();
  }

  dispose(): void {
    this.#gui.destroy();
  }

  /** A slider, and a second that shows while the value is a range. */
  #addAmount(binding: Binding, field: NumberField): void {
    const value = (): Value => binding.get() ?? field.usual ?? 0;
    const isWhole = COUNTS.test(field.unit);
    const tidy = (x: number): number => Math.max(field.min, Math.min(+x.toFixed(isWhole ? 0 : 3), field.max));
    // One end pushes the other only while it is past it, as the 2 of a typed 20 is. So a gesture goes by its start.
    let gesture: { from: number[]; made: Value } | undefined;
    const setEnd = (end: number, x: number): void => {
      const from = gesture && isSame(gesture.made, value()) ? gesture.from : endsOf(value());
      const [low, high] = from;
      if (!Array.isArray(value())) binding.set(x);
      else binding.set(end ? [Math.min(low, x), x] : [x, Math.max(high, x)]);
      gesture = { from, made: value() };
    };
    const finish = (): void => {
      gesture = undefined;
      binding.finish();
    };
    const [first, second] = [0, 1].map((end) => {
      const model = live(
        () => endsOf(value())[end],
        (x) => setEnd(end, tidy(x)),
      );
      const slider = this.#gui.add(
        model,
        'value',
        ...sliderRange(field, endsOf(value())),
        isWhole ? 1 : undefined,
      );
      // What is typed may go beyond the slider, as far as the field allows.
      const widen = ({ target }: Event): void => {
        const [min, max] = sliderRange(field, [Number.parseFloat((target as HTMLInputElement).value) || 0]);
        slider.min(min).max(max);
      };
      // An undo, a file or another tab may have put the value beyond it too, from where an arrow key would clamp it.
      for (const type of ['input', 'focus']) slider.domElement.addEventListener(type, widen, true);
      // lil-gui would count an arrow's change as unfinished until the focus leaves.
      slider.domElement.addEventListener('keyup', ({ key }) => /^Arrow(Up|Down)/.test(key) && finish());
      slider.domElement.title = field.unit;
      return slider;
    });
    const toggle = iconButton('range', `Vary ${binding.name} between two values`, () => {
      const [low] = endsOf(value());
      binding.set(Array.isArray(value()) ? low : [low, tidy(low + (Math.abs(low) / 2 || 1))]);
      binding.finish();
    });
    toggle.disabled = !!binding.isSingle;
    this.#finishRow({ ...binding, finish }, first, toggle);
    second.name(`${binding.name} up to`).onFinishChange(finish).domElement.classList.add('second');
    this.#renders.push(() => {
      toggle.ariaPressed = `${Array.isArray(value())}`;
      second.show(Array.isArray(value())).updateDisplay();
      second.domElement.classList.toggle('usual', binding.get() === undefined);
    });
  }

  #addColor(binding: Binding): void {
    const hex = (): string =>
      `#${parseColor(`${binding.get() ?? '#fff'}`)
        .toString(16)
        .padStart(6, '0')
        .slice(-6)}`;
    const control = this.#gui.addColor(live(hex, binding.set), 'value');
    control.domElement.addEventListener('change', binding.finish);
    this.#finishRow(binding, control);
  }

  #addFlag(binding: Binding): void {
    const model = live(
      () => !!binding.get(),
      (isOn) => binding.set(isOn || undefined),
    );
    this.#finishRow(binding, this.#gui.add(model, 'value'));
  }

  /** Half a name or a font is neither, so text is taken only when the user has finished it. */
  #addText(binding: Binding): void {
    const { field, choices = [] } = binding;
    const isNeeded = 'type' in field && field.type === 'name';
    const draft = { value: '' };
    const finish = (): void => {
      binding.set(draft.value || (isNeeded ? binding.get() : undefined));
      binding.finish();
    };
    this.#renders.push(() => {
      draft.value = `${binding.get() ?? ''}`;
    });
    if (choices.length)
      this.#finishRow({ ...binding, name: 'choose', finish }, this.#gui.add(draft, 'value', [...choices]));
    this.#finishRow({ ...binding, finish }, this.#gui.add(draft, 'value'));
  }

  /** Names a control, and gives it a button that goes back to the default. */
  #finishRow(binding: Binding, control: Controller, extra: HTMLElement = el('span')): void {
    const { name, field } = binding;
    const row = control.name(name).onFinishChange(binding.finish).domElement;
    const clear = iconButton('cross', `Default ${name}`, () => {
      row.querySelector('input')?.focus();
      binding.set(undefined);
      binding.finish();
    });
    const hasDefault = 'min' in field || field.type === 'color';
    if (hasDefault) row.append(extra, clear);
    this.#renders.push(() => {
      control.updateDisplay();
      clear.disabled = binding.get() === undefined;
      row.classList.toggle('usual', clear.disabled);
    });
  }
}

/** An object for lil-gui, whose `value` is kept elsewhere. */
function live<T>(get: () => T, set: (value: T) => void): { value: T } {
  return Object.defineProperty({ value: get() }, 'value', { get, set });
}
