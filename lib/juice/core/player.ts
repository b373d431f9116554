import { checkCallback, checkObject, finite, reject, textOf } from '../../math/check.js';
import { nextSeed, rollsOf } from '../../math/generator.js';
import { hash } from '../../math/hash.js';
import { checkFields } from '../../math/spelling.js';
import { endsOf, MOST_STARTED, TIMING } from './check.js';
import { UNLIMITED } from './flash-limit.js';
import type { Recipe, RecipeStep } from './format.js';
import type { Host, Sighting } from './host.js';
import { Library } from './library.js';
import { playOf, type Run } from './play.js';
import { checkKey, type JuiceKey } from './reactions.js';
import { readColor } from './read-color.js';
import { Stage } from './stage.js';
import type { Play, RecipeOptions, Step, StepField } from './step.js';
import { locate, type Subject, sightingOf, subjectOf } from './subject.js';

const STRONGEST = 10;
const OPTIONS = ['strength', 'angle', 'color', 'text', 'to', 'box', 'key', 'draw', 'seed'];

/** Checks the options of a play, and copies them, since steps read them later. */
function readOptions(given: RecipeOptions): RecipeOptions {
  if (typeof given === 'number') reject('Juice.play: options', given, 'a place as one {x, y}');
  const options = { ...checkFields('Juice.play: options', given, OPTIONS) };
  const { strength = 1, angle = 0, color = 0, text = '', to, key = '', draw } = options;
  options.strength = Math.min(finite('Juice.play: strength', strength, 0), STRONGEST);
  finite('Juice.play: angle', angle);
  readColor('Juice.play: color', color);
  checkKey('play', key);
  textOf('Juice.play: text', text);
  checkCallback('Juice.play: draw', draw);
  if (to !== undefined)
    options.to = {
      x: finite('Juice.play: to.x', checkObject('Juice.play: to', to).x),
      y: finite('Juice.play: to.y', to.y),
    };
  return options;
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

/** One play of a recipe, with all that is needed to play it again. */
export interface Performance {
  /** The recipe's name, or for one that is written out in the call, its text. */
  id: string;
  recipe: Recipe;
  subject: Subject;
  strength: number;
  seed: number;
}

/** One call of `juice.on`. */
export interface Listening {
  name: string;
  listener(thing: JuiceKey, options: RecipeOptions): void;
}

/** Plays recipes on a stage. */
export class Player {
  readonly stage: Stage;
  readonly library: Library;
  readonly listeners = new Set<Listening>();
  /** The tuner sets these: to hear of each play of the game's before it starts, and to leave out the steps that are unseen. */
  onPlay: ((performance: Performance) => void) | undefined;
  isSilent = false;
  /** By the function that made each. */
  readonly #states = new Map<unknown, unknown>();
  /** The game's own player, if this is a spare. */
  readonly #original: Player;

  constructor(stage: Stage, original?: Player) {
    this.stage = stage;
    this.#original = original ?? this;
    this.library =
      original?.library ??
      new Library((step) => {
        stage.mayRework ||= !!step.reworks;
        this.stateOf(step);
      });
  }

  play(given: string | Recipe, thing: JuiceKey, givenOptions: RecipeOptions): void {
    const { stage } = this;
    const recipe = this.library.find(given);
    const options = readOptions(givenOptions);
    const { strength = 1, key = thing, seed } = options;
    const roll = seed === undefined ? stage.roll : rollsOf(seed);
    const outline = locate(stage, checkKey('play', thing, 'thing'), options);
    // A recipe that is written out in the call is a new object each time, so its cooldown goes by its text.
    const id = typeof given === 'string' ? given : JSON.stringify(recipe);
    if (!strength || !stage.intensity || stage.cooldowns.has(key, id)) return;
    const playSeed = nextSeed(roll);
    const start = (sighting: Sighting): void => {
      const subject = subjectOf(stage, thing, outline, options, sighting);
      const performance = { id, recipe, subject, strength, seed: playSeed };
      this.onPlay?.(performance);
      this.perform(performance);
    };
    const sighting = sightingOf(stage, thing, outline, options);
    if (sighting.lookAgain) sighting.lookAgain(start);
    else start(sighting);
  }

  /** Starts a recipe on a thing that has been looked at already. */
  perform(performance: Performance): void {
    this.#schedule(performance, { started: 0 });
    this.stage.runDue();
  }

  /** A thing as `play` would find it now, with nothing started and no random number drawn. One that `isImagined` is not looked for. */
  look(thing: JuiceKey, options: RecipeOptions, isImagined = false): Subject {
    const outline = locate(this.stage, thing, options);
    const sighting = isImagined ? {} : sightingOf(this.stage, thing, outline, options);
    return subjectOf(this.stage, thing, outline, options, sighting);
  }

  /** What a step's code needs to run by itself, outside any recipe and its limits. */
  playAlone(subject: Subject, seed = 0): Play {
    return playOf(this.stage, subject, { strength: 1, allowed: UNLIMITED, seed, start() {}, emit() {} });
  }

  /** What the runs of a step have in common. Sounds go out through the game's own player, which the user has unlocked. */
  stateOf<State>(step: Step<never, State>): State {
    const states = (step.isUnseen ? this.#original : this).#states;
    if (!states.has(step.state)) states.set(step.state, step.state?.());
    return states.get(step.state) as State;
  }

  /**
   * A player with these recipes and an empty stage, in this one's view or on another host. It shares no time, springs or
   * listeners with the game, so nothing that it runs can touch the game's state.
   */
  spare(host?: Host): Player {
    const { stage } = this;
    const options = { comfort: stage.comfort, seed: 1 };
    return new Player(host ? new Stage(host, options) : new Stage(stage.host, options, stage.world), this);
  }

  dispose(): void {
    this.stage.reset();
    this.stage.driven.clear();
    for (const state of this.#states.values()) (state as { dispose?(): void } | undefined)?.dispose?.();
    this.#states.clear();
  }

  /** Puts each run of each step on the schedule. `count` is shared with the recipes that those start. */
  #schedule(performance: Performance, count: { started: number }): void {
    const { id, recipe, subject, strength } = performance;
    const { cooldowns, schedule, host, flashLimit, realTime } = this.stage;
    if (!cooldowns.start(subject.key, id, recipe.cooldown ?? 0)) return;
    const sweep = 1 + this.#sweepOf(recipe) * Math.min(strength, 4);
    const allowed = host.sight ? flashLimit.allow(subject, id, sweep, realTime) : UNLIMITED;
    for (const [i, written] of recipe.steps.entries()) {
      const step = this.library.kinds.get(written.do);
      const stepSeed = seedOf(performance.seed, i);
      const { at, chance, minStrength, repeat, every } = valuesOf(written, TIMING, stepSeed) as Record<
        string,
        number
      >;
      if (!step || strength < minStrength || (step.isLarge && !allowed.isWhole)) continue;
      for (let round = 0; round <= Math.round(repeat); round++) {
        // A step of the user's may start its own recipe, which no check of the recipes can see.
        finite('Juice.play: the number of steps that it starts', ++count.started, 0, MOST_STARTED);
        // The step's timing has drawn from `stepSeed` itself, so its runs draw from the complement.
        const seed = seedOf(~stepSeed, round);
        const run: Run = {
          strength,
          allowed,
          follows: step.follows,
          seed: seedOf(seed, STEP_DRAW),
          emit: (name) => this.#emit(name, performance),
          start: (name, factor = 1) => {
            const louder = Math.min(strength * finite('play.start: factor', factor, 0), STRONGEST);
            this.#schedule(
              { id: name, recipe: this.library.find(name), subject, strength: louder, seed },
              count,
            );
          },
        };
        const start = (): void => this.#run(step, valuesOf(written, step.fields, seed), subject, run);
        if (hash(seed, CHANCE_DRAW) < chance)
          schedule.add(at + round * every, start, step.follows ? subject.key : undefined);
      }
    }
  }

  #run(step: Step, values: unknown, subject: Subject, run: Run): void {
    if (step.isUnseen && this.isSilent) return;
    step.run(values as never, playOf(this.stage, subject, run), this.stateOf(step));
  }

  /** Each listener is a task of its own, so that one that throws does not silence the next. */
  #emit(name: string, { subject, strength }: Performance): void {
    const { stage, listeners } = this;
    for (const entry of listeners) {
      const tell = (): void => {
        try {
          if (listeners.has(entry)) entry.listener(subject.thing, { ...subject.options, strength });
        } catch (error) {
          if (!stage.host.report) throw error;
          stage.host.report(error);
        }
      };
      if (entry.name === name) stage.schedule.add(0, tell);
    }
  }

  /** The area that a recipe's steps pass over, in squares of the thing. */
  #sweepOf({ steps }: Recipe): number {
    const most = (amount: unknown): number => Number(endsOf(amount)[1]) || 0;
    return steps.reduce((sum, { do: name, count = 10, reach = 1, repeat = 0 }) => {
      const sweep = this.library.kinds.get(name)?.sweep ?? 0;
      return sum + sweep * (most(count) / 10) * Math.abs(most(reach)) ** 1.5 * (most(repeat) + 1);
    }, 0);
  }
}
