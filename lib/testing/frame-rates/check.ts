import { brief } from '../wording.js';
import { type Diagnosis, diagnose, type Laboratory, unexplained } from './causes.js';
import { Comparison, type Difference, type Parting } from './comparison.js';
import { describePacing, INSTANT, inOrder, type Pacing, pacingsOf } from './pacing.js';
import { Playthrough } from './playthrough.js';
import type { FrameRateCheck, FrameRateDifference } from './report.js';
import type { Story } from './story.js';
import { Reader, type Value, type Values } from './values.js';
import { Halt, type Work } from './work.js';

/** No game gets through more frames than this in a test. */
const MOST_FRAMES = 5e7;
/** The cause is looked for in this many of the values that part first. */
const MOST_SUSPECTS = 50;
/** Seconds on each side of a moment that are watched frame by frame. */
const FILMED = 8;
/** A tolerance is offered with this much room, since another seed may put a hitch at a worse moment. */
const ROOM = 3;
/** A tolerance above this would hide real faults. */
const MOST_OFFERED = 0.1;

/** One call of `checkFrameRates`. */
class Check {
  readonly #story: Story;
  readonly #pacings: Pacing[];
  /** Those of all the pacings. The first run is read at each. */
  readonly #moments: number[];
  readonly #deadline: number;
  readonly #reader: Reader;

  constructor(story: Story, reader: Reader) {
    this.#reader = reader;
    this.#story = story;
    this.#pacings = pacingsOf(story);
    this.#moments = inOrder(this.#pacings.flatMap(({ moments }) => moments));
    this.#deadline = performance.now() + 1000 * story.timeLimit;
  }

  *run(): Work<Omit<FrameRateCheck, 'seed'>> {
    const { seconds, tolerance } = this.#story;
    const [first, ...others] = this.#pacings;
    const frames = this.#pacings.reduce((sum, { rate }) => sum + rate * seconds, 0);
    if (frames > MOST_FRAMES)
      throw new Halt(`It would take ${brief(frames)} frames to finish. Play fewer seconds or rates.`);

    const reference = yield* this.#playReference();
    if (reference.every((values) => !values.size))
      throw new Halt('read gives no values; return the numbers to compare.');
    const comparison = new Comparison(reference, tolerance);
    yield* this.#compare(comparison, first);
    this.#excuseLabels(comparison, reference);
    const isRepeatable = !comparison.partings.size;
    if (isRepeatable) for (const pacing of others) yield* this.#compare(comparison, pacing);

    const partings = [...comparison.partings.values()].sort((a, b) => a.first.moment - b.first.moment);
    if (partings.length) {
      const diagnosis = isRepeatable ? yield* this.#diagnose(partings) : unrepeatable(partings[0]);
      return this.#failure(partings, withTolerance(diagnosis, partings, comparison));
    }
    if (reference.every((values) => isSame(values, reference[0]))) {
      throw new Halt(
        'Nothing that read gives ever changes, so nothing was compared. Add events that set the game going, or read more.',
      );
    }
    const { largest } = comparison;
    const paths = new Set(reference.flatMap((values) => [...values.keys()]));
    const message = `It plays the same at ${this.#pacings.map(describePacing).join(', ')}.\n  Looked at: ${few([...paths])}. Variables outside these are not seen.`;
    return { ok: true, message, ...(largest && { worst: this.#publish(largest) }) };
  }

  #start(pacing = this.#pacings[0]): Work<Playthrough> {
    return new Playthrough(this.#story, pacing, this.#deadline, this.#reader).start();
  }

  /** The first run's values at each moment. If a getter turns out to disturb the game, it is played again without. */
  *#playReference(): Work<Values[]> {
    const { size } = this.#reader.restless;
    const run = yield* this.#start();
    const reference: Values[] = [];
    for (const at of this.#moments) reference.push((yield* run.playTo(at)).read());
    return this.#reader.restless.size > size ? yield* this.#playReference() : reference;
  }

  /** A hidden value that never changes, but is another in each run, is a label such as an id, and no part of the play. */
  #excuseLabels(comparison: Comparison, reference: Values[]): void {
    for (const path of comparison.partings.keys()) {
      const taken = new Set(reference.filter((values) => values.has(path)).map((values) => values.get(path)));
      if (!this.#reader.hiddenPaths.has(path) || taken.size !== 1) continue;
      comparison.excuse(path);
      this.#reader.unseen.add(`${path} (it is another in each run)`);
    }
  }

  *#compare(comparison: Comparison, pacing: Pacing): Work<void> {
    const run = yield* this.#start(pacing);
    for (const [moment, at] of this.#moments.entries()) {
      // The first pacing is played again just as it was, to see whether the game repeats itself.
      const isDue =
        pacing === this.#pacings[0] || pacing.moments.some((each) => Math.abs(each - at) <= INSTANT);
      if (isDue) comparison.add(pacing, moment, (yield* run.playTo(at)).read());
    }
  }

  /** A fault's first signs may be in values that only follow the one at fault, so those of the next moments count too. */
  *#diagnose(partings: Parting[]): Work<Diagnosis> {
    const { moment } = partings[0].first;
    const suspects = partings.filter(({ first }) => first.moment <= moment + 2).slice(0, MOST_SUSPECTS);
    const paths = suspects.map(({ first }) => first.path);
    const laboratories = [Math.max(moment - 2, 0), Math.max(moment - 1, 0), moment].map((index) =>
      this.#laboratoryAt(this.#moments[index]),
    );
    try {
      return yield* diagnose(paths, laboratories);
    } catch (error) {
      // The game cannot take the experiments' odd frames, or time is up. The difference still stands.
      if (error instanceof Halt) return unexplained(paths[0]);
      throw error;
    }
  }

  #laboratoryAt(at: number): Laboratory {
    return { rate: this.#pacings[0].rate, replay: () => this.#replay(at), film: () => this.#film(at) };
  }

  *#replay(at: number): Work<Playthrough> {
    return yield* (yield* this.#start()).playTo(at);
  }

  *#film(at: number): Work<Values[]> {
    const run = yield* this.#replay(Math.max(at - FILMED, 0));
    const frames = [run.read()];
    yield* run.playTo(at + FILMED, () => frames.push(run.read()));
    return frames;
  }

