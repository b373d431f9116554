// The ways in which a thing's numbers may lead to where it is drawn. Each scores a figure from 0, for no, to 1.
import { Affine } from '../../../../math/affine.js';
import { areaOf, moved } from '../../../../math/bounds.js';
import { type Box, pointInBox } from '../../../../math/box.js';
import type { Point } from '../../../../math/transform.js';
import { type Figure, heightOf, type Space, sideOf, widthOf } from './figures.js';
import type { Lattice } from './lattices.js';
import type { Place, Reading, Size } from './reading.js';

/** What is known besides the thing and the figure. */
export interface Scene {
  /** The canvas, in its own pixels. */
  view: Box;
  /** Its pixels to a CSS pixel. */
  pixelRatio: number;
  /** The space that the user has said that things are in. */
  given?: Space;
  lattices(): Lattice[];
}

/** How a figure is explained: `toSpace` leads from the thing's numbers to a space, where they are that `anchor` of it. */
export interface Fit {
  score: number;
  space: Space;
  toSpace: Affine;
  anchor: string;
}

interface Hypothesis {
  name: string;
  /** Whether it explains so much that it is taken only when no other does. */
  isGuess?: boolean;
  /** `before` is the `toSpace` by which it last explained a thing, if it did. */
  fits(reading: Reading, place: Place, figure: Figure, scene: Scene, before?: Affine): Fit[];
}

/** The points of its box where a thing may keep its place, as shares of that, and how usual each is. */
const ANCHORS = [
  { name: 'corner', u: 0, v: 0, weight: 1 },
  { name: 'centre', u: 0.5, v: 0.5, weight: 1 },
  { name: 'feet', u: 0.5, v: 1, weight: 0.85 },
  { name: 'bottom-left', u: 0, v: 1, weight: 0.6 },
  { name: 'top', u: 0.5, v: 0, weight: 0.6 },
];
/** On a grid, these of a thing's neighbour are just where its own corner or centre is. */
export const RARE_ANCHORS = ['bottom-left', 'top'];
/** A thing that has moved since it was drawn scores at most this, so that one which has not is always told from it. */
const MOVED = 0.7;
/** It has then seldom moved by more than this share of its own size, and this of the canvas's. */
const [OWN_REACH, CANVAS_REACH] = [0.45, 0.018];
/** A canvas of more CSS pixels a side than this shows more of its game, and nothing moves faster for that. */
const LARGE_CANVAS = 800;
/** A game rounds a place by up to a unit, which is never more than this share of a thing. */
const ROUNDING = 0.07;
/** What a thing scores for its size if it tells none, and at least, if what it tells may be no size at all. */
const [UNSIZED, DOUBTED] = [0.8, 0.62];
/** Sizes that differ by less than the first, as a logarithm, are the same. Art seldom differs by more than the second. */
const [SAME_SIZE, SIZE_REACH] = [0.07, 0.8];
/** Some tile of a floor is near any place, so a tile must be just there, and gives way to what stands on it. */
const TILE = 0.5;
/** One of just the size that the thing tells may well be a cell of a packed board, and outweighs its neighbours' rare anchors. */
const TILE_OF_ITS_SIZE = 0.8;
/** The numbers may be in a space further out than the nearest, as for a HUD that ignores the camera. */
const OUTER_SPACE = 0.55;
/** Numbers that may count cells are taken for pixels only if the size agrees too. */
const MAY_BE_CELL = 0.4;
/** Art is at most this many times the area of the box that is given for it. */
const LARGEST_ART = 16;
/** A whole number up to this is likelier a cell than a pixel. One of a board that is seen in its first corner is no larger. */
export const CELLS_IN_VIEW = 64;
const MOST_CELLS = 256;
const MANY_SPECKS = 4;

const SAME = /* @__PURE__ */ new Affine();
const under = ({ a, b, c, d, e, f }: Affine, { x, y }: Point): Point => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});
const inverses = /* @__PURE__ */ new WeakMap<Space, Affine>();

function fromCanvas(space: Space): Affine {
  if (!inverses.has(space)) inverses.set(space, new Affine().copy(space.matrix).invert());
  return inverses.get(space) as Affine;
}

