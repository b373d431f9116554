import { endsOf, TIMING, usualOf } from '../juice/core/check.js';
import type { Recipe, RecipeStep } from '../juice/core/format.js';
import { staggerOf } from '../juice/core/group.js';
import type { Host } from '../juice/core/host.js';
import type { Player } from '../juice/core/player.js';
import { restPose } from '../juice/core/reactions.js';
import type { StepField } from '../juice/core/step.js';
import type { Subject } from '../juice/core/subject.js';
import type { Cast } from './takes.js';

export const FRAME = 1 / 60;

/** When a step runs and for how long, in seconds. */
export interface Span {
  at: number;
  /** Of one run. */
  length: number;
  /** From the first run's start to the last one's, which in a group is its last member's. */
  repeats: number;
  end: number;
  /** How one run moves the thing or the view, at even times along its length: −1..1. Empty if it moves neither. */
  curve: number[];
}

const SAMPLE = 1 / 120;
const LONGEST_TRIAL = 3;
/** With a `floor`, the pieces of these kinds outlast their `life` by about this many seconds, as they fall and lie there. */
const [LANDING_KINDS, LANDING] = [['shatter', 'debris'], 1.1];

const NOWHERE: Host = {
  width: 600,
  height: 450,
  readTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }),
};

/** The greatest value that a field of a step comes to. */
function most(step: RecipeStep, fields: Record<string, StepField>, name: string): number {
  return Number(endsOf(step[name] ?? usualOf(fields[name]))[1]) || 0;
}

/** Runs one step alone and unseen, and notes how it moves things until they rest. So no kind need describe itself. */
function trial(game: Player, step: RecipeStep): number[] {
  const player = Object.assign(game.spare(NOWHERE), { isSilent: true });
  const { stage } = player;
  const thing = { x: 0, y: 0, w: 40, h: 40 };
  const once = { ...step, at: 0, chance: 1, minStrength: 0, repeat: 0 };
  player.play({ steps: [once] }, thing, { angle: 0 });
  const samples: number[] = [];
  while (stage.isBusy && samples.length < LONGEST_TRIAL / SAMPLE) {
    const pose = stage.reactions.get(thing)?.pose(restPose(), 1, 1) ?? restPose();
    const view = stage.camera.offset;
    samples.push(pose.x + pose.r + pose.sx - 1 + pose.flash + view.x + view.scale - 1);
    stage.clock.reset();
    stage.advance(SAMPLE);
  }
  player.dispose();
  return samples;
}

/** Works out the spans of a juice's steps, and remembers those of the recipe last asked about. */
export class Spans {
  readonly #player: Player;
  #trials = new Map<string, number[]>();

  constructor(player: Player) {
    this.#player = player;
  }

  of(recipe: Recipe, cast: Cast): Span[] {
    const known = this.#trials;
    this.#trials = new Map();
    return this.#spansOf(recipe, cast, known);
  }

  /** Seconds until all of a recipe is over. */
  lengthOf(recipe: Recipe, cast: Cast): number {
    return endOf(this.of(recipe, cast));
  }

  /** `inherited` is the stagger of the recipe that plays this one. */
  #spansOf(recipe: Recipe, cast: Cast, known: Map<string, number[]>, inherited?: number): Span[] {
    const { library } = this.#player;
    const stagger = staggerOf(cast as Subject, recipe, inherited);
    const lastTurn = stagger * ((cast.members?.length ?? 1) - 1);
    return recipe.steps.map((step) => {
      const kind = library.kinds.get(step.do);
      const fields = { ...TIMING, ...kind?.fields };
      const isLink = step.do === 'play';
      const id = JSON.stringify({ ...step, at: 0 });
      const samples = kind && !isLink ? (known.get(id) ?? trial(this.#player, step)) : [];
      this.#trials.set(id, samples);
      const peak = Math.max(0, ...samples.map(Math.abs));
      const landing = cast.options.floor !== undefined && LANDING_KINDS.includes(step.do) ? LANDING : 0;
      const length = isLink
        ? endOf(this.#spansOf(library.find(`${step.name}`), cast, known, stagger))
        : Math.max(
            samples.length * SAMPLE,
            most(step, fields, 'life') + landing,
            most(step, fields, 'duration'),
          );
      const repeats =
        Math.round(most(step, fields, 'repeat')) * most(step, fields, 'every') +
        (kind?.inGroup === 'once' ? 0 : lastTurn);
      return {
        at: endsOf(step.at ?? 0)[0],
        length,
        repeats,
        end: most(step, fields, 'at') + repeats + length,
        curve: peak > 1e-6 ? samples.map((sample) => sample / peak) : [],
      };
    });
  }
}

const endOf = (spans: Span[]): number => Math.max(FRAME, ...spans.map(({ end }) => end));
