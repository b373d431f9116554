// All that a step knows of the core. The library's steps and a user's are written against the same types.
import type { Brush } from '../../effects/brush.js';
import type { Camera } from '../../effects/camera.js';
import type { Comfort } from '../../effects/comfort.js';
import type { Graphics } from '../../graphics/graphics.js';
import type { AnyCanvas, Context2D } from '../../graphics/scratch.js';
import type { Matrix } from '../../math/affine.js';
import type { Box } from '../../math/box.js';
import type { Color } from '../../math/color.js';
import type { Point } from '../../math/transform.js';
import type { RecipeAmount } from './format.js';
import type { JuiceKey, Pose, ThingSprings } from './reactions.js';
import type { Shape, ThingColors, ThingPicture } from './thing.js';

/** One field of a step. Its default, its checks and its control in the tuner are all made from this. */
export type StepField =
  /** A number, for which a recipe may give a range. With `each` the step gets the range, and otherwise one number from it. */
  | { usual?: RecipeAmount; min: number; max: number; unit: string; each?: true }
  /** A colour, which the step gets as 0xRRGGBB; a CSS font; or true or false. Each may be left out. */
  | { type: 'color' | 'font' | 'flag' }
  /** A string that must be given. */
  | { type: 'name'; choices?: readonly string[] };

/** A kind of step: what `{do: name}` does. */
export interface Step<Values = never, State = unknown> {
  name: string;
  fields: Record<string, StepField>;
  /** Gets each field's value, with its default filled in and its range drawn from. */
  run(values: Values, play: Play, state: State): void;
  /**
   * Makes what its runs have in common, once for each Juice, in `use`. Steps that have the same function here share the
   * result. If that has a `dispose`, the Juice's calls it.
   */
  state?(): State;
  /** Whether it acts on the living thing, and so is dropped when that dies. */
  follows?: boolean;
  /** In a play on a list: whether it runs for `each` thing, as by default; for a `few`, spread over the run; or `once`, on the whole. */
  inGroup?: 'each' | 'few' | 'once';
  /** Shows a member of a group for the `seconds` until its turn. A function that several steps have is called once. */
  beforeTurn?(play: Play, seconds: number): void;
  /** Whether it reaches beyond the picture, as a sound does. The tuner leaves it out while it scrubs. */
  isUnseen?: boolean;
  /** Whether its drawings `rework` the picture. A host that needs a copy of that then keeps one at hand. */
  reworks?: boolean;
  /** For the flash limit: the area that it passes over, in squares of the thing, for a `count` of 10 and a `reach` of 1. */
  sweep?: number;
  /** Whether it is as large as the thing or the view at any `size`, so that the flash limit can only leave it out. */
  isLarge?: boolean;
}

/** Options for `play`. */
export interface RecipeOptions {
  /**
   * Scales the whole recipe: 0.5 is a tap and 3 a heavy blow. Default 1, at most 10, and at 0 nothing plays. Springs and
   * counts grow by its square root up to 4, and then slowly. Text grows too, and pitch rises two semitones as it doubles.
   */
  strength?: number;
  /**
   * Which of a run of plays this is, from 1. Each is stronger by 35% of the first, up to the tenth, and `minStrength` counts
   * that. Pitch climbs a major scale for two octaves. From the second, text heats from yellow to orange.
   */
  combo?: number;
  /** Seconds between the things of a list, up to 10. Default: the recipe's, or that of the recipe that plays it. */
  stagger?: number;
  /** The y of the ground, on which shards and debris land and come to rest. It is ignored if above the thing's centre. */
  floor?: number;
  /** The way that the blow travels: radians, clockwise from the right. Without it, or one of its own, there is no `nudge`. */
  angle?: number;
  /** Replaces the thing's colours. */
  color?: Color;
  /** Fills a popup. Without it there is none. */
  text?: string | number;
  /** Where `flyTo` heads, in view coordinates. Without it nothing flies. */
  to?: Point;
  /** Where the thing is, if it has no shape that can be read. `{image, x, y}` has a thing read as a sprite. */
  box?: Shape;
  /** What its springs and flash are known by. Default: the thing. */
  key?: JuiceKey;
  /** Paints the thing, in the game's coordinates, for its ghost, shards and colours. It is called in `play`, once for each thing. */
  draw?(context: CanvasRenderingContext2D, thing: never): void;
  /** Makes this play repeatable. */
  seed?: number | string;
}

