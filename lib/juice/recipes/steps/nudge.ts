import type { Kind } from '../kind.js';
import { pullTo } from './pull.js';

/** Knocks the thing along the blow, or below 0, against it. With no angle there is no way to go. */
export const nudge: Kind<{ distance: number }> = {
  name: 'nudge',
  fields: { distance: { usual: 0.25, min: -20, max: 20, unit: 'sizes' } },
  follows: true,
  run({ distance }, { play, force }) {
    const { angle } = play.options;
    if (angle === undefined) return;
    const { x, y } = play.react();
    x.epsilon = y.epsilon = play.size / 1000;
    pullTo(x, distance * force * play.size * Math.cos(angle));
    pullTo(y, distance * force * play.size * Math.sin(angle));
  },
};
