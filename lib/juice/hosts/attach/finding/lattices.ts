// Finds the grids that a game's cells may be counted on, from where like calls lie.
import { Affine } from '../../../../math/affine.js';
import { areaOf, contains, grown, moved, unionOf } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { type Figure, heightOf, type Space, widthOf } from './figures.js';

export interface Lattice {
  space: Space;
  /** From a column and a row to the top-left of that cell, in the space. */
  toSpace: Affine;
  /** How likely it is that the game counts from that origin, 0..1. */
  weight: number;
}

/** Cells are at least this many pixels across. */
const FINEST = 5;
/** A cell is at least this share of its picture, whose margin or shadow may overlap the next. */
const TIGHTEST = 0.75;
/** Calls lie within this share of a cell of their places. */
const SLACK = 0.12;
/** A few like calls make a lattice only if they are about as large as its cells. This many may be small, as pellets are. */
const MANY = 8;
/** Like calls that fill this share of their grid are a board, which a game counts from its corner. */
const FULL = 0.85;

const isWhole = (steps: number, slack = SLACK): boolean => Math.abs(steps - Math.round(steps)) < slack;

/** The step that some centres are all multiples of. It is 0 if they are in one line, and NaN if they have none. */
function pitchOf(centres: number[], side: number): number {
  const sorted = [...centres].sort((a, b) => a - b);
  const gaps = sorted
    .slice(1)
    .map((centre, i) => centre - sorted[i])
    .filter((gap) => gap > 2 * SLACK * side);
  if (!gaps.length) return 0;
  const span = sorted[sorted.length - 1] - sorted[0];
  const least = Math.min(...gaps);
  const pitch = span / gaps.reduce((steps, gap) => steps + Math.round(gap / least), 0);
  return pitch > TIGHTEST * side && sorted.every((centre) => isWhole((centre - sorted[0]) / pitch))
    ? pitch
    : Number.NaN;
}

/** A cell's width and height, for like boxes that lie on a grid. */
function cellOf(boxes: Box[]): [w: number, h: number] | undefined {
  const [w, h] = [widthOf(boxes[0]), heightOf(boxes[0])];
  const across = pitchOf(
    boxes.map(({ left }) => left),
    w,
  );
  const down = pitchOf(
    boxes.map(({ top }) => top),
    h,
  );
  if (!(across + down > 0)) return undefined;
  // Rows that are empty make one way seem a multiple of the other.
  const least = Math.min(across || down, down || across);
  const isSquare =
    isWhole((across || down) / least, 0.02) &&
    isWhole((down || across) / least, 0.02) &&
    least > TIGHTEST * Math.max(w, h);
  const cell: [number, number] = isSquare ? [least, least] : [across || w, down || h];
  return Math.max(w / cell[0], h / cell[1]) > (boxes.length < MANY ? 0.5 : 0.08) ? cell : undefined;
}

function latticesOn(boxes: Box[], space: Space, panels: Box[], view: Box): Lattice[] {
  const [w, h] = cellOf(boxes) ?? [];
  if (!w || !h) return [];
  const all = unionOf(boxes);
  // The top-left of the first cell that has any.
  const [left, top] = [all.left + (widthOf(boxes[0]) - w) / 2, all.top + (heightOf(boxes[0]) - h) / 2];
  const isInStep = (x: number, y: number): boolean =>
    isWhole((left - x) / w, 2 * SLACK) && isWhole((top - y) / h, 2 * SLACK);
  /** One whose origin is the corner of a cell near a point. */
  const from = (x: number, y: number, weight: number): Lattice => {
    const [e, f] = [left - w * Math.round((left - x) / w), top - h * Math.round((top - y) / h)];
    return { space, weight, toSpace: new Affine().set(w, 0, 0, h, e, f) };
  };
  const [columns, rows] = [Math.ceil(widthOf(all) / w - SLACK), Math.ceil(heightOf(all) / h - SLACK)];
  // One that runs off the canvas is a window on a larger map.
  const isBoard =
    Math.min(columns, rows) > 2 && boxes.length >= FULL * columns * rows && contains(grown(view, 1), all);
  const panel = panels
    .filter((box) => contains(grown(box, 1), all) && isInStep(box.left, box.top) && areaOf(box) >= 9 * w * h)
    .at(-1);
  const own = isBoard ? from(left, top, 1) : panel && from(panel.left, panel.top, 0.9);
  // Stones lie on the lines of their grid, and not between them.
  const zero = isInStep(0, 0)
    ? from(0, 0, own ? 0.55 : 0.9)
    : isInStep(-w / 2, -h / 2) && from(-w / 2, -h / 2, own ? 0.4 : 0.6);
  return [own, zero].filter((lattice) => !!lattice);
}

/** The lattices of a frame, each once, with its greatest weight. */
export function latticesOf(figures: Figure[], view: Box): Lattice[] {
  const bySpace = new Map<Space, Figure[]>();
  for (const figure of figures) {
    if (figure.kind !== 'call' && figure.kind !== 'tile') continue;
    const [space] = figure.worlds;
    if (!bySpace.get(space)?.push(figure)) bySpace.set(space, [figure]);
  }
  return [...bySpace].flatMap(([space, own]) => {
    const fromCanvas = new Affine().copy(space.matrix).invert();
    const bySize = new Map<string, Box[]>();
    const boxes = own.map(({ marks: [{ box }] }) => {
      const [size, inSpace] = [
        `${Math.round(widthOf(box))} ${Math.round(heightOf(box))}`,
        moved(box, fromCanvas),
      ];
      if (!bySize.get(size)?.push(inSpace)) bySize.set(size, [inSpace]);
      return inSpace;
    });
    const scale = Math.hypot(space.matrix.a, space.matrix.b);
    const found = [...bySize.values()]
      .flatMap((like) => (like.length > 1 ? latticesOn(like, space, boxes, moved(view, fromCanvas)) : []))
      .filter(({ toSpace }) => toSpace.a * scale >= FINEST)
      .sort((a, b) => b.weight - a.weight);
    const areSame = (one: Affine, other: Affine): boolean =>
      Math.abs(one.a / other.a - 1) < 0.02 && Math.hypot(one.e - other.e, one.f - other.f) < one.a / 3;
    return found.filter(
      ({ toSpace }, i) => found.findIndex((other) => areSame(other.toSpace, toSpace)) === i,
    );
  });
}
