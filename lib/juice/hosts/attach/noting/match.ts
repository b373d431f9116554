// Which of a frame's calls are a thing.
import { areaOf, contains, grown, likeness, meet, sharedArea, unionOf } from '../../../../math/bounds.js';
import { type Box, boxAt } from '../../../../math/box.js';
import type { Call } from './call.js';

/** The calls that are one thing, and the box around them. */
export interface Match {
  calls: Call[];
  box: Box;
  /** Whether it is one of a row of like things, as a floor's tiles and a wall's bricks are. */
  isTile: boolean;
}

/** Art is seldom larger than this many times the box that it collides by. */
const LARGEST = 6;
/** The least `likeness` to a thing's box that is taken for the thing. */
const LEAST = 0.15;
/** Of calls that fit about as well, the last drawn is the thing and the others are its floor. */
const ABOUT_AS_WELL = 0.6;
/** How like a box a call is that fits it well. Some tile of a floor often does by chance, so a tile must fit exactly. */
const [WELL, EXACTLY] = [0.7, 0.95];
/** A thing's art starts within this many sides of its place, though it is inset or the thing has moved since. */
const NEAR = 0.4;
const MOST_PARTS = 256;
/** A tile reaches at most this many heights of its label beyond that. */
const LABEL_MARGIN = 3;

const paints = ({ entry, box }: Call): boolean =>
  entry.method !== 'clearRect' && entry.alpha > 0 && areaOf(box) > 0;
/** How far a thing's parts may reach beyond its box. */
const slackOf = (box: Box): number => 0.15 * Math.sqrt(areaOf(box)) + 1;

/** A frame's calls in order, with each layer or buffer that lies over `box` replaced by the calls that made it. */
function opened(calls: Call[], box: Box, largest: number, depth = 3): Call[] {
  return calls.flatMap((call) => {
    const opens = depth && meet(call.box, box) && (call.isStale || areaOf(call.box) > largest);
    return opens && call.parts ? opened(call.parts, box, largest, depth - 1) : call;
  });
}

/** Whether a call is among others of its own size that lie on one grid with it, as when a tile map is drawn. */
function isTile(calls: Call[], index: number): boolean {
  const { box } = calls[index];
  const [w, h] = [box.right - box.left, box.bottom - box.top];
  const isWhole = (steps: number): boolean => Math.abs(steps - Math.round(steps)) < 0.01;
  const isLike = ({ box: other }: Call): boolean =>
    Math.abs(areaOf(other) - w * h) < 0.02 * w * h &&
    isWhole((other.left - box.left) / w) &&
    isWhole((other.top - box.top) / h) &&
    likeness(other, box) < 0.5;
  return calls.slice(Math.max(index - 2, 0), index + 3).filter(isLike).length >= 2;
}

/** A call with the parts that were drawn along with it: its neighbours in order, for as long as they lie within `room`. */
function withParts(calls: Call[], index: number, room: Box): Match {
  const isPart = (i: number): boolean => !!calls[i] && paints(calls[i]) && contains(room, calls[i].box);
  const isFloor = (i: number): boolean => isTile(calls, i) && areaOf(calls[i].box) > 0.5 * areaOf(room);
  let [first, last] = [index, index];
  while (index - first < MOST_PARTS && isPart(first - 1) && !isFloor(first - 1)) first--;
  while (last - index < MOST_PARTS && isPart(last + 1)) last++;
  const parts = calls.slice(first, last + 1);
  // A few tiles of a floor may together fill the room as well as the thing on them does.
  const tiled = areaOf(calls[index].box) * Math.min(parts.length, 4);
  return {
    calls: parts,
    box: unionOf(parts.map(({ box }) => box)),
    isTile: isTile(calls, index) && tiled > 0.3 * areaOf(room),
  };
}

