import { picturePlace } from './picture-place.js';

/** Something that scrolls. It hears of a turn at (u, v), all as fractions of the picture, and says whether it took it. */
export type WheelTaker = (u: number, v: number, turn: number) => boolean;

/** CSS pixels to a line, where a browser counts in those. */
const LINE = 40;

/** The wheel over a canvas. The page goes on scrolling unless a list takes a turn, or the game reads it. */
export class Wheel {
  readonly takers = new Set<WheelTaker>();
  /** CSS pixels in the last update. */
  turned = 0;
  isRead = false;
  readonly #canvas: HTMLCanvasElement;
  #waiting = 0;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#canvas = canvas;
    canvas.addEventListener('wheel', this.#onWheel, { signal, passive: false });
  }

  update(): void {
    this.turned = this.#waiting;
    this.#waiting = 0;
  }

  readonly #onWheel = (event: WheelEvent): void => {
    // With Control it is a pinch or the browser's zoom, and a bare `Event` from a script has no turn.
    if (event.ctrlKey || !event.deltaY) return;
    const { u, v, height } = picturePlace(this.#canvas, event);
    const pixels = event.deltaY * [1, LINE, height][event.deltaMode];
    const isTaken = [...this.takers].some((take) => take(u, v, pixels / height));
    if (!isTaken) this.#waiting += pixels;
    if (isTaken || this.isRead) event.preventDefault();
  };
}
