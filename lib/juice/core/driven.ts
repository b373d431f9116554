import type { TweenPool } from '../../motion/tween.js';
import type { TimerPool } from '../../time/timer.js';

/** Anything that advances by seconds. */
export interface Updatable {
  update(dt: number): unknown;
}

/** As in the pools, times closer than this many seconds are the same moment. */
const INSTANT = 1e-9;

// Pools are known by their members, so that a game which has none bundles none.
const isTweenPool = (thing: object): thing is TweenPool => 'events' in thing && 'springTo' in thing;
const isTimerPool = (thing: object): thing is TimerPool => 'nextEvent' in thing && 'runEvent' in thing;

/** The game's own things that a Juice updates in game time. */
export class Driven extends Set<Updatable> {
  #wasBusy = false;

  get #pools(): (TweenPool | TimerPool)[] {
    return [...this].filter((thing) => isTweenPool(thing) || isTimerPool(thing));
  }

  /** Whether any pool has something to do, or had until this frame. */
  get active(): boolean {
    return this.size > 0 && (this.#wasBusy || this.#pools.some(({ size }) => size > 0));
  }

  reset(): void {
    this.#wasBusy = false;
    for (const pool of this.#pools) pool.clear();
  }

  /** Updates the pools, and then the rest. `attempt` runs each part, so that one which throws does not stop the others. */
  update(dt: number, attempt: (work: () => void) => void): void {
    if (!this.size) return;
    this.#wasBusy = this.#pools.some(({ size }) => size > 0);
    const pools: Updatable[] = this.#pools;
    updateTogether(pools, dt, attempt);
    for (const thing of [...this])
      if (this.has(thing) && !pools.includes(thing)) attempt(() => thing.update(dt));
  }
}

/**
 * Updates pools with one order of events. Whatever a callback starts in any of them starts at that callback's moment,
 * so a chain that goes back and forth between them keeps time at any frame rate.
 */
function updateTogether(pools: Updatable[], dt: number, attempt: (work: () => void) => void): void {
  const timers = pools.filter(isTimerPool);
  const tweens = pools.filter(isTweenPool).map(({ events }) => events);
  // At the same moment tweens go first, so that a timer finds their end values in place.
  const queues = [...tweens, ...timers];
  for (const pool of timers) pool.beginFrame(dt);
  const isShared = tweens.length > 1 || timers.some(({ nextEvent }) => nextEvent < Infinity);
  for (const pool of tweens) pool.beginFrame(dt, isShared);
  for (;;) {
    const soonest = Math.min(...queues.map(({ nextEvent }) => nextEvent));
    const next = queues.find(({ nextEvent }) => nextEvent <= soonest + INSTANT);
    if (!next || soonest === Infinity) break;
    const at = next.nextEvent;
    for (const queue of queues) queue.seek(at);
    next.runEvent();
  }
  for (const queue of queues) queue.seek(0);
  for (const queue of queues) attempt(() => queue.endFrame());
}
