import { CLEAR, commonest, sample } from '../../../effects/samples.js';
import { blank, type Context2D, scratchContext } from '../../../graphics/scratch.js';
import { grown } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import { packedToCss } from '../../../math/color.js';
import type { Point } from '../../../math/transform.js';
import type { Sight, Sighting } from '../../core/host.js';
import { paintPicture } from '../../core/picture.js';
import type { JuiceKey } from '../../core/reactions.js';
import type { Stage } from '../../core/stage.js';
import type { RecipeOptions } from '../../core/step.js';
import type { Outline } from '../../core/thing.js';
import { showsPixels } from '../canvas-sight.js';

/** What an engine knows of its own objects. Boxes are the world's, and so is the transform of a context that is given. */
export interface Scenery<Thing extends object> {
  readonly canvas: HTMLCanvasElement;
  /** The engine's own setting for pixel art. */
  readonly isPixelated: boolean;
  /** What the engine clears to, as 0xRRGGBB. */
  readonly background: number;
  isThing(key: unknown): key is Thing;
  /** Whether it is gone: destroyed, or nowhere that the engine can place it. */
  isDestroyed(thing: Thing): boolean;
  boxOf(thing: Thing): Outline;
  /** Paints a thing as the engine draws it at rest. Returns false if it cannot. */
  paint(thing: Thing, context: Context2D): boolean;
  /** Paints what lies in a box, from the back: all but the thing, and what is drawn over that. */
  paintBehind(thing: Thing | undefined, context: Context2D, box: Box): void;
}

/** The ground is painted on this many pixels each way. */
const GROUND_SIDE = 6;

/** What the player sees of an engine's game, told from its objects and their images. The game's canvas is never read. */
export class EngineSight<Thing extends object> implements Sight {
  readonly #scenery: Scenery<Thing>;
  readonly #host: { readonly width: number; readonly stage: Stage };
  #ground: Context2D | undefined;
  /** What `find` last looked at, which the core asks the ground of next. */
  #found: WeakRef<Thing> | undefined;

  constructor(scenery: Scenery<Thing>, host: { readonly width: number; readonly stage: Stage }) {
    this.#scenery = scenery;
    this.#host = host;
  }

  get element(): HTMLCanvasElement | undefined {
    const { canvas } = this.#scenery;
    return 'style' in canvas ? canvas : undefined;
  }

  get density(): number {
    return this.#scenery.canvas.width / this.#host.width || 1;
  }

  get cssScale(): number {
    return (this.element?.clientWidth ?? 0) / this.#host.width || 1;
  }

  get isPixelated(): boolean {
    return this.#scenery.isPixelated || showsPixels(this.#scenery.canvas);
  }

  get background(): number {
    return this.#scenery.background;
  }

  /** For `Host.boxOf`: the box of one of the engine's objects, or none for anything else. One that is destroyed throws. */
  boxOf(key: JuiceKey): Outline | undefined {
    const scenery = this.#scenery;
    if (!scenery.isThing(key)) return undefined;
    if (scenery.isDestroyed(key))
      throw new TypeError(
        'Juice: the thing is destroyed, or is not in the scene; play on it while it is there, and destroy it on the next line',
      );
    return scenery.boxOf(key);
  }

  find(key: JuiceKey, options: RecipeOptions, outline: Outline): Sighting {
    const scenery = this.#scenery;
    this.#found = undefined;
    if (!scenery.isThing(key) || scenery.isDestroyed(key)) return {};
    this.#found = new WeakRef(key);
    const box = scenery.boxOf(key);
    const sighting = { travel: this.#follow(key, box), finding: { boxes: [outline] } };
    if (options.draw) return sighting;
    let isPainted = false;
    const picture =
      box.right > box.left && box.bottom > box.top
        ? paintPicture(this.#host.stage.world, box, (context) => {
            isPainted = scenery.paint(key, context);
          })
        : undefined;
    return isPainted ? { ...sighting, picture } : { ...sighting, isShapeless: true };
  }

  groundOf(box: Box): number {
    const around = grown(box, Math.min(box.right - box.left, box.bottom - box.top) / 2);
    const across = GROUND_SIDE / (around.right - around.left);
    const down = GROUND_SIDE / (around.bottom - around.top);
    this.#ground ??= scratchContext();
    const context = blank(this.#ground, GROUND_SIDE, GROUND_SIDE);
    context.fillStyle = packedToCss(this.background);
    context.fillRect(0, 0, GROUND_SIDE, GROUND_SIDE);
    context.imageSmoothingEnabled = false;
    context.setTransform(across, 0, 0, down, -around.left * across, -around.top * down);
    this.#scenery.paintBehind(this.#found?.deref(), context, around);
    this.#found = undefined;
    const samples = sample(context.canvas, undefined, GROUND_SIDE);
    // It stays tainted.
    if (!samples) this.#ground = undefined;
    return commonest(samples ?? [], (i) => +(samples?.[i] !== CLEAR))[0] ?? this.background;
  }

  /** Gives how far a thing has moved from a box. One that is destroyed stays where it was last seen. */
  #follow(thing: Thing, then: Box): () => Point {
    const scenery = this.#scenery;
    let now = then;
    return () => {
      if (!scenery.isDestroyed(thing)) now = scenery.boxOf(thing);
      return {
        x: (now.left + now.right - then.left - then.right) / 2,
        y: (now.top + now.bottom - then.top - then.bottom) / 2,
      };
    };
  }
}
