// Each law plays one trial, and returns what went wrong or nothing.
import { describeSpring, Spring } from '../motion/spring.js';
import type { Trial } from './trial.js';
import { brief } from './wording.js';

/**
 * The name of a law.
 *
 * - `finite` catches 0 / 0 at critical damping, and Euler far past its limit.
 * - `bounded` catches explicit Euler, or a wrong sign. Semi-implicit Euler is stable at a steady frame time while
 *   k·dt² + 2·d·dt < 4, but close to that limit, and with little damping, it can swing further than it was pulled.
 * - `settles` asks for 1% of the pull after four times an exact spring's settle time, and at least 600 frames. It
 *   fails with an explanation if `k` or `d` may be 0.
 * - `staysAtRest` catches creep.
 * - `noOvershoot` catches too little damping. With no overdamped spring in the ranges, its `message` says that it was
 *   not tried, and it fails for that only if it was named in `laws`.
 * - `frameRateIndependent` catches a clamped `dt`, damping that is applied per frame, and any Euler step.
 */
export type LawName =
  'finite' | 'bounded' | 'settles' | 'staysAtRest' | 'noOvershoot' | 'frameRateIndependent';

/** @internal How a law was broken: by how much, after how many frames, and in words. */
export interface Breach {
  error: number;
  frames: number;
  what: string;
}

type Law = (trial: Trial, tolerance: number) => Breach | undefined;

const FRAMES = 600;
/** The most frames that any trial plays. */
const MOST_FRAMES = 4000;
/** How many times the exact spring's time a subject gets to settle. */
const PATIENCE = 4;
/** Settled is within this much of the pull, as for `describeSpring`. */
const NEAR = 0.01;

/** So many frames in a row must be near before it counts as settled. */
const STAY = 30;
const MOST_SMOOTHING_FRAMES = 20_000;

/** What a trial's offsets are shares of, and where it is heading. */
function termsOf({ subject }: Trial): { whole: string; goal: string } {
  return subject.within ? { whole: 'the distance', goal: 'its target' } : { whole: 'its pull', goal: 'rest' };
}

/** Plays frames until an error is over what is `allowed`, or in a thorough trial, plays them all for the largest. */
function search(
  trial: Trial,
  frames: number,
  allowed: number,
  errorOf: (offset: number) => number,
  describe: (error: number) => string,
): Breach | undefined {
  let worst: { error: number; frames: number } | undefined;
  for (let i = 0; i < frames; i++) {
    const error = errorOf(trial.step());
    if (error <= (worst?.error ?? allowed)) continue;
    worst = { error, frames: trial.frames.length };
    if (!trial.isThorough || !(error < Infinity)) break;
  }
  return (
    worst && {
      ...worst,
      error: Number.isNaN(worst.error) ? Infinity : worst.error,
      what: describe(worst.error),
    }
  );
}

/** How far from rest, in pulls, an exact spring ever gets from `time` on. */
function farthestAfter(k: number, d: number, time: number): number {
  const exact = Object.assign(new Spring(0, k, d), { epsilon: 0 });
  const { frequency } = describeSpring(k, d);
  const nextPeak = Math.ceil(2 * frequency * time) / (2 * frequency);
  return Math.max(Math.abs(exact.pull(1).update(time)), frequency && Math.exp((-d * nextPeak) / 2));
}

const finite: Law = (trial) => {
  let x = 0;
  const errorOf = (offset: number): number => {
    x = offset * Math.sign(trial.start.pull);
    return Number.isFinite(offset) ? 0 : Infinity;
  };
  return search(trial, FRAMES, 0, errorOf, () => `x became ${x}`);
};

const bounded: Law = (trial, tolerance) => {
  const than = trial.subject.within ? 'its target as at the start' : 'rest as it was pulled';
  const describe = (error: number): string => `it was ${brief(1 + error, 5)} times as far from ${than}`;
  return search(trial, FRAMES, tolerance, (offset) => Math.abs(offset) - 1, describe);
};

