/** Style that is laid on an element by a paused animation, so that its attributes are never written. */
export class HeldStyle {
  readonly #effect: KeyframeEffect;
  readonly #animation: Animation;

  /** With `'add'`, values go on top of the element's own. */
  constructor(element: Element, composite: CompositeOperation = 'replace') {
    this.#effect = new KeyframeEffect(element, null, { duration: 1, fill: 'both', composite });
    this.#animation = new Animation(this.#effect, element.ownerDocument.timeline);
  }

  /** Takes the place of what was set before. */
  set(style: Record<string, string>): void {
    this.#effect.setKeyframes([style, style]);
    if (this.#animation.playState !== 'paused') this.#animation.pause();
  }

  clear(): void {
    this.#animation.cancel();
  }
}
