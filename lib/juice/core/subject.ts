// Takes note of a thing as it is in `play`, since a pool may reuse it on the next line.

import { hueOf } from '../../effects/palette.js';
import { CLEAR, sample } from '../../effects/samples.js';
import type { Context2D } from '../../graphics/scratch.js';
import { type Box, boxAt } from '../../math/box.js';
import type { Point } from '../../math/transform.js';
import { findColors, GLANCE, glanceAt, NO_COLORS } from './colors.js';
import type { Sighting } from './host.js';
import { paddingOf, within } from './padding.js';
import { paintPicture } from './picture.js';
import type { JuiceKey } from './reactions.js';
import { readColor } from './read-color.js';
import { paintSprite } from './sprite-place.js';
import type { Stage } from './stage.js';
import type { Play, RecipeOptions } from './step.js';
import { isStrayElement, STRAY_ELEMENT } from './stray-element.js';
import { type Outline, outlineOf, type ThingColors, type ThingPicture } from './thing.js';
import { VIEW_SIZE } from './world.js';

/** More plays than this in one frame could not be told apart, so the rest put nothing in the air. */
const MOST_SHOWN = 128;

type Noted =
  'key' | 'options' | 'x' | 'y' | 'w' | 'h' | 'fullSize' | 'colors' | 'grid' | 'shows' | 'cssScale';

/** A thing that is played on. All the steps of a play share one. */
export interface Subject extends Pick<Play, Noted | 'centreNow' | 'isGrey'> {
  readonly thing: JuiceKey;
  readonly isRound: boolean;
  readonly sighting: Sighting;
  /** What it was seen or said to look like. */
  readonly seen: ThingPicture | undefined;
  /** Its own colours, whatever `color` was given. */
  readonly ownColors: ThingColors;
  /** A group has these, in order. */
  readonly members?: Subject[];
  readonly isMember?: boolean;
  /** Its box with the padding, if it has any. */
  readonly frame?: Pick<Play, 'x' | 'y' | 'h'>;
  /** The box of all that a member touches, if those spring as one. */
  readonly body?: Pick<Play, 'x' | 'y' | 'w' | 'h' | 'fullSize'> & { parts: number };
}

/** Where the user has said that a thing is, by `box` or `locate`. */
export function givenOutline(stage: Stage, thing: JuiceKey, { box }: RecipeOptions): Outline | undefined {
  if (box !== undefined) return outlineOf('Juice.play: box', box);
  const shape = stage.locate?.(thing);
  return shape ? outlineOf('Juice.play: what locate returns', shape) : undefined;
}

/** Where a thing is now, by that, by the host's word or by its own. */
export function locate(stage: Stage, thing: JuiceKey, options: RecipeOptions): Outline {
  return givenOutline(stage, thing, options) ?? stage.host.boxOf?.(thing) ?? ownOutline(stage, thing);
}

function ownOutline({ host }: Stage, thing: JuiceKey): Outline {
  if (isStrayElement(host, thing)) throw new TypeError(`Juice.play: ${STRAY_ELEMENT}`);
  return outlineOf('Juice.play: thing', thing, () => host.placeOf?.(thing));
}

/** What the host sees of a thing, if it looks. */
export function sightingOf(
  { host, plays }: Stage,
  thing: JuiceKey,
  outline: Outline,
  options: RecipeOptions,
): Sighting {
  host.wake?.();
  return (plays < MOST_SHOWN && host.sight?.find?.(thing, options, outline)) || {};
}

/** The length that steps count in: √(w·h), kept to what shows well in the view. */
function sizeOf({ left, top, right, bottom }: Box, unit: number): number {
  const view = VIEW_SIZE * unit;
  if (left === right && top === bottom) return view / 25;
  return Math.max(view / 60, Math.min(Math.sqrt((right - left) * (bottom - top)), view / 6));
}

const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});
const plus = (one: Point, other: Point): Point => ({ x: one.x + other.x, y: one.y + other.y });

/** A place and no more, for which nothing of the game's picture is read. */
export function bareSubject(
  stage: Stage,
  box: Outline,
  thing: JuiceKey = box,
  options: RecipeOptions = {},
): Subject {
  const { host, world } = stage;
  host.wake?.();
  const { sight } = host;
  const shows = !!sight && ++stage.plays <= MOST_SHOWN;
  const place = placeOf(box, world.unit);
  return {
    ...place,
    thing,
    key: options.key ?? thing,
    options,
    shows,
    cssScale: world.scale * (sight?.cssScale ?? 1) || 1,
    grid: world.grid,
    sighting: {},
    seen: undefined,
    colors: NO_COLORS,
    ownColors: NO_COLORS,
    centreNow: () => place,
    isGrey: () => false,
  };
}

export function placeOf(
  box: Outline,
  unit: number,
): Pick<Subject, 'x' | 'y' | 'w' | 'h' | 'fullSize' | 'isRound'> {
  const { left, top, right, bottom } = box;
  const fullSize = box.size ?? sizeOf(box, unit);
  const [w, h] = [right - left, bottom - top];
  const isRound = !!box.round || (!w && !h);
  return {
    ...middleOf(box),
    w: w || fullSize,
    h: h || fullSize,
    fullSize,
    isRound,
  };
}

