import type { Context2D } from '../../../graphics/scratch.js';
import { CleanCopy } from './clean-copy.js';
import { PATH_COMMANDS } from './path-area.js';
import { SizeWatch } from './size-watch.js';
import { type Hooks, StandIn } from './stand-in.js';

const DRAWS = 'clearRect fillRect strokeRect fill stroke fillText strokeText drawImage putImageData reset';
/** The calls that later draws depend on, and whose results cannot be read from a context. */
const PREPARES = 'beginPath clip save restore';

/**
 * Paints over a game's own context, and gives the picture back before the game's next frame draws, so that nothing
 * builds up where the game does not clear. What the game draws before the next `update`, such as a HUD, goes on top,
 * and on the picture that is given back too.
 */
export class OnContext {
  readonly #context: Context2D;
  readonly #standIn: StandIn;
  readonly #hooks: Hooks = {};
  readonly #clean: CleanCopy;
  readonly #size: SizeWatch;
  #state: 'none' | 'shown' | 'due' = 'none';

  constructor(context: Context2D) {
    this.#context = context;
    this.#standIn = StandIn.of(context);
    this.#clean = new CleanCopy(context);
    this.#size = new SizeWatch(context.canvas, () => this.#letGo());
    for (const name of `${DRAWS} ${PREPARES} ${PATH_COMMANDS}`.split(' ')) {
      const draws = DRAWS.split(' ').includes(name);
      this.#hooks[name] = (real, args) => this.#hear(name, args, draws, real);
    }
  }

  paintOver(paint: () => void): void {
    const { width, height } = this.#context.canvas;
    if (!width || !height) return;
    this.#giveBack();
    this.#clean.take();
    paint();
    this.#state = 'shown';
    this.#standIn.add(this.#hooks);
    this.#size.start();
  }

  nextFrame(): void {
    if (this.#state === 'shown') this.#state = 'due';
  }

  rest(): void {
    this.#giveBack();
    this.#clean.free();
  }

  #hear(name: string, args: unknown[], draws: boolean, real: () => unknown): void {
    // Under a clip, the picture could not all be given back.
    const isNextFrame = this.#state === 'due' && (draws || name === 'clip');
    if (isNextFrame || !this.#clean.canFollow(name, args)) this.#giveBack();
    real();
    if (this.#state === 'shown') this.#clean.follow(name, args, draws);
  }

  #giveBack(): void {
    this.#size.check();
    if (this.#state !== 'none') this.#standIn.unhooked(() => this.#clean.putBack());
    this.#letGo();
  }

  #letGo(): void {
    if (this.#state === 'none') return;
    this.#state = 'none';
    this.#standIn.remove(this.#hooks);
    this.#size.stop();
  }
}
