import type { Step } from '../core/step.js';
import { pullTo } from './pull.js';

/** Swells the thing, and lets it spring back. */
export const boing: Step<{ amount: number }> = {
  name: 'boing',
  fields: { amount: { usual: 0.3, min: -1, max: 5, unit: 'share of its size' } },
  follows: true,
  run: ({ amount }, play) => pullTo(play.springs().size, amount * play.force * play.give),
};
