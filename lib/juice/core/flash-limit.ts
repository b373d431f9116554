// The one owner of how much recipes may flash. A FlashMeter fails a game when pixels that flash over three times in a
// second cover 21,824 CSS pixels of any window of 341 by 256. Lengths and areas here are CSS pixels, and times are real
// seconds. spec/recipes/flash-limit.spec.ts holds these numbers to the meter, and docs/comfort.md gives the rules in words.
import { meet } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import type { Allowance } from './step.js';

/** The meter allows this many flashes in a second, so this many plays a second are a beat, and more are a barrage. */
const MOST_FLASHES = 3;
/** A hair under a second, so that plays at exactly three a second are a beat. */
const SECOND = 1 - 1e-6;
/** Plays within this of each other can show in one of the meter's windows. */
const NEAR = 200;

/** The area that a play may pass over when it is alone. It takes far more to cross the same pixels four times. */
const ALONE = 150_000;
/** The same for a play of a beat, which has two more to share its second with; and for all of those in one place. */
const [ON_BEAT, IN_ONE_PLACE] = [35_000, 70_000];
/** What all the plays of a barrage share in a second. Each takes a third of what is left, so that the next has some. */
const BARRAGE = 60_000;
/** Particles are thinned to this share, and only then made smaller: a few large ones say more than many specks. */
const THINNEST = 0.35;
/** Particles and rings count in a size between these, or are left out. */
const [SMALLEST, LARGEST] = [16, 90];

/** A play that passes over fewer squares of its thing than this, as `hit` does, is light: it gives a pixel one flash. */
const LIGHT = 3;
/** How long a place must rest from a play that did not fit. A heavy one gives a pixel up to three flashes by itself. */
const [LIGHT_REST, HEAVY_REST] = [0.5 - 1e-6, 1.2 - 1e-6];
/** Things that flash again and again, each after its rest, may have this area between them in a second. */
const RESTED_AREA = 12_000;
/** A light play under this area stays under the meter's, however often it comes in one place. */
const HARMLESS = 12_000;

/** A spring that counts in a larger size wobbles over more than the meter's area, even on a beat. */
const LARGEST_SPRING = 140;
/** As a run rises on one large thing, its spring's size falls by up to this power of the gain. Under a third, it still swells more each time. */
const RUN_DAMPING = 0.32;
/** A thing of up to this area springs freely on a beat. A larger one has longer edges, and so moves them less far. */
const WOBBLED_AREA = 9_000;
/** A shake makes every edge flicker, over a band as wide as it reaches. The things' edges may have this much of that. */
const SHAKEN_AREA = 9_000;
/** The share of that in a barrage, where the shaking never stops. */
const IN_BARRAGE = 0.4;
/** Plays on different things within this many seconds are the start of a barrage, and no beat. */
const VOLLEY = 0.1;
/** Particles have this much edge, in sizes, for each square that they pass over. */
const AIR_EDGE = 0.25;
/** A smaller shake is not felt. A play has this much, or in a barrage where it would only make edges shimmer, none. */
const LEAST_SHAKE = 3;
/** No more of one thing's edge than this lies in a window. */
const LONGEST_EDGE = 900;
/** Popups flicker as they come and go, so those near each other cover at most this, which is about half the meter's area. */
const TEXT_AREA = 12_000;
/** The share of that in a barrage of lasting plays, where they flicker over what is still in the air. */
const TEXT_OVER_AIR = 0.4;
/** A flash of the whole view falls on top of all else, so only this many plays in a second have one. */
const MOST_VIEW_PLAYS = 2;

/** What a play would show if it were let. */
export interface Demand {
  recipe: string;
  key: unknown;
  strength: number;
  /** In the world, with the CSS pixels to one of its units. */
  box: Box;
  cssScale: number;
  /** Of the thing, or of each in a group. */
  size: number;
  /** Of the thing, or of all a group's together. */
  area: number;
  edge: number;
  /** The length of the game's own sharp edges in a window around it. */
  clutter: number;
  /** What its particles, and the steps that cannot be thinned, pass over, in squares of `size`. */
  air: number;
  solid: number;
  /** The longest that any of those stays in the air. */
  life: number;
}

