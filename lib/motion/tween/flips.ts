// `sx = -sx` turns a property's base round, where any other write by the game is added to it.

/** How many layers all pools have on a target, and whether they have been from more than one since there were none. */
const layered = /* @__PURE__ */ new WeakMap<object, { layers: number; shared: boolean }>();

/** Counts a layer in (1) or out (−1). `own` is how many its pool then has on the target. */
export function countLayer(target: object, change: number, own: number): void {
  const all = layered.get(target) ?? { layers: 0, shared: false };
  layered.set(target, all);
  all.layers += change;
  all.shared = all.layers > 0 && (all.shared || all.layers > own);
}

/**
 * Whether a write that has negated a property was the game turning it round. A position can pass from 1 to −1 by
 * adding, so it counts only under a factor; and where pools share the target, the write may be another pool's.
 */
export function isFlip(target: object, key: string, underFactor: boolean): boolean {
  return (underFactor || key === 'sx' || key === 'sy') && !layered.get(target)?.shared;
}
