// `sx = -sx` turns a property's base round, where any other write by the game is added to it.

/** The layers that all pools together have on one target. */
export interface LayerTally {
  layers: number;
  /** Whether they have come from more than one pool since there were none. */
  shared: boolean;
}

const tallies = /* @__PURE__ */ new WeakMap<object, LayerTally>();

export function tallyOf(target: object): LayerTally {
  const tally = tallies.get(target) ?? { layers: 0, shared: false };
  tallies.set(target, tally);
  return tally;
}

/**
 * Whether a write that has negated a property was the game turning it round. A position can pass from 1 to −1 by
 * adding, so it counts only under a factor; and where pools share the target, the write may be another pool's.
 */
export function isFlip(target: object, key: string, underFactor: boolean): boolean {
  return (underFactor || key === 'sx' || key === 'sy') && !tallies.get(target)?.shared;
}
