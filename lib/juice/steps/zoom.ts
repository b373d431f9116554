import type { Step } from '../core/step.js';

/** Enlarges the view about its middle, from where it swings back. */
export const zoom: Step<{ amount: number; duration: number }> = {
  name: 'zoom',
  fields: {
    amount: { usual: 0.05, min: -0.9, max: 5, unit: 'share of the view' },
    duration: { usual: 0.3, min: 0.01, max: 10, unit: 'seconds' },
  },
  inGroup: 'once',
  isLarge: true,
  run({ amount, duration }, play) {
    play.camera.punchZoom((1 + amount) ** play.force, { duration, oscillations: 0 });
  },
};
