// Links boxes to their neighbours in four directions, so that each can be reached from every other.
import type { Direction } from './gamepad.js';

type Span = [from: number, to: number];
type Axis = 'x' | 'y';

/** A place that can have the focus. */
export interface Spot {
  x: Span;
  y: Span;
  /** The list that it is in. */
  group: object | undefined;
  /** Whether Left and Right do not lead away from it. */
  keepsSideways: boolean;
}

/** For each direction, the index of the spot that it leads to from each spot. */
type Links = Record<Direction, number[]>;

/** Two spots are in line if they share this much of the narrower. Neighbours under a slight turn share less. */
const IN_LINE = 0.25;
/** What a pixel to the side costs, against one ahead. In line it only settles ties. */
const ASIDE_COST = { inLine: 0.01, outOfLine: 2 };
/** More than any distance, so that Left and Right keep to their row while it has more. */
const OTHER_ROW_COST = 1e6;
/** Spots that overlap by less than this many pixels only touch. */
const TOUCHING = 0.01;

/** A spot as it is seen when going along one axis: from `start` to `end` that way, and from `low` to `high` across. */
interface Stretch {
  start: number;
  end: number;
  low: number;
  high: number;
  group: object | undefined;
}

function along({ x, y, group }: Spot, axis: Axis): Stretch {
  const [[start, end], [low, high]] = axis === 'x' ? [x, y] : [y, x];
  return { start, end, low, high, group };
}

/** Each direction leads to the nearest spot that way, and from the end of a column or a row to the start of the next. */
export function linksAmong(spots: Spot[]): Links {
  const columns = linkAlong(spots, 'y');
  const rows = linkAlong(spots, 'x');
  const links = { down: columns.on, up: columns.back, right: rows.on, left: rows.back };
  connect(spots, links, columns.tour);
  return links;
}

function linkAlong(spots: Spot[], axis: Axis): { on: number[]; back: number[]; tour: number[] } {
  const { on, back } = nearest(
    spots.map((spot) => along(spot, axis)),
    axis,
  );
  const tour = tourOf(on);
  for (const [i, index] of tour.entries()) {
    if (on[index] < 0) on[index] = tour[(i + 1) % tour.length];
    if (back[index] < 0) back[index] = tour[(i + tour.length - 1) % tour.length];
  }
  return { on, back, tour };
}

/** For each spot, the index of the nearest one each way along an axis, or −1. */
function nearest(spots: Stretch[], axis: Axis): { on: number[]; back: number[] } {
  const [on, back] = [spots.map(() => -1), spots.map(() => -1)];
  const [leastOn, leastBack] = [spots.map(() => Infinity), spots.map(() => Infinity)];
  for (let a = 0; a < spots.length; a++) {
    for (let b = 0; b < spots.length; b++) {
      const cost = costOf(spots[a], spots[b], axis);
      if (cost < leastOn[a]) {
        on[a] = b;
        leastOn[a] = cost;
      }
      if (cost < leastBack[b]) {
        back[b] = a;
        leastBack[b] = cost;
      }
    }
  }
  return { on, back };
}

/** How far `b` is beyond `a` along an axis, or Infinity if it does not lie that way. */
function costOf(a: Stretch, b: Stretch, axis: Axis): number {
  if (!(b.start > a.start && b.end > a.end)) return Infinity;
  const gap = b.start - a.end;
  const aside = Math.abs(a.low + a.high - b.low - b.high) / 2;
  const shared = Math.min(a.high, b.high) - Math.max(a.low, b.low);
  const sharedPart = shared / Math.min(a.high - a.low, b.high - b.low);
  if (sharedPart > IN_LINE) {
    // Spots that overlap, as cards in a hand do, lie along the axis that they share less of.
    const isAlong = -gap < sharedPart * Math.min(a.end - a.start, b.end - b.start);
    return isAlong ? gap + ASIDE_COST.inLine * aside : Infinity;
  }
  // Up and Down come into a list at its ends, and not half way along.
  if (gap < -TOUCHING || (axis === 'y' && a.group !== b.group)) return Infinity;
  return gap + ASIDE_COST.outOfLine * aside + (axis === 'x' ? OTHER_ROW_COST : 0);
}

/** All the spots, line after line in the order of drawing. One that several lines lead to comes after them all. */
function tourOf(on: number[]): number[] {
  const linksTo = on.map(() => 0);
  for (const next of on) if (next >= 0) linksTo[next]++;
  const starts = [...on.keys()].filter((index) => !linksTo[index]);
  const tour: number[] = [];
  for (let index of starts) {
    do {
      tour.push(index);
      index = on[index];
    } while (index >= 0 && --linksTo[index] === 0);
  }
  return tour;
}

/**
 * Nearness alone can leave a spot out, as with two columns of sliders. Wherever the tour steps to a spot that cannot be
 * reached, Down is made to take that step. At worst Down becomes the whole tour, so this ends.
 */
function connect(spots: Spot[], links: Links, tour: number[]): void {
  const after = (i: number): number => tour[(i + 1) % tour.length];
  for (;;) {
    const exits = spots.map((_, index) => sureExits(spots, links, index));
    const entries = spots.map((): number[] => []);
    for (const [index, each] of exits.entries()) for (const next of each) entries[next].push(index);
    const [reached, reaching] = [spread(exits), spread(entries)];
    const gap = tour.findIndex(
      (index, i) =>
        (reached.has(index) && !reached.has(after(i))) || (!reaching.has(index) && reaching.has(after(i))),
    );
    if (gap < 0) return;
    links.down[tour[gap]] = after(gap);
  }
}

/**
 * The steps that a player can count on. Sideways, that leaves out a wrap, which nobody would look for, and a step into a
 * list, where the row that it comes to depends on the scroll.
 */
function sureExits(spots: Spot[], links: Links, index: number): number[] {
  const from = spots[index];
  const isSure = (to: number, a: number, b: number): boolean =>
    !from.keepsSideways &&
    (!spots[to].group || spots[to].group === from.group) &&
    costOf(along(spots[a], 'x'), along(spots[b], 'x'), 'x') < Infinity;
  const [left, right] = [links.left[index], links.right[index]];
  const exits = [links.up[index], links.down[index]];
  if (isSure(left, left, index)) exits.push(left);
  if (isSure(right, index, right)) exits.push(right);
  return exits;
}

/** All that some links lead to from the first spot. */
function spread(links: number[][]): Set<number> {
  const found = new Set([0]);
  for (const index of found) for (const next of links[index]) found.add(next);
  return found;
}
