import { Patches } from '../../../page/patches.js';
import { listenForPresses, padPresses } from '../../../page/presses.js';
import type { Clock } from '../../../time/clock.js';

/** Ends a hit-stop at a new press: of a key, a mouse button, a finger or a gamepad. It listens, and wraps nothing. */
export class StopEnder {
  readonly #clock: Clock;
  readonly #listeners = new Patches();
  /** What was down on the gamepads in the last frame, if that was in a stop. */
  #down: string[] | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    listenForPresses(this.#listeners, () => clock.shortenStop(Infinity));
  }

  /** Call it in each frame, before the stage advances. Gamepads send no events. */
  poll(): void {
    const before = this.#down;
    this.#down = this.#clock.stopLeft > 0 ? padPresses() : undefined;
    if (before && this.#down?.some((press) => !before.includes(press))) this.#clock.shortenStop(Infinity);
  }

  dispose(): void {
    this.#listeners.undo();
  }
}
