// Turns one play of a recipe into runs of its steps, on the stage's schedule.
import { finite } from '../../math/check.js';
import { hash } from '../../math/hash.js';
import { endsOf, MOST_STARTED, TIMING } from './check.js';
import { demandOf, thinningOf } from './demand.js';
import { UNLIMITED } from './flash-limit.js';
import type { Recipe, RecipeStep } from './format.js';
import { staggerOf, type Turn, turnsOf } from './group.js';
import type { Library } from './library.js';
import { playOf, type Run } from './play.js';
import { powerOf, STRONGEST } from './play-options.js';
import { readColor } from './read-color.js';
import type { Stage } from './stage.js';
import type { Step, StepField } from './step.js';
import type { Subject } from './subject.js';

/** One play of a recipe, with all that is needed to play it again. */
export interface Performance {
  /** The recipe's name, or for one that is written out in the call, its text. */
  id: string;
  recipe: Recipe;
  subject: Subject;
  strength: number;
  seed: number;
}

/** What a performer needs of the `Player` that made it. */
interface Player {
  readonly stage: Stage;
  readonly library: Library;
  readonly isSilent: boolean;
  stateOf<State>(step: Step<never, State>): State;
  emit(name: string, subject: Subject, strength: number): void;
}

/** A run's fields draw the numbers 0, 1, 2… of its seed. Its chance and its step draw these, which no field does. */
const [CHANCE_DRAW, STEP_DRAW] = [-2, -3];

/** A seed of its own for each part of something that has `seed`. A hash has 24 bits. */
const seedOf = (seed: number, part: number): number => hash(seed, part) * 2 ** 24;

/** The values of a step's fields, with defaults filled in, ranges drawn from, and colours read. */
function valuesOf(
  step: RecipeStep,
  fields: Record<string, StepField>,
  seed: number,
): Record<string, unknown> {
  const read = (field: StepField, given: unknown, index: number): unknown => {
    if ('type' in field) return given && field.type === 'color' ? readColor('color', given as string) : given;
    const value = given ?? field.usual;
    if (field.each) return [...endsOf(value)];
    return Array.isArray(value) ? value[0] + (value[1] - value[0]) * hash(seed, index) : value;
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, field], i) => [name, read(field, step[name], i)]),
  );
}

/** The steps that one thing's play has started, with those of the recipes that it starts in turn. */
interface Count {
  started: number;
}

/** One run of a step, `at` seconds after its subject's turn. */
interface Cue {
  step: Step;
  written: RecipeStep;
  at: number;
  seed: number;
}

export class Performer {
  readonly #player: Player;
  readonly #performance: Performance;
  /** Its strength, with what a combo adds. */
  readonly #power: number;
  readonly #stagger: number;
  #allowed = UNLIMITED;

  /** `stagger` is that of the recipe that started this one. */
  constructor(player: Player, performance: Performance, stagger?: number) {
    const { subject, recipe, strength } = performance;
    this.#player = player;
    this.#performance = performance;
    this.#power = powerOf(strength, subject.options);
    this.#stagger = staggerOf(subject, recipe, stagger);
  }

  start(count: Count = { started: 0 }): void {
    const { id, recipe, subject, seed } = this.#performance;
    const { stage, library } = this.#player;
    if (!stage.cooldowns.start(subject.key, id, recipe.cooldown ?? 0)) return;
    if (stage.host.sight && subject.shows)
      this.#allowed = stage.flashLimit.allow(demandOf(id, recipe, library.kinds, subject, this.#power));
    const { members } = subject;
    const cues = this.#cuesOf(seed, count, (step) => !members || step.inGroup === 'once');
    this.#schedule(subject, cues, count);
    if (!members) return;
    this.#allowed = { ...this.#allowed, density: this.#allowed.density * thinningOf(subject) };
    for (const [i, turn] of turnsOf(members, this.#stagger, stage.world.unit).entries())
      this.#awaitTurn(turn, seedOf(seed, -1 - i));
  }

  #awaitTurn({ subject, delay, progress, isOfFew }: Turn, seed: number): void {
    const { stage } = this.#player;
    const count = { started: 0 };
    const has = ({ inGroup }: Step): boolean => (inGroup === 'few' ? isOfFew : inGroup !== 'once');
    const cues = this.#cuesOf(seed, count, has);
    const take = (): void => this.#schedule(subject, cues, count, progress);
    const waiting = cues.map(({ step }) => step).filter((step) => step.beforeTurn);
    // A thing that is dead already may be reused, and its turn is not to end with that.
    const follows = waiting.every((step) => step.follows) ? subject.key : undefined;
    // With no room left on the schedule it goes at once, since no member is dropped.
    if (!delay || !stage.schedule.add(delay, take, follows).active) {
      take();
      return;
    }
    for (const beforeTurn of new Set(waiting.map((step) => step.beforeTurn)))
      stage.attempt(() => beforeTurn?.(playOf(stage, subject, this.#runOf(subject, seed, count)), delay));
  }

  /** The runs that are to happen, of the steps that a subject `has`. */
  #cuesOf(seed: number, count: Count, has: (step: Step) => boolean): Cue[] {
    const cues: Cue[] = [];
    for (const [i, written] of this.#performance.recipe.steps.entries()) {
      const step = this.#player.library.kinds.get(written.do);
      if (!step || !has(step) || (step.isLarge && !this.#allowed.isWhole)) continue;
      const stepSeed = seedOf(seed, i);
      const timing = valuesOf(written, TIMING, stepSeed) as Record<string, number>;
      const { at, chance, minStrength, repeat, every } = timing;
      if (this.#power < minStrength) continue;
      for (let round = 0; round <= Math.round(repeat); round++) {
        // A step of the user's may start its own recipe, which no check of the recipes can see.
        finite('Juice.play: the number of steps that it starts', ++count.started, 0, MOST_STARTED);
        // The step's timing has drawn from `stepSeed` itself, so its runs draw from the complement.
        const runSeed = seedOf(~stepSeed, round);
        if (hash(runSeed, CHANCE_DRAW) < chance)
          cues.push({ step, written, at: at + round * every, seed: runSeed });
      }
    }
    return cues;
  }

  #schedule(subject: Subject, cues: Cue[], count: Count, progress = 0): void {
    const { stage } = this.#player;
    for (const { step, written, at, seed } of cues) {
      const run = { ...this.#runOf(subject, seed, count), follows: step.follows, progress };
      const start = (): void => {
        if (step.isUnseen && this.#player.isSilent) return;
        const values = valuesOf(written, step.fields, seed) as never;
        step.run(values, playOf(stage, subject, run), this.#player.stateOf(step));
      };
      stage.schedule.add(at, start, step.follows ? subject.key : undefined);
    }
  }

  #runOf(subject: Subject, seed: number, count: Count): Run {
    const player = this.#player;
    const { strength } = this.#performance;
    return {
      strength: this.#power,
      allowed: this.#allowed,
      seed: seedOf(seed, STEP_DRAW),
      emit: (name) => player.emit(name, subject, strength),
      start: (name, factor = 1) => {
        const louder = Math.min(strength * finite('play.start: factor', factor, 0), STRONGEST);
        const other = { id: name, recipe: player.library.find(name), subject, strength: louder, seed };
        new Performer(player, other, this.#stagger).start(count);
      },
    };
  }
}
