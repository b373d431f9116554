// Turns one play of a recipe into runs of its steps, on the stage's schedule.
import { finite } from '../../math/check.js';
import { hash } from '../../math/hash.js';
import { endsOf, MOST_STARTED, TIMING } from './check.js';
import { demandOf, thinningOf } from './demand.js';
import { UNLIMITED } from './flash-limit.js';
import type { RecipeStep } from './format.js';
import { staggerOf, type Turn, turnsOf } from './group.js';
import { playOf, type Run } from './play.js';
import { powerOf, STRONGEST } from './play-options.js';
import type { Performance, Player } from './player.js';
import { readColor } from './read-color.js';
import type { Step, StepField } from './step.js';
import type { Subject } from './subject.js';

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
    this.#schedule(subject, seed, count, (step) => !members || step.inGroup === 'once');
    if (!members) return;
    this.#allowed = { ...this.#allowed, density: this.#allowed.density * thinningOf(subject) };
    for (const [i, turn] of turnsOf(members, this.#stagger, stage.world.unit).entries())
      this.#awaitTurn(turn, seedOf(seed, -1 - i));
  }

  #awaitTurn({ subject, delay, progress, isOfFew }: Turn, seed: number): void {
    const { stage, library } = this.#player;
    const has = ({ inGroup }: Step): boolean => (inGroup === 'few' ? isOfFew : inGroup !== 'once');
    const take = (): void => this.#schedule(subject, seed, { started: 0 }, has, progress);
    if (!delay) {
      take();
      return;
    }
    const kinds = this.#performance.recipe.steps.flatMap((step) => library.kinds.get(step.do) ?? []);
    const play = playOf(stage, subject, this.#runOf(subject, seed, { started: 0 }));
    for (const beforeTurn of new Set(
      kinds.filter((step) => this.#isLet(step)).map((step) => step.beforeTurn),
    ))
      stage.attempt(() => beforeTurn?.(play, delay));
    // A thing that is dead already may be reused, and its turn is not to end with that.
    stage.schedule.add(
      delay,
      take,
      kinds.some((step) => step.beforeTurn && !step.follows) ? undefined : subject.key,
    );
  }

  #isLet(step: Step): boolean {
    return !step.isLarge || this.#allowed.isWhole;
  }

  /** Puts each run of each step that a subject `has` on the schedule. */
  #schedule(subject: Subject, seed: number, count: Count, has: (step: Step) => boolean, progress = 0): void {
    const { stage, library } = this.#player;
    for (const [i, written] of this.#performance.recipe.steps.entries()) {
      const step = library.kinds.get(written.do);
      if (!step || !has(step) || !this.#isLet(step)) continue;
      const stepSeed = seedOf(seed, i);
      const timing = valuesOf(written, TIMING, stepSeed) as Record<string, number>;
      const { at, chance, minStrength, repeat, every } = timing;
      if (this.#power < minStrength) continue;
      for (let round = 0; round <= Math.round(repeat); round++) {
        // A step of the user's may start its own recipe, which no check of the recipes can see.
        finite('Juice.play: the number of steps that it starts', ++count.started, 0, MOST_STARTED);
        // The step's timing has drawn from `stepSeed` itself, so its runs draw from the complement.
        const runSeed = seedOf(~stepSeed, round);
        const run = { ...this.#runOf(subject, runSeed, count), follows: step.follows, progress };
        const start = (): void => {
          if (step.isUnseen && this.#player.isSilent) return;
          const values = valuesOf(written, step.fields, runSeed) as never;
          step.run(values, playOf(stage, subject, run), this.#player.stateOf(step));
        };
        if (hash(runSeed, CHANCE_DRAW) < chance)
          stage.schedule.add(at + round * every, start, step.follows ? subject.key : undefined);
      }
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
