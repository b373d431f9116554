// Puts a subject through the laws. Springs and smoothing functions share all of this.
import { check, integer, property, readConfigureGlobal, sample, tuple } from 'fast-check';
import { finite, reject, whole } from '../math/check.js';
import { Random } from '../math/random.js';
import { advise, type Failure } from './advice.js';
import {
  along,
  anyPlace,
  decodeFrames,
  decodeSettings,
  END,
  frameCodes,
  settingsCodes,
} from './arbitraries.js';
import { LAWS, type LawName } from './laws.js';
import { frameSpanOf, type SettingRange, type Space, type Span } from './ranges.js';
import { type Counterexample, type Subject, Trial } from './trial.js';
import { watchLater } from './watch-later.js';
import { thrown } from './wording.js';

/** The options that every check of laws takes. */
export interface LawOptions {
  /** Seconds a frame, 1e-9 to 1e6. Default `[1 / 240, 1 / 20]`. */
  dt?: SettingRange;
  /** Default all six. */
  laws?: readonly LawName[];
  /** A whole number that makes the run repeatable. Default fast-check's global seed, or else a fresh one. */
  seed?: number;
  /** Cases for each law, 1 to 1,000,000. Default 200. */
  runs?: number;
  /** The error allowed by `bounded`, `noOvershoot` and `frameRateIndependent`, as a share of the way. */
  tolerance?: number;
}

export interface LawResult {
  name: LawName;
  ok: boolean;
  /** The shrunk case that broke the law. */
  counterexample?: Counterexample;
  /** The case that broke it by the most, and that error, in the units of `tolerance`. */
  worst?: Counterexample & { error: number };
  /** Advice on a failure. On a pass, what could not be checked, if anything. */
  message?: string;
}

/** @internal `LawOptions`, checked. */
export interface Plan {
  laws: LawName[];
  space: Space;
  dt: Span;
  pull: Span;
  seed: number;
  runs: number;
  tolerance: number;
}

type Codes = [settings: number[], frames: number[], pull: number, direction: number, x: number];

/** The worst error is looked for in no more cases than this. */
const MOST_SEARCHED = 1000;

/** @internal The seed that was given, or else fast-check's global one, or else a fresh one. */
export function seedOf(where: string, seed = readConfigureGlobal().seed ?? new Random().int(0, 1e9)): number {
  return whole(`${where}: seed`, seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

/** @internal */
export function planOf(
  where: string,
  options: LawOptions,
  space: Space,
  pull: Span,
  usualTolerance: number,
): Plan {
  const all = Object.keys(LAWS) as LawName[];
  const { laws = all, dt, seed, runs = 200, tolerance = usualTolerance } = options;
  const wanted = `one or more of ${all.join(', ')}`;
  if (!Array.isArray(laws) || !laws.length) reject(`${where}: laws`, laws, `a list of ${wanted}`);
  for (const name of laws) if (!all.includes(name)) reject(`${where}: a law`, name, wanted, 'string');
  return {
    laws: [...new Set<LawName>(laws)],
    space,
    dt: frameSpanOf(where, dt),
    pull,
    seed: seedOf(where, seed),
    runs: whole(`${where}: runs`, runs, 1, 1e6),
    tolerance: finite(`${where}: tolerance`, tolerance, 0, 1),
  };
}

/** Faults gather at the corners of the ranges, which chance would seldom reach. Then critical damping. */
function corners(): Codes[] {
  const ends = [END, 0];
  return [0, 69].flatMap((kind) =>
    ends.flatMap((dt) => ends.flatMap((k) => ends.map((d): Codes => [[k, d, kind], [0, dt, 0, 0], 0, 0, 0]))),
  );
}

function trialOf(
  name: LawName,
  subject: Subject,
  plan: Plan,
  [settings, frames, size, direction, x]: Codes,
): Trial {
  const pull = name === 'staysAtRest' ? 0 : along(plan.pull, size) * (direction ? -1 : 1);
  const start = { ...decodeSettings(plan.space, settings, name === 'noOvershoot'), x, pull };
  return new Trial(subject, start, decodeFrames(plan.dt, frames));
}

function attempt(name: LawName, trial: Trial, tolerance: number): Failure | undefined {
  const { start, frames } = trial;
  try {
    const breach = LAWS[name].law(trial, tolerance);
    return breach && { ...breach, example: { ...start, frames: frames.slice(0, breach.frames) } };
  } catch (error) {
    return { error: Infinity, what: `it threw ${thrown(error)}`, example: { ...start, frames } };
  }
}

function tryLaw(name: LawName, subject: Subject, plan: Plan): LawResult {
  const { seed, runs, tolerance } = plan;
  const direction = integer({ min: 0, max: 1 });
  const rest = integer({ min: -1000, max: 1000 });
  const codes = tuple(settingsCodes(), frameCodes(), anyPlace(), direction, rest);
  let partial = 0;
  let shrunk: Failure | undefined;

  function holds(each: Codes): boolean {
    const trial = trialOf(name, subject, plan, each);
    const failure = attempt(name, trial, tolerance);
    if (trial.isPartial) partial++;
    // fast-check shrinks from failure to failure, so the last is the smallest.
    shrunk = failure ?? shrunk;
    return !failure;
  }

  const examples = corners().map((each): [Codes] => [each]);
  check(property(codes, holds), { seed, numRuns: runs, examples, endOnFailure: false });
  if (!shrunk && !partial) return { name, ok: true };
  if (!shrunk) {
    const message = `${name}: in ${partial} of ${runs} cases the frames allowed were too few to see it settle, so it only had to be on its way.`;
    return { name, ok: true, message };
  }

  // A shrunk case is the easiest to follow, but it has only just failed. So all are played again, to their ends.
  let worst = shrunk;
  for (const each of [...corners(), ...sample(codes, { seed, numRuns: Math.min(runs, MOST_SEARCHED) })]) {
    const failure = attempt(
      name,
      Object.assign(trialOf(name, subject, plan, each), { isThorough: true }),
      tolerance,
    );
    if (failure && failure.error > worst.error) worst = failure;
  }
  const message = advise(subject, name, shrunk, worst, seed);
  return {
    name,
    ok: false,
    counterexample: shrunk.example,
    worst: { ...worst.example, error: worst.error },
    message,
  };
}

/** @internal A law fails if the subject waits, since its later work is not seen. A pass says what else was not. */
export function checkLaw(name: LawName, subject: Subject, plan: Plan): LawResult {
  const watch = watchLater();
  let result: LawResult;
  try {
    result = tryLaw(name, subject, plan);
  } finally {
    watch.stop();
  }
  if (watch.waits) {
    const message = `${name} was not tried: it waits for a promise. Have it finish its work before it returns.`;
    return { name, ok: false, message };
  }
  const unseen = [
    ...(subject.unseen ?? []),
    ...Array.from(watch.schedulers, (each) => `what it gave to ${each}`),
  ];
  if (!result.ok || !unseen.length) return result;
  return { ...result, message: `${result.message ?? `${name}:`} Not checked: ${unseen.join('; ')}.` };
}

/** @internal Throws the advice for every broken law, if there is one. */
export function assertLaws(noun: string, laws: readonly { ok: boolean; message?: string }[]): void {
  const advice = laws.filter((law) => !law.ok).map((law) => law.message);
  if (advice.length)
    throw new Error(`The ${noun} fails ${advice.length} of ${laws.length} laws.\n\n${advice.join('\n\n')}`);
}
