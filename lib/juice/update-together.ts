import type { TweenPool } from '../motion/tween.js';
import type { TimerPool } from '../time/timer.js';

/** As in both pools, times closer than this many seconds are the same moment. */
const INSTANT = 1e-9;

/**
 * Updates two pools with one order of events. Whatever a callback starts in either pool starts at that callback's
 * moment, so a chain that goes back and forth between them keeps time at any frame rate.
 */
export function updateTogether(timers: TimerPool, { events: tweens }: TweenPool, dt: number): void {
  timers.beginFrame(dt);
  try {
    tweens.beginFrame(dt, timers.nextEvent < Infinity);
    for (;;) {
      // At the same moment tweens go first, so that a timer finds their end values in place.
      const next = tweens.nextEvent <= timers.nextEvent + INSTANT ? tweens : timers;
      const at = next.nextEvent;
      if (at === Infinity) break;
      timers.seek(at);
      tweens.seek(at);
      next.runEvent();
    }
    timers.seek(0);
    tweens.endFrame();
  } finally {
    timers.endFrame();
  }
}
