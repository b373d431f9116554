import type { Target } from './access.js';
import { tallyOf } from './flips.js';
import { DRIVER } from './kinds.js';
import type { TargetRecord, TweenState } from './state.js';

/**
 * Tweens by target and name, so that finding some costs nothing for the others. A record outlives its tweens,
 * as most targets get another, and adding to a map and deleting from it are a quarter of a short tween's cost.
 */
export class TargetIndex extends WeakMap<object, TargetRecord> {
  add(tween: TweenState, target: Target): void {
    let record = this.get(target);
    if (!record) {
      record = { rows: undefined, newest: undefined, layers: 0, tally: undefined, named: undefined };
      this.set(target, record);
    }
    tween.record = record;
    tween.target = target;
    tween.older = record.newest;
    if (tween.older) tween.older.newer = tween;
    record.newest = tween;
    if (!(tween.kind & DRIVER)) tallyLayer(tween, 1);
    if (tween.name === undefined) return;
    record.named ??= new Map();
    record.named.set(tween.name, (record.named.get(tween.name) ?? new Set<TweenState>()).add(tween));
  }

  remove(tween: TweenState): void {
    const { older, newer } = tween;
    const record = tween.record as TargetRecord;
    if (older) older.newer = newer;
    if (newer) newer.older = older;
    else record.newest = older;
    if (!(tween.kind & DRIVER)) tallyLayer(tween, -1);
    const namesakes = record.named?.get(tween.name as string);
    if (namesakes?.delete(tween) && !namesakes.size) record.named?.delete(tween.name as string);
    tween.record = tween.older = tween.newer = undefined;
  }

  /** A new list, oldest first. */
  list(target: object, name?: string): TweenState[] {
    const record = this.get(target);
    if (name !== undefined) return [...(record?.named?.get(name) ?? [])];
    if (!record?.newest) return [];
    // Most targets have one tween, and an array that is made full is far cheaper than one that grows.
    const tweens = [record.newest];
    for (let tween = record.newest.older; tween; tween = tween.older) tweens.push(tween);
    return tweens.length > 1 ? tweens.reverse() : tweens;
  }
}

/** Counts a layer in (1) or out (−1), for its own pool and for all pools. */
function tallyLayer(tween: TweenState, change: number): void {
  const record = tween.record as TargetRecord;
  record.tally ??= tallyOf(tween.target as Target);
  const { tally } = record;
  record.layers += change;
  tally.layers += change;
  tally.shared = tally.layers > 0 && (tally.shared || tally.layers > record.layers);
}