/** The calls that best fill a box. With `mayBeTile` false, a thing that has gone is not taken for the floor that it left. */
export function matchBox(frame: Call[], box: Box, mayBeTile = true): Match | undefined {
  const calls = opened(frame, box, 3 * areaOf(box));
  const found: { match: Match; score: number }[] = [];
  for (let i = 0; i < calls.length; i++) {
    const own = calls[i].box;
    if (!meet(own, box) || !paints(calls[i]) || areaOf(own) > LARGEST * areaOf(box)) continue;
    if (sharedArea(own, box) < 0.4 * Math.min(areaOf(own), areaOf(box))) continue;
    const match = withParts(calls, i, grown(unionOf([own, box]), slackOf(box)));
    // An outline may be a cursor or a debugging box around the thing.
    const isOutline = match.calls.every(({ entry }) => entry.method.startsWith('stroke'));
    const score = likeness(match.box, box) * (match.isTile || isOutline ? 0.55 : 1);
    if (score > LEAST && (mayBeTile || !match.isTile)) found.push({ match, score });
    // Its other parts would only find it again.
    if (match.calls.length > 8) i = calls.indexOf(match.calls.at(-1) as Call, i);
  }
  const best = Math.max(...found.map(({ score }) => score));
  return found.filter(({ score }) => score >= ABOUT_AS_WELL * best).at(-1)?.match;
}

/** The shape that a text is the label of: one drawn just before it, around it and not much larger. Else the call itself. */
function labelled(calls: Call[], index: number): number {
  const { box } = calls[index];
  let under = index;
  while (under > 0 && calls[under].entry.method.endsWith('Text')) under--;
  const shape = calls[under];
  const room = grown(box, LABEL_MARGIN * (box.bottom - box.top));
  return paints(shape) && contains(shape.box, box) && contains(room, shape.box) ? under : index;
}

/** How far a point is from a box's top-left and from its centre, where games keep a thing's place, in sides of the box. */
function distancesTo({ left, top, right, bottom }: Box, point: Box): [corner: number, centre: number] {
  const side = Math.max(right - left, bottom - top);
  const from = (x: number, y: number): number => Math.hypot(point.left - x, point.top - y) / side;
  return [from(left, top), from((left + right) / 2, (top + bottom) / 2)];
}

/**
 * The smallest call at a point that is under `largest` in area, with its parts. Things overlap when they collide, so
 * one counts as smaller the nearer the point is to its place.
 */
function matchPoint(frame: Call[], point: Box, largest: number): Match | undefined {
  const calls = opened(frame, point, largest / 8);
  let [best, least] = [-1, Infinity];
  for (const [i, call] of calls.entries()) {
    const [corner, centre] = distancesTo(call.box, point);
    const isThere = meet(call.box, point, 0.5) || corner < NEAR;
    if (!isThere || !paints(call) || areaOf(call.box) > largest) continue;
    const size = areaOf(call.box) * (NEAR + Math.min(corner, centre)) * (isTile(calls, i) ? 2 : 1);
    // Of those that are about as small, the last drawn is on top.
    if (size <= 1.1 * least) [best, least] = [i, size];
  }
  if (best < 0) return undefined;
  const index = labelled(calls, best);
  const { box } = calls[index];
  return withParts(calls, index, grown(box, slackOf(box)));
}

/**
 * The calls of a thing that the game says is at `place`: a box, or a point. Many games keep `x, y` at the centre of
 * their `w, h`, so a box that fits nothing well is tried that way too.
 */
export function matchPlace(frame: Call[], place: Box, canvasArea: number): Match | undefined {
  if (!areaOf(place)) return matchPoint(frame, place, canvasArea / 8);
  const match = matchBox(frame, place);
  if (match && likeness(match.box, place) > WELL) return match;
  const { left, top, right, bottom } = place;
  const centred = boxAt(left, top, right - left, bottom - top);
  const other = matchBox(frame, centred);
  return other && likeness(other.box, centred) > (other.isTile ? EXACTLY : WELL) ? other : match;
}
