// Finds the colours of a thing and of what is behind it.

import {
  accentFor,
  BLACK,
  brightness,
  distance,
  flashFor,
  hueOf,
  inkFor,
  isLight,
  isSeenOn,
  seenOn,
  vividness,
} from '../../effects/palette.js';
import { CLEAR, commonest, penOf, SIDE } from '../../effects/samples.js';
import { boxUnder, moved } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import { mixPacked, WHITE } from '../../math/color.js';
import type { Sight } from './host.js';
import type { ThingColors } from './thing.js';
import type { World } from './world.js';

/** Shows on black and on white, for when what is behind cannot be known. */
const CORAL = 0xff6a4d;
/** How far from the ground a colour must be to be seen at all, and to be worth having as a second colour. */
const [VISIBLE, STRIKING] = [0.12, 0.3];
/**
 * There are eight samples around a box for each inside it, so these weights leave a colour above 0 only if it is
 * over a tenth commoner inside.
 */
const [INSIDE_WEIGHT, OUTSIDE_WEIGHT] = [8, -1.1];

/** A ground is plain if this share of it is of one colour. Sky over a floor is. */
const PLAIN = 0.52;
/** Each of a thing's colours is this much less likely to be its accent than the next commoner. */
const RARER = 0.88;

/** An edge is sharp if the brightness changes by this much across it. */
const SHARP = 0.5;

/** Samples each way, for a member of a large group. */
export const GLANCE = 12;

/** For a play that shows nothing. */
export const NO_COLORS: ThingColors = {
  own: [WHITE],
  accent: WHITE,
  behind: 0,
  ground: 0,
  ink: WHITE,
  flash: WHITE,
  pen: 0,
};

/** Samples the view over three by three of a box of the world, with that box in the middle. */
function sampleAround(sight: Sight, world: World, { left, top, right, bottom }: Box): number[] | undefined {
  const [w, h] = [right - left, bottom - top];
  return sight.sample?.(boxUnder(world.toView(), left - w, top - h, 3 * w, 3 * h));
}

const isInMiddle = (at: number): boolean => at >= SIDE / 3 && at < (2 * SIDE) / 3;
/** Whether one of those samples is in the box itself. */
const isInside = (i: number): boolean => isInMiddle(i % SIDE) && isInMiddle(Math.floor(i / SIDE));

/** The colours of a thing's picture, or with none, those that are commoner inside its box than around it. */
function thingColors(drawn: number[] | undefined, around: number[]): number[] {
  return drawn
    ? commonest(drawn, (i) => +(drawn[i] !== CLEAR))
    : commonest(around, (i) => (isInside(i) ? INSIDE_WEIGHT : OUTSIDE_WEIGHT));
}

/**
 * The commonest colour around a thing, which an outline or an eye may share. If that is the thing's main colour, its
 * neighbours are just like it, and the ground is whatever else is there.
 */
function groundColor(around: number[], things: number[]): number {
  const colors = commonest(around, (i) => +!isInside(i));
  return colors.find((color, i) => (i ? !things.includes(color) : color !== things[0])) ?? colors[0] ?? CLEAR;
}

/** The share of some samples that look like a colour. The grain of stone or grass does not part them from it. */
function shareOf(color: number, samples: number[]): number {
  const isLike = (other: number): boolean =>
    other === color || (other !== CLEAR && color !== CLEAR && distance(other, color) < VISIBLE);
  return samples.filter(isLike).length / samples.length;
}

/** What lies around a cell of a board is other cells, so its ground is what the host knows of, or what fills the view. */
function groundOfBoard(sight: Sight, box: Box): number | undefined {
  const known = sight.groundOf?.(box, true);
  if (known !== undefined) return known;
  const view = sight.sample?.() ?? [];
  const [color = CLEAR] = commonest(view, () => 1);
  return shareOf(color, view) > PLAIN ? color : undefined;
}

/** The length of the edges around a box that would flicker as the view shakes, in sides of the box. */
function clutterIn(around: number[]): number {
  const isNearBox = (i: number): boolean => isInside(i) || isInside(i + 1 + SIDE) || isInside(i - 1 - SIDE);
  const light = around.map((color, i) => (color === CLEAR || isNearBox(i) ? Number.NaN : brightness(color)));
  const isEdge = (i: number, step: number): number => +(Math.abs(light[i] - light[i + step]) > SHARP);
  return (
    light.reduce((sum, _, i) => sum + isEdge(i, SIDE) + ((i + 1) % SIDE && isEdge(i, 1)), 0) / (SIDE / 3)
  );
}

