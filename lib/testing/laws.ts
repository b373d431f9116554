// Each law plays one trial, and returns what went wrong or nothing.
import { describeSpring, Spring } from '../motion/spring.js';
import type { Trial } from './trial.js';

/** The name of a law. */
export type LawName =
  'finite' | 'bounded' | 'settles' | 'staysAtRest' | 'noOvershoot' | 'frameRateIndependent';

type Law = (trial: Trial, tolerance: number) => string | undefined;

const FRAMES = 600;
/** @internal The most frames that any trial plays. */
export const MOST_FRAMES = 4000;
/** How many times the exact spring's time a subject gets to settle. */
const PATIENCE = 4;
/** Settled is within this much of the pull, as for `describeSpring`. */
const NEAR = 0.01;

/** @internal A number with few digits. */
export const brief = (value: number): number => Number(value.toPrecision(3));

/** Plays frames until an offset is not allowed, and returns that offset. */
function firstBad(trial: Trial, frames: number, isAllowed: (offset: number) => boolean): number | undefined {
  for (let i = 0; i < frames; i++) {
    const offset = trial.step();
    if (!isAllowed(offset)) return offset;
  }
  return undefined;
}

/** How far from rest, in pulls, an exact spring ever gets from `time` on. */
function farthestAfter(k: number, d: number, time: number): number {
  const exact = Object.assign(new Spring(0, k, d), { epsilon: 0 });
  const { frequency } = describeSpring(k, d);
  const nextPeak = Math.ceil(2 * frequency * time) / (2 * frequency);
  return Math.max(Math.abs(exact.pull(1).update(time)), frequency && Math.exp((-d * nextPeak) / 2));
}

const finite: Law = (trial) => {
  const bad = firstBad(trial, FRAMES, Number.isFinite);
  return bad === undefined ? bad : `x became ${bad * Math.sign(trial.start.pull)}`;
};

const bounded: Law = (trial, tolerance) => {
  const bad = firstBad(trial, FRAMES, (offset) => Math.abs(offset) <= 1 + tolerance);
  return bad === undefined
    ? bad
    : `it was ${Number(Math.abs(bad).toPrecision(5))} times as far from rest as it was pulled`;
};

const settles: Law = (trial) => {
  const { k, d } = trial.start;
  const { settleTime } = describeSpring(k, d);
  const { frames } = trial;
  while (frames.length < MOST_FRAMES - 30 && (frames.length < FRAMES || trial.time < PATIENCE * settleTime)) {
    if (Number.isNaN(trial.step())) return 'x became NaN';
  }
  // A spring too slow to settle in the frames allowed must at least be on its way.
  trial.isPartial = trial.time < PATIENCE * settleTime;
  const allowed = trial.isPartial ? farthestAfter(k, d, trial.time / PATIENCE) + 1e-9 : NEAR;
  const bad = firstBad(trial, 30, (offset) => Math.abs(offset) <= allowed);
  if (bad === undefined) return bad;
  return `it was still ${brief(Math.abs(bad))} of its pull from rest; an exact spring is within ${NEAR} after ${brief(settleTime)} s`;
};

const staysAtRest: Law = (trial) => {
  const rounding = 1e-12 * Math.max(1, Math.abs(trial.start.x));
  const bad = firstBad(trial, FRAMES, (offset) => Math.abs(offset) <= rounding);
  return bad === undefined ? bad : `it had moved by ${brief(bad)} without being pulled`;
};

const noOvershoot: Law = (trial, tolerance) => {
  const bad = firstBad(trial, FRAMES, (offset) => offset >= -tolerance);
  return bad === undefined ? bad : `it was ${brief(-bad)} of its pull past its rest, though d ≥ 2√k`;
};

const frameRateIndependent: Law = (trial, tolerance) => {
  const twin = trial.pulled();
  for (let i = 0; i < FRAMES / 4; i++) {
    const offset = trial.step();
    for (let quarter = 0; quarter < 4; quarter++) twin.update(trial.frames[i] / 4);
    const gap = Math.abs(offset - trial.offsetOf(twin));
    if (!(gap <= tolerance))
      return `it was ${brief(gap)} of its pull from where it gets at four times the frame rate`;
  }
  return undefined;
};

/** @internal Each law, and what it promises. */
export const LAWS: Record<LawName, { law: Law; claim: string }> = {
  finite: { law: finite, claim: 'x stays a finite number' },
  bounded: { law: bounded, claim: 'it never gets further from rest than it was pulled' },
  settles: { law: settles, claim: 'it comes back to rest' },
  staysAtRest: { law: staysAtRest, claim: 'left alone, it does not move' },
  noOvershoot: { law: noOvershoot, claim: 'when overdamped, it does not pass its rest' },
  frameRateIndependent: { law: frameRateIndependent, claim: 'it moves the same at any frame rate' },
};
