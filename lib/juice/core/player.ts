import { nextSeed, rollsOf } from '../../math/generator.js';
import { UNLIMITED } from './flash-limit.js';
import type { Recipe } from './format.js';
import { gather, membersOf } from './group.js';
import type { Host, Sighting } from './host.js';
import { Library } from './library.js';
import { type Performance, Performer } from './performer.js';
import { playOf } from './play.js';
import { readOptions } from './play-options.js';
import { checkKey, type JuiceKey } from './reactions.js';
import { Stage } from './stage.js';
import type { Play, RecipeOptions, Step } from './step.js';
import { locate, type Subject, sightingOf, subjectOf, trimmed } from './subject.js';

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
    const members = membersOf(stage, checkKey('play', thing, 'thing'), options);
    const outline = members ? undefined : locate(stage, thing, options);
    // A recipe that is written out in the call is a new object each time, so its cooldown goes by its text.
    const id = typeof given === 'string' ? given : JSON.stringify(recipe);
    if (!strength || !stage.intensity || stage.cooldowns.has(key, id) || members?.length === 0) return;
    const playSeed = nextSeed(roll);
    const start = (subject: Subject): void => {
      const performance = { id, recipe, subject, strength, seed: playSeed };
      this.onPlay?.(performance);
      this.perform(performance);
    };
    if (!outline) {
      stage.thenThrow(() => gather(stage, thing, members ?? [], options, start));
      return;
    }
    const note = (sighting: Sighting): void =>
      start(trimmed(stage, subjectOf(stage, thing, outline, options, sighting)));
    const sighting = sightingOf(stage, thing, outline, options);
    if (sighting.lookAgain) sighting.lookAgain(note);
    else note(sighting);
  }

  /** Starts a recipe on a thing or a group that has been looked at already. */
  perform(performance: Performance): void {
    new Performer(this, performance).start();
    this.stage.runDue();
  }

  /** A thing as `play` would find it now, with nothing started and no random number drawn. One that `isImagined` is not looked for. */
  look(thing: JuiceKey, options: RecipeOptions, isImagined = false): Subject {
    const outline = locate(this.stage, thing, options);
    const sighting = isImagined ? {} : sightingOf(this.stage, thing, outline, options);
    return trimmed(this.stage, subjectOf(this.stage, thing, outline, options, sighting));
  }

  /** What a step's code needs to run by itself, outside any recipe and its limits. */
  playAlone(subject: Subject, seed = 0): Play {
    const allowed = { ...UNLIMITED, flashView: () => this.stage.flashLimit.flashView({}) };
    return playOf(this.stage, subject, { strength: 1, allowed, seed, start() {}, emit() {} });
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

  /** Tells the listeners of `name`. Each is a task of its own, so that one that throws does not silence the next. */
  emit(name: string, subject: Subject, strength: number): void {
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
}
