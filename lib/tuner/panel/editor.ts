import type { Recipe, RecipeStep } from '../../juice/core/format.js';
import type { StepField } from '../../juice/core/step.js';
import type { JuiceCore } from '../../juice/juice-core.js';
import { SYNTH_PRESETS } from '../../sound/synth-presets.js';
import { messageOf, type Recipes } from '../book-text.js';
import type { Edits } from '../edits.js';
import type { Way } from '../history.js';
import { counterparts } from '../merge.js';
import type { Takes } from '../takes.js';
import type { Transport } from '../transport.js';
import { OPT_IN } from './packs.js';

/** What a panel works on. */
export interface Parts {
  juice: JuiceCore;
  edits: Edits;
  takes: Takes;
  transport: Transport;
}

/** A muted step is one with no chance. So a book needs no field for it, and the other steps keep their seeds. */
export const isMuted = (step: RecipeStep): boolean => step.chance === 0;

/** What the user has chosen, and all that they can do to it. The panel's views call this, and show what it has. */
export class Editor {
  readonly parts: Parts;
  /** The index of the chosen step. */
  chosen = 0;
  /** The answer to the last thing that the user did. */
  message = '';
  onChange = (): void => {};
  /** Hears that the user wants the chosen step's controls in sight. */
  onInspect = (): void => {};

  constructor(parts: Parts) {
    this.parts = parts;
  }

  get name(): string {
    return this.parts.transport.name;
  }

  get recipe(): Recipe {
    return this.parts.transport.recipe;
  }

  get step(): RecipeStep | undefined {
    return this.recipe.steps[this.chosen];
  }

  say(message: string): void {
    this.message = message;
    this.onChange();
  }

  open(name: string): void {
    if (name !== this.name) this.chosen = 0;
    this.parts.transport.name = name;
    this.onChange();
  }

  choose(index: number): void {
    this.chosen = index;
    this.onChange();
  }

  inspect(index: number): void {
    this.choose(index);
    this.onInspect();
  }

  /** The names that a field of a kind may well have. */
  namesFor(kind: string, field: StepField): readonly string[] {
    if (!('type' in field) || field.type !== 'name') return [];
    if (field.choices) return field.choices;
    if (kind === 'play') return this.parts.edits.names.filter((name) => name !== this.name);
    return kind === 'sound' ? SYNTH_PRESETS : [];
  }

  /** Changes fields of the recipe, as part of a gesture that `finish` ends. */
  setRecipe(fields: Partial<Recipe>): void {
    // Through JSON, to drop the fields that are now undefined.
    this.#change(JSON.parse(JSON.stringify({ ...this.recipe, ...fields })));
  }

  /** The same for a step. */
  setStep(index: number, fields: Partial<RecipeStep>): void {
    this.setRecipe({
      steps: this.recipe.steps.map((step, i) => (i === index ? { ...step, ...fields } : step)),
    });
  }

  /** Takes whole recipes from a `source` such as a file's name, and opens one. `link` is the text of a link's. */
  bringIn(recipes: Recipes, source: string, link?: string): void {
    const names = [...recipes.keys()];
    this.parts.edits.bringIn(recipes, link);
    if (!recipes.has(this.name)) this.open(names[0]);
    this.say(`Loaded ${names.join(', ')} from ${source}.`);
  }

  /** Ends a gesture, and plays the result, unless one moment is being looked at and the change can be seen there. */
  finish(): void {
    const { edits, transport } = this.parts;
    edits.endGesture();
    const isUnseen = this.parts.juice.recipePlayer.library.kinds.get(`${this.step?.do}`)?.isUnseen;
    if (transport.state !== 'paused' || isUnseen) transport.replay();
  }

  /** Shows the take as that play of a combo, or with none, as it was played. It is no edit. */
  tryCombo(combo: number | undefined): void {
    const { transport } = this.parts;
    transport.combo = combo;
    if (transport.state === 'paused') transport.refresh();
    else transport.replay();
  }

  add(kind: string): void {
    const { steps } = this.recipe;
    const fields = Object.entries(this.parts.juice.recipePlayer.library.kinds.get(kind)?.fields ?? {});
    const names = fields.filter(([, field]) => 'type' in field && field.type === 'name');
    const needed = Object.fromEntries(
      names.map(([name, field]) => [name, this.namesFor(kind, field)[0] ?? this.name]),
    );
    // As in the stock recipes, so that what is copied works in a game without the pack too.
    this.setRecipe({ steps: [...steps, { do: kind, ...needed, optional: OPT_IN[kind] ? true : undefined }] });
    this.inspect(this.recipe.steps.length - 1);
    this.finish();
  }

  remove(index: number): void {
    const steps = this.recipe.steps.filter((_, i) => i !== index);
    this.chosen = Math.max(Math.min(this.chosen - +(index < this.chosen), steps.length - 1), 0);
    this.setRecipe({ steps });
    this.finish();
  }

  toggleMute(index: number): void {
    this.setStep(index, { chance: isMuted(this.recipe.steps[index]) ? this.#chanceBeforeMute(index) : 0 });
    this.finish();
  }

  /** Goes back to the game's own recipe. */
  reset(): void {
    this.#change(undefined);
    this.finish();
  }

  travel(way: Way): void {
    const { edits } = this.parts;
    if (!edits.work.history.can(way)) return;
    const names = edits.travel(way);
    this.say(names.length ? '' : `There is nothing to ${way}: it has been changed since, as by another tab.`);
    if (!names.length) return;
    this.open(names.includes(this.name) ? this.name : names[0]);
    this.finish();
  }

  /** If the change is refused, the message says why. */
  #change(recipe: Recipe | undefined): void {
    try {
      this.message = '';
      this.parts.edits.change(this.name, recipe);
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  /** Follows a step back through the recipe's versions, to the last in which it ran. */
  #chanceBeforeMute(index: number): RecipeStep['chance'] {
    let { steps } = this.recipe;
    let step: RecipeStep | undefined = steps[index];
    for (const version of this.parts.edits.versionsOf(this.name)) {
      step = counterparts(steps, version.steps)[steps.indexOf(step)];
      if (!step || !isMuted(step)) return step?.chance;
      steps = version.steps;
    }
    return undefined;
  }
}