  #failure(
    partings: Parting[],
    { path, cause, advice: [why, ...fix] }: Diagnosis,
  ): Omit<FrameRateCheck, 'seed'> {
    const { first, worst } = partings.find((each) => each.first.path === path) as Parting;
    const others = partings.map((each) => each.first.path).filter((each) => each !== path);
    const lines = [
      `${path} depends on the frame rate.`,
      `It first parts by ${brief(this.#moments[first.moment])} s: ${this.#describe(first)}.`,
      `At worst, after ${brief(this.#moments[worst.moment])} s: ${this.#describe(worst)}.`,
      `Likely cause: ${why}`,
      ...fix,
      ...(others.length ? [`Also different: ${few(others)}.`] : []),
      ...([first, worst].some(({ pacing }) => pacing.kind !== 'steady')
        ? [`To replay, add {seed: ${this.#story.seed}} to the same options.`]
        : []),
    ];
    if (cause === 'notRepeatable') lines[0] = `${path} differs between two runs at the same frame rate.`;
    return { ok: false, worst: this.#publish(worst), cause, message: lines.join('\n  ') };
  }

  #describe({ pacing, expected, got }: Difference): string {
    return `${showValue(got)} at ${describePacing(pacing)}, against ${showValue(expected)} at ${describePacing(this.#pacings[0])}`;
  }

  #publish({ path, pacing, moment, expected, got }: Difference): FrameRateDifference {
    return { path, rate: pacing.rate, pacing: pacing.kind, at: this.#moments[moment], expected, got };
  }
}

function showValue(value: Value | undefined): string {
  if (value === undefined) return 'no such value';
  return typeof value === 'number' ? `${brief(value, 5)}` : JSON.stringify(value);
}

function isSame(one: Values, other: Values): boolean {
  return one.size === other.size && [...one].every(([path, value]) => other.get(path) === value);
}

/** Where the only cure may be fixed steps and the difference is small, adds a tolerance that would pass. */
function withTolerance(diagnosis: Diagnosis, partings: Parting[], { largest }: Comparison): Diagnosis {
  const needed = Math.max(...partings.map(({ worst }) => ROOM * worst.size), largest?.size ?? 0);
  if (!['euler', 'unknown'].includes(diagnosis.cause) || needed > MOST_OFFERED) return diagnosis;
  const digit = 10 ** Math.floor(Math.log10(needed));
  const offer = `Or, if no player would notice this much, add {tolerance: ${brief(Math.ceil(needed / digit) * digit)}}.`;
  return { ...diagnosis, advice: [...diagnosis.advice, offer] };
}

function unrepeatable({ first: { path } }: Parting): Diagnosis {
  const why = 'Math.random, the real clock, or state that make does not make afresh.';
  return {
    path,
    cause: 'notRepeatable',
    advice: [why, 'Give the game a seeded Random, and let it take all its time from dt.'],
  };
}

/** The first few, and how many more there are. */
function few(names: string[]): string {
  return `${names.slice(0, 3).join(', ')}${names.length > 3 ? `, and ${names.length - 3} more` : ''}`;
}

/** @internal The work of one check. `unseen` gains what it meets and cannot compare. */
export function* checkStory(story: Story, unseen: Set<string>): Work<FrameRateCheck> {
  const { seed } = story;
  try {
    return { seed, ...(yield* new Check(story, new Reader(unseen)).run()) };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    return { ok: false, seed, message: error.message, ...('cause' in error && { error: error.cause }) };
  }
}
