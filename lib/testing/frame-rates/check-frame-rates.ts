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
 * Plays one story at steady, jittered and hitching frame rates, and reports whether the runs agree, and if not, why.
 * A game that waits for a promise fails here, and needs `checkFrameRatesAsync`.
 */
export function checkFrameRates<S>(options: FrameRateOptions<S>): FrameRateCheck {
  return run('checkFrameRates', options);
}

/** `checkFrameRates` for a test: throws an `Error` with the advice if it fails. Otherwise returns the report. */
export function assertFrameRates<S>(options: FrameRateOptions<S>): FrameRateCheck {
  return passed(run('assertFrameRates', options));
}

/** `checkFrameRates` for a game that waits, as by `await tween.finished`. Its promises go on after each frame and event. */
export function checkFrameRatesAsync<S>(options: AsyncFrameRateOptions<S>): Promise<FrameRateCheck> {
  return runAsync('checkFrameRatesAsync', options);
}

/** `checkFrameRatesAsync` for a test: rejects with the advice if it fails. Otherwise gives the report. */
export async function assertFrameRatesAsync<S>(options: AsyncFrameRateOptions<S>): Promise<FrameRateCheck> {
  return passed(await runAsync('assertFrameRatesAsync', options));
}