/** What is known of a thing that is a part of an interface, such as an element of a page. */
export interface Panel {
  /** The CSS font family of its text. */
  fontFamily: string;
  /** The radius of its corners. */
  corner: number;
  /** Whether it is bare text, whose letters a line around each would clog. */
  isText: boolean;
}

/** One run of a step: the thing as it was in `play`, the blow, and the ways to show it. Lengths are the world's. */
export interface Play {
  /** What the thing's springs are known by. */
  readonly key: JuiceKey;
  /** The thing's centre, and its box: for a point, a square of its `size`. */
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** The length to count in, so that the step fits any thing. The flash limit may make it less than `fullSize`. */
  readonly size: number;
  readonly fullSize: number;
  /** What springs as one: the thing, or all that it touches in a group. Springs count in its `size`. */
  readonly body: { x: number; y: number; w: number; h: number; size: number; parts: number };
  /** The things of a group, in a step that runs `once`; otherwise the thing alone. */
  readonly boxes: Box[];
  /** How far through a staggered group this thing's turn is, 0..1. */
  readonly progress: number;
  readonly colors: ThingColors;
  /** If it is a part of an interface. Effects then keep to its box, and to the scale of its text. */
  readonly panel?: Panel;
  /** The side of the game's pixel, or 0 in the smooth look. */
  readonly grid: number;
  /** The thing's box, with a margin. */
  box(margin?: number): Box;
  /** Where its centre has got to. If it can no longer be read, that is where it was played. */
  centreNow(): Point;
  /** Where its feet are. A thing that lands was still falling when it was last drawn, so this may grow in the next frame. */
  floor(): number;
  /** Its picture, or where it has none, its plain shape in its colour. */
  picture(): ThingPicture;
  /** False where nothing is known of its look, so that a plain shape would be out of place. */
  readonly hasShape: boolean;
  /** Whether `picture` gives what was drawn, and not a plain shape. */
  readonly hasPicture: boolean;
  /** A box of the game's last frame, where the host can give one. */
  backdrop(box: Box): ThingPicture | undefined;
  /** Whether the thing and the whole view are without hue. */
  isGrey(): boolean;
  /** How wide to draw a line of that many sizes: beside line art, little more than its strokes; and never too fine to see. */
  lineWidth(sizes: number): number;

  readonly options: Readonly<RecipeOptions>;
  /** The play's strength and combo, as they scale a spring, a speed or a length: three times the blow is not three times as far. */
  readonly force: number;
  /** A whole number for this run, to draw random ones from. */
  readonly seed: number;
  /** The Juice's own, as they are now. Scale movement by `comfort.motion`, and flashes by `comfort.flash`. */
  readonly intensity: number;
  readonly comfort: Comfort;

  /** Whether anything can be seen or heard of it. If not, `show` does nothing, so costly work can be left out. */
  readonly shows: boolean;
  /** What the flash limit lets it show. */
  readonly allowed: Allowance;
  /** CSS pixels to one of the world's units. */
  readonly cssScale: number;
  readonly view: View;
  /** Draws something for a while, in the game's look. */
  show(drawing: Drawing): Showing;
  /** Calls `run` in that many seconds, unless the step `follows` the thing and that has died. */
  later(seconds: number, run: () => void): Omit<Showing, 'age'>;

