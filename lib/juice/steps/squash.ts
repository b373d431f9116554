import type { Step } from '../core/step.js';
import { pullTo } from './pull.js';

/**
 * Makes the thing wider and flatter, or below 0, tall and thin. The line at `anchorY` stays put. With `aim`, "down"
 * is the way of the blow, so one from the side makes it thin, and an `anchorY` of 1 holds its far side.
 */
export const squash: Step<{ amount: number; anchorY: number; aim?: boolean }> = {
  name: 'squash',
  fields: {
    amount: { usual: 0.4, min: -5, max: 5, unit: 'share of its width' },
    anchorY: { usual: 0.5, min: 0, max: 1, unit: 'from its top to its feet' },
    aim: { type: 'flag' },
  },
  follows: true,
  run({ amount, anchorY, aim }, play) {
    const down = (aim ? play.options.angle : undefined) ?? Math.PI / 2;
    const [cos, sin] = [Math.cos(down), Math.sin(down)];
    const isSideways = Math.abs(cos) > Math.abs(sin);
    const reaction = play.springs();
    reaction.anchorX = isSideways ? Math.sign(cos) * (anchorY - 0.5) * play.body.w : 0;
    reaction.anchorY = isSideways ? 0 : Math.sign(sin) * (anchorY - 0.5) * play.body.h;
    pullTo(reaction.squash, (isSideways ? -amount : amount) * play.force * play.give);
  },
};
