import type { Context2D } from '../../graphics/scratch.js';
import { type Box, boxAt } from '../../math/box.js';
import { type Color, packColor, WHITE } from '../../math/color.js';
import type { Point } from '../../math/transform.js';
import type { Colors, JuiceKey, Reaction } from '../reactions.js';
import type { Stage } from '../stage.js';
import { type Drawing, showFor } from '../timed.js';
import { findColors, NO_COLORS } from './colors.js';
import { paintPicture } from './picture.js';
import { sample } from './samples.js';
import { paintSprite } from './sprite-place.js';
import { type Outline, outlineOf, type Picture, type Shape } from './thing.js';

/** Options for `play`. */
export interface RecipeOptions {
  /** Scales the whole recipe: 0.5 is a tap and 3 a heavy blow. Default 1, at most 10. */
  strength?: number;
  /** The way that the blow travels: radians, clockwise from the right. */
  angle?: number;
  /** Replaces the thing's colours. */
  color?: Color;
  /** Fills a popup. Without it there is none. */
  text?: string | number;
  /** Where `flyTo` heads, in view coordinates. Without it nothing flies. */
  to?: Point;
  /** Where the thing is, if it has no shape that can be read. */
  box?: Shape;
  /** What its springs and flash are known by. Default: the thing. */
  key?: JuiceKey;
  /** Paints the thing, in the game's coordinates, for its ghost, shards and colours. It is called once, in `play`. */
  draw?(context: CanvasRenderingContext2D): void;
  /** Makes this play repeatable. */
  seed?: number | string;
}

/** More plays than this in one frame could not be told apart, so the rest put nothing in the air. */
const MOST_SHOWN = 128;

/** @internal The view's size, √(width·height), in its `World.unit`s. */
export const VIEW_SIZE = 520;

/** @internal Reads a colour. Outside a browser a name such as "red" cannot be read, and nothing is drawn in it. */
export function readColor(what: string, color: Color): number {
  const isName = typeof color === 'string' && /^(?!rgb)[a-z]/i.test(color);
  return isName && !globalThis.OffscreenCanvas ? WHITE : packColor(what, color) & WHITE;
}

/** @internal Where a thing is now. */
export function locate(stage: Stage, thing: JuiceKey, { box }: RecipeOptions): Outline {
  if (box !== undefined) return outlineOf('Juice.play: box', box);
  const shape = stage.options.locate?.(thing);
  if (shape) return outlineOf('Juice.play: what locate returns', shape);
  const { isHeadless, width, height } = stage.host;
  // Another host may know where it is, as an engine does of its own objects.
  const anywhere = isHeadless && Object(thing) === thing ? boxAt(width / 2, height / 2, 0, 0) : undefined;
  return outlineOf('Juice.play: thing', thing, anywhere);
}

/** The length that steps count in: √(w·h), kept to what shows well in the view. */
function sizeOf({ left, top, right, bottom }: Box, isPoint: boolean, unit: number): number {
  const view = VIEW_SIZE * unit;
  if (isPoint) return view / 25;
  return Math.max(view / 60, Math.min(Math.sqrt((right - left) * (bottom - top)), view / 6));
}

/** @internal What the flash limit lets one play show. */
export interface Allowance {
  /** The greatest size that its steps may count in, in CSS pixels. At 0 it throws nothing in the air. */
  room: number;
  /** Whether it has the steps that cannot be made smaller, such as a silhouette. */
  isWhole: boolean;
  /** Whether it is among the first near here lately. Only those may flash the whole view. */
  isFirst: boolean;
}

/** @internal One call of `play`: the thing as it was at that moment, since a pool may reuse it at once. */
export class Play {
  readonly stage: Stage;
  readonly thing: JuiceKey;
  readonly key: JuiceKey;
  readonly options: RecipeOptions;
  /** The thing's centre, and its box: for a point, a square of its `size`. */
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** The `size` that it has unless the flash limit holds it back. */
  readonly fullSize: number;
  /** The CSS pixels to one of the world's units. Read once, since it asks the page for its layout. */
  readonly cssScale: number;
  allowed: Allowance = { room: Infinity, isWhole: true, isFirst: true };
  readonly isPoint: boolean;
  readonly isRound: boolean;
  /** Whether it puts anything in the air. */
  readonly shows: boolean;
  readonly picture: Picture | undefined;
  readonly colors: Colors;
  /** The side of the game's pixel, or 0 in the smooth look. */
  readonly grid: number;
  /** The thing's own colours, whatever `color` was given. */
  readonly #found: Colors;
  /** Two measures of where it was, for `centreNow` to compare with: its shape as read, and its own x and y. */
  readonly #outlineThen: Outline;
  readonly #fieldsThen: Point;