interface Claim extends Demand {
  time: number;
  /** The area that the play asked for, and what it got. */
  wanted: number;
  taken: number;
  isWhole: boolean;
  /** The strength from which a run has risen to it, in one place. */
  risenFrom: number;
}

/** For what the limit does not see. */
export const UNLIMITED: Allowance = {
  isWhole: true,
  room: Infinity,
  density: 1,
  springRoom: Infinity,
  shakeRoom: Infinity,
  text: { area: TEXT_AREA, within: NEAR },
  flashView: () => true,
};

export class FlashLimit {
  readonly #now: () => number;
  /** The oldest first. */
  readonly #claims: Claim[] = [];
  #viewFlashes: { time: number; by: unknown }[] = [];

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Says what a play may show, and keeps that in mind for those that follow. */
  allow(demand: Demand): Allowance {
    const { strength, area, air, solid } = demand;
    const time = this.#now();
    while (this.#claims[0]?.time < time - HEAVY_REST) this.#claims.shift();
    const near = this.#claims.filter((other) => meet(demand.box, other.box, NEAR / demand.cssScale));
    // Plays at one moment are one flash.
    const here = near.filter((other) => other.time < time && meet(demand.box, other.box));
    const recent = near.filter((other) => time - other.time < SECOND);
    const volley = near.filter((other) => other.key !== demand.key && time - other.time < VOLLEY);

    // 1. Its size follows from the thing and the recipe alone, so that a stronger play is a larger one.
    const fullRoom = Math.min(Math.sqrt(ALONE / (air + solid)), LARGEST);
    const size = Math.min(demand.size, fullRoom);
    const square = size ** 2 * Math.min(strength, 4);
    const wanted = area + (air + solid) * square;

    // 2. Its share follows from the plays near it. Those under half its size do not count as rivals.
    const rivals = recent.filter((other) => other.wanted > wanted / 2).length;
    const isBeat = rivals < MOST_FLASHES;
    // What lasts spreads over its neighbours, so a volley of it is in one place, and a barrage remembers it longer.
    const inPlace = isLasting(demand) ? [...new Set([...here, ...volley])] : here;
    const share = !rivals
      ? ALONE
      : isBeat
        ? shareOfBeat(demand, inPlace)
        : shareOfBarrage(demand, wanted, isLasting(demand) ? near : recent);
    const fits = wanted <= share;

    // 3. Brightness goes first: a play that does not fit has its silhouette, ghost and rings only after a rest.
    const isWhole = fits || hasRested(demand, wanted, here, recent, time);

    // 4. Then particles are thinned, and then made smaller, though never on a beat that is rising.
    const last = recent.filter((other) => other.recipe === demand.recipe).at(-1);
    const isRising = isBeat && !!last && strength > last.strength;
    const thinned = Math.min(share / (square * (isWhole ? air + solid : air) || 1), 1);
    const shrunk = size * Math.sqrt(thinned / THINNEST);
    const room = thinned >= THINNEST || isRising || !rivals ? fullRoom : shrunk < SMALLEST ? 0 : shrunk;

    // 5. Springs and text give way last: on a thing that has been played on already, or in a crowd that has used up its share.
    const isAtOnce = near.every((other) => other.time === time);
    const isSteady = fits || isRising || (!here.length && (room > 0 || isAtOnce || strength > 1));
    const risenFrom = isRising && here.includes(last) ? last.risenFrom : strength;
    const steadyRoom = steadyRoomOf(demand, risenFrom);
    const inBarrage = here.length ? Math.min(room, Math.sqrt(share / LIGHT)) : size / 2;
    const wobble = isBeat ? WOBBLED_AREA / Math.sqrt(area) : inBarrage;

    // 6. A shake goes by the edges that it moves. A beat counts only its own, so that it shakes no less as it goes on.
    const isSpaced = isBeat && !volley.length;
    const edges = demand.clutter + AIR_EDGE * air * size + edgesOf(isSpaced ? [demand] : [...near, demand]);
    const shake =
      isSpaced || isAtOnce ? Math.max(SHAKEN_AREA / edges, LEAST_SHAKE) : (IN_BARRAGE * SHAKEN_AREA) / edges;

    const allowed: Allowance = {
      isWhole,
      room,
      density: Math.max(thinned, THINNEST),
      springRoom: isSteady ? steadyRoom : Math.min(wobble, LARGEST_SPRING),
      shakeRoom: (isWhole || isRising) && shake >= LEAST_SHAKE ? shake : 0,
      text: { area: TEXT_AREA * (isLasting(demand) && !isBeat ? TEXT_OVER_AIR : 1), within: NEAR },
      flashView: () => isWhole && isBeat && this.flashView(allowed, MOST_VIEW_PLAYS),
    };
    // One that got nothing is kept only to show that its place has had no rest.
    if (isWhole || room || !here.some((other) => time - other.time < LIGHT_REST))
      this.#claims.push({ ...demand, time, wanted, taken: Math.min(wanted, share), isWhole, risenFrom });
    return allowed;
  }

  /** Whether a flash of the whole view may start now, which it then counts. Those of one play at one moment are one. */
  flashView(by: unknown, mostPlays = MOST_FLASHES): boolean {
    const time = this.#now();
    const recent = this.#viewFlashes.filter((flash) => time - flash.time < 1);
    if (recent.some((flash) => flash.by === by && flash.time === time)) return true;
    const others = new Set(recent.map((flash) => flash.by).filter((other) => other !== by));
    if (recent.length >= MOST_FLASHES || others.size >= mostPlays) return false;
    this.#viewFlashes = [...recent, { time, by }];
    return true;
  }
}

const isLight = ({ air, solid }: Demand): boolean => air + solid < LIGHT;

/** Whether it is still in the air when its place has rested, as confetti is. */
const isLasting = ({ life }: Demand): boolean => life > HEAVY_REST;

/** The size that springs count in, where they have not had to give way. Beyond a strength of 4 they hardly grow. */
function steadyRoomOf({ area, size, strength }: Demand, risenFrom: number): number {
  if (strength === risenFrom) return LARGEST_SPRING;
  const excess = Math.max(1 - Math.sqrt(WOBBLED_AREA / area), 0);
  const gain = Math.min(strength, 4) / Math.min(risenFrom, 4);
  return Math.min(size, LARGEST_SPRING) / gain ** (RUN_DAMPING * Math.sqrt(excess));
}

/** Only its own recipe uses up a place, so that a combo does not starve the win that ends it. */
function shareOfBeat({ recipe }: Demand, here: Claim[]): number {
  const left = here
    .filter((other) => other.recipe === recipe)
    .reduce((rest, { taken }) => rest - taken, IN_ONE_PLACE);
  return Math.max(Math.min(left, ON_BEAT), 0);
}

/** A greater play counts as no more than this one, or it would starve it. */
function shareOfBarrage(demand: Demand, wanted: number, recent: Claim[]): number {
  const isHarmless = isLight(demand) && wanted < HARMLESS;
  const counted = recent.filter((other) => !(isHarmless && meet(demand.box, other.box)));
  const left = counted.reduce((rest, { taken }) => rest - Math.min(taken, wanted), BARRAGE);
  return Math.max(left / 3, 0);
}

/** It does not wait for a lesser recipe, so blows never hide the death that follows them. */
function hasRested(demand: Demand, wanted: number, here: Claim[], recent: Claim[], time: number): boolean {
  const before = here.filter((other) => other.recipe === demand.recipe || other.wanted > 3 * wanted);
  const since = time - (isLight(demand) ? LIGHT_REST : HEAVY_REST);
  const crowd = recent.filter(
    (other) => other.isWhole && other.recipe === demand.recipe && !here.includes(other),
  );
  const isCrowded = crowd.reduce((sum, { area }) => sum + area, 0) > RESTED_AREA;
  return !before.length || (!isCrowded && !before.some((other) => other.isWhole && other.time > since));
}

/** The length of the edges of some plays' things, each counted once. */
function edgesOf(plays: Demand[]): number {
  const edges = new Map(plays.map(({ key, edge }) => [key, Math.min(edge, LONGEST_EDGE)]));
  return [...edges.values()].reduce((sum, edge) => sum + edge);
}
