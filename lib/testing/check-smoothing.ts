import { positive, reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import type { LawName } from './laws.js';
import { type SettingRange, type Space, spanOf } from './ranges.js';
import { assertLaws, checkLaw, type LawOptions, planOf } from './run-laws.js';
import type { Counterexample, MakeSpring } from './trial.js';

/** Makes a function that moves `x` towards `target` for `dt` seconds. It may keep state, such as a velocity. */
export type MakeSmoothing = () => (x: number, target: number, dt: number) => number;

/** Options for `checkSmoothing`. Its `tolerance` is 0.01 by default, since most such functions are approximations. */
export interface SmoothingCheckOptions extends LawOptions {
  /** Seconds in which it must come within 1% of the distance. Default 60. */
  within?: number;
  /** How far from the target it starts, 1e-3 to 1e9, on either side. Default `[1, 100]`. */
  distance?: SettingRange;
}

/** To replay it: start at `from`, and call the function with each of `frames`. */
export interface SmoothingCase {
  from: number;
  target: number;
  frames: number[];
}

/** As `SpringCheck`, with cases that speak of a start and a target. */
export interface SmoothingCheck {
  ok: boolean;
  /** Replays this run. */
  seed: number;
  laws: {
    name: LawName;
    ok: boolean;
    counterexample?: SmoothingCase;
    worst?: SmoothingCase & { error: number };
    message?: string;
  }[];
}

const OPTIONS = ['dt', 'within', 'distance', 'laws', 'seed', 'runs', 'tolerance'];
/** The laws draw settings for each case. These are never used, but count as having no overshoot. */
const NO_SETTINGS: Space = { k: [1, 1], damping: [2, 2], isRatio: false };

/** A smoothing function is a spring whose rest is its target. */
function asSpring(make: MakeSmoothing): MakeSpring {
  return (target) => {
    const smooth = make();
    const spring = {
      x: target,
      pull(amount: number): void {
        spring.x += amount;
      },
      update(dt: number): void {
        spring.x = smooth(spring.x, target, dt);
      },
    };
    return spring;
  };
}

const caseOf = ({ x, pull, frames }: Counterexample): SmoothingCase => ({
  from: x + pull,
  target: x,
  frames,
});

function run(where: string, make: MakeSmoothing, options: SmoothingCheckOptions): SmoothingCheck {
  const wanted = 'a function that makes one: () => (x, target, dt) => next';
  if (typeof make !== 'function' || make.length) reject(`${where}: make`, make, wanted);
  const { within = 60, distance = [1, 100] } = checkFields(`${where}: options`, options, OPTIONS);
  const plan = planOf(where, options, NO_SETTINGS, spanOf(`${where}: distance`, distance, 1e-3, 1e9), 0.01);
  const subject = {
    make: asSpring(make),
    hasSettings: () => false,
    within: positive(`${where}: within`, within),
  };
  const smooth = make();
  if (typeof smooth !== 'function')
    reject(`${where}: what make returns`, smooth, 'a function (x, target, dt) => next');
  const laws = plan.laws.map((name) => {
    const { counterexample, worst, ...result } = checkLaw(name, subject, plan);
    if (!counterexample || !worst) return result;
    return {
      ...result,
      counterexample: caseOf(counterexample),
      worst: { ...caseOf(worst), error: worst.error },
    };
  });
  return { ok: laws.every((law) => law.ok), seed: plan.seed, laws };
}

/**
 * Runs the laws on a lerp, a damp or anything else that moves a value towards a target, and reports on each.
 *
 * `make` is called afresh for each case. A case plays at most 20,000 frames. If that is too few to settle in, the
 * function only has to be nearer than it began, and the passing law's `message` counts such cases.
 */
export function checkSmoothing(make: MakeSmoothing, options: SmoothingCheckOptions = {}): SmoothingCheck {
  return run('checkSmoothing', make, options);
}

/** `checkSmoothing` for a test: throws an `Error` with the advice for every broken law. Otherwise returns the report. */
export function assertSmoothing(make: MakeSmoothing, options: SmoothingCheckOptions = {}): SmoothingCheck {
  const report = run('assertSmoothing', make, options);
  assertLaws('smoothing', report.laws);
  return report;
}
