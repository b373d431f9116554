import type { JuiceKey } from './reactions.js';

/** What must not happen again to a key just yet, in real seconds. */
export class Cooldowns {
  /** By key and then by what is cooling down: the seconds left. */
  readonly #left = new Map<JuiceKey, Map<unknown, number>>();

  has(key: JuiceKey, what: unknown): boolean {
    return !!this.#left.get(key)?.has(what);
  }

  /** Starts a cooldown and returns true, unless that one is running already. */
  start(key: JuiceKey, what: unknown, seconds: number): boolean {
    if (this.has(key, what)) return false;
    if (seconds) this.#left.set(key, (this.#left.get(key) ?? new Map()).set(what, seconds));
    return true;
  }

  forget(key: JuiceKey): void {
    this.#left.delete(key);
  }

  get active(): boolean {
    return this.#left.size > 0;
  }

  update(dt: number): void {
    for (const [key, running] of this.#left) {
      for (const [what, left] of running) {
        if (left - dt > 1e-9) running.set(what, left - dt);
        else running.delete(what);
      }
      if (!running.size) this.#left.delete(key);
    }
  }

  clear(): void {
    this.#left.clear();
  }
}