const boxIn = (space: Space, { box }: Figure): Box =>
  space.matrix.isIdentity ? box : moved(box, fromCanvas(space));
const misfit = ({ w, h }: Size, box: Box): number =>
  (Math.abs(Math.log(widthOf(box) / w)) + Math.abs(Math.log(heightOf(box) / h))) / 2;

function sizeScore({ isSizeSure, isGiven }: Reading, sizes: Size[], box: Box): number {
  const least = Math.min(...sizes.map((size) => misfit(size, box)));
  if (least < SAME_SIZE) return 1;
  const score = UNSIZED * Math.exp(-((least / SIZE_REACH) ** 2));
  // A box that the user gives may be a part of the art, but not of its whole backdrop.
  const isLoose = isGiven && sizes.some(({ w, h }) => areaOf(box) < LARGEST_ART * w * h);
  return !sizes.length ? UNSIZED : isSizeSure && !isLoose ? score : Math.max(score, DOUBTED);
}

/** Scores a place that `toSpace` takes into a space, by the anchor of the figure that it is nearest. */
function fitIn(
  reading: Reading,
  place: Place,
  figure: Figure,
  scene: Scene,
  space: Space,
  toSpace: Affine,
): Fit[] {
  const box = boxIn(space, figure);
  const [w, h] = [widthOf(box), heightOf(box)];
  const at = under(toSpace, place);
  const canvasSide = Math.min(Math.sqrt(areaOf(scene.view)), LARGE_CANVAS * scene.pixelRatio);
  const drift = (CANVAS_REACH * canvasSide) / Math.hypot(space.matrix.a, space.matrix.b);
  const sizes = reading.sizes.map((size) => ({
    w: size.w * Math.abs(toSpace.a),
    h: size.h * Math.abs(toSpace.d),
  }));
  const far = 2 * (Math.max(w, h) + drift);
  if (Math.abs(at.x - box.left - w / 2) > far || Math.abs(at.y - box.top - h / 2) > far) return [];
  // Oblongs in a row are bricks or coins.
  const isFloor = figure.kind === 'tile' && Math.abs(w - h) < 0.1 * w && !reading.isGiven;
  const reachOf = (side: number): number => Math.min(OWN_REACH * side, 2 * drift) + drift;
  const nearness = (dx: number, dy: number): number => {
    if (Math.max(Math.abs(dx), Math.abs(dy)) <= Math.min(1, Math.max(ROUNDING * Math.max(w, h), drift / 10)))
      return 1;
    return isFloor ? 0 : MOVED * Math.exp(-((dx / reachOf(w)) ** 2) - (dy / reachOf(h)) ** 2);
  };
  // A box that the user gives is read from its corner, and no other way.
  const anchors = reading.isGiven && sizes.length ? ANCHORS.slice(0, 1) : ANCHORS;
  const byAnchor = anchors.map(({ name, u, v, weight }) => {
    // Art that is larger than the box that it collides by shares that box's centre, or its feet.
    const others = sizes.flatMap((size) => {
      const [dx, top] = [at.x + (0.5 - u) * size.w - box.left - w / 2, at.y - v * size.h];
      return [nearness(dx, top + size.h / 2 - box.top - h / 2), nearness(dx, top + size.h - box.bottom)];
    });
    const usual =
      toSpace.d < 0 ? Math.max(weight, 0.85) : reading.isRound && name !== 'centre' ? 0.6 * weight : weight;
    const own = nearness(at.x - box.left - u * w, at.y - box.top - v * h);
    return { anchor: name, score: usual * Math.max(own, ...others.map((score) => 0.9 * score)) };
  });
  const byPoint = (anchor: string, point: Point | undefined, weight: number) => {
    const { x, y } = under(fromCanvas(space), point ?? { x: Number.NaN, y: 0 });
    return { anchor, score: weight * nearness(at.x - x, at.y - y) || 0 };
  };
  const sized = sizeScore(reading, sizes, box);
  // Every cell's numbers lie within the first thing's size of the origin.
  const furthest = Math.max(Math.abs(place.x), Math.abs(place.y));
  const isSmall = furthest <= CELLS_IN_VIEW && furthest * Math.abs(toSpace.a) < Math.max(w, h);
  const mayBeCell = !reading.isGiven && (place.isCell || isSmall);
  const isWall = figure.kind === 'heap' && sized <= UNSIZED;
  const asTile = sized === 1 && reading.isSizeSure ? TILE_OF_ITS_SIZE : TILE;
  const scale = isWall ? 0 : sized * (isFloor ? asTile : 1) * (mayBeCell ? MAY_BE_CELL * sized ** 4 : 1);
  return [
    ...byAnchor,
    ...figure.origins.map((origin) => byPoint('origin', origin, 1)),
    // A low thing may lie on the floor of a square, and keep that square's corner.
    { anchor: 'square', score: 0.85 * nearness(at.x - box.left, at.y - box.bottom + Math.max(w, h)) },
    byPoint('start', figure.marks[0].start, 0.9),
  ].map(({ anchor, score }) => ({ anchor, score: score * scale, space, toSpace }));
}

