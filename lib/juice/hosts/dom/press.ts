import type { Point } from '../../../math/transform.js';

/** A click on anything inside one of these is a click on it. */
const CONTROL = 'a, button, label, summary';

/** The pointer that is down, and what it went down on. It only listens. */
export class Press {
  readonly #listening = new AbortController();
  #target: Element | undefined;
  #at: Point = { x: 0, y: 0 };

  constructor(page: Document) {
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      page.addEventListener(type, this.#hear, options);
  }

  /** Whether to let go now would click something other than what was pressed. */
  get isAstray(): boolean {
    const target = this.#target;
    if (!target?.isConnected) return false;
    return !target.contains((target.getRootNode() as Document).elementFromPoint(this.#at.x, this.#at.y));
  }

  dispose(): void {
    this.#listening.abort();
    this.#target = undefined;
  }

  readonly #hear = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    this.#at = { x: event.clientX, y: event.clientY };
    if (event.type === 'pointerdown') {
      const [pressed] = event.composedPath() as Element[];
      this.#target = pressed.closest?.(CONTROL) ?? (pressed.nodeType === 1 ? pressed : undefined);
    } else if (event.type !== 'pointermove' || !event.buttons) this.#target = undefined;
  };
}
