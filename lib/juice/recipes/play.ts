import type { Context2D } from '../../graphics/scratch.js';
import { type Box, boxAt } from '../../math/box.js';
import { type Color, packColor, WHITE } from '../../math/color.js';
import type { Point } from '../../math/transform.js';
import type { Colors, JuiceKey, Reaction } from '../reactions.js';
import type { Stage } from '../stage.js';
import { type Drawing, showFor } from '../timed.js';
import { findColors, NO_COLORS, sample } from './colors.js';
import { paintPicture } from './picture.js';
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

/** @internal Reads a colour. Outside a browser a name such as "red" cannot be read, and nothing is drawn in it. */
export function readColor(what: string, color: Color): number {
  const isName = typeof color === 'string' && /^(?!rgb)[a-z]/i.test(color);
  return isName && !globalThis.OffscreenCanvas ? WHITE : packColor(what, color) & WHITE;
}

/** @internal Where a thing is now. */
export function locate(stage: Stage, thing: JuiceKey, { box }: RecipeOptions): Outline {
  if (box !== undefined) return outlineOf('Juice.play: box', box);
  const shape = stage.options.locate?.(thing);
  return shape ? outlineOf('Juice.play: what locate returns', shape) : outlineOf('Juice.play: thing', thing);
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
  /** The length that a step's lengths and speeds count in. */
  readonly size: number;
  /** Its shape as it was read, and its own x and y, if it had them. */
  readonly located: Outline;
  readonly origin: Point;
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

  constructor(stage: Stage, thing: JuiceKey, outline: Outline, options: RecipeOptions) {
    const { host, world } = stage;
    this.stage = stage;
    this.thing = thing;
    this.key = options.key ?? thing;
    this.options = options;
    this.located = outline;
    this.origin = { x: (thing as Point).x, y: (thing as Point).y };
    host.wake();
    this.shows = !!host.canvas?.width && ++stage.plays <= MOST_SHOWN;
    const seen = this.shows ? host.pictureOf?.(thing, options, outline) : undefined;
    const { left, top, right, bottom } = seen?.box ?? outline;
    const view = 520 * world.unit;
    this.isPoint = left === right && top === bottom;
    this.isRound = this.isPoint || !!outline.round;
    this.size = this.isPoint
      ? view / 25
      : Math.max(view / 60, Math.min(Math.sqrt((right - left) * (bottom - top)), view / 6));
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
    this.w = right - left || this.size;
    this.h = bottom - top || this.size;

    const picture = seen ?? (this.shows ? this.#paint(outline) : undefined);
    const drawn = picture && sample(picture.canvas);
    this.picture = drawn || host.drawsTainted ? picture : undefined;
    if (picture?.pixel) world.seenPixel = Math.min(picture.pixel, this.size / 4);
    this.grid = stage.grid;
    // A thing that is flashing, or has sparks around it, no longer shows its own colours.
    const known = stage.reactions.get(this.key)?.colors;
    this.#found = known ?? (this.shows ? findColors(stage, this.box(), drawn) : NO_COLORS);
    const { color } = options;
    this.colors =
      color === undefined ? this.#found : { ...this.#found, own: [readColor('Juice.play: color', color)] };
  }

  /** Its box, with a margin. */
  box(margin = 0): Box {
    return boxAt(this.x, this.y, this.w + 2 * margin, this.h + 2 * margin);
  }

  /** How wide to draw a line that a step asks `sizes` for: finer beside line art, and never too fine to see. */
  lineWidth(sizes: number): number {
    const finest = Math.max(this.grid, 1.2 / this.stage.world.scale);
    return Math.max(sizes * this.size * (this.colors.isLineArt ? 0.3 : 1), finest);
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

  #paint({ sprite }: Outline): Picture | undefined {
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