const weighted = (weight: number, fits: Fit[]): Fit[] =>
  fits.map((fit) => ({ ...fit, score: weight * fit.score }));

/** The spaces that a figure's thing may be in, each with its weight. */
function spacesOf({ isGiven }: Reading, { worlds, marks }: Figure, { given }: Scene): [Space, number][] {
  if (given) return [[given, 1]];
  // A board's first cell is at the origin of the board's own space.
  const all = worlds.length < marks[0].spaces.length ? marks[0].spaces : worlds;
  return all.map((space) => [
    space,
    space === worlds[0] || (isGiven && space === all.at(-1)) ? 1 : OUTER_SPACE,
  ]);
}

/** Its numbers are the call's own arguments, or those of a translation that led to it. */
const plain: Hypothesis = {
  name: 'plain',
  fits: (reading, place, figure, scene) =>
    spacesOf(reading, figure, scene).flatMap(([space, weight]) =>
      weighted(weight, fitIn(reading, place, figure, scene, space, SAME)),
    ),
};

/** A point that is played on may be anywhere within a thing, as the place of a blow is. */
const within: Hypothesis = {
  name: 'within',
  fits(reading, place, figure, scene) {
    const space = scene.given ?? figure.worlds[0];
    const box = boxIn(space, figure);
    const isThing =
      figure.kind !== 'tile' && figure.kind !== 'heap' && areaOf(figure.box) < areaOf(scene.view) / 8;
    const isInside =
      reading.isBare &&
      isThing &&
      pointInBox(place.x, place.y, box) &&
      Math.max(place.x, place.y) > sideOf(box);
    return isInside ? [{ score: 0.25, space, toSpace: SAME, anchor: 'inside' }] : [];
  },
};

/** How well a box sits in a cell: about its centre, or as a tall figure, on its floor. */
function inCell(box: Box, place: Place, toSpace: Affine): number {
  const { a: w, d: h } = toSpace;
  const share = Math.max(widthOf(box) / w, heightOf(box) / h);
  if (share < 0.08 || share > 2.1) return 0;
  const { x, y } = under(toSpace, place);
  const [dx, dy] = [(box.left + box.right) / 2 - x, (box.top + box.bottom) / 2 - y];
  const off = Math.min(
    Math.hypot(dx / w - 0.5, dy / h - 0.5),
    Math.hypot(dx / w - 0.5, (box.bottom - y) / h - 1) + 0.05,
    // One that moves smoothly may count from its centre.
    Number.isInteger(place.x) && Number.isInteger(place.y) ? 1 : Math.hypot(dx / w, dy / h),
  );
  return (off < 0.2 ? 1 : off < 0.45 ? 0.6 : 0) * (share > 1.3 || share < 0.3 ? 0.7 : 1);
}

