import { CoverBeside } from '../../../../page/cover.js';
import { EVERYWHERE } from '../noting/extent.js';
import { PartialCopy } from './partial-copy.js';

/** What of a canvas's CSS shows, besides its picture. */
const SHOWN_STYLES = `background border-top border-right border-bottom border-left border-radius padding outline
  outline-offset box-shadow opacity filter clip-path mix-blend-mode image-rendering`;

/** A copy of a game's canvas, on which Juice paints. It can stand in for that canvas in the page. */
export class PaintedCopy extends PartialCopy {
  readonly #game: CanvasRenderingContext2D;
  readonly #cover: CoverBeside;
  readonly #bareStyle: string;
  /** Hides the game's canvas, which goes on taking clicks, and leaves its `style` alone. */
  #hiding: Animation | undefined;

  constructor(game: CanvasRenderingContext2D) {
    const cover = new CoverBeside(game.canvas.ownerDocument);
    super(game, cover.canvas);
    this.#game = game;
    this.#cover = cover;
    this.#bareStyle = this.canvas.style.cssText;
  }

  get canvas(): HTMLCanvasElement {
    return this.#cover.canvas;
  }

  get standsIn(): boolean {
    return !!this.#hiding;
  }

  /** Shows in the place of the game's canvas, and in its style. */
  standIn(): void {
    const under = this.#game.canvas;
    const { style } = this.canvas;
    this.take([EVERYWHERE]);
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
