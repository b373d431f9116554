import type { Drawing, Play, Showing } from '../../core/step.js';

/** Shows one change of the whole view's colours at a time. */
export class Pulse {
  #showing: Showing | undefined;

  /** It takes the place of the last, if the flash limit lets it. */
  start(play: Play, drawing: Drawing): Showing | undefined {
    if (!play.shows || !play.allowed.flashView()) return undefined;
    this.#showing?.cancel();
    this.#showing = play.show(drawing);
    return this.#showing;
  }
}
