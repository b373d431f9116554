import { check, integer, property, readConfigureGlobal } from 'fast-check';
import { finite, reject, show } from '../math/check.js';
import { Random } from '../math/random.js';
import { advise } from './advice.js';
import {
  along,
  anyPlace,
  decodeFrames,
  decodeSettings,
  END,
  frameCodes,
  hasOverdamped,
  settingsCodes,
} from './arbitraries.js';
import { LAWS, type LawName, MOST_FRAMES } from './laws.js';
import {
  CHECK_OPTIONS,
  frameSpanOf,
  type SettingRange,
  type Space,
  type Span,
  type SpringRanges,
  spaceOf,
  spanOf,
} from './ranges.js';
import { type Counterexample, type MakeSpring, Trial } from './trial.js';

export interface SpringCheckOptions extends SpringRanges {
  /** Seconds a frame, 1e-9 to 1e6. Default `[1 / 240, 1 / 20]`. */
  dt?: SettingRange;
  /** The size of the pull, 1e-3 to 1e9, tried in both directions. Default `[1, 100]`. */
  pull?: SettingRange;
  /** Default all six. */
  laws?: readonly LawName[];
  /** A whole number that makes the run repeatable. Default fast-check's global seed, or else a fresh one. */
  seed?: number;
  /** Cases for each law, 1 to 1,000,000. Default 200. */
  runs?: number;
  /** The error allowed by `bounded`, `noOvershoot` and `frameRateIndependent`, in pulls. Default 0.001. */
  tolerance?: number;
}

export interface LawResult {
  name: LawName;
  ok: boolean;
  /** The shrunk case that broke the law. */
  counterexample?: Counterexample;
  /** Advice on a failure. On a pass, what could not be checked, if anything. */
  message?: string;
}

export interface SpringCheck {
  ok: boolean;
  /** Replays this run. */
  seed: number;
  laws: LawResult[];
}

interface Plan {
  make: MakeSpring;
  space: Space;
  dt: Span;
  pull: Span;
  seed: number;
  runs: number;
  tolerance: number;
}

type Codes = [settings: number[], frames: number[], pull: number, direction: number, x: number];

function whole(what: string, value: number, min: number, max: number): number {
  return Number.isInteger(finite(what, value, min, max))
    ? value
    : reject(what, value, 'a whole number', 'number');
}

