import { CLEAR, commonest, sample } from '../../../effects/samples.js';
import { blank, type Context2D, scratchContext } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import { grown, moved } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import { packedToCss } from '../../../math/color.js';
import type { Point } from '../../../math/transform.js';
import type { Sight, Sighting } from '../../core/host.js';
import { paintPicture } from '../../core/picture.js';
import type { JuiceKey } from '../../core/reactions.js';
import type { Stage } from '../../core/stage.js';
import type { RecipeOptions } from '../../core/step.js';
import type { Outline, ThingColors, ThingPicture } from '../../core/thing.js';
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
  /** A name that things share if they paint the same picture, but for its place. With none, each is painted anew. */
  lookOf?(thing: Thing): string | undefined;
  /** Paints what lies in a box, from the back: all but the thing, and what is drawn over that. */
  paintBehind(thing: Thing | undefined, context: Context2D, box: Box): void;
}

/** The ground is painted on this many pixels each way. */
const GROUND_SIDE = 6;
/** The pictures of no more looks than this are kept. */
const MOST_LOOKS = 64;

/** What was found of the first thing of one look: its picture, where it was, and its colours on each ground. */
interface Look {
  picture: ThingPicture;
  box: Box;
  colors: Map<number, ThingColors>;
}

/** What the player sees of an engine's game, told from its objects and their images. The game's canvas is never read. */
export class EngineSight<Thing extends object> implements Sight {
  readonly #scenery: Scenery<Thing>;
  readonly #host: { readonly width: number; readonly stage: Stage };
  #ground: Context2D | undefined;
  /** What `find` last looked at, which the core asks the ground of next. */
  #found: WeakRef<Thing> | undefined;
  #foundLook: Look | undefined;
  /** The ground, while `recallColors` has its colours found. */
  #knownGround: number | undefined;
  readonly #looks = new Map<string, Look>();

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
    this.#foundLook = this.#lookOf(key, box);
    if (!this.#foundLook) return { ...sighting, isShapeless: true };
    const { picture, box: first } = this.#foundLook;
    const shift = new Affine().set(1, 0, 0, 1, box.left - first.left, box.top - first.top);
    return { ...sighting, picture: { ...picture, ...moved(picture, shift) } };
  }

  recallColors(box: Box, find: () => ThingColors): ThingColors {
    const known = this.#foundLook?.colors;
    const ground = this.groundOf(box);
    this.#knownGround = ground;
    try {
      const colors = known?.get(ground) ?? find();
      if (known && known.size < MOST_LOOKS) known.set(ground, colors);
      return colors;
    } finally {
      this.#knownGround = undefined;
    }
  }

  /** Drops the pictures that were kept. An image may be painted on without a word, so call it whenever effects rest. */
  forget(): void {
    this.#looks.clear();
    this.#foundLook = undefined;
  }

  groundOf(box: Box): number {
    if (this.#knownGround !== undefined) return this.#knownGround;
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

  #lookOf(thing: Thing, box: Box): Look | undefined {
    if (!(box.right > box.left && box.bottom > box.top)) return undefined;
    const { world } = this.#host.stage;
    const own = this.#scenery.lookOf?.(thing);
    const name = own && `${own} ${world.sharpness} ${world.grid}`;
    const known = name && this.#looks.get(name);
    if (known) return known;
    let isPainted = false;
    const picture = paintPicture(world, box, (context) => {
      isPainted = this.#scenery.paint(thing, context);
    });
    if (!isPainted) return undefined;
    const look = { picture, box, colors: new Map() };
    if (this.#looks.size >= MOST_LOOKS) this.#looks.clear();
    if (name) this.#looks.set(name, look);
    return look;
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
