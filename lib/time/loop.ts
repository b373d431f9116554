import { checkCallback, positive, reject } from '../math/check.js';
import { checkName, isInstance, resembles } from '../math/spelling.js';
import { warnOnce } from '../math/warn.js';
import { Clock } from './clock.js';
import { FixedStep } from './fixed-step.js';

export interface LoopOptions {
  /** Advances the game by `dt` game seconds. */
  update?(dt: number): void;
  /**
   * Draws a frame. With a `step`, `alpha` (0..1) is how far time has run past the last step, for
   * interpolation; without one it is 1. `realDt` is the frame's real seconds.
   */
  draw?(alpha: number, realDt: number): void;
  /**
   * Seconds for each `update`, which then runs as often as fits. By default it runs once a frame.
   *
   * A frame runs at most 1,000 steps. Browsers round their timestamps, so a step that keeps the screen's rhythm may
   * run up to 2.2 ms early. A step of 1/60 then runs once in each frame of a 60 Hz screen, and game time stays within
   * a step of real time.
   */
  step?: number;
}

export interface Loop {
  /** Pauses, slows and stops the loop's game time. */
  readonly clock: Clock;
  /** Ends the loop for good, even in mid-frame, and removes its listener. */
  stop(): void;
}

const OPTIONS = ['update', 'draw', 'step'];
const MOST_STEPS = 1000;
/** Seconds. Even an idle game steps more often than this. */
const LONGEST_STEP = 10;

function checkLoop(options: LoopOptions): void {
  if (!options?.update && !options?.draw) reject('loop: options', options, 'an object with update or draw');
  checkCallback('loop: update', options.update);
  checkCallback('loop: draw', options.draw);
  const { step } = options;
  if (step !== undefined && positive('loop: step', step) >= LONGEST_STEP) {
    warnOnce(
      'loop: step',
      `is ${step}, which looks like a rate or milliseconds; give seconds, such as 1 / 60`,
    );
  }
  // The callbacks get this object as `this`, so a game may keep its own state in it. A field is a slip only if both
  // its name and its value could be those of an option that is missing.
  const missing = OPTIONS.filter((name) => !(name in options));
  for (const name of Object.keys(options)) {
    const option = missing.find((each) => resembles(name, each));
    if (!option) continue;
    const value: unknown = options[name as keyof LoopOptions];
    const fits = option === 'step' ? typeof value === 'number' && value > 0 : typeof value === 'function';
    if (fits && !isInstance(options)) checkName('loop: options: a field', name, OPTIONS);
  }
  if (typeof requestAnimationFrame !== 'function') {
    throw new Error(
      'loop: there is no requestAnimationFrame here; outside a browser, call Clock.tick yourself',
    );
  }
}

/**
 * Calls `update` and then `draw` on every animation frame. Time spent in a hidden tab does not count.
 *
 * While the clock is stopped, `update` gets a `dt` of 0, or with a `step`, is not called. The frame in which a
 * hit-stop ends gets what is left of it. A frame that throws does not end the loop.
 */
export function loop(options: LoopOptions): Loop {
  checkLoop(options);
  const { step } = options;
  const clock = new Clock();
  const resync = (): void => clock.resync();
  let running = true;
  const steps = step ? new FixedStep(step) : undefined;

  function frame(nowMs: number): void {
    // Asked for first, so that a frame which throws is not the last.
    request = requestAnimationFrame(frame);
    const dt = clock.tick(nowMs);
    const count = steps ? Math.min(steps.advance(dt), MOST_STEPS) : 1;
    for (let i = 0; running && i < count; i++) options.update?.(step ?? dt);
    if (running) options.draw?.(steps?.alpha ?? 1, clock.realDt);
  }

  let request = requestAnimationFrame(frame);
  // A worker has animation frames but no document.
  globalThis.document?.addEventListener('visibilitychange', resync);
  return {
    clock,
    stop() {
      running = false;
      cancelAnimationFrame(request);
      globalThis.document?.removeEventListener('visibilitychange', resync);
    },
  };
}
