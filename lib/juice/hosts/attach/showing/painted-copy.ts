import { CoverBeside } from '../../../../page/cover.js';
import { overwrite } from './pixels.js';

/** What of a canvas's CSS shows, besides its picture. */
const SHOWN_STYLES = `background border-top border-right border-bottom border-left border-radius padding outline
  outline-offset box-shadow opacity filter clip-path mix-blend-mode image-rendering`;

/** Gives a canvas the size of a context's, and a context whose pixels are of the same kind, so that copies are exact. */
export function contextLike(
  model: CanvasRenderingContext2D,
  canvas: HTMLCanvasElement,
): CanvasRenderingContext2D {
  const { width, height } = model.canvas;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const settings = { ...model.getContextAttributes?.(), desynchronized: false };
  return canvas.getContext('2d', settings) as CanvasRenderingContext2D;
}

/** A copy of a game's canvas, on which Juice paints. It can stand in for that canvas in the page. */
export class PaintedCopy {
  readonly #game: CanvasRenderingContext2D;
  readonly #cover: CoverBeside;
  readonly #bareStyle: string;
  /** Hides the game's canvas, which goes on taking clicks, and leaves its `style` alone. */
  #hiding: Animation | undefined;

  constructor(game: CanvasRenderingContext2D) {
    this.#game = game;
    this.#cover = new CoverBeside(game.canvas.ownerDocument);
    this.#bareStyle = this.canvas.style.cssText;
  }

  get canvas(): HTMLCanvasElement {
    return this.#cover.canvas;
  }

  get standsIn(): boolean {
    return !!this.#hiding;
  }

  /** Takes the game's picture afresh, and returns the context to paint over that with. */
  take(): CanvasRenderingContext2D {
    const context = contextLike(this.#game, this.canvas);
    overwrite(context, this.#game.canvas);
    return context;
  }

  /** Shows in the place of the game's canvas, and in its style. */
  standIn(): void {
    const under = this.#game.canvas;
    const { style } = this.canvas;
    this.#hiding?.cancel();
    const theirs = getComputedStyle(under);
    style.cssText = this.#bareStyle;
    this.#cover.layOn(under);
    style.zIndex = theirs.zIndex;
    for (const name of SHOWN_STYLES.split(/\s+/)) style.setProperty(name, theirs.getPropertyValue(name));
    style.marginLeft = `calc(0px - ${theirs.borderLeftWidth} - ${theirs.paddingLeft})`;
    style.marginTop = `calc(0px - ${theirs.borderTopWidth} - ${theirs.paddingTop})`;
    this.#hiding = under.animate({ opacity: [0, 0] }, { duration: Infinity });
  }

  withdraw(): void {
    this.#hiding?.cancel();
    this.#hiding = undefined;
    this.canvas.remove();
  }
}
