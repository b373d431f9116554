// `sx = -sx` turns a property's base round, where any other write by the game is added to it.

/** The layers that all pools together have on one target. */
export interface LayerTally {
  layers: number;
  /** The pool that they have all come from since there were none, if it is only one. */
  solePool: symbol | undefined;
}

const tallies = /* @__PURE__ */ new WeakMap<object, LayerTally>();

/** A target's tally, which is `unused` from now on if it had none. */
export function tallyOf(target: object, unused: LayerTally): LayerTally {
  const tally = tallies.get(target) ?? unused;
  tallies.set(target, tally);
  return tally;
}

/** Counts in a layer of `pool`. */
export function countLayer(tally: LayerTally, pool: symbol): void {
  if (!tally.layers) tally.solePool = pool;
  else if (tally.solePool !== pool) tally.solePool = undefined;
  tally.layers++;
}

/**
 * Whether a write that has negated a property was the game turning it round. A position can pass from 1 to −1 by
 * adding, so it counts only under a factor; and where pools share the target, the write may be another pool's.
 */
export function isFlip(target: object, key: string, underFactor: boolean): boolean {
  if (!underFactor && key !== 'sx' && key !== 'sy') return false;
  const tally = tallies.get(target);
  return !tally?.layers || tally.solePool !== undefined;
}