  /** The thing's springs and flash, which are about to be set going. */
  springs(): ThingSprings;
  /** Scales a spring, so that a body which is larger than its `size` moves no further than one of that size. */
  readonly give: number;
  /** How those have it now. None once they rest, or it has died. */
  pose(): Pose | undefined;
  /** Says that the thing has died, which ends its springs and the steps that follow it. */
  bury(): void;

  readonly camera: Camera;
  readonly clock: {
    /** Real seconds so far. */
    readonly time: number;
    /** Whether the game is in a stop. */
    readonly isStopped: boolean;
    /** Stops the game, for less time or none if recipes have stopped it too much lately. */
    hitStop(seconds: number): void;
    slowMo(scale: number, seconds: number, options?: { ease?: (t: number) => number }): void;
  };
  /** Plays another recipe on the same thing, at `factor` times the strength. */
  start(recipe: string, factor?: number): void;
  /** Calls the listeners that `juice.on(name, …)` has added. */
  emit(name: string): void;
}

/** What the flash limit lets one play show. Lengths and areas are in CSS pixels. */
export interface Allowance {
  /** Whether it has the steps that cannot be made smaller, such as a silhouette. */
  isWhole: boolean;
  /** The greatest size that its particles may count in, and the share of them that it throws. At a room of 0 there are none. */
  room: number;
  density: number;
  /** The greatest size that its springs and text may count in. */
  springRoom: number;
  /** How far it may move the view. */
  shakeRoom: number;
  /** The most that popups may cover, `within` a distance of each other. */
  text: { area: number; within: number };
  /** Asks to change the colours of the whole view now. */
  flashView(): boolean;
}

/** The view as it is now. Its pixels run from (0, 0) to its width and height, and neither shake nor scroll. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** The length in the world that a pixel would have if the view were about 600 by 450. */
  readonly unit: number;
  /** To one of the world's units: the view's pixels, and the game's own, in which to paint a picture that is sharp. */
  readonly scale: number;
  readonly sharpness: number;
  /** The view's pixels to one of the view coordinates that a play's `to` is in. */
  readonly pixelRatio: number;
  /** The part of the world that shows. */
  readonly box: Box;
  /** How far effects have moved the world. */
  readonly shake: Point;
  /** What shows where the game has drawn nothing, as 0xRRGGBB. */
  readonly background: number;
  /** Where a point of the world was in the last frame. */
  fromWorld(x: number, y: number): Point;
  /** Within `draw`: the point of the world that lies at one of the view. */
  toWorld(x: number, y: number): Point;
}

/** Something that shows for a while, as a function of its age. */
export interface Drawing {
  /** Seconds. */
  life: number;
  /** From back to front; by default `particles`. The last two are in the view's pixels, and `screen` is never reworked. */
  layer?: 'things' | 'rings' | 'particles' | 'ghosts' | 'text' | 'view' | 'screen';
  /** Whether it ages in real time, through slow motion and a pause. */
  inRealTime?: boolean;
  draw?(brush: Brush, age: number): void;
  /** Changes the game's finished picture. A function that several drawings have is called once in a frame. */
  rework?(surface: Surface): void;
  /** Hears that it is over, for whatever reason. */
  onEnd?(): void;
}

/** A drawing that has been asked for. */
export interface Showing {
  readonly active: boolean;
  /** Seconds. */
  readonly age: number;
  cancel(): void;
}

/** One of the game's canvases, and where a step may paint on it until the game next draws. */
export interface SurfaceSheet {
  readonly canvas: AnyCanvas;
  /** Where to paint what the player is to see. */
  readonly context: Context2D;
  /** It has this if the context is a clear cover on the game: a copy of the game's frame, where one could be had. */
  readonly pixels?: AnyCanvas;
}

/** The game's finished picture: a `Graphics`, or canvases from the back, whose pictures `shake` has moved. */
export type Surface = { toView: Matrix } & ({ g: Graphics } | { sheets: SurfaceSheet[]; shake?: Matrix });
