// Finds why a value depends on the frame rate by experiment: the game is played again up to the moment before it
// parted, and from there given frames of telling lengths.
import { brief, halfLifeOf } from '../wording.js';
import type { Playthrough } from './playthrough.js';
import type { Values } from './values.js';
import type { Work } from './work.js';

/** Why a game is not the same at every frame rate. */
export type FrameRateCause =
  | 'fixedAmount'
  | 'perFrameLerp'
  | 'perFrameFriction'
  | 'countsFrames'
  | 'cappedDt'
  | 'rounding'
  | 'eulerGravity'
  | 'euler'
  | 'droppedRemainder'
  | 'notRepeatable'
  | 'unknown';

/** @internal */
export interface Diagnosis {
  path: string;
  cause: FrameRateCause;
  /** Lines of advice. */
  advice: string[];
}

/** @internal The means to try things on a game, at the first rate. */
export interface Laboratory {
  rate: number;
  /** A fresh run at the moment that is being studied. */
  replay(): Work<Playthrough>;
  /** The values after each frame of some seconds around that moment. */
  film(): Work<Values[]>;
}

/** No time to speak of, but not the 0 that many games skip. */
const BLINK = 1e-12;

/** The same within a share of the second. */
const isNear = (a: number, b: number, share = 1e-3): boolean => Math.abs(a - b) <= share * Math.abs(b);

/** Each experiment is run once, however many values are asked about. */
class Experiments {
  readonly #laboratory: Laboratory;
  readonly #results = new Map<string, Values[]>();
  #film: Values[] | undefined;

  constructor(laboratory: Laboratory) {
    this.#laboratory = laboratory;
  }