/** A bright line around a dark piece looks like a sticker, so there the edge has this share of the piece's colour. */
const EDGE_TINT = 0.45;
/** A line that is dimmer than this is lost on a dark ground. */
const DIMMEST_EDGE = 0.45;

function edgeFor(color: number, accent: number, behind: number): number {
  const [seen] = seenOn(behind, [accent]);
  const tinted = mixPacked(seen, color, EDGE_TINT);
  return !isLight(behind) && brightness(tinted) > DIMMEST_EDGE ? tinted : seen;
}

/** The commonest colour just under a thing's feet. */
function colorUnder(around: number[]): number {
  const firstRow = (2 * SIDE) / 3 + 1;
  const isUnder = (row: number): boolean => row >= firstRow && row < firstRow + SIDE / 12;
  return commonest(around, (i) => +isUnder(Math.floor(i / SIDE)))[0] ?? CLEAR;
}

/** Looks at the game's picture around a box of the world. `drawn` is samples of the thing's picture, if it has one. */
export function findColors(sight: Sight, world: World, box: Box, drawn: number[] | undefined): ThingColors {
  const around = sampleAround(sight, world, box) ?? [];
  const found = thingColors(drawn, around);
  const nearby = groundColor(around, found);
  const isBusy = shareOf(nearby, around) < PLAIN * (8 / 9);
  const ground = isBusy ? (groundOfBoard(sight, box) ?? nearby) : nearby;
  // Pixels that are tainted, or have just been cleared, do not say what is behind; a host that watches may.
  const known = ground === CLEAR ? sight.groundOf?.(box) : ground;
  const behind = known ?? sight.background;
  const shows = (color: number, by: number): boolean => color !== CLEAR && distance(color, behind) > by;

  // A sprite of several colours may be thin, but it is not a drawing in one pen.
  const isOfOneInk = !drawn || found.every((color) => distance(color, found[0]) < STRIKING);
  const pen =
    +isOfOneInk *
    penOf(
      drawn?.map((color) => color !== CLEAR) ??
        around.map((color, i) => isInside(i) && shows(color, VISIBLE)),
    );
  // A tainted canvas on a white page may as well be painted black.
  if (!around.length && known === undefined && isLight(behind)) {
    const { own } = colorsOf(found.length ? found : [CORAL], behind, pen, !!drawn);
    return { own, accent: own[0], behind, ground: behind, ink: CORAL, flash: CORAL, pen };
  }
  const under = colorUnder(around);
  return {
    ...colorsOf(found, behind, pen, !!drawn),
    ground: under === CLEAR ? behind : under,
    isBusy,
    clutter: clutterIn(around),
  };
}

/** Reads only a thing's own colours, and coarsely. The rest are those of a `model` that lies near it. */
export function glanceAt(
  sight: Sight,
  world: World,
  box: Box,
  drawn: number[] | undefined,
  { behind, ground, isBusy, pen }: ThingColors,
): ThingColors {
  const samples = drawn ?? sight.sample?.(moved(box, world.toView()), GLANCE) ?? [];
  const found = commonest(samples, (i) => +(samples[i] !== CLEAR));
  return { ...colorsOf(found, behind, pen, !!drawn), ground, isBusy };
}

/** Chooses from the colours that were `found`, the commonest first. If they `areItsOwn`, none of them is the ground's. */
export function colorsOf(
  found: number[],
  behind: number,
  pen: number,
  areItsOwn: boolean,
): Omit<ThingColors, 'ground'> {
  const drawn = found.filter((color) => color !== CLEAR);
  const showing = drawn.filter((color, i) => distance(color, behind) > (i ? STRIKING : VISIBLE)).slice(0, 3);
  // A pale thing on a pale ground is still of its own colour.
  const own = showing.length || !areItsOwn ? showing : drawn.slice(0, 1);
  const liveliest = (areItsOwn ? drawn : own)
    .map((color, i) => ({ color, life: vividness(color) * RARER ** i }))
    .sort((one, other) => other.life - one.life)[0]?.color;
  const main = pen || !hueOf(liveliest ?? 0) ? own[0] : liveliest;
  const ink = inkFor(main ?? BLACK, behind);
  // Fine lines would vanish in any colour but the ink.
  const flash = pen || !own.length ? ink : flashFor(own, behind);
  const accent = main === undefined ? ink : pen ? main : accentFor(main, behind);
  const [most = ink] = areItsOwn ? drawn : own;
  const edge = isSeenOn(behind, most) ? undefined : edgeFor(most, accent, behind);
  return { own: own.length ? own : [ink], accent, behind, ink, flash, edge, pen };
}
