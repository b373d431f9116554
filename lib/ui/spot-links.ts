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

const middleOf = ([from, to]: Span): number => (from + to) / 2;
const lengthOf = ([from, to]: Span): number => to - from;

/** Each direction leads to the nearest spot that way, and from the end of a column or a row to the start of the next. */
export function linksAmong(spots: Spot[]): Links {
  const columns = linkAlong(spots, 'y');
  const rows = linkAlong(spots, 'x');
  const links = { down: columns.on, up: columns.back, right: rows.on, left: rows.back };
  connect(spots, links, columns.tour);
  return links;
}

function linkAlong(spots: Spot[], axis: Axis): { on: number[]; back: number[]; tour: number[] } {
  const on = spots.map((spot) => nearest(spots, spot, axis, 1));
  const back = spots.map((spot) => nearest(spots, spot, axis, -1));
  const tour = tourOf(on);
  for (const [i, index] of tour.entries()) {
    if (on[index] < 0) on[index] = tour[(i + 1) % tour.length];
    if (back[index] < 0) back[index] = tour[(i + tour.length - 1) % tour.length];
  }
  return { on, back, tour };
}

/** The index of the nearest spot one way along an axis, or −1. */
function nearest(spots: Spot[], from: Spot, axis: Axis, way: number): number {
  let [best, least] = [-1, Infinity];
  for (let i = 0; i < spots.length; i++) {
    const cost = way > 0 ? costOf(from, spots[i], axis) : costOf(spots[i], from, axis);
    if (cost < least) [best, least] = [i, cost];
  }
  return best;
}

/** How far `b` is beyond `a` along an axis, or Infinity if it does not lie that way. */
function costOf(a: Spot, b: Spot, axis: Axis): number {
  const across = axis === 'x' ? 'y' : 'x';
  const [start, end] = b[axis];
  if (!(start > a[axis][0] && end > a[axis][1])) return Infinity;
  const gap = start - a[axis][1];
  const aside = Math.abs(middleOf(a[across]) - middleOf(b[across]));
  const shared = Math.min(a[across][1], b[across][1]) - Math.max(a[across][0], b[across][0]);
  const sharedPart = shared / Math.min(lengthOf(a[across]), lengthOf(b[across]));
  if (sharedPart > IN_LINE) {
    // Spots that overlap, as cards in a hand do, lie along the axis that they share less of.
    const isAlong = -gap < sharedPart * Math.min(lengthOf(a[axis]), lengthOf(b[axis]));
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
  const isSure = (to: Spot, cost: number): boolean =>
    !from.keepsSideways && cost < Infinity && (!to.group || to.group === from.group);
  const [left, right] = [links.left[index], links.right[index]];
  const exits = [links.up[index], links.down[index]];
  if (isSure(spots[left], costOf(spots[left], from, 'x'))) exits.push(left);
  if (isSure(spots[right], costOf(from, spots[right], 'x'))) exits.push(right);
  return exits;
}

/** All that some links lead to from the first spot. */
function spread(links: number[][]): Set<number> {
  const found = new Set([0]);
  for (const index of found) for (const next of links[index]) found.add(next);
  return found;
}
