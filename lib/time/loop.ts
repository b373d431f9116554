import { positive, reject } from '../math/check.js';
import { Clock } from './clock.js';

export interface LoopOptions {
  /** Advances the game by `dt` game seconds. */
  update?(dt: number): void;
  /**
   * Draws a frame. With a `step`, `alpha` (0..1) is how far time has run past the last step, for
   * interpolation; without one it is 1. `realDt` is the frame's real seconds.
   */
  draw?(alpha: number, realDt: number): void;
  /** Seconds for each `update`, which then runs as often as fits. By default it runs once a frame. */
  step?: number;
}

export interface Loop {
  /** Pauses, slows and stops the loop's game time. */
  readonly clock: Clock;
  /** Ends the loop for good, even in mid-frame, and removes its listener. */
  stop(): void;
}

const MOST_STEPS = 1000;

function checkOptions(options: LoopOptions): void {
  if (!options?.update && !options?.draw) reject('loop: options', options, 'an object with update or draw');
  for (const key of ['update', 'draw'] as const) {
    const callback = options[key];
    if (callback !== undefined && typeof callback !== 'function')
      reject(`loop: ${key}`, callback, 'a function');
  }
  if (options.step !== undefined) positive('loop: step', options.step);
  if (typeof requestAnimationFrame !== 'function') {
    throw new Error(
      'loop: there is no requestAnimationFrame here; outside a browser, call Clock.tick yourself',
    );
  }
}

/** Calls `update` and then `draw` on every animation frame. Time spent in a hidden tab does not count. */
export function loop(options: LoopOptions): Loop {
  checkOptions(options);
  const { step } = options;
  const clock = new Clock();
  const resync = (): void => clock.resync();
  let running = true;
  let unspent = 0;

  /** Runs the whole steps that are due, and returns the fraction of a step left over. */
  function runSteps(size: number): number {
    const due = Math.floor((unspent + 1e-9) / size);
    unspent -= due * size;
    for (let i = 0; running && i < Math.min(due, MOST_STEPS); i++) options.update?.(size);
    return Math.max(0, unspent / size);
  }

  function frame(nowMs: number): void {
    // Asked for first, so that a frame which throws is not the last.
    request = requestAnimationFrame(frame);
    const dt = clock.tick(nowMs);
    let alpha = 1;
    if (step) {
      unspent += dt;
      alpha = runSteps(step);
    } else options.update?.(dt);
    if (running) options.draw?.(alpha, clock.realDt);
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
