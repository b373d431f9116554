// The flight of shards and debris, each a function of its age. They land if the play has a `floor`.
import { CLEAR, sample } from '../../effects/samples.js';
import type { Point } from '../../math/transform.js';
import type { Drawing, Play } from '../core/step.js';
import type { ThingPicture } from '../core/thing.js';

/** A piece of a picture that has been thrown. */
interface Piece {
  picture: ThingPicture;
  /** The point of it that it turns and shrinks about, and where that starts. */
  pivot: Point;
  from: Point;
  /** A second. */
  vx: number;
  vy: number;
  spin: number;
  life: number;
}

/** The air: `gravity` in sizes a second squared, and pieces lose speed by a factor of e in 1/`drag` seconds. */
interface Air {
  size: number;
  gravity: number;
  drag: number;
}

/** Pieces that are to land have weight: at least this gravity, and a toss of this many sizes a second. */
const [WEIGHT, TOSS] = [38, 5];
/** Seconds: the longest that one is followed down, its one hop, how long it then lies, and in how much of that it shrinks. */
const [LONGEST_FALL, HOP, LIE, SHRINK] = [2, 0.18, 0.55, 0.2];
/** Samples each way, to find the outline that a piece lies on. */
const OUTLINE_SIDE = 16;

/** Points around all that is drawn of a piece, from its pivot. One that cannot be read has its corners. */
function outlineOf({ picture, pivot }: Piece): Point[] {
  const samples = sample(picture.canvas, undefined, OUTLINE_SIDE) ?? Array(OUTLINE_SIDE ** 2).fill(0);
  const [w, h] = [picture.right - picture.left, picture.bottom - picture.top].map(
    (side) => side / OUTLINE_SIDE,
  );
  return samples.flatMap((color, i) => {
    const x = picture.left - pivot.x + w * (i % OUTLINE_SIDE);
    const y = picture.top - pivot.y + h * Math.floor(i / OUTLINE_SIDE);
    // biome-ignore format: corners
    return color === CLEAR ? [] : [{ x, y }, { x: x + w, y }, { x, y: y + h }, { x: x + w, y: y + h }];
  });
}

/** How a piece is at an age, with `motion` the comfort level. */
type Path = (age: number, motion: number) => Point & { r: number; scale: number };

function freePath({ from, vx, vy, spin, life }: Piece, { size, gravity, drag }: Air): Path {
  return (age, motion) => {
    const reach = (motion * (1 - Math.exp(-drag * age))) / drag;
    const fall = (motion * gravity * size * age * age) / 2;
    return {
      x: from.x + vx * reach,
      y: from.y + vy * reach + fall,
      r: spin * reach,
      scale: 1 - (age / life) ** 3,
    };
  };
}

/** It falls until it is on the floor for good, hops once, and lies still. */
function landingPath(piece: Piece, air: Air, floor: number): { path: Path; life: number } {
  const gravity = Math.max(air.gravity, WEIGHT);
  const free = freePath({ ...piece, vy: -Math.abs(piece.vy) * 0.6 - TOSS * air.size }, { ...air, gravity });
  const outline = outlineOf(piece);
  const depthAt = (r: number): number =>
    outline.reduce((most, { x, y }) => Math.max(most, x * Math.sin(r) + y * Math.cos(r)), -Infinity);
  let landsAt = LONGEST_FALL;
  for (let step = LONGEST_FALL / 2; step > 1e-3; step /= 2) {
    const { y, r } = free(landsAt - step, 1);
    if (y + depthAt(r) > floor && free(landsAt - step + 1e-3, 1).y > y) landsAt -= step;
  }
  const life = landsAt + HOP + LIE * (0.6 + piece.life);
  const path: Path = (age, motion) => {
    const { x, r } = free(Math.min(age, landsAt + HOP), motion);
    const scale = Math.min((life - age) / SHRINK, 1);
    const hopped = Math.max(0, Math.min((age - landsAt) / HOP, 1));
    const hop = motion * 0.8 * air.size * hopped * (1 - hopped);
    const { y } = free(Math.min(age, landsAt), motion);
    const onFloor = floor - scale * depthAt(r);
    // With less motion, or a floor far below, it does not get that far.
    const isDown = age > landsAt && motion === 1 && landsAt < LONGEST_FALL;
    return { x, y: (isDown ? onFloor : Math.min(y, onFloor)) - hop, r, scale };
  };
  return { path, life };
}

export function showPieces(play: Play, layer: Drawing['layer'], pieces: Piece[], air: Air): void {
  const { floor } = play.options;
  // A floor that is above the thing is none of its business.
  const lands = floor !== undefined && floor >= play.y;
  const flights = pieces.map((piece) => ({
    ...piece,
    ...(lands ? landingPath(piece, air, floor) : { path: freePath(piece, air) }),
  }));
  play.show({
    layer,
    life: Math.max(0, ...flights.map(({ life }) => life)),
    draw(brush, age) {
      brush.ink(0);
      for (const { picture, pivot, path, life } of flights) {
        if (age >= life) continue;
        const { x, y, r, scale } = path(age, play.comfort.motion);
        const { left, top, right, bottom, canvas } = picture;
        const [cos, sin] = [scale * Math.cos(r), scale * Math.sin(r)];
        const [u, v] = [(left + right) / 2 - pivot.x, (top + bottom) / 2 - pivot.y];
        const size = { w: (right - left) * scale, h: (bottom - top) * scale };
        brush.image(canvas, { x: x + u * cos - v * sin, y: y + u * sin + v * cos, ...size, r });
      }
    },
  });
}
