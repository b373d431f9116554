// Finds the colours of a thing and of what is behind it.

import { BLACK, distance, flashFor, inkFor, isLight } from '../../effects/palette.js';
import { CLEAR, commonest, penOf, SIDE } from '../../effects/samples.js';
import { boxUnder } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import { WHITE } from '../../math/color.js';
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

/** For a play that shows nothing. */
export const NO_COLORS: ThingColors = { own: [WHITE], behind: 0, ink: WHITE, flash: WHITE, pen: 0 };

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

/** Looks at the game's picture around a box of the world. `drawn` is samples of the thing's picture, if it has one. */
export function findColors(sight: Sight, world: World, box: Box, drawn: number[] | undefined): ThingColors {
  const around = sampleAround(sight, world, box) ?? [];
  const found = thingColors(drawn, around);
  const ground = groundColor(around, found);
  // Pixels that are tainted, or have just been cleared, do not say what is behind; a host that watches may.
  const known = ground === CLEAR ? sight.groundOf?.(box) : ground;
  const behind = known ?? sight.background;
  const shows = (color: number, by: number): boolean => color !== CLEAR && distance(color, behind) > by;

  const own = found.filter((color, i) => shows(color, i ? STRIKING : VISIBLE)).slice(0, 3);
  const pen = penOf(
    drawn?.map((color) => color !== CLEAR) ?? around.map((color, i) => isInside(i) && shows(color, VISIBLE)),
  );
  // A tainted canvas on a white page may as well be painted black.
  const isGuess = !around.length && known === undefined && isLight(behind);
  const ink = isGuess ? CORAL : inkFor(own[0] ?? BLACK, behind);
  // Fine lines would vanish in any colour but the ink.
  const flash = isGuess || pen || !own.length ? ink : flashFor(own, behind);
  return { own: own.length ? own : [ink], behind, ink, flash, pen };
}
