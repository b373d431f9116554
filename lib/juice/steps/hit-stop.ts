import type { Step } from '../core/step.js';

/** Stops game time. Effects run on. */
export const hitStop: Step<{ duration: number }> = {
  name: 'hitStop',
  fields: { duration: { usual: 0.05, min: 0, max: 0.3, unit: 'seconds' } },
  inGroup: 'once',
  run: ({ duration }, play) => play.clock.hitStop(duration * play.force * play.intensity),
};