function planOf(where: string, make: MakeSpring, options: SpringCheckOptions): Plan {
  if (typeof make !== 'function')
    reject(`${where}: make`, make, 'a function (x, k, d) that returns a spring');
  const space = spaceOf(where, options);
  for (const key of Object.keys(options)) {
    if (!CHECK_OPTIONS.includes(key))
      reject(`${where}: an option`, key, `one of ${CHECK_OPTIONS.join(', ')}`);
  }
  const { dt, pull = [1, 100], runs = 200, tolerance = 1e-3 } = options;
  const { seed = readConfigureGlobal().seed ?? new Random().int(0, 1e9) } = options;
  const plan = {
    make,
    space,
    dt: frameSpanOf(where, dt),
    pull: spanOf(`${where}: pull`, pull, 1e-3, 1e9),
    seed: whole(`${where}: seed`, seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    runs: whole(`${where}: runs`, runs, 1, 1e6),
    tolerance: finite(`${where}: tolerance`, tolerance, 0, 1),
  };
  const { k, d } = decodeSettings(space, [END / 2, END / 2, 0]);
  const spring = make(0, k, d);
  if (
    typeof spring?.update !== 'function' ||
    typeof spring.pull !== 'function' ||
    typeof spring.x !== 'number'
  ) {
    reject(`${where}: what make returns`, spring, 'an object with a number x, update(dt) and pull(amount)');
  }
  return plan;
}

/** The result for ranges in which a law cannot hold, or cannot be tried. */
function refusal(name: LawName, space: Space, wasNamed: boolean): LawResult | undefined {
  const { k, damping } = space;
  if (name === 'settles' && !(k[0] && damping[0])) {
    const why = k[0] ? 'with d = 0 a spring swings for ever' : 'with k = 0 nothing brings a spring back';
    return {
      name,
      ok: false,
      message: `settles cannot hold: ${why}. Start the range above 0, or leave it out of laws.`,
    };
  }
  if (name !== 'noOvershoot' || hasOverdamped(space)) return undefined;
  const message =
    'noOvershoot was not tried: the ranges have no spring with d ≥ 2√k. Widen them, or leave it out of laws.';
  return { name, ok: !wasNamed, message };
}

/** Faults gather at the corners of the ranges, which chance would seldom reach. Then critical damping. */
function corners(): Codes[] {
  const ends = [END, 0];
  return [0, 69].flatMap((kind) =>
    ends.flatMap((dt) => ends.flatMap((k) => ends.map((d): Codes => [[k, d, kind], [0, dt, 0, 0], 0, 0, 0]))),
  );
}

function checkLaw(name: LawName, { make, space, dt, pull, seed, runs, tolerance }: Plan): LawResult {
  let partial = 0;
  let failure: { example: Counterexample; what: string } | undefined;

  function holds(...[settings, frames, size, direction, x]: Codes): boolean {
    const start = {
      ...decodeSettings(space, settings, name === 'noOvershoot'),
      x,
      pull: name === 'staysAtRest' ? 0 : along(pull, size) * (direction ? -1 : 1),
    };
    const trial = new Trial(make, start, decodeFrames(dt, frames));
    let what: string | undefined;
    try {
      what = LAWS[name].law(trial, tolerance);
    } catch (error) {
      what = `it threw ${error instanceof Error ? error : show(error)}`;
    }
    if (trial.isPartial) partial++;
    // fast-check shrinks from failure to failure, so the last is the smallest.
    if (what) failure = { example: { ...start, frames: trial.frames }, what };
    return !what;
  }

  const direction = integer({ min: 0, max: 1 });
  const rest = integer({ min: -1000, max: 1000 });
  const law = property(settingsCodes(), frameCodes(), anyPlace(), direction, rest, holds);
  check(law, { seed, numRuns: runs, examples: corners(), endOnFailure: false });
  if (failure) {
    const { example, what } = failure;
    return { name, ok: false, counterexample: example, message: advise(make, name, example, what, seed) };
  }
  if (!partial) return { name, ok: true };
  const message = `${name}: in ${partial} of ${runs} cases ${MOST_FRAMES} frames were too few to see it settle, so it only had to be on its way.`;
  return { name, ok: true, message };
}

function run(where: string, make: MakeSpring, options: SpringCheckOptions): SpringCheck {
  const plan = planOf(where, make, options);
  const all = Object.keys(LAWS) as LawName[];
  const { laws: names = all } = options;
  const wanted = `one or more of ${all.join(', ')}`;
  if (!Array.isArray(names) || !names.length) reject(`${where}: laws`, names, `a list of ${wanted}`);
  for (const name of names) if (!all.includes(name)) reject(`${where}: a law`, name, wanted, 'string');
  const laws = [...new Set<LawName>(names)].map(
    (name) => refusal(name, plan.space, names !== all) ?? checkLaw(name, plan),
  );
  return { ok: laws.every((law) => law.ok), seed: plan.seed, laws };
}

/** Runs the spring laws on the springs that `make` returns, and reports on each. */
export function checkSpring(make: MakeSpring, options: SpringCheckOptions = {}): SpringCheck {
  return run('checkSpring', make, options);
}

/** `checkSpring` for a test: throws an `Error` with the advice for every broken law. Otherwise returns the report. */
export function assertSpring(make: MakeSpring, options: SpringCheckOptions = {}): SpringCheck {
  const report = run('assertSpring', make, options);
  if (report.ok) return report;
  const advice = report.laws.filter((law) => !law.ok).map((law) => law.message);
  throw new Error(
    `The spring fails ${advice.length} of ${report.laws.length} laws.\n\n${advice.join('\n\n')}`,
  );
}
