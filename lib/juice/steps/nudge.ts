import type { Step } from '../core/step.js';
import { pullTo } from './pull.js';

/** Knocks the thing along the blow, or below 0, against it. With no angle there is no way to go. */
export const nudge: Step<{ distance: number }> = {
  name: 'nudge',
  fields: { distance: { usual: 0.25, min: -20, max: 20, unit: 'sizes' } },
  follows: true,
  run({ distance }, play) {
    const { angle } = play.options;
    if (angle === undefined) return;
    const { x, y } = play.springs();
    x.epsilon = y.epsilon = play.size / 1000;
    pullTo(x, distance * play.force * play.size * Math.cos(angle));
    pullTo(y, distance * play.force * play.size * Math.sin(angle));
  },
};
