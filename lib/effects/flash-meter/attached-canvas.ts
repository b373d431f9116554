import { blankWithin, type Context2D, copyCanvas, scratchContext } from '../../graphics/scratch.js';
import type { PlayerView } from './player-view.js';

/** A page's clock that is further than this from the true one, in milliseconds, is making up for a hit-stop. */
const CLOCK_SLACK = 2;

/** Takes a picture that is shown `seconds` after the last. `hindmost` is the canvas whose ground shows through it. */
type Take = (picture: Context2D, hindmost: HTMLCanvasElement, seconds: number) => void;

/**
 * Follows a canvas of an attached game. Its effects are put on after the game has drawn, and go on in a hit-stop, when
 * it does not draw at all. So while they run, pictures are taken as `attach` shows them, and are timed by the true clock.
 */
export class AttachedCanvas {
  readonly canvas: HTMLCanvasElement;
  readonly view: PlayerView;
  readonly #take: Take;
  readonly #drawn = scratchContext();
  readonly #seen = scratchContext();
  #seenAt: number;
  /** Where the latest picture came from, or that the game has drawn a frame which is yet to be shown. */
  #state: 'game' | 'effects' | 'waiting' = 'game';
  /** Why a picture could not be taken, when there was no caller to tell. */
  #failure: unknown;

  constructor(canvas: HTMLCanvasElement, view: PlayerView, take: Take) {
    this.canvas = canvas;
    this.view = view;
    this.#take = take;
    this.#seenAt = view.now();
    view.watchers.add(this.#watcher);
  }

  /** The game has drawn a frame, `dt` seconds after its last by its own clock. */
  add(dt: number): void {
    const { canvas, view } = this;
    view.unnoted(() => copyCanvas(this.#drawn, canvas));
    if (!view.hasEffects(canvas)) {
      // The game's clock leaves a stop out, and then runs fast.
      const isTrue = this.#state === 'game' && Math.abs(performance.now() - view.now()) < CLOCK_SLACK;
      this.#look(isTrue ? dt : undefined);
      this.#state = 'game';
    } else if (this.#state === 'waiting') this.#look(dt);
    else this.#state = 'waiting';
  }

  /** Throws if anything was shown that could not be measured. */
  check(): void {
    if (this.#failure) throw this.#failure;
  }

  stop(): void {
    this.view.watchers.delete(this.#watcher);
  }

  readonly #shown = (): void => {
    if (!this.view.hasEffects(this.canvas)) return;
    this.#state = 'effects';
    try {
      this.#look();
    } catch (error) {
      this.#failure = error;
      this.stop();
    }
  };

  /** Weak, so that a meter which is dropped stops. */
  readonly #watcher = new WeakRef(this.#shown);

  #look(dt?: number): void {
    const { canvas, view } = this;
    const [before, now] = [this.#seenAt, view.now()];
    this.#seenAt = now;
    view.unnoted(() => {
      const hindmost = view.draw(
        blankWithin(this.#seen, canvas.width, canvas.height),
        canvas,
        this.#drawn.canvas,
      );
      this.#take(this.#seen, hindmost, dt ?? (now - before) / 1000);
    });
  }
}
