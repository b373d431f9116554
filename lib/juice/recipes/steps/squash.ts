import type { Kind } from '../kind.js';
import { pullTo } from './pull.js';

/** Makes the thing wider and flatter, or below 0, tall and thin. */
export const squash: Kind<{ amount: number; anchor: number; aim?: boolean }> = {
  name: 'squash',
  fields: {
    amount: { usual: 0.4, min: -5, max: 5, unit: 'share of its width' },
    anchor: { usual: 0, min: -1, max: 1, unit: 'from its top (−1) to its feet (1)' },
    aim: { type: 'flag' },
  },
  follows: true,
  run({ amount, anchor, aim }, { play, force }) {
    const { angle = Math.PI / 2 } = play.options;
    // With `aim`, it is flattened by the blow, and so is thin if that comes from the side.
    const way = aim && Math.cos(2 * angle) > 0 ? -1 : 1;
    const reaction = play.react();
    reaction.feet = (anchor * play.h) / 2;
    pullTo(reaction.squash, way * amount * force);
  },
};
