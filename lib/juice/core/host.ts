// The seam between a stage and the place where it is shown. A host calls its `Stage` for poses, shake and drawings.

import type { Brush } from '../../effects/brush.js';
import type { AnyCanvas } from '../../graphics/scratch.js';
import type { Matrix } from '../../math/affine.js';
import type { Box } from '../../math/box.js';
import type { Point } from '../../math/transform.js';
import type { JuiceKey } from './reactions.js';
import type { Panel, RecipeOptions } from './step.js';
import type { Outline, ThingColors, ThingPicture } from './thing.js';

/** What the player sees of a game, which effects take their look from. Colours are 0xRRGGBB. */
export interface Sight {
  /** To one of the view's pixels: the game's own pixels, and CSS pixels. */
  readonly density: number;
  readonly cssScale: number;
  /** Whether the game draws pixel art. */
  readonly isPixelated: boolean;
  /** What shows where the game has drawn nothing. */
  readonly background: number;
  /** The game's element, if it is in a page. */
  readonly element?: Element;
  /** Whether an image from another origin cannot be drawn. */
  readonly refusesTainted?: boolean;
  /** The game's last frame, over the whole view. */
  readonly pixels?: AnyCanvas;
  /** The colours in a box of the view, or in all of it, as `sample` gives them. None if they cannot be read. */
  sample?(box?: Box, side?: number): number[] | undefined;
  /** The colour behind a box of the world, where that can be told without reading pixels. A picture there is guessed at, unless `isExact`. */
  groundOf?(box: Box, isExact?: boolean): number | undefined;
  /** @internal What `find` gives for the thing in a box of the world, or gave before for one just like it. */
  recallColors?(box: Box, find: () => ThingColors): ThingColors;
  /** Looks for a thing in what the game draws. `outline` is where it says that it is. */
  find?(thing: JuiceKey, options: RecipeOptions, outline: Outline): Sighting;
}

/** What a host has seen of a thing. Whatever it leaves out is taken from the thing's own word. Boxes are the world's. */
export interface Sighting {
  box?: Outline;
  picture?: ThingPicture;
  colors?: ThingColors;
  /** If it is a part of an interface. */
  panel?: Panel;
  /** For a thing that is not in the game's picture: the brush for one of its drawings in this frame, or none to skip that. */
  brush?(): Brush | undefined;
  /** How far it has moved since. */
  travel?(): Point;
  /** Whether nothing at all is known of its look, so that its plain shape would be out of place. */
  isShapeless?: boolean;
  /** Whether it was not found. Then nothing is drawn at its place. */
  isLost?: boolean;
  /** @internal If it may yet be found, the play waits until this calls back. */
  lookAgain?(then: (sighting: Sighting) => void): void;
  /** For the tuner to show: the boxes of what was taken for it, or the place that was read, with what to do. */
  finding?: { boxes: Box[]; advice?: string };
}

/** The place where a `Juice` shows: an engine, a page or a canvas. `attachHost` takes one of your own. */
export interface Host {
  /** The size of the view, with no transform. */
  readonly width: number;
  readonly height: number;
  /** The transform from the world to the view, without shake. It may be written to `out`, to make no garbage. */
  readTransform(out: Matrix): Matrix;
  /** With none, nothing shows. Time, springs and the camera still run. */
  readonly sight?: Sight;
  /** Where one of the host's own objects is, whatever its fields say. None for anything else. One that is unfit throws. */
  boxOf?(thing: JuiceKey): Outline | undefined;
  /** Where a thing is that has no shape to read. */
  placeOf?(thing: JuiceKey): Outline | undefined;
  /** Hears that something may be about to start. A host with a loop of its own runs it while the stage `needsFrames`. */
  wake?(): void;
  /** @internal Hears that a thing has died, and left a ghost or shards. */
  buried?(key: JuiceKey): void;
  /** Hears that the stage has been reset, which may come after the last frame that is drawn. */
  wasReset?(): void;
  /** Takes an error of the game's own code, such as a listener's, where no loop of the game's is there to throw it in. */
  report?(error: unknown): void;
  /** Whether it has nothing to shake. */
  readonly isStill?: boolean;
  /** @internal Whether a fault in an effect throws, as a test wants. Otherwise it warns. */
  readonly isStrict?: boolean;
  /** @internal On a host that borrows the page's time: the seconds that it owes. */
  readonly owed?: number;
  /** @internal How many more seconds recipes may stop such a host for. */
  readonly stopRoom?: number;
  dispose?(): void;

  // The calls of a game's own loop, which matter only to a host in immediate mode.

  /** Takes real seconds, or times itself, and returns game seconds. */
  update?(dt: number | undefined): number;
  begin?(): void;
  end?(): void;
  push?(key: JuiceKey, cx: number, cy: number): void;
  pop?(): void;
}
