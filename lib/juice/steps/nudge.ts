import type { Step } from '../core/step.js';
import { pullTo } from './pull.js';

/** Knocks the thing along the blow, or below 0, against it. With no angle, its own or the play's, there is no way to go. */
export const nudge: Step<{ distance: number; angle?: number }> = {
  name: 'nudge',
  fields: {
    distance: { usual: 0.25, min: -20, max: 20, unit: 'sizes' },
    angle: { min: -7, max: 7, unit: 'radians, where the play gives none' },
  },
  follows: true,
  run({ distance, angle: usual }, play) {
    const { angle = usual } = play.options;
    if (angle === undefined) return;
    const { x, y } = play.springs();
    x.epsilon = y.epsilon = play.body.size / 1000;
    pullTo(x, distance * play.force * play.body.size * Math.cos(angle));
    pullTo(y, distance * play.force * play.body.size * Math.sin(angle));
  },
};
