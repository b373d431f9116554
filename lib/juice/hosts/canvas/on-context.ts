import { plainly } from '../../../effects/context-brush.js';
import { blank, type Context2D, scratchCanvas } from '../../../graphics/scratch.js';
import { type Hook, type Hooks, StandIn } from './stand-in.js';

const DRAWS = 'clearRect fillRect strokeRect fill stroke fillText strokeText drawImage putImageData reset';

/**
 * Paints over a game's own context, and gives the picture back before the game's next frame draws, so that nothing
 * builds up where the game does not clear. If the game draws before the next `update`, as a HUD does, it is too late
 * for that: giving the picture back would wipe what it drew.
 */
export class OnContext {
  readonly #context: Context2D;
  readonly #standIn: StandIn;
  readonly #hooks: Hooks;
  /** The game's own pixels. */
  readonly #clean = scratchCanvas().getContext('2d') as Context2D;
  /** A game may clear by setting its canvas's size, which no hook hears. */
  readonly #resizes = globalThis.MutationObserver && new MutationObserver(() => this.#letGo());
  #state: 'none' | 'shown' | 'due' = 'none';

  constructor(context: Context2D) {
    const beforeDraw: Hook = (real) => {
      if (this.#state === 'due') this.#giveBack();
      this.#letGo();
      return real();
    };
    this.#context = context;
    this.#standIn = StandIn.of(context);
    this.#hooks = Object.fromEntries(DRAWS.split(' ').map((name) => [name, beforeDraw]));
  }

  paintOver(paint: () => void): void {
    const { canvas } = this.#context;
    const clean = this.#clean;
    // An offscreen canvas's size cannot be watched.
    if (!('style' in canvas) || !canvas.width || !canvas.height) {
      paint();
      return;
    }
    this.#giveBack();
    if (clean.canvas.width !== canvas.width || clean.canvas.height !== canvas.height)
      blank(clean, canvas.width, canvas.height);
    overwrite(clean, this.#context);
    paint();
    this.#state = 'shown';
    this.#standIn.add(this.#hooks);
    this.#resizes.observe(canvas, { attributeFilter: ['width', 'height'] });
  }

  nextFrame(): void {
    if (this.#state === 'shown') this.#state = 'due';
  }

  rest(): void {
    this.#giveBack();
    blank(this.#clean, 1, 1);
  }

  #giveBack(): void {
    if (this.#state === 'none') return;
    if (!this.#resizes.takeRecords().length)
      this.#standIn.unhooked(() => overwrite(this.#context, this.#clean));
    this.#letGo();
  }

  #letGo(): void {
    if (this.#state === 'none') return;
    this.#state = 'none';
    this.#standIn.remove(this.#hooks);
    this.#resizes.disconnect();
  }
}

function overwrite(context: Context2D, { canvas }: Context2D): void {
  plainly(context, () => {
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.globalCompositeOperation = 'copy';
    context.drawImage(canvas, 0, 0);
  });
}