  constructor(stage: Stage, thing: JuiceKey, outline: Outline, options: RecipeOptions) {
    const { host, world } = stage;
    this.stage = stage;
    this.thing = thing;
    this.key = options.key ?? thing;
    this.options = options;
    this.#outlineThen = outline;
    this.#fieldsThen = { x: (thing as Point).x, y: (thing as Point).y };
    host.wake();
    this.shows = !!host.canvas?.width && ++stage.plays <= MOST_SHOWN;
    const cssWidth = ((host.shown ?? host.canvas) as HTMLElement | undefined)?.clientWidth || host.width;
    this.cssScale = (world.scale * cssWidth) / host.width || 1;

    // A host that saw the thing drawn knows its box better than the game does.
    const seen = this.shows ? host.pictureOf?.(thing, options, outline) : undefined;
    const box = seen?.box ?? outline;
    this.isPoint = box.left === box.right && box.top === box.bottom;
    this.isRound = this.isPoint || !!outline.round;
    this.fullSize = sizeOf(box, this.isPoint, world.unit);
    this.x = (box.left + box.right) / 2;
    this.y = (box.top + box.bottom) / 2;
    this.w = box.right - box.left || this.fullSize;
    this.h = box.bottom - box.top || this.fullSize;

    const picture = seen ?? this.#paint(outline);
    const samples = picture && sample(picture.canvas);
    // One that gives no samples is tainted.
    this.picture = samples || host.drawsTainted ? picture : undefined;
    this.grid = this.#findGrid(picture);
    this.#found = this.#findColors(samples);
    const { color } = options;
    this.colors =
      color === undefined ? this.#found : { ...this.#found, own: [readColor('Juice.play: color', color)] };
  }

  /** The length that a step's lengths and speeds count in. */
  get size(): number {
    return Math.min(this.fullSize, (this.allowed.room || 1) / this.cssScale);
  }

  /** Scales a spring, so that a thing which is larger than `size` moves no further than one of that size. */
  get give(): number {
    return Math.min(1, this.size / Math.sqrt(this.w * this.h)) ** 1.5;
  }

  /** Where the thing's centre has got to. If it can no longer be read, that is where it was played. */
  centreNow(): Point {
    const { stage, thing, options } = this;
    // A box that was written out in the call stays where it is, but the thing's own x and y may have moved.
    const moved = (axis: 'x' | 'y'): number =>
      (options.box && (thing as Point)[axis] - this.#fieldsThen[axis]) || 0;
    try {
      const { left, top } = locate(stage, thing, options);
      return {
        x: this.x + (left - this.#outlineThen.left || moved('x')),
        y: this.y + (top - this.#outlineThen.top || moved('y')),
      };
    } catch {
      return this;
    }
  }

  /** Its box, with a margin. */
  box(margin = 0): Box {
    return boxAt(this.x, this.y, this.w + 2 * margin, this.h + 2 * margin);
  }

  /** How wide to draw a line that a step asks `sizes` for: beside line art, little more than its strokes; and never too fine to see. */
  lineWidth(sizes: number): number {
    const finest = Math.max(this.grid, 1.2 / this.stage.world.scale);
    const { pen } = this.colors;
    return Math.max((pen ? Math.min(sizes / 2, 1.5 * pen) : sizes) * this.size, finest);
  }

  /** Its springs and flash, which are about to be set going. */
  react(): Reaction {
    const reaction = this.stage.react(this.key);
    if (this.shows) reaction.colors = this.#found;
    return reaction;
  }

  /** Draws something for a while, in the game's look. */
  show(drawing: Drawing): void {
    if (this.shows) showFor(this.stage, this.grid, drawing);
  }

  /** A picture tells how far the game enlarges its art, though no thing is taken for under four pixels across. */
  #findGrid(picture: Picture | undefined): number {
    if (picture?.pixel) this.stage.world.seenPixel = Math.min(picture.pixel, this.size / 4);
    return this.stage.grid;
  }

  /** A thing that is flashing, or has sparks around it, no longer shows its own colours, so those are remembered. */
  #findColors(samples: number[] | undefined): Colors {
    const remembered = this.stage.reactions.get(this.key)?.colors;
    return remembered ?? (this.shows ? findColors(this.stage, this.box(), samples) : NO_COLORS);
  }

  #paint({ sprite }: Outline): Picture | undefined {
    if (!this.shows) return undefined;
    const { draw } = this.options;
    const paint = sprite
      ? (context: Context2D) => paintSprite(context, sprite)
      : (draw as (context: Context2D) => void);
    // Art often reaches beyond the box that it collides by.
    return (
      paint && paintPicture(this.stage, this.box(sprite ? 0 : this.size * (this.isPoint ? 1.5 : 0.5)), paint)
    );
  }
}
