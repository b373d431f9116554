import type { Step } from '../core/step.js';
import { pullTo } from './pull.js';

/** Twists the thing, and lets it swing back. */
export const spin: Step<{ amount: number }> = {
  name: 'spin',
  fields: { amount: { usual: 0.4, min: -20, max: 20, unit: 'radians' } },
  follows: true,
  run: ({ amount }, play) => pullTo(play.springs().r, amount * play.force * play.give),
};
