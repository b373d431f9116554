import type { Drawing, Play, Showing } from '../../core/step.js';

/** More flashes of the whole view than three a second can cause a seizure. */
const LEAST_GAP = 1 / 3;

/** Shows one change of the whole view's colours at a time. */
export class Pulse {
  #showing: Showing | undefined;
  #startedAt = -Infinity;

  /** It takes the place of the last, unless that started too short a time ago. */
  start(play: Play, drawing: Drawing): Showing | undefined {
    if (!play.shows || play.clock.time - this.#startedAt < LEAST_GAP - 1e-9) return undefined;
    this.#startedAt = play.clock.time;
    this.#showing?.cancel();
    this.#showing = play.show(drawing);
    return this.#showing;
  }
}
