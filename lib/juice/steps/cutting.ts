// Cuts pieces out of a thing's picture. All places are the world's.
import { SHADOW } from '../../effects/palette.js';
import { blank, scratchContext } from '../../graphics/scratch.js';
import { boxAround } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import { packedToCss } from '../../math/color.js';
import type { Point } from '../../math/transform.js';
import type { Play } from '../core/step.js';
import type { ThingPicture } from '../core/thing.js';
import { rimmed } from './likeness.js';

/** The corners of a convex shape, clockwise. */
export type Polygon = Point[];

/** In the pixel look, a picture is cut along at most this many squares across. */
const MOST_SQUARES = 48;
/** How wide the edge of a piece is, in sizes, where it needs one to be seen. */
const EDGE = 0.03;

/** The part of a box that is nearer to `site` than to any other of `sites`. Such cells tile it, as cracks do. */
export function cellOf(site: Point, sites: Point[], { left, top, right, bottom }: Box): Polygon {
  // biome-ignore format: corners
  let cell: Polygon = [{ x: left, y: top }, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }];
  for (const other of sites) {
    const beyond = ({ x, y }: Point): number =>
      (x - (site.x + other.x) / 2) * (other.x - site.x) + (y - (site.y + other.y) / 2) * (other.y - site.y);
    cell = cell.flatMap((from, i, corners) => {
      const to = corners[(i + 1) % corners.length];
      const share = beyond(from) / (beyond(from) - beyond(to));
      const crossing = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      return [...(beyond(from) > 0 ? [] : [from]), ...(beyond(from) * beyond(to) < 0 ? [crossing] : [])];
    });
  }
  return cell;
}

function isWithin(polygon: Polygon, x: number, y: number): boolean {
  return polygon.every((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });
}

/** The part of a picture within a polygon, on `backing` if that is given. It has an edge on a busy ground, or if it is bare and would be lost. */
export function cutPiece(
  play: Play,
  picture: ThingPicture,
  polygon: Polygon,
  backing?: number,
): ThingPicture {
  const { canvas, left, top, right } = picture;
  const perUnit = canvas.width / (right - left);
  const corners = polygon.map(({ x, y }) => ({ x: (x - left) * perUnit, y: (y - top) * perUnit }));
  const square =
    Math.max(Math.round(play.grid * perUnit), 1) * Math.ceil(play.fullSize / play.grid / MOST_SQUARES);
  const step = play.grid ? square : 1;
  const around = boxAround(
    corners.map(({ x }) => x),
    corners.map(({ y }) => y),
  );
  const [x0, y0] = [around.left, around.top].map((edge) => step * Math.floor(edge / step));
  const [x1, y1] = [around.right, around.bottom].map((edge) => step * (Math.floor(edge / step) + 1));
  const context = blank(scratchContext(), x1 - x0, y1 - y0);
  context.translate(-x0, -y0);
  if (play.grid) {
    // Whole squares of the game's grid, so that the cut is as hard as the art.
    for (let y = y0; y < y1; y += step) {
      for (let x = x0; x < x1; x += step)
        if (isWithin(corners, x + step / 2, y + step / 2)) context.rect(x, y, step, step);
    }
  } else for (const { x, y } of corners) context.lineTo(x, y);
  context.fillStyle = backing === undefined ? 'transparent' : packedToCss(backing);
  context.fill();
  context.clip();
  context.drawImage(canvas, 0, 0);
  const box = boxAround([left + x0 / perUnit, left + x1 / perUnit], [top + y0 / perUnit, top + y1 / perUnit]);
  const piece = { ...box, canvas: context.canvas };
  const { isBusy, pen } = play.colors;
  const edge = (backing === undefined ? play.colors.edge : undefined) ?? (isBusy ? SHADOW : undefined);
  return edge === undefined || pen ? piece : rimmed(piece, edge, play.lineWidth(EDGE));
}
