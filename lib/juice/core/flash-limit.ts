// Keeps recipes from flashing too much of the view too often. Lengths and areas are in CSS pixels, and times are real
// seconds. The numbers were found with a FlashMeter, and spec/recipes/flash-limit.spec.ts holds them to it.
import { meet } from '../../math/bounds.js';
import { type Box, boxAt } from '../../math/box.js';
import type { Allowance, Play } from './step.js';

/** Plays are near each other within this. */
const NEAR = 200;
/** Those share a BUDGET of area. What one takes comes back evenly over MEMORY. */
const [BUDGET, MEMORY] = [60_000, 1.2];
/** A play's room is at most LARGEST. Under SMALLEST it has none. */
const [SMALLEST, LARGEST] = [16, 90];
/** A light play of this area cannot fail the meter by itself, however often it comes in one place. */
const HARMLESS = 12_000;

interface Claim {
  recipe: string;
  time: number;
  box: Box;
  /** The area that the play asked for, and what it got. */
  area: number;
  taken: number;
  isWhole: boolean;
}

/** For what the limit does not see. */
export const UNLIMITED: Allowance = { room: Infinity, isWhole: true, isFirst: true };

export class FlashLimit {
  /** Those of the latest plays, the oldest first. */
  readonly #claims: Claim[] = [];

  /** Gives a play at `time` its share of the budget. `sweep` is the area that its recipe passes over, in squares of the thing. */
  allow(
    play: Pick<Play, 'x' | 'y' | 'w' | 'h' | 'fullSize' | 'cssScale' | 'shows'>,
    recipe: string,
    sweep: number,
    time: number,
  ): Allowance {
    const { fullSize, cssScale } = play;
    const box = boxAt(play.x, play.y, play.w, play.h);
    const area = sweep * Math.max(play.w * play.h, fullSize ** 2) * cssScale ** 2;
    // A light recipe, such as `hit`, is over sooner, and so may be whole again sooner.
    const isLight = sweep < 3;
    const rest = isLight ? 0.499 : MEMORY;

    const claims = this.#claims;
    let [left, rivals, hasRested] = [BUDGET, 0, true];
    while (claims[0]?.time < time - MEMORY + 1e-6) claims.shift();
    for (const other of claims) {
      if (!meet(box, other.box, NEAR / cssScale)) continue;
      const age = time - other.time;
      const isHere = meet(box, other.box);
      if (other.area > area / 2) rivals++;
      if (!(isLight && isHere && area < HARMLESS)) left -= Math.min(other.taken, area) * (1 - age / MEMORY);
      // It does not wait for a lesser recipe, so blows never hide the death that follows them.
      const waits = isHere && other.isWhole && (other.recipe === recipe || other.area > 3 * area);
      // Plays at one moment are one flash.
      if (waits && age && age < rest) hasRested = false;
    }

    // Three plays in different places seldom cross one pixel four times, so they may overdraw.
    const isFirst = hasRested && rivals < 3;
    const share = isFirst ? BUDGET * (rivals ? 1 : 3) : left / 2;
    const room = share > sweep * SMALLEST ** 2 ? Math.min(Math.sqrt(share / sweep), LARGEST) : 0;
    const isWhole = hasRested || share > area;
    if (play.shows && (isWhole || room))
      claims.push({ recipe, time, box, area, taken: Math.min(area, sweep * room ** 2), isWhole });
    return { room, isWhole, isFirst };
  }
}
