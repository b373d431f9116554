import { contains, moved } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import { packColor, WHITE } from '../../../math/color.js';
import type { JuiceKey } from '../../core/reactions.js';
import type { RecipeOptions } from '../../core/step.js';
import type { Outline, Picture } from '../../core/thing.js';
import type { World } from '../../core/world.js';
import { CanvasSight, showsPixels } from '../canvas-sight.js';
import type { Display } from './showing/display.js';

/** Does Juice's own work, which is not noted, and gives nothing if that fails. */
export type Safely = <T>(work: () => T) => T | undefined;

/** What the player sees of an attached game, whose draw calls say more than its pixels. */
export class AttachSight extends CanvasSight {
  readonly #display: Display;
  readonly #world: World;
  readonly #safely: Safely;

  constructor(main: HTMLCanvasElement, display: Display, world: World, safely: Safely) {
    super(main, main, () =>
      display.screens.every(({ canvas, isSmooth }) => isSmooth && !showsPixels(canvas)),
    );
    this.#display = display;
    this.#world = world;
    this.#safely = safely;
  }

  /** Reads the game's own pixels, with no effect on them. */
  override sample(box?: Box): number[] | undefined {
    return super.sample(box, this.#display.screens.find(({ canvas }) => canvas === this.element)?.pixels);
  }

  pictureOf(thing: JuiceKey, options: RecipeOptions, outline: Outline): Picture | undefined {
    const { things, screens } = this.#display;
    return this.#safely(() => things.find(screens, thing, options, outline));
  }

  /** Goes by the last call that filled the ground there, since pixels that are tainted or cleared cannot say. */
  groundOf(box: Box): number | undefined {
    return this.#safely(() => {
      const pixels = moved(box, this.#world.base);
      const ground = this.#display.screens
        .flatMap((screen) => screen.calls())
        .filter(
          (call) => contains(call.box, pixels) && call.box.right - call.box.left > this.#world.width / 2,
        )
        .at(-1)?.entry;
      if (ground?.method === 'clearRect') return this.#display.colorBehind;
      // A picture is taken for dark, where a white flash is right.
      return ground && (typeof ground.style === 'string' ? packColor('style', ground.style) & WHITE : 0);
    });
  }
}