/**
 * Finds a thing's box, picture and colours. One that is lost is heard from the middle of the view. With a `model`, only
 * its own colour is read, and the rest are the model's.
 */
export function subjectOf(
  stage: Stage,
  thing: JuiceKey,
  outline: Outline,
  options: RecipeOptions,
  sighting: Sighting,
  model?: Subject,
): Subject {
  const { world, host } = stage;
  const bare = bareSubject(stage, outline, thing, options);
  if (sighting.isLost) return { ...bare, ...middleOf(world.box), sighting };
  const sight = bare.shows ? host.sight : undefined;
  // A host that saw the thing drawn knows its box better than the game does.
  const place = placeOf(sighting.box ?? outline, world.unit);
  const box = boxAt(place.x, place.y, place.w, place.h);
  const picture = sighting.picture ?? (sight && paint(stage, outline, place, thing, options.draw));
  const samplesOf = (): number[] | undefined => picture && sample(picture.canvas, undefined, model && GLANCE);
  const samples = sight?.refusesTainted ? samplesOf() : undefined;
  const find = (): ThingColors => {
    if (!sight) return NO_COLORS;
    const drawn = samples ?? samplesOf();
    if (model) return glanceAt(sight, world, box, drawn, model.ownColors);
    const padding = drawn && sighting.picture && paddingOf(drawn, sighting.picture, box);
    return { ...findColors(sight, world, padding ? within(box, padding) : box, drawn), padding };
  };
  // A picture tells how far the game enlarges its art, though no thing is taken for under four pixels across.
  if (picture?.pixel) {
    world.seenPixel = Math.min(picture.grain || picture.pixel, place.fullSize / 4);
    world.hasSeenPixelArt = !!picture.grain;
  }
  // A thing that is flashing, or has sparks around it, no longer shows its own colours, so those are remembered.
  const ownColors =
    sighting.colors ??
    stage.reactions.get(bare.key)?.colors ??
    (sighting.picture && !model ? sight?.recallColors?.(box, find) : undefined) ??
    find();
  const [{ color }, { travel }] = [options, sighting];
  const accent = color === undefined ? undefined : readColor('Juice.play: color', color);
  const colors = accent === undefined ? ownColors : { ...ownColors, own: [accent], accent };
  let isGrey: boolean | undefined;
  return {
    ...bare,
    ...place,
    grid: picture?.pixel ? world.grid : bare.grid,
    // One that gives no samples is tainted.
    seen: samples || !sight?.refusesTainted ? picture : undefined,
    colors,
    ownColors,
    sighting,
    centreNow: travel ? () => plus(place, travel()) : follower(stage, thing, options, outline, place),
    // Judged once, so that a play's later steps agree with its first.
    isGrey:
      model?.isGrey ?? (() => (isGrey ??= !sighting.panel && hasNoHue(sight?.sample?.() ?? [], colors))),
  };
}

/** A thing without its padding, unless its `box` was given. The members of a group keep theirs, by which they touch. */
export function trimmed({ world }: Stage, subject: Subject): Subject {
  const { x, y, w, h, ownColors, options, isRound, centreNow } = subject;
  if (!ownColors.padding || options.box) return subject;
  const place = placeOf({ ...within(boxAt(x, y, w, h), ownColors.padding), round: isRound }, world.unit);
  const shift = { x: place.x - x, y: place.y - y };
  return { ...subject, ...place, frame: { x, y, h }, centreNow: () => plus(centreNow(), shift) };
}

/** The picture of a sprite, or what the play's `draw` paints. */
function paint(
  { world }: Stage,
  { sprite, left, top, right, bottom }: Outline,
  { x, y, w, h, fullSize }: ReturnType<typeof placeOf>,
  thing: JuiceKey,
  draw: RecipeOptions['draw'],
): ThingPicture | undefined {
  if (sprite) return paintPicture(world, boxAt(x, y, w, h), (context) => paintSprite(context, sprite));
  // Art often reaches beyond the box that it collides by.
  const margin = fullSize * (left === right && top === bottom ? 3 : 1);
  const paintThing = (context: Context2D): void =>
    draw?.(context as CanvasRenderingContext2D, thing as never);
  return draw && paintPicture(world, boxAt(x, y, w + margin, h + margin), paintThing);
}

/** A view that is blank or tainted may have any hue. */
function hasNoHue(view: number[], { own, behind }: ThingColors): boolean {
  const drawn = view.filter((color) => color !== CLEAR);
  return drawn.length > 0 && ![...own, behind, ...drawn].some(hueOf);
}

/** Gives where a thing's `centre` has got to, by how far it has moved from `then`. */
function follower(
  stage: Stage,
  thing: JuiceKey,
  options: RecipeOptions,
  then: Outline,
  centre: Point,
): () => Point {
  const fields = { x: (thing as Point).x, y: (thing as Point).y };
  // A box that was written out in the call stays where it is, but the thing's own x and y may have moved.
  const moved = (axis: 'x' | 'y'): number => (options.box && (thing as Point)[axis] - fields[axis]) || 0;
  return () => {
    try {
      const { left, top } = locate(stage, thing, options);
      return { x: centre.x + (left - then.left || moved('x')), y: centre.y + (top - then.top || moved('y')) };
    } catch {
      return { x: centre.x, y: centre.y };
    }
  };
}