/** Its numbers count cells of a lattice. A call that has no like may be just one cell large, give or take a gap. */
const cells: Hypothesis = {
  name: 'cells',
  fits({ isGiven }, place, figure, scene, before) {
    if (isGiven || figure.kind === 'heap' || Math.max(Math.abs(place.x), Math.abs(place.y)) > MOST_CELLS)
      return [];
    const [space] = figure.worlds;
    const [box, first] = [boxIn(space, figure), boxIn(space, { ...figure, box: figure.marks[0].box })];
    const weight = (place.isCell ? 1 : 0.8) * (figure.kind === 'tile' ? 0.7 : 1);
    const seen = scene.lattices().filter((lattice) => figure.marks[0].spaces.includes(lattice.space));
    if (before) seen.push({ space, toSpace: before, weight: 0.8 });
    const ownSized = [0, 1, 2, -1].flatMap((gap) => {
      const side = Math.round(sideOf(first)) + gap;
      const [dx, dy] = [first.left - place.x * side, first.top - place.y * side];
      const isExact = [dx, dy].every(
        (inset) => inset > Math.min(gap, 0) - 0.1 && inset < Math.max(gap, 0) + 0.1,
      );
      return isExact && side > 4 && sideOf(box) < 1.3 * side
        ? { score: 0.6 * weight, space, toSpace: new Affine().set(side, 0, 0, side, 0, 0), anchor: 'cell' }
        : [];
    });
    return [
      ...seen.map((lattice) => ({
        ...lattice,
        anchor: 'cell',
        score:
          weight *
          lattice.weight *
          inCell(lattice.space === space ? box : boxIn(lattice.space, figure), place, lattice.toSpace),
      })),
      // A board whose origin is known outweighs that.
      ...weighted(seen.some((lattice) => lattice.weight === 1) ? 0.6 : 1, ownSized),
    ];
  },
};

/** Its y runs upwards from the bottom of the canvas. */
const upwards: Hypothesis = {
  name: 'upwards',
  isGuess: true,
  fits(reading, place, figure, scene) {
    const [space] = figure.worlds;
    const { bottom } = boxIn(space, { ...figure, box: scene.view });
    return weighted(
      0.7,
      fitIn(reading, place, figure, scene, space, new Affine().set(1, 0, 0, -1, 0, bottom)),
    );
  },
};

/** The game multiplies its numbers as it draws: by the pixel ratio or as it did before, or by whatever takes its size to the figure's. */
const scaled: Hypothesis = {
  name: 'scaled',
  isGuess: true,
  fits(reading, place, figure, scene, before) {
    const [space] = figure.worlds;
    const box = boxIn(space, figure);
    const bySize = reading.isSizeSure
      ? reading.sizes.map(({ w, h }) => Math.sqrt(areaOf(box) / (w * h)))
      : [];
    // A picture that is made of squares may count in those.
    const bySpeck = figure.marks.length >= MANY_SPECKS ? [widthOf(figure.marks[0].box) / space.matrix.a] : [];
    return [before?.a ?? scene.pixelRatio, ...bySize, ...bySpeck].flatMap((by, i) => {
      const fits =
        Math.abs(Math.log(by)) > SAME_SIZE
          ? fitIn(reading, place, figure, scene, space, new Affine().set(by, 0, 0, by, 0, 0))
          : [];
      // Any figure has some scale at which its size fits, so then the place alone must tell.
      return i
        ? weighted(
            0.6,
            fits.filter(
              ({ score }) =>
                score > 0.9 * MOVED * (reading.isSizeSure ? 1 : UNSIZED) || figure.kind === 'tile',
            ),
          )
        : weighted(0.7, fits);
    });
  },
};

/** The game subtracts its camera by hand. The figure must look just like the thing, and is likelier if one axis agrees. */
const scrolled: Hypothesis = {
  name: 'scrolled',
  isGuess: true,
  fits(reading, place, figure) {
    const [space] = figure.worlds;
    const box = boxIn(space, figure);
    const [w, h] = [widthOf(box), heightOf(box)];
    const isAlike = reading.sizes.some((size) => misfit(size, box) < SAME_SIZE);
    if (!isAlike || figure.kind === 'heap') return [];
    return ANCHORS.slice(0, 3).map(({ name, u, v }) => {
      const [dx, dy] = [box.left + u * w - place.x, box.top + v * h - place.y];
      const off = Math.min(Math.abs(dx) / w, Math.abs(dy) / h);
      const score = 0.27 + 0.2 * Math.exp(-((off / 0.25) ** 2));
      return { score, space, anchor: name, toSpace: new Affine().set(1, 0, 0, 1, dx, dy) };
    });
  },
};

export const HYPOTHESES: readonly Hypothesis[] = [plain, within, cells, upwards, scaled, scrolled];
