/**
 * Calls back after all the animation frame callbacks of a frame, and before its paint: the one moment at which a game has
 * finished drawing and a WebGL canvas can still be copied. Several call back in the order of their making.
 */
export class AfterFrame {
  /** A browser reports each element once as it starts to be observed, at just that moment. */
  readonly #observer: ResizeObserver;

  constructor(run: () => void) {
    this.#observer = new ResizeObserver(() => {
      this.cancel();
      run();
    });
  }

  /** Asks for one call, in this frame or else the next. It comes only if `shown` has a size. */
  request(shown: Element): void {
    this.#observer.observe(shown);
  }

  cancel(): void {
    this.#observer.disconnect();
  }
}
