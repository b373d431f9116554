// Which of a frame's calls may together be one thing. Boxes are in the canvas's pixels.
import type { Affine } from '../../../../math/affine.js';
import { areaOf, contains, grown, likeness, meet, unionOf } from '../../../../math/bounds.js';
import { type Box, pointInBox } from '../../../../math/box.js';
import type { Point } from '../../../../math/transform.js';

/** A transform that led to a call. Calls that were made under the same one share the object. */
export interface Space {
  matrix: Affine;
}

/** A call that paints, as far as matching needs to know it. */
export interface Mark {
  box: Box;
  /** Its place among all the calls of its frame, of which those at hand may be only a few. */
  order: number;
  /** From its own transform outwards. The last is the canvas's. */
  spaces: Space[];
  /** Where its path or its text starts. */
  start?: Point;
  /** Its image, or its style. */
  paint: unknown;
  isOutline: boolean;
}

export interface Figure<M extends Mark = Mark> {
  marks: M[];
  box: Box;
  /** The index of its last mark, since what is drawn later lies on top. */
  order: number;
  /** The transforms of its first mark that do not merely lead to it, and the origins of those that do. */
  worlds: Space[];
  origins: Point[];
  /**
   * One call with what it holds, such as a `tile` in a row of its like; calls under one `translation`; a `run` of calls that
   * touch; or a `heap`, which is a run of look-alikes, and more often a wall than a thing.
   */
  kind: 'call' | 'tile' | 'translation' | 'run' | 'heap';
}

/** A figure of several calls covers at most this share of the canvas. Anything larger is scenery. */
const LARGEST = 1 / 6;
/** Look-alikes of up to this many CSS pixels a side are the pixels of one picture, and not things side by side. */
const SPECK = 6;
/** A run may have caught this many calls of its neighbours at either end, such as the ground that it stands on. */
const STRAYS = 2;
/** A game may clear a tile's place before it draws it. Marks that are further apart in order are not of one map. */
const CALLS_TO_A_TILE = 2;
const MOST_PARTS = 256;

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const sideOf = (box: Box): number => Math.max(widthOf(box), heightOf(box));

/** Whether two marks are of one size, and lie in different places. */
function areAlike({ box: one }: Mark, { box: other }: Mark): boolean {
  const isSame =
    Math.abs(widthOf(one) - widthOf(other)) + Math.abs(heightOf(one) - heightOf(other)) < 0.04 * sideOf(one);
  return isSame && likeness(one, other) < 0.5;
}

const isWhole = (steps: number): boolean => Math.abs(steps - Math.round(steps)) < 0.04;

/** Whether a mark was drawn among others of its own size that lie edge to edge with it, as a tile of a map is. */
function isTile(marks: Mark[], index: number): boolean {
  const { box, order } = marks[index];
  let neighbours = 0;
  for (let i = Math.max(index - 2, 0); i <= index + 2 && i < marks.length; i++) {
    const other = marks[i].box;
    const isOnGrid =
      isWhole((other.left - box.left) / widthOf(box)) && isWhole((other.top - box.top) / heightOf(box));
    const isInTurn = Math.abs(marks[i].order - order) <= CALLS_TO_A_TILE * Math.abs(i - index);
    if (isOnGrid && isInTurn && areAlike(marks[index], marks[i])) neighbours++;
  }
  return neighbours >= 2;
}

/** Whether a space's origin was moved to about a box, which is how a game puts a thing in its place. */
function leadsTo(box: Box, spaces: Space[], index: number): boolean {
  const { e, f } = spaces[index].matrix;
  return index < spaces.length - 1 && !!(e || f) && pointInBox(e, f, grown(box, 0.75 * sideOf(box)));
}

function figureOf<M extends Mark>(all: M[], first: number, last: number, kind: Figure['kind']): Figure<M> {
  const marks = all.slice(first, last + 1);
  const box = marks.length > 1 ? unionOf(marks.map((mark) => mark.box)) : marks[0].box;
  const { spaces } = marks[0];
  // Most calls have no transform, and this runs for each near a thing in every frame.
  if (spaces.length === 1) return { marks, box, order: last, worlds: spaces, origins: [], kind };
  const own = spaces.filter((_, i) => leadsTo(box, spaces, i));
  const origins = own.map(({ matrix }) => ({ x: matrix.e, y: matrix.f }));
  return { marks, box, order: last, worlds: spaces.filter((space) => !own.includes(space)), origins, kind };
}

/** A call with the next ones, for as long as they lie within it: its outline, its eyes or its label. */
function withDetails<M extends Mark>(marks: M[], index: number): Figure<M> {
  const { box } = marks[index];
  const room = grown(box, 0.15 * Math.sqrt(areaOf(box)) + 1);
  const kind = isTile(marks, index) ? 'tile' : 'call';
  let last = index;
  while (last - index < MOST_PARTS && marks[last + 1] && contains(room, marks[last + 1].box)) last++;
  return figureOf(marks, index, last, kind);
}

/** The stretches of more than one mark in which each `joins` those before it. */
function stretches(
  marks: Mark[],
  joins: (index: number, box: Box) => boolean,
): [first: number, last: number][] {
  const found: [number, number][] = [];
  for (let first = 0, last = 0; first < marks.length; first = ++last) {
    let { box } = marks[first];
    while (last - first < MOST_PARTS && marks[last + 1] && joins(last + 1, box))
      box = unionOf([box, marks[++last].box]);
    if (last > first) found.push([first, last]);
  }
  return found;
}

function translated<M extends Mark>(marks: M[]): Figure<M>[] {
  const spans = new Map<Space, [first: number, last: number]>();
  for (const [i, { spaces }] of marks.entries())
    for (const space of spaces.slice(0, -1)) spans.set(space, [spans.get(space)?.[0] ?? i, i]);
  return [...spans].flatMap(([space, [first, last]]) => {
    const figure = last > first && last - first < MOST_PARTS && figureOf(marks, first, last, 'translation');
    return figure && !figure.worlds.includes(space) ? figure : [];
  });
}

/** Every way in which the marks of a frame, in their order, may be things. The figures overlap. */
export function figuresOf<M extends Mark>(marks: M[], canvasArea: number, pixelRatio: number): Figure<M>[] {
  const isSmall = (box: Box): boolean => areaOf(box) < LARGEST * canvasArea;
  const touches = (i: number, box: Box): boolean =>
    meet(box, marks[i].box, 2) && isSmall(unionOf([box, marks[i].box]));
  /** Whether two marks are two things of one size, side by side. */
  const areTwins = (i: number, j: number): boolean =>
    sideOf(marks[i].box) > SPECK * pixelRatio && areAlike(marks[i], marks[j]);
  const isNext = (i: number): boolean => areTwins(i, i - 1) && isTile(marks, i);
  const runs = stretches(marks, (i, box) => touches(i, box) && !isNext(i)).flatMap(([first, last]) => {
    const trimmed: Figure<M>[] = [];
    for (let from = first; from <= first + STRAYS; from++)
      for (let to = last; to >= last - STRAYS && to > from; to--)
        if (to > from + 1 || !areTwins(from, to)) trimmed.push(figureOf(marks, from, to, 'run'));
    return trimmed;
  });
  return [
    ...marks.map((mark, i) => (isSmall(mark.box) ? withDetails(marks, i) : figureOf(marks, i, i, 'call'))),
    ...translated(marks).filter(({ box }) => isSmall(box)),
    ...runs,
    ...stretches(marks, touches).map(([first, last]) => figureOf(marks, first, last, 'heap')),
  ];
}
