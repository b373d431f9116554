import type { AnyCanvas } from '../../../graphics/scratch.js';
import { contains, moved } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import { packColor, WHITE } from '../../../math/color.js';
import type { Sighting } from '../../core/host.js';
import type { JuiceKey } from '../../core/reactions.js';
import type { RecipeOptions } from '../../core/step.js';
import type { Outline, ThingColors } from '../../core/thing.js';
import type { World } from '../../core/world.js';
import { CanvasSight, showsPixels } from '../canvas-sight.js';
import { signatureOf } from './noting/signature.js';
import type { Display } from './showing/display.js';

const MOST_RECALLED = 512;

/** Does Juice's own work, which is not noted, and gives nothing if that fails. */
export type Safely = <T>(work: () => T) => T | undefined;

/** What the player sees of an attached game, whose draw calls say more than its pixels. */
export class AttachSight extends CanvasSight {
  readonly #display: Display;
  readonly #world: World;
  readonly #safely: Safely;
  readonly #recalled = new Map<string, ThingColors>();

  constructor(main: HTMLCanvasElement, display: Display, world: World, safely: Safely) {
    super(main, main, () =>
      display.screens.every(({ canvas, isSmooth }) => isSmooth && !showsPixels(canvas)),
    );
    this.#display = display;
    this.#world = world;
    this.#safely = safely;
  }

  /** The game's own, with no effect on them. */
  override get pixels(): AnyCanvas {
    return this.#display.screens.find(({ canvas }) => canvas === this.element)?.pixels ?? super.pixels;
  }

  find(thing: JuiceKey, options: RecipeOptions, outline: Outline): Sighting {
    return this.#safely(() => this.#display.search.find(thing, options, outline)) ?? {};
  }

  /** Reads no pixels for a thing that was seen before on the same ground. */
  recallColors(box: Box, find: () => ThingColors): ThingColors {
    const [screen, ...others] = this.#display.screens;
    const pixels = moved(box, this.#world.base);
    const signature = !others.length && this.#safely(() => signatureOf(screen.calls(pixels, 0), pixels));
    if (!signature) return find();
    const key = `${signature.includes('clearRect') && this.#display.colorBehind} ${signature}`;
    if (this.#recalled.size >= MOST_RECALLED) this.#recalled.clear();
    const colors = this.#recalled.get(key) ?? find();
    this.#recalled.set(key, colors);
    return colors;
  }

  /** Goes by the last call that filled the ground there, since pixels that are tainted or cleared cannot say. */
  groundOf(box: Box, isExact = false): number | undefined {
    return this.#safely(() => {
      const pixels = moved(box, this.#world.base);
      const ground = this.#display.screens
        .flatMap((screen) => screen.calls(pixels, 0))
        .filter(
          (call) => contains(call.box, pixels) && call.box.right - call.box.left > this.#world.width / 2,
        )
        .filter(({ entry }) => !entry.method.startsWith('stroke'))
        .at(-1)?.entry;
      if (ground?.method === 'clearRect') return this.#display.colorBehind;
      if (typeof ground?.style === 'string') return packColor('style', ground.style) & WHITE;
      // A picture is taken for dark, where a white flash is right.
      return ground && !isExact ? 0 : undefined;
    });
  }
}
