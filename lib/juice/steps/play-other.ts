import type { Step } from '../core/step.js';

/** Plays another recipe on the same thing, with the same options. */
export const play: Step<{ name: string; strength: number }> = {
  name: 'play',
  fields: {
    name: { type: 'name' },
    strength: { usual: 1, min: 0.01, max: 10, unit: "factor on the play's" },
  },
  inGroup: 'once',
  run: ({ name, strength }, played) => played.start(name, strength),
};
