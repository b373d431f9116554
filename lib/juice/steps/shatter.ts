import type { Range } from '../../effects/swarm.js';
import { type AnyCanvas, blank, scratchContext } from '../../graphics/scratch.js';
import { hash } from '../../math/hash.js';
import type { Point } from '../../math/transform.js';
import type { Step } from '../core/step.js';
import type { Picture } from '../core/thing.js';
import { spotOf } from './likeness.js';
import { sparks } from './sparks.js';

const TURN = 2 * Math.PI;
/** Shards lose speed by a factor of e in 1/DRAG seconds. */
const DRAG = 4.5;

/** Each is added to the seed, so that a shard's numbers do not depend on each other. */
enum Roll {
  Bearing,
  Speed,
  Spin,
  Life,
}

/** Cuts out the wedge of a picture that lies between two bearings from its middle. */
function cutWedge({ canvas }: Picture, middle: Point, from: number, to: number, cell: number): AnyCanvas {
  const { width, height } = canvas;
  const context = blank(scratchContext(), width, height);
  const isInside = (x: number, y: number): boolean =>
    (Math.atan2((y - middle.y) / height, (x - middle.x) / width) - from + 2 * TURN) % TURN < to - from;
  if (cell) {
    // Whole squares of the game's grid, so that the cut is as hard as the art.
    for (let y = 0; y < height; y += cell) {
      for (let x = 0; x < width; x += cell)
        if (isInside(x + cell / 2, y + cell / 2)) context.rect(x, y, cell, cell);
    }
  } else {
    context.moveTo(middle.x, middle.y);
    context.ellipse(middle.x, middle.y, 2 * width, 2 * height, 0, from, to);
  }
  context.clip();
  context.drawImage(canvas, 0, 0);
  return context.canvas;
}

/** The thing's last picture flies apart in shards. A thing with no shape flies apart in sparks. */
export const shatter: Step<{ pieces: number; speed: Range; life: Range; gravity: number }> = {
  name: 'shatter',
  fields: {
    pieces: { usual: 6, min: 2, max: 24, unit: 'shards' },
    speed: { usual: [5, 9.5], min: 0, max: 200, unit: 'sizes a second', each: true },
    life: { usual: [0.5, 0.75], min: 0.01, max: 10, unit: 'seconds', each: true },
    gravity: { usual: 5, min: -500, max: 500, unit: 'sizes a second squared' },
  },
  sweep: 5,
  run(step, play) {
    const { grid, options, seed } = play;
    // Shards that did not part would not be seen to break.
    const size = Math.max(play.size, play.fullSize / 4);
    play.bury();
    if (!play.shows || !play.allowed.isWhole) return;
    if (!play.hasShape) {
      const look = { count: 2 * step.pieces, size: [0.1, 0.16] as Range, spread: TURN, turn: 0 };
      return sparks.run({ ...step, ...look }, play, undefined);
    }
    const picture = play.picture();
    const whole = spotOf(picture, play);
    const perUnit = picture.canvas.width / whole.w;
    const middle = { x: (play.x - picture.left) * perUnit, y: (play.y - picture.top) * perUnit };
    // A large picture is cut along coarser squares, at most 48 across.
    const cell = grid && Math.max(Math.round(grid * perUnit), 1) * Math.ceil(whole.w / grid / 48);
    const pieces = Math.round(step.pieces);
    const bearing = (i: number): number =>
      TURN * ((i + 0.6 * hash(seed + Roll.Bearing, i % pieces)) / pieces);
    // The share of its speed that a shard gains along the blow.
    const blow = options.angle === undefined ? 0 : 0.55;
    const shards = Array.from({ length: pieces }, (_, i) => {
      const pick = ([min, max]: Range, roll: Roll): number => min + (max - min) * hash(seed + roll, i);
      const heading = (bearing(i) + bearing(i + 1)) / 2;
      const speed = pick(step.speed, Roll.Speed) * size * Math.sqrt(play.force);
      return {
        canvas: cutWedge(picture, middle, bearing(i), bearing(i + 1), cell),
        // It turns and shrinks about its own middle.
        dx: 0.3 * play.w * Math.cos(heading),
        dy: 0.3 * play.h * Math.sin(heading),
        vx: speed * (Math.cos(heading) + blow * Math.cos(options.angle ?? 0)),
        vy: speed * (Math.sin(heading) + blow * Math.sin(options.angle ?? 0)),
        spin: grid ? 0 : pick([-16, 16], Roll.Spin),
        life: pick(step.life, Roll.Life),
      };
    });
    play.show({
      layer: 'things',
      life: step.life[1],
      draw(brush, age) {
        const { motion } = play.comfort;
        const reach = (motion * (1 - Math.exp(-DRAG * age))) / DRAG;
        const fall = (motion * step.gravity * size * age * age) / 2;
        for (const { canvas, dx, dy, vx, vy, spin, life } of shards) {
          const scale = 1 - (age / life) ** 3;
          const r = spin * reach;
          const [cos, sin] = [scale * Math.cos(r), scale * Math.sin(r)];
          const [u, v] = [whole.x - play.x - dx, whole.y - play.y - dy];
          const x = play.x + dx + vx * reach + u * cos - v * sin;
          const y = play.y + dy + vy * reach + fall + u * sin + v * cos;
          brush.ink(0);
          if (scale > 0) brush.image(canvas, { x, y, w: whole.w * scale, h: whole.h * scale, r });
        }
      },
    });
  },
};
