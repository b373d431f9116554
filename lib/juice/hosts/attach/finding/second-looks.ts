import type { Stage } from '../../../core/stage.js';
import type { Screen } from '../showing/screen.js';

/** A thing waits for the game's next frame through this many of Juice's own, which is enough for ten a second. */
const PATIENCE = 7;

/** Looks for things that wait for the game's next frame, since they were not in its last. */
export class SecondLooks {
  readonly #stage: Stage;
  readonly #canvases: { readonly screens: Screen[] };
  /** Each with how many frames had been drawn at the first look. */
  readonly #waiting = new Set<{ drawn: number; look(): void }>();

  constructor(stage: Stage, canvases: { readonly screens: Screen[] }) {
    this.#stage = stage;
    this.#canvases = canvases;
  }

  /** Calls `look` once the game has drawn a whole frame more, or plainly is not going to. */
  add(look: () => void): void {
    const stage = this.#stage;
    const waiting = { drawn: this.#framesDrawn, look };
    const wait = (tries: number): void => {
      stage.nextFrame.push(() => {
        if (!this.#waiting.has(waiting)) return;
        if (tries && this.#framesDrawn <= waiting.drawn) return wait(tries - +!stage.frozen);
        this.#waiting.delete(waiting);
        look();
      });
    };
    this.#waiting.add(waiting);
    wait(PATIENCE);
  }

  /** Takes the looks as soon as their frame is drawn, so that a thing which `appear`s is never seen at full size first. */
  takeDue(): void {
    const stage = this.#stage;
    // A reset has dropped them.
    if (!stage.nextFrame.length) this.#waiting.clear();
    for (const waiting of this.#waiting) {
      if (this.#framesDrawn > waiting.drawn && this.#waiting.delete(waiting)) stage.attempt(waiting.look);
    }
  }

  get #framesDrawn(): number {
    return this.#canvases.screens.reduce((sum, { frames, drawing }) => sum + frames - +drawing, 0);
  }
}