  /** A value after so many `blinks`, and then after each of `count` frames of `dt`. NaN where it is not a number. */
  *series(path: string, dt: number, count: number, blinks = 0): Work<number[]> {
    const key = `${blinks}, then ${count} of ${dt}`;
    if (!this.#results.has(key)) {
      const run = yield* this.#laboratory.replay();
      for (let i = 0; i < blinks; i++) yield* run.step(BLINK);
      const frames = [run.read()];
      for (let i = 0; i < count; i++) frames.push((yield* run.step(dt)).read());
      this.#results.set(key, frames);
    }
    return (this.#results.get(key) as Values[]).map((values) => Number(values.get(path)));
  }

  /** How much it changes in `seconds`, taken in `count` frames. */
  *change(path: string, seconds: number, count = 1): Work<number> {
    const series = yield* this.series(path, seconds / count, count);
    return series[count] - series[0];
  }

  /**
   * How many times the error of a frame of `seconds` is that of one half as long, or NaN if there is none. A frame's
   * error is how far it ends from its two halves.
   */
  *errorGrowth(path: string, seconds: number): Work<number> {
    const error = yield* this.#errorIn(path, seconds / 2);
    const isRounding = !(Math.abs(error) > 1e-9 * Math.abs(yield* this.change(path, seconds / 2)));
    return isRounding ? Number.NaN : (yield* this.#errorIn(path, seconds)) / error;
  }

  *#errorIn(path: string, frame: number): Work<number> {
    return (yield* this.change(path, frame)) - (yield* this.change(path, frame, 2));
  }

  *film(path: string): Work<number[]> {
    this.#film ??= yield* this.#laboratory.film();
    return this.#film.map((values) => Number(values.get(path)));
  }
}

const stepsOf = (series: number[]): number[] => series.slice(1).map((value, i) => value - series[i]);

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

type Test = (path: string, tried: Experiments, rate: number) => Work<Omit<Diagnosis, 'path'> | undefined>;

/** What changes in frames that take no time is done once a frame. The changes tell a sum from a product. */
const perFrame: Test = function* (path, tried, rate) {
  const series = yield* tried.series(path, BLINK, 4);
  const [, a, b, c] = stepsOf(series);
  if (!(Math.abs(a) > 1e-7 * (1 + Math.abs(series[0])))) return;
  const kept = b / a;
  if (!isNear(c / b, kept, 1e-6)) return;
  if (isNear(kept, 1, 1e-6)) {
    const what = `a fixed amount a frame. It changes by ${brief(a)} in a frame of any length.`;
    return { cause: 'fixedAmount', advice: [what, `Count in seconds: add ${brief(a * rate)} * dt.`] };
  }
  if (!(kept > 0)) return;
  // A geometric series, so this is where it is heading.
  const limit = series[1] + a / (1 - kept);
  if (Math.abs(limit) < 1e-6 * Math.abs(series[1])) {
    const what = `${kept < 1 ? 'friction' : 'growth'} a frame. It is multiplied by ${brief(kept)} in a frame of any length.`;
    return { cause: 'perFrameFriction', advice: [what, `Multiply by ${brief(kept)} ** (${rate} * dt).`] };
  }
  if (kept > 1) return;
  const what = `a per-frame lerp. It goes ${brief(1 - kept)} of the way to ${brief(limit)} in a frame of any length.`;
  return { cause: 'perFrameLerp', advice: [what, `Use damp(value, target, ${halfLifeOf(kept, rate)}, dt).`] };
};

const countsFrames: Test = function* (path, tried, rate) {
  const series = yield* tried.series(path, BLINK, 2 * Math.ceil(rate));
  // The first frame may finish what an event began.
  if (!series.slice(2).some((value) => Math.abs(value - series[1]) > 1e-6 * (1 + Math.abs(value)))) return;
  const what =
    'something that counts frames, or happens once in each. It changes even when frames take no time.';
  return {
    cause: 'countsFrames',
    advice: [what, 'Count seconds: multiply by dt, or use a TimerPool. A chance a frame needs dt too.'],
  };
};

const cappedDt: Test = function* (path, tried, rate) {
  const short = yield* tried.change(path, 0.25 / rate);
  const long = yield* tried.change(path, 1 / 25);
  const longer = yield* tried.change(path, 1 / 20);
  const isShortOfTime = !isNear(yield* tried.change(path, 1 / 20, 12), longer, 0.01);
  const isFlat = isNear(long, longer, 1e-6) || isNear(yield* tried.change(path, 0.06), longer, 1e-6);
  if (!(longer / short > 1.001 && short && isFlat && isShortOfTime)) return;
  const what = 'a cap on dt. A longer frame takes it no further, so a slow device loses time.';
  return {
    cause: 'cappedDt',
    advice: [what, 'Raise the cap to 0.05 s or more, or divide a long frame into short steps.'],
  };
};

const rounding: Test = function* (path, tried, rate) {
  const series = yield* tried.series(path, 1 / rate, 6);
  const movesByWholes = series.every(Number.isInteger) && stepsOf(series).filter(Boolean).length > 4;
  // In a thousandth of a frame, rounding takes all of the motion or makes a whole unit of it.
  const tiny = stepsOf(yield* tried.series(path, 0.001 / rate, 1000));
  if (!movesByWholes || !(tiny.every((step) => !step) || tiny.every(Boolean))) return;
  const what = 'rounding in each frame, which loses more the shorter frames are.';
  return { cause: 'rounding', advice: [what, 'Keep the fraction, and round only where you draw.'] };
};

/** Euler's method is out by the square of a frame's length in each frame. */
const euler: Test = function* (path, tried, rate) {
  if (!isNear(yield* tried.errorGrowth(path, 1 / rate), 4, 0.35)) return;
  const pulls = stepsOf(stepsOf(yield* tried.series(path, 1 / rate, 4))).map((bend) => bend * rate * rate);
  if (pulls[0] && pulls.every((pull) => isNear(pull, pulls[0]))) {
    const what = `Euler's method under gravity, or another steady acceleration, of ${brief(pulls[0])} a second².`;
    return {
      cause: 'eulerGravity',
      advice: [
        what,
        'Move by the mean of the old and the new speed: y += (vy + gravity * dt / 2) * dt, and then vy += gravity * dt.',
      ],
    };
  }
  return {
    cause: 'euler',
    advice: [
      "Euler's method. A rate that keeps changing is multiplied by dt.",
      'Drag, easing and springs have exact forms: v *= Math.exp(-drag * dt), damp, a Spring.',
      'They do not cure y += v * dt while v changes, or the chase of a moving target. For those, run the rules in fixed steps.',
    ],
  };
};

/** The mean of two speeds, like any better method than Euler's, is out by the cube of a frame's length or a higher power. */
const betterThanEuler: Test = function* (path, tried, rate) {
  const growth = yield* tried.errorGrowth(path, 1 / rate);
  // A collision within the frame may give any growth, but not the same one in a shorter frame.
  if (!(growth > 5.4 && isNear(yield* tried.errorGrowth(path, 0.5 / rate), growth, 0.35))) return;
  return {
    cause: 'euler',
    advice: [
      'a rate that keeps changing is summed frame by frame. The mean of two speeds is exact only under a steady acceleration.',
      'To make it the same at every rate, run the rules in fixed steps.',
    ],
  };
};

/** Frames that take no time leave this value alone, but change how it goes on afterwards. */
const followsFrames: Test = function* (path, tried, rate) {
  const [usual] = stepsOf(yield* tried.series(path, 1 / rate, 1, 1));
  const [later] = stepsOf(yield* tried.series(path, 1 / rate, 1, 11));
  if (!(Math.abs(later - usual) > 1e-4 * Math.abs(usual) + 1e-6)) return;
  const what = 'something that it follows, such as a speed, which changes once in each frame.';
  return { cause: 'countsFrames', advice: [what, 'Have read return that too, for better advice.'] };
};

const KEEP_REMAINDER =
  'Keep what is left over: while (timer >= period) timer -= period. TimerPool.every does.';

/** A timer shows as a value that jumps at even gaps: a count of what it does, or its own sawtooth. */
const droppedRemainder: Test = function* (path, tried, rate) {
  const steps = stepsOf(yield* tried.film(path));
  const usual = median(steps);
  const jumps = steps.flatMap((step, frame) =>
    Math.abs(step - usual) > 0.5 * Math.abs(usual) + 1e-9 ? [frame] : [],
  );
  const gaps = stepsOf(jumps);
  const gap = median(gaps);
  if (!(gap > 1) || gaps.filter((each) => each === gap).length < Math.max(0.75 * gaps.length, 2)) return;
  const what = `a timer that drops its remainder. It jumps about every ${brief(gap / rate, 2)} s, and each wait starts late.`;
  return { cause: 'droppedRemainder', advice: [what, KEEP_REMAINDER] };
};

/**
 * Hit-stops, pauses and a trigger that is let go make a timer's gaps uneven. It still shows as a value that counts
 * seconds, and then starts again from the very same number. One that kept its remainder would not, even with a round
 * period, since every frame is a little too long.
 */
const restartedTimer: Test = function* (path, tried, rate) {
  const series = yield* tried.film(path);
  const steps = stepsOf(series);
  const tick = median(steps.filter(Boolean));
  if (!isNear(Math.abs(tick), 1 / rate)) return;
  const restarts = steps.flatMap((step, frame) =>
    step * tick < 0 && isNear(steps[frame - 1], tick) ? [{ from: series[frame], to: series[frame + 1] }] : [],
  );
  const [end, start] = [median(restarts.map(({ from }) => from)), median(restarts.map(({ to }) => to))];
  // What an event sets back, such as the time since a hit, has not run out at one value.
  const alike = restarts.filter(
    ({ from, to }) => Math.abs(to - start) < 1e-12 && Math.abs(from - end) <= Math.abs(tick),
  );
  if (alike.length < Math.max(0.75 * restarts.length, 3)) return;
  const what = `a timer that drops its remainder. It starts again from ${brief(start)}, however late the frame ended.`;
  return { cause: 'droppedRemainder', advice: [what, KEEP_REMAINDER] };
};

/** The surest first, since one fault spreads to every value that depends on it. */
const TESTS = [
  perFrame,
  rounding,
  countsFrames,
  followsFrames,
  cappedDt,
  euler,
  betterThanEuler,
  droppedRemainder,
  restartedTimer,
];

/** @internal The first cause that fits any of `paths`, at any of the moments that the laboratories study. */
export function* diagnose(paths: string[], laboratories: Laboratory[]): Work<Diagnosis> {
  const experiments = laboratories.map((laboratory) => new Experiments(laboratory));
  for (const test of TESTS) {
    for (const [i, tried] of experiments.entries()) {
      for (const path of paths) {
        const found = yield* test(path, tried, laboratories[i].rate);
        if (found) return { path, ...found };
      }
    }
  }
  return unexplained(paths[0]);
}

/** @internal */
export function unexplained(path: string): Diagnosis {
  const what =
    'none that it can name. Often a timer runs out, or two things meet, within a frame, and the game acts only at its end.';
  return {
    path,
    cause: 'unknown',
    advice: [what, 'Run the rules in fixed steps, as loop({step}) does.'],
  };
}
