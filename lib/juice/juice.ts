import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import type { JuiceOptions, Stage } from './core/stage.js';
import { HeadlessHost, type HeadlessOptions } from './hosts/headless-host.js';
import { JuiceCore } from './juice-core.js';
import { stockRecipes, stockSteps } from './steps/stock.js';

/** Game feel for any game: `JuiceCore`, with the stock steps and recipes installed. */
export class Juice extends JuiceCore {
  /** @internal */
  constructor(stage: Stage);
  /** Works on the context or the `Graphics` that the game draws with. */
  constructor(context: Context2D | Graphics, options?: JuiceOptions);
  constructor(target: Context2D | Graphics | Stage, options?: JuiceOptions) {
    super(target as Graphics, options);
    this.use(stockSteps, stockRecipes);
  }

  /** One that keeps time, springs and the camera, and draws nothing. It runs in Node, for tests and servers. */
  static override headless(options: JuiceOptions & HeadlessOptions = {}): Juice {
    return new Juice(new HeadlessHost(options).stage);
  }
}
