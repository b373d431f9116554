import { TIMING } from '../../juice/core/check.js';
import type { StepField } from '../../juice/core/step.js';
import { type Binding, Controls } from './controls.js';
import { el } from './dom.js';
import type { Editor } from './editor.js';
import { OPT_IN } from './packs.js';

/** The fields of the whole recipe. */
const OF_RECIPE = {
  cooldown: { usual: 0, min: 0, max: 60, unit: 'seconds' },
  stagger: { usual: 0, min: 0, max: 0.5, unit: 'seconds between the things of a list' },
};

/** The controls of the chosen step: its kind's fields, and folded away, those that every step has. */
export class Inspector {
  readonly #editor: Editor;
  readonly #title = el('h2');
  readonly #note = el('p');
  readonly #own = el('div');
  readonly #timing = el('details', {}, el('summary', {}, 'Timing and chance'));
  readonly element = el(
    'section',
    { className: 'inspector' },
    this.#title,
    this.#note,
    this.#own,
    this.#timing,
  );
  #controls: Controls[] = [];
  /** Which step the controls were made for. */
  #madeFor = '';

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#timing.ontoggle = () => this.#timing.scrollIntoView({ block: 'nearest' });
  }

  render(): void {
    const editor = this.#editor;
    const { name, chosen, step } = editor;
    const kind = step && editor.parts.juice.recipePlayer.library.kinds.get(step.do);
    const id = JSON.stringify([name, chosen, step?.do, !!kind]);
    if (id === this.#madeFor) {
      for (const controls of this.#controls) controls.render();
      return;
    }
    this.dispose();
    this.#madeFor = id;
    this.element.hidden = !step;
    this.element.scrollTop = 0;
    if (!step) return;
    this.#title.textContent = step.do;
    this.#note.textContent = kind ? '' : `This step waits for juice.use(${OPT_IN[step.do] ?? 'its pack'}).`;
    const ofRecipe = (['cooldown', 'stagger'] as const).map(
      (field): Binding => ({
        name: field,
        field: OF_RECIPE[field],
        isSingle: true,
        get: () => editor.recipe[field],
        set: (seconds) => editor.setRecipe({ [field]: seconds }),
        finish: () => editor.finish(),
      }),
    );
    this.#controls = [
      new Controls(this.#own, this.#bind(kind?.fields ?? {})),
      new Controls(this.#timing, [...this.#bind(TIMING), ...ofRecipe]),
    ];
  }

  dispose(): void {
    // A control that has the focus finishes its change as it goes, which must not reach the next step.
    this.#madeFor = '';
    for (const controls of this.#controls.splice(0)) controls.dispose();
  }

  #bind(fields: Record<string, StepField>): Binding[] {
    const editor = this.#editor;
    const [index, madeFor] = [editor.chosen, this.#madeFor];
    return Object.entries(fields).map(([name, field]) => ({
      name,
      field,
      choices: editor.namesFor(`${editor.step?.do}`, field),
      get: () => editor.recipe.steps[index]?.[name],
      set: (value) => madeFor === this.#madeFor && editor.setStep(index, { [name]: value }),
      finish: () => (madeFor === this.#madeFor ? editor.finish() : editor.parts.edits.endGesture()),
    }));
  }
}