/** A spring has a few times as long as an exact one of its settings. */
const springSettles: Law = (trial) => {
  const { k, d } = trial.start;
  const { settleTime } = describeSpring(k, d);
  const { frames } = trial;
  while (
    frames.length < MOST_FRAMES - STAY &&
    (frames.length < FRAMES || trial.time < PATIENCE * settleTime)
  ) {
    if (Number.isNaN(trial.step())) return { error: Infinity, frames: frames.length, what: 'x became NaN' };
  }
  // A spring too slow to settle in the frames allowed must at least be on its way.
  trial.isPartial = trial.time < PATIENCE * settleTime;
  const allowed = trial.isPartial ? farthestAfter(k, d, trial.time / PATIENCE) + 1e-9 : NEAR;
  const describe = (error: number): string =>
    `it was still ${brief(error)} of its pull from rest` +
    (trial.subject.hasSettings() ? `; an exact spring is within ${NEAR} after ${brief(settleTime)} s` : '');
  return search(trial, STAY, allowed, Math.abs, describe);
};

/** A smoothing function has as long as the user says. */
const smoothingSettles: Law = (trial) => {
  const within = trial.subject.within as number;
  for (let near = 0; near < STAY; ) {
    const error = Math.abs(trial.step());
    near = error <= NEAR ? near + 1 : 0;
    const frames = trial.frames.length;
    if (!near && (trial.time >= within || Number.isNaN(error))) {
      const what = `it was still ${brief(error)} of the distance from its target, and should be within ${NEAR} by ${within} s`;
      return { error: Number.isNaN(error) ? Infinity : error, frames, what };
    }
    trial.isPartial = frames >= MOST_SMOOTHING_FRAMES;
    if (!trial.isPartial) continue;
    if (error < 1 - 1e-12) break;
    return { error, frames, what: 'it was no nearer to its target than at the start' };
  }
  return undefined;
};

const settles: Law = (trial, tolerance) =>
  (trial.subject.within ? smoothingSettles : springSettles)(trial, tolerance);

const staysAtRest: Law = (trial) => {
  const rounding = 1e-12 * Math.max(1, Math.abs(trial.start.x));
  const why = trial.subject.within ? 'from a target that it was on' : 'without being pulled';
  return search(trial, FRAMES, rounding, Math.abs, (error) => `it had moved by ${brief(error)} ${why}`);
};

const noOvershoot: Law = (trial, tolerance) => {
  const { whole, goal } = termsOf(trial);
  const describe = (error: number): string =>
    `it was ${brief(error)} of ${whole} past ${goal}${trial.subject.hasSettings() ? ', though d ≥ 2√k' : ''}`;
  return search(trial, FRAMES, tolerance, (offset) => -offset, describe);
};

const frameRateIndependent: Law = (trial, tolerance) => {
  const twin = trial.pulled();
  const gap = (offset: number): number => {
    for (let quarter = 0; quarter < 4; quarter++) twin.update((trial.frames.at(-1) as number) / 4);
    return Math.abs(offset - trial.offsetOf(twin));
  };
  const describe = (error: number): string =>
    `it was ${brief(error)} of ${termsOf(trial).whole} from where it gets at four times the frame rate`;
  return search(trial, FRAMES / 4, tolerance, gap, describe);
};

/** @internal Each law, and what it promises of a spring and, where that reads differently, of a smoothing function. */
export const LAWS: Record<LawName, { law: Law; claim: string; ofSmoothing?: string }> = {
  finite: { law: finite, claim: 'x stays a finite number' },
  bounded: {
    law: bounded,
    claim: 'it never gets further from rest than it was pulled',
    ofSmoothing: 'it never gets further from its target than it started',
  },
  settles: { law: settles, claim: 'it comes back to rest', ofSmoothing: 'it arrives' },
  staysAtRest: {
    law: staysAtRest,
    claim: 'left alone, it does not move',
    ofSmoothing: 'on its target, it stays there',
  },
  noOvershoot: {
    law: noOvershoot,
    claim: 'when overdamped, it does not pass its rest',
    ofSmoothing: 'it does not pass its target',
  },
  frameRateIndependent: { law: frameRateIndependent, claim: 'it moves the same at any frame rate' },
};
