import { plainly } from '../../../effects/context-brush.js';
import { blank, type Context2D, scratchCanvas } from '../../../graphics/scratch.js';
import { copySettings } from './read-setting.js';

/** How what is drawn combines with what is there. */
const COMPOSITING =
  'globalAlpha globalCompositeOperation filter shadowColor shadowBlur shadowOffsetX shadowOffsetY';

/** A game's own pixels, kept while Juice paints over them. What the game draws meanwhile is drawn here too. */
export class CleanCopy {
  readonly #game: Context2D;
  readonly #copy: Context2D;
  /** Whether the game's current path was begun since the pixels were taken, and so is here too. */
  #hasPath = false;

  constructor(game: Context2D) {
    const kind = (game as CanvasRenderingContext2D).getContextAttributes?.();
    this.#game = game;
    this.#copy = scratchCanvas().getContext('2d', { ...kind, desynchronized: false }) as Context2D;
  }

  take(): void {
    const { width, height } = this.#game.canvas;
    overwrite(blank(this.#copy, width, height), this.#game);
    this.#hasPath = false;
  }

  putBack(): void {
    overwrite(this.#game, this.#copy);
  }

  /** Whether it knows all that a call would use. */
  canFollow(name: string, [first]: unknown[]): boolean {
    return this.#hasPath || typeof first === 'object' || !['fill', 'stroke', 'clip'].includes(name);
  }

  /** Makes a call that the game has just made. One that `draws` needs the game's styles. */
  follow(name: string, args: unknown[], draws: boolean): void {
    const [game, copy] = [this.#game, this.#copy];
    this.#hasPath ||= name === 'beginPath';
    copy.setTransform(game.getTransform());
    if (draws) {
      copySettings(game, copy, name);
      for (const each of COMPOSITING.split(' ')) Reflect.set(copy, each, Reflect.get(game, each));
    }
    const own = args.map((arg) => (arg === game.canvas ? copy.canvas : arg));
    Reflect.apply(Reflect.get(copy, name), copy, own);
  }

  free(): void {
    blank(this.#copy, 1, 1);
  }
}

function overwrite(context: Context2D, { canvas }: Context2D): void {
  plainly(context, () => {
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.globalCompositeOperation = 'copy';
    context.drawImage(canvas, 0, 0);
  });
}
