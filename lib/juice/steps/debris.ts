import type { Range } from '../../effects/swarm.js';
import { hash } from '../../math/hash.js';
import type { Play, Step } from '../core/step.js';
import type { ThingPicture } from '../core/thing.js';
import { cutPiece, type Polygon } from './cutting.js';
import { silhouetteOf } from './likeness.js';
import { countOf, type ParticleStep, speckColors } from './particles.js';
import { showPieces } from './pieces.js';

const TURN = 2 * Math.PI;
/** Each chip is a picture of its own. */
const MOST_CHIPS = 60;
/** A chip is too small for a bright edge, so one that would be lost on its ground takes this much of a bright colour. */
const GLINT = 0.35;
/** How widely chips fan out along a blow, in radians. */
const FAN = 3.6;

/** Each is added to the seed, so that a chip's numbers do not depend on each other. */
enum Roll {
  Heading,
  Speed,
  Size,
  Spin,
  Life,
  Across,
  Down,
  Color,
  Corner,
}

/** A chip about (x, y): a lopsided four-sided one, a square in the pixel look, and a stroke beside line art. */
function chipShape(
  { grid, colors }: Play,
  x: number,
  y: number,
  side: number,
  roll: (corner: number) => number,
): Polygon {
  const [across, down] = [colors.pen ? 4 * side : side, side];
  return [0, 1, 2, 3].map((corner) => {
    const stray = grid || colors.pen ? 0 : roll(corner) - 0.5;
    const bearing = (TURN * (corner + 0.5 + 0.9 * stray)) / 4;
    return {
      x: x + across * Math.SQRT1_2 * Math.cos(bearing),
      y: y + down * Math.SQRT1_2 * Math.sin(bearing),
    };
  });
}

/** Chips of the thing's picture that tumble away from it, mostly along the blow. With a colour they are of that alone. */
export const debris: Step<ParticleStep> = {
  name: 'debris',
  fields: {
    count: { usual: 10, min: 0, max: 200, unit: 'particles' },
    speed: { usual: [4, 12], min: 0, max: 200, unit: 'sizes a second', each: true },
    size: { usual: [0.12, 0.26], min: 0, max: 10, unit: 'sizes', each: true },
    life: { usual: [0.35, 0.7], min: 0.01, max: 10, unit: 'seconds', each: true },
    gravity: { usual: 9, min: -500, max: 500, unit: 'sizes a second squared' },
    color: { type: 'color' },
  },
  sweep: 7,
  run(step, play) {
    const { x, y, w, h, options, seed } = play;
    const count = Math.min(countOf(step.count, play), MOST_CHIPS);
    if (!play.shows || !play.allowed.room || !count) return;
    const picture = play.picture();
    const colors = step.color === undefined ? speckColors(play) : [step.color];
    const isFlat = (step.color ?? options.color) !== undefined || !play.hasPicture || play.colors.pen > 0;
    const tint = isFlat ? 1 : play.colors.edge === undefined ? 0 : GLINT;
    const gain = Math.sqrt(play.force);
    const pieces = Array.from({ length: count }, (_, i) => {
      const pick = ([min, max]: Range, roll: number): number => min + (max - min) * hash(seed + roll, i);
      const color = colors[Math.floor(pick([0, colors.length], Roll.Color))];
      const pivot = { x: x + w * pick([-0.3, 0.3], Roll.Across), y: y + h * pick([-0.3, 0.3], Roll.Down) };
      const side = gain * play.lineWidth(pick(step.size, Roll.Size));
      const shape = chipShape(play, pivot.x, pivot.y, side, (corner) => pick([0, 1], Roll.Corner + corner));
      const chip: ThingPicture = cutPiece(play, picture, shape, color);
      // Each takes its own slice of the fan, so that a small burst is never lopsided.
      const slice = (i + pick([0, 1], Roll.Heading)) / count - 0.5;
      const heading = options.angle === undefined ? TURN * slice : options.angle + FAN * slice;
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      const toRim = 1 / Math.hypot(cos / (w / 2), sin / (h / 2));
      const speed = gain * play.size * pick(step.speed, Roll.Speed);
      return {
        picture: tint ? { ...chip, canvas: silhouetteOf(chip, color, tint) } : chip,
        pivot,
        from: { x: x + toRim * cos, y: y + toRim * sin },
        vx: speed * cos,
        vy: speed * sin,
        spin: play.grid ? 0 : pick([-24, 24], Roll.Spin),
        life: pick(step.life, Roll.Life),
      };
    });
    showPieces(play, 'particles', pieces, { size: play.size, gravity: 0.6 * step.gravity, drag: 3.5 });
  },
};
