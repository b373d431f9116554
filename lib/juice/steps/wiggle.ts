import type { Step } from '../core/step.js';
import { pullTo } from './pull.js';

/** Three swings that can be seen, in a third of a second, as a head is shaken. */
const [STIFFNESS, DAMPING] = [2200, 17];

/** Shakes the thing from side to side. */
export const wiggle: Step<{ distance: number }> = {
  name: 'wiggle',
  fields: { distance: { usual: 0.2, min: -20, max: 20, unit: 'sizes' } },
  follows: true,
  isLarge: true,
  run({ distance }, play) {
    const { size } = play.body;
    const spring = Object.assign(play.springs().x, { k: STIFFNESS, d: DAMPING, epsilon: size / 1000 });
    // Its edges flicker as they do in a shake.
    pullTo(spring, Math.min(distance * play.force * size, play.allowed.shakeRoom / play.cssScale));
  },
};
