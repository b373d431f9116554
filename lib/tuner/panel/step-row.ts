import { endsOf } from '../../juice/core/check.js';
import type { RecipeStep } from '../../juice/core/format.js';
import { FRAME, type Span } from '../spans.js';
import { drawing, el, iconButton } from './dom.js';
import { type Editor, isMuted } from './editor.js';

/** A press that moves fewer pixels than this is a click. */
const SLACK = 3;

const percent = (share: number): string => `${100 * share}%`;

/** Rest is half way up, unless the curve never goes below it. */
function pathOf(curve: number[]): string {
  const [floor, rise] = curve.some((y) => y < 0) ? [8, 6.5] : [14.5, 13];
  return curve.map((y, i) => `${i ? 'L' : 'M'}${(16 * i) / curve.length} ${floor - rise * y}`).join('');
}

/** One step on the time strip: a switch, its name, a bar to drag, and a cross. */
export class StepRow {
  readonly element: HTMLElement;
  readonly #editor: Editor;
  readonly #index: number;
  readonly #switch = el('input', { type: 'checkbox', title: 'Mute' });
  readonly #name = el('button', {
    className: 'name',
    title: 'Left and right move it, and Delete removes it',
  });
  readonly #bar = el('div', { className: 'bar' });
  readonly #repeats = el('div', { className: 'repeats' });
  readonly #lane = el('div', { className: 'lane' }, this.#repeats, this.#bar);
  readonly #remove: HTMLButtonElement;
  /** The seconds that the lane stands for. */
  #seconds = 1;

  /** `onDrag` hears when a drag starts and ends. */
  constructor(editor: Editor, index: number, onDrag: (isDragging: boolean) => void) {
    this.#editor = editor;
    this.#index = index;
    this.#remove = iconButton('cross', '', () => editor.remove(index));
    this.#switch.onchange = () => editor.toggleMute(index);
    this.#name.onclick = () => editor.inspect(index);
    this.#name.onkeydown = (event) => this.#press(event);
    this.#lane.onpointerdown = (event) => this.#drag(event, onDrag);
    this.element = el('li', {}, el('label', {}, this.#switch), this.#name, this.#lane, this.#remove);
  }

  focus(): void {
    this.#name.focus();
  }

  render(step: RecipeStep, { at, length, repeats, curve }: Span, seconds: number): void {
    const kind = this.#editor.parts.juice.recipePlayer.library.kinds.get(step.do);
    this.#seconds = seconds;
    this.element.className = [
      kind?.follows ? 'on-thing' : curve.length ? 'on-view' : kind?.fields.life ? 'in-air' : 'other',
      this.#index === this.#editor.chosen ? 'chosen' : '',
      isMuted(step) || !kind ? 'off' : '',
    ].join(' ');
    this.#switch.checked = !isMuted(step);
    this.#switch.ariaLabel = `Run ${step.do}`;
    this.#name.textContent = step.do;
    this.#name.ariaCurrent = `${this.#index === this.#editor.chosen}`;
    this.#remove.title = this.#remove.ariaLabel = `Remove ${step.do}`;
    Object.assign(this.#bar.style, { left: percent(at / seconds), width: percent(length / seconds) });
    Object.assign(this.#repeats.style, {
      left: percent((at + length) / seconds),
      width: percent(repeats / seconds),
    });
    this.#bar.classList.toggle('named', !curve.length);
    this.#bar.replaceChildren(curve.length ? drawing(pathOf(curve), 'curve') : `${step.name ?? ''}`);
  }

  /** Starts the step `by` seconds later than `from`, which may be a range. */
  #move(from: RecipeStep['at'], by: number, decimals: number): void {
    const [first, last] = endsOf(from ?? 0).map(
      (at, _, [least]) => +(at + Math.max(by, -least)).toFixed(decimals),
    );
    this.#editor.setStep(this.#index, { at: first === last ? first || undefined : [first, last] });
  }

  #press(event: KeyboardEvent): void {
    const editor = this.#editor;
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) {
      editor.choose(this.#index);
      this.#move(editor.step?.at, way * (event.shiftKey ? 0.1 : FRAME), 3);
      editor.finish();
    } else if (event.key === 'Delete' || event.key === 'Backspace') editor.remove(this.#index);
    else return;
    event.preventDefault();
  }

  #drag(start: PointerEvent, onDrag: (isDragging: boolean) => void): void {
    const [editor, lane] = [this.#editor, this.#lane];
    // Text that is being typed is taken when its box loses the focus, which must come before another step is chosen.
    ((lane.getRootNode() as ShadowRoot).activeElement as HTMLElement | null)?.blur();
    editor.choose(this.#index);
    const from = editor.step?.at;
    let hasMoved = false;
    lane.setPointerCapture(start.pointerId);
    onDrag(true);
    lane.onpointermove = ({ clientX }) => {
      const pixels = clientX - start.clientX;
      hasMoved ||= Math.abs(pixels) >= SLACK;
      if (hasMoved) this.#move(from, (pixels / lane.clientWidth) * this.#seconds, 2);
    };
    lane.onpointerup = lane.onpointercancel = () => {
      lane.onpointermove = lane.onpointerup = lane.onpointercancel = null;
      onDrag(false);
      if (hasMoved) editor.finish();
    };
  }
}
