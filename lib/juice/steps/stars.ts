import type { Brush } from '../../effects/brush.js';
import { isLight, seenOn } from '../../effects/palette.js';
import type { Range } from '../../effects/swarm.js';
import { type AnyCanvas, blank, scratchContext } from '../../graphics/scratch.js';
import { mixPacked, packedToCss, WHITE } from '../../math/color.js';
import { hash } from '../../math/hash.js';
import type { Play, Step } from '../core/step.js';
import { tintOf } from './keep-grey.js';
import { countOf } from './particles.js';

/** A star is painted this many pixels across, at most. */
const SHARPEST = 96;
/** They start this many sizes outside the thing, so as not to hide it. */
const CLEAR_BY = 0.15;
/** Stars come out one after another, over this share of their life. */
const SCATTER = 0.35;

/** Each is added to the seed, so that a star's numbers do not depend on each other. */
enum Roll {
  Bearing,
  Distance,
  Size,
  Delay,
}

/** Four points, with hollow sides. */
function paintStar(color: number, pixels: number, edge: number | undefined): AnyCanvas {
  const context = blank(scratchContext(), pixels, pixels);
  context.setTransform(0.44 * pixels, 0, 0, 0.44 * pixels, pixels / 2, pixels / 2);
  context.moveTo(1, 0);
  for (let i = 0; i < 4; i++) {
    context.quadraticCurveTo(0.16, 0.16, 0, 1);
    context.rotate(Math.PI / 2);
  }
  Object.assign(context, {
    lineWidth: 0.24,
    lineJoin: 'round',
    strokeStyle: packedToCss(edge ?? 0),
  });
  if (edge !== undefined) context.stroke();
  context.fillStyle = packedToCss(color);
  context.fill();
  return context.canvas;
}

function drawCross(brush: Brush, x: number, y: number, side: number, line: number): void {
  brush.rect(x - side / 2, y - line / 2, side, line);
  brush.rect(x - line / 2, y - side / 2, line, side);
}

/** Draws one star, `side` across. */
type StarStamp = (brush: Brush, x: number, y: number, side: number) => void;

/** In the pixel look and beside line art it is a cross. */
function stampOf(play: Play, color: number, largest: number, isPlus: boolean | undefined): StarStamp {
  const { grid, colors, view } = play;
  if (!grid && !colors.pen && !isPlus) {
    const pixels = Math.max(Math.min(Math.ceil(largest * view.sharpness), SHARPEST), 4);
    // On a light or busy ground a star is still bright, inside an edge.
    const edge = colors.isBusy ? mixPacked(color, 0, 0.6) : isLight(colors.behind) ? color : undefined;
    const star = paintStar(
      edge === undefined ? color : mixPacked(color, WHITE, colors.isBusy ? 0.8 : 0.15),
      pixels,
      edge,
    );
    return (brush, x, y, side) => {
      brush.ink(0);
      brush.image(star, { x, y, w: side, h: side, r: 0 });
    };
  }
  return (brush, x, y, side) => {
    const stroke = colors.pen ? play.lineWidth(1) : side / (isPlus ? 3 : 5);
    const line = grid ? grid * Math.max(Math.round(stroke / grid), 1) : Math.min(stroke, side);
    // On a grid both arms must be whole squares, the same each way.
    const arm = grid ? grid * Math.round((side - line) / 2 / grid) : (side - line) / 2;
    const [left, top] = [x, y].map((at) => (grid ? grid * Math.round(at / grid) : at - line / 2));
    const [cx, cy, across] = [left + line / 2, top + line / 2, line + 2 * Math.max(arm, 0)];
    if (colors.isBusy) {
      const edge = 2 * (grid || line / 4);
      brush.ink(mixPacked(color, 0, 0.75));
      drawCross(brush, cx, cy, across + edge, line + edge);
    }
    brush.ink(color);
    drawCross(brush, cx, cy, across, line);
  };
}

interface Values {
  count: number;
  distance: number;
  rise: number;
  size: Range;
  life: number;
  color?: number;
  keepGrey?: boolean;
  plus?: boolean;
}

/** Stars that twinkle around the thing as they drift out and `rise`. With `plus` they are plus signs. */
export const stars: Step<Values> = {
  name: 'stars',
  fields: {
    count: { usual: 6, min: 0, max: 200, unit: 'particles' },
    distance: { usual: 0.6, min: 0, max: 50, unit: 'sizes' },
    rise: { usual: 0.2, min: -50, max: 50, unit: 'sizes' },
    size: { usual: [0.32, 0.58], min: 0, max: 10, unit: 'sizes', each: true },
    life: { usual: 0.45, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
    plus: { type: 'flag' },
  },
  sweep: 4.5,
  run({ count: asked, distance, rise, size: sizes, life, plus, ...tint }, play) {
    const { x, y, w, h, seed, colors } = play;
    // Crosses in the thing's own pen would soon hide it.
    const count = countOf(colors.pen ? 0.6 * asked : asked, play);
    if (!play.shows || !play.allowed.room || !count) return;
    const size = play.size * Math.sqrt(play.force);
    const given = tintOf(tint, play);
    const inks =
      given === undefined
        ? [colors.accent, isLight(colors.behind) ? mixPacked(colors.accent, WHITE, 0.15) : colors.flash]
        : seenOn(colors.behind, [given]);
    const stamps = inks.map((ink) => stampOf(play, ink, sizes[1] * size, plus));
    play.show({
      life,
      draw(brush, age) {
        const { motion } = play.comfort;
        for (let i = 0; i < count; i++) {
          const t = (age / life - SCATTER * hash(seed + Roll.Delay, i) ** 2) / (1 - SCATTER);
          if (t <= 0 || t >= 1) continue;
          const bearing = (2 * Math.PI * (i + 0.7 * hash(seed + Roll.Bearing, i))) / count + seed;
          const out =
            CLEAR_BY * size +
            motion * distance * size * (0.4 + 0.6 * hash(seed + Roll.Distance, i)) * (1 - (1 - t) ** 3);
          const side = size * (sizes[0] + (sizes[1] - sizes[0]) * hash(seed + Roll.Size, i));
          // It opens quickly, and closes slowly.
          const open = Math.sin(Math.PI * t ** 0.55);
          const up = motion * rise * size * t;
          stamps[i % stamps.length](
            brush,
            x + (w / 2 + out) * Math.cos(bearing),
            y + (h / 2 + out) * Math.sin(bearing) - up,
            side * open,
          );
        }
      },
    });
  },
};
