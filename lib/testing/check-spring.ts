import { reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { decodeSettings, END, hasOverdamped } from './arbitraries.js';
import type { LawName } from './laws.js';
import {
  CHECK_OPTIONS,
  type SettingRange,
  type Space,
  type SpringRanges,
  spaceOf,
  spanOf,
} from './ranges.js';
import { assertLaws, checkLaw, type LawOptions, type LawResult, planOf } from './run-laws.js';
import { type MovingSubject, type ReadAxes, subjectsOf } from './spring-subjects.js';
import type { MakeSpring } from './trial.js';

/** Options for `checkSpring`. Its `tolerance` is in pulls, and is 0.001 by default. */
export interface SpringCheckOptions extends SpringRanges, LawOptions {
  /** The size of the pull, 1e-3 to 1e9, tried in both directions. Default `[1, 100]`. */
  pull?: SettingRange;
}

/** The options for a spring whose value is not its `x`. */
export interface VectorCheckOptions<S> extends SpringCheckOptions {
  /** Its value, or that of each axis. `pull` is given the amount once for each. */
  read: (spring: S) => number | ArrayLike<number>;
}

export interface SpringCheck {
  ok: boolean;
  /** Replays this run. */
  seed: number;
  laws: LawResult[];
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

type Make = (x: number, k: number, d: number) => MovingSubject;
type Options = SpringCheckOptions & { read?: ReadAxes<never> };

function run(where: string, make: Make, options: Options): SpringCheck {
  if (typeof make !== 'function')
    reject(`${where}: make`, make, 'a function (x, k, d) that returns a spring');
  const space = spaceOf(where, checkFields(`${where}: options`, options, CHECK_OPTIONS));
  const { pull = [1, 100], read } = options;
  const plan = planOf(where, options, space, spanOf(`${where}: pull`, pull, 1e-3, 1e9), 1e-3);
  const subjects = subjectsOf(where, make, read, decodeSettings(space, [END / 2, END / 2, 0]));
  const laws = plan.laws.map((name) => {
    const refused = refusal(name, space, !!options.laws);
    const results = refused ? [refused] : subjects.map((subject) => checkLaw(name, subject, plan));
    return results.find(({ ok }) => !ok) ?? results[0];
  });
  return { ok: laws.every((law) => law.ok), seed: plan.seed, laws };
}

/**
 * Runs the spring laws on the springs that `make` returns, and reports on each. The corners of the ranges are tried
 * first.
 *
 * A case plays at most 4,000 frames. If that is too few to settle in, the spring only has to be as near as an exact
 * one is in a quarter of the time, and the passing law's `message` counts such cases.
 *
 * A `pull` that does not move the value is an error, since such a spring would pass by doing nothing. Every law fails
 * a subject that waits for a promise. A pass names in its `message` a `y` or `z` that was not `read`, and any use of a
 * real timer.
 */
export function checkSpring(make: MakeSpring, options?: SpringCheckOptions): SpringCheck;
/** The same for every axis that `read` gives. */
export function checkSpring<S extends MovingSubject>(
  make: (x: number, k: number, d: number) => S,
  options: VectorCheckOptions<S>,
): SpringCheck;
export function checkSpring(make: Make, options: Options = {}): SpringCheck {
  return run('checkSpring', make, options);
}

/** `checkSpring` for a test: throws an `Error` with the advice for every broken law. Otherwise returns the report. */
export function assertSpring(make: MakeSpring, options?: SpringCheckOptions): SpringCheck;
/** The same for every axis that `read` gives. */
export function assertSpring<S extends MovingSubject>(
  make: (x: number, k: number, d: number) => S,
  options: VectorCheckOptions<S>,
): SpringCheck;
export function assertSpring(make: Make, options: Options = {}): SpringCheck {
  const report = run('assertSpring', make, options);
  assertLaws('spring', report.laws);
  return report;
}
