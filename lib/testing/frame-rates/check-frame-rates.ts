import { checkStory } from './check.js';
import { playAtOnce } from './play-at-once.js';
import { playWaiting } from './play-waiting.js';
import type { FrameRateCheck } from './report.js';
import { type AsyncFrameRateOptions, type FrameRateOptions, storyOf } from './story.js';

/** A pass names what it did not compare. */
function withUnseen(report: FrameRateCheck, unseen: Set<string>): FrameRateCheck {
  if (!report.ok) return report;
  const notCompared = [...unseen];
  const more = unseen.size ? `\n  Not compared: ${notCompared.join('; ')}.` : '';
  return { ...report, message: report.message + more, notCompared };
}

function run(where: string, options: FrameRateOptions<unknown>): FrameRateCheck {
  const unseen = new Set<string>();
  return withUnseen(playAtOnce(where, checkStory(storyOf(where, options), unseen), unseen), unseen);
}

async function runAsync(where: string, options: AsyncFrameRateOptions<unknown>): Promise<FrameRateCheck> {
  const story = storyOf(where, options);
  const unseen = new Set<string>();
  return withUnseen(await playWaiting(checkStory(story, unseen), story.timeLimit, unseen), unseen);
}

function passed(report: FrameRateCheck): FrameRateCheck {
  if (report.ok) return report;
  throw new Error(
    `The game fails the check of frame rates.\n\n${report.message}`,
    'error' in report ? { cause: report.error } : undefined,
  );
}

/**
 * Plays one story at steady, jittered and hitching frame rates, and reports whether the runs agree, and if not, why. A
 * game that waits for a promise fails here, and needs `checkFrameRatesAsync`.
 *
 * What it compares:
 *
 * - Fields, getters, lists, maps, sets, typed arrays, dates and BigInts, and fields that are not enumerable or have a
 *   symbol for a key. A getter or such a field that never changes, but is another in each run, is taken for an id and
 *   named. A list may grow and shrink. A value that one run has and another lacks is a difference.
 * - Of a `Camera`, and of a `Juice`'s: `r`, `scale`, the size, `bounds`, `intensity` and `roll`, and `x` and `y`
 *   unless it is following. Of a `Clock`: `time`, `paused` and `timeScale`. Of a tween or a timer: `done` and
 *   `completed`, and a tween's target. Of an `Animator`, a `Counter` and the effects, only the plain fields; of a
 *   `Graphics` or a pool, nothing.
 *
 * How it plays:
 *
 * - The first rate is also played with jitter, and with hitches of 0.05 s, both from the `seed`.
 * - Runs are compared at each event, at the end, and at up to 240 moments between. A frame is cut short at each. For
 *   steady rates they lie where all of them end a frame anyway, and for uneven ones at odd times, where no timer is
 *   likely to fire. Every frame is a hundred-millionth too long, so that a timer of round seconds has fired by a round
 *   moment in every run.
 * - It finds a cause by playing up to where the runs part, and trying frames of telling lengths from there. Where
 *   steady rates show the fault, the advice speaks of those alone, and so is the same for any seed. A `tolerance` that
 *   it offers is at least three times the worst difference, to leave room for other seeds, and at most 0.1.
 * - To notice waiting, it wraps the global timers while the game's code runs, and hears of promises through Node's
 *   hooks. A timer that the game imported or saved beforehand is not noticed. A browser has no hooks, so there it
 *   watches `Promise.prototype.constructor`, and misses an `await` of what is not a promise.
 *
 * It fails, with the moment and the rate, if a value is NaN or the game throws. It fails too if nothing ever changes,
 * if `read` gives over 10,000 values, or if the story has over 50 million frames. A `step` that never returns cannot
 * be stopped, and needs your runner's own time-out.
 */
export function checkFrameRates<S>(options: FrameRateOptions<S>): FrameRateCheck {
  return run('checkFrameRates', options);
}

/** `checkFrameRates` for a test: throws an `Error` with the advice if it fails. Otherwise returns the report. */
export function assertFrameRates<S>(options: FrameRateOptions<S>): FrameRateCheck {
  return passed(run('assertFrameRates', options));
}

/**
 * `checkFrameRates` for a game that waits, as by `await tween.finished`. Its promises go on after each frame and
 * event.
 *
 * - An `async` step or event may wait for later frames, and a pass names one that never finished.
 * - What follows an `await` runs once the frame is over, in fixed steps too. Motion that starts there is up to a frame
 *   late, which is a real difference between rates. Start it from a script or with `after`, or allow a `tolerance`.
 * - It fails a game that calls `setTimeout` or its like, since that time is not the story's.
 */
export function checkFrameRatesAsync<S>(options: AsyncFrameRateOptions<S>): Promise<FrameRateCheck> {
  return runAsync('checkFrameRatesAsync', options);
}

/** `checkFrameRatesAsync` for a test: rejects with the advice if it fails. Otherwise gives the report. */
export async function assertFrameRatesAsync<S>(options: AsyncFrameRateOptions<S>): Promise<FrameRateCheck> {
  return passed(await runAsync('assertFrameRatesAsync', options));
}
