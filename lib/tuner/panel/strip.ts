import { FRAME } from '../spans.js';
import type { Cast } from '../takes.js';
import { el, setOptions } from './dom.js';
import type { Editor } from './editor.js';
import { StepRow } from './step-row.js';

/** The strip's length is a whole number of these seconds, so that small edits do not rescale it. */
const MARK = 0.25;

/** A combo's size stops rising at the last of these. */
const COMBOS = Array.from({ length: 10 }, (_, i): [string, string] => [`${i + 1}`, `Combo ${i + 1}`]);

const idOf = ({ members, options }: Cast): string =>
  `${[members?.length, options.stagger, options.floor === undefined]}`;

/** A recipe's steps along time, under a scrubber. */
export class Strip {
  readonly element: HTMLElement;
  readonly #editor: Editor;
  readonly #time = el('output', { ariaLive: 'off' });
  readonly #scrubber = el('input', { type: 'range', min: '0', ariaLabel: 'Frame', title: 'Drag to scrub' });
  readonly #end = el('span', { className: 'end' });
  readonly #list = el('ol');
  readonly #add = el('select', { className: 'add', ariaLabel: 'Add a step' });
  readonly #combo = el('select', { ariaLabel: 'Combo', title: 'Replay it as this play of a combo' });
  readonly #rows: StepRow[] = [];
  #seconds = 1;
  #isDragging = false;
  /** What the bars' lengths owe to the take. */
  #castId = '';

  constructor(editor: Editor) {
    const add = this.#add;
    this.#editor = editor;
    this.#scrubber.oninput = () => editor.parts.transport.seek(this.#scrubber.valueAsNumber * FRAME);
    // On some systems an arrow key changes a closed list at once, which here would add a step for each press.
    add.onkeydown = (event) => {
      if (!event.key.startsWith('Arrow') || event.altKey) return;
      event.preventDefault();
      // Where there is no such call, Space and Alt with an arrow open the list.
      add.showPicker?.();
    };
    add.onchange = () => editor.add(add.value);
    setOptions(this.#combo, [['', 'Its own combo'], ...COMBOS]);
    this.#combo.onchange = () => editor.tryCombo(Number(this.#combo.value) || undefined);
    this.element = el(
      'section',
      { className: 'strip', ariaLabel: 'Steps' },
      el('div', { className: 'ruler' }, this.#time, this.#scrubber),
      el('div', { className: 'rows' }, el('div', {}, this.#list, el('div', { className: 'playhead' }))),
      el('div', { className: 'last' }, add, this.#combo, this.#end),
    );
  }

  render(): void {
    const { recipe, parts } = this.#editor;
    const rows = this.#rows;
    const spans = parts.transport.spans.of(recipe, parts.transport.cast);
    this.#castId = idOf(parts.transport.cast);
    if (!this.#isDragging)
      this.#seconds = MARK * Math.ceil(Math.max(0.4, ...spans.map(({ end }) => end)) / MARK + 0.2);
    for (const row of rows.splice(recipe.steps.length)) {
      if (row.element.matches(':focus-within')) (rows.at(-1) ?? this.#add).focus();
      row.element.remove();
    }
    while (rows.length < recipe.steps.length) this.#addRow();
    for (const [i, step] of recipe.steps.entries()) rows[i].render(step, spans[i], this.#seconds);
    const kinds = [...parts.juice.recipePlayer.library.kinds.keys()].sort();
    setOptions(this.#add, [['', '+ Add a step'], ...kinds.map((kind): [string, string] => [kind, kind])]);
    this.#add.value = '';
    this.#scrubber.max = `${Math.round(this.#seconds / FRAME)}`;
    this.#end.textContent = `${this.#seconds} s`;
    this.element.style.setProperty('--mark', `${(100 * MARK) / this.#seconds}%`);
    this.renderTime();
  }

  /** Follows a play of the game's, which may be on a longer list than the last. */
  renderTake(): void {
    if (idOf(this.#editor.parts.transport.cast) !== this.#castId) this.render();
  }

  revealChosen(): void {
    this.#rows[this.#editor.chosen]?.element.scrollIntoView({ block: 'nearest' });
  }

  renderTime(): void {
    const { time, state } = this.#editor.parts.transport;
    const shown = Math.min(time, this.#seconds);
    this.#time.textContent = state === 'stopped' ? 'Scrub' : `${shown.toFixed(3)} s`;
    this.#scrubber.value = `${Math.round(shown / FRAME)}`;
    this.element.style.setProperty('--now', `${shown / this.#seconds}`);
    this.element.classList.toggle('held', state !== 'stopped');
  }

  #addRow(): void {
    const row = new StepRow(this.#editor, this.#rows.length, (isDragging) => {
      this.#isDragging = isDragging;
      if (!isDragging) this.render();
    });
    this.#rows.push(row);
    this.#list.append(row.element);
  }
}
