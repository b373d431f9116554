import type { Play, Step } from '../core/step.js';

/** Softer than a `boing`, so that the growing is seen: it is at full size in 0.12 s, and goes a fifth past that. */
const [STIFFNESS, DAMPING] = [240, 16];
/** A wide panel has up to this much more, since a fifth of a row is a long way. */
const WIDE_DAMPING = 8;
/** Sizes a second. A start from rest would seem late. */
const START = 6;

/** Holds the thing at no size, with a flash of none to keep its springs from resting. */
function hideUntilTurn(play: Play, seconds: number): void {
  const springs = play.springs();
  Object.assign(springs.size, { x: -1, v: 0, k: 0, d: 0 });
  springs.flash(0, seconds, 0);
}

/** The thing grows from nothing, or from a share of its size, and springs to its own. */
export const grow: Step<{ from: number }> = {
  name: 'grow',
  fields: { from: { usual: 0, min: 0, max: 5, unit: 'share of its size' } },
  follows: true,
  isLarge: true,
  beforeTurn: hideUntilTurn,
  run({ from }, play) {
    const d = DAMPING + (play.panel ? WIDE_DAMPING * (1 - play.give) : 0);
    Object.assign(play.springs().size, { x: from - 1, v: START * (1 - from), k: STIFFNESS, d });
  },
};
