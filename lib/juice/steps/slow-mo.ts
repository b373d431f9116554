import type { Step } from '../core/step.js';

/** Slows the game and its effects, and eases back to full speed. */
export const slowMo: Step<{ scale: number; duration: number }> = {
  name: 'slowMo',
  fields: {
    scale: { usual: 0.25, min: 0.01, max: 10, unit: 'share of full speed' },
    duration: { usual: 1, min: 0, max: 60, unit: 'real seconds' },
  },
  inGroup: 'once',
  run: ({ scale, duration }, play) => play.clock.slowMo(scale, duration, { ease: (t) => t * t }),
};
