import type { Range } from '../../effects/swarm.js';
import { hash } from '../../math/hash.js';
import type { Point } from '../../math/transform.js';
import type { Play, Step } from '../core/step.js';
import { cellOf, cutPiece } from './cutting.js';
import { showUntilTurn } from './likeness.js';
import { showPieces } from './pieces.js';
import { sparks } from './sparks.js';

const MOST_PIECES = 24;
/** The share of its speed that a shard gains along the blow. */
const ALONG_BLOW = 0.55;

/** Each is added to the seed, so that a shard's numbers do not depend on each other. */
enum Roll {
  Across,
  Down,
  Speed,
  Spin,
  Life,
}

/** The middles of the shards: on a loose grid of the thing's own shape, so that no shard is a needle. */
function sitesOf({ x, y, w, h, seed }: Play, count: number): Point[] {
  const rows = Math.max(1, Math.min(Math.round(Math.sqrt((count * h) / w)), count));
  return Array.from({ length: rows }, (_, row) => {
    const [first, end] = [row, row + 1].map((each) => Math.round((each * count) / rows));
    return Array.from({ length: end - first }, (_, column) => {
      const stray = (roll: Roll): number => 0.15 + 0.7 * hash(seed + roll, first + column);
      const [across, down] = [(column + stray(Roll.Across)) / (end - first), (row + stray(Roll.Down)) / rows];
      // Art seldom fills the corners of its box.
      return { x: x + 0.85 * w * (across - 0.5), y: y + 0.85 * h * (down - 0.5) };
    });
  }).flat();
}

/** The thing's last picture flies apart in shards, and a long thing in more. A thing with no shape flies apart in sparks. */
export const shatter: Step<{ pieces: number; speed: Range; life: Range; gravity: number }> = {
  name: 'shatter',
  fields: {
    pieces: { usual: 6, min: 2, max: MOST_PIECES, unit: 'shards' },
    speed: { usual: [5, 9.5], min: 0, max: 200, unit: 'sizes a second', each: true },
    life: { usual: [0.5, 0.75], min: 0.01, max: 10, unit: 'seconds', each: true },
    gravity: { usual: 5, min: -500, max: 500, unit: 'sizes a second squared' },
  },
  beforeTurn: showUntilTurn,
  sweep: 5,
  run(step, play) {
    const { w, h, options, seed } = play;
    play.bury();
    if (!play.shows || !play.allowed.isWhole) return;
    if (!play.hasShape) {
      const look = { count: 2 * step.pieces, size: [0.1, 0.16] as Range, spread: 2 * Math.PI, turn: 0 };
      return sparks.run({ ...step, ...look }, play, undefined);
    }
    const length = Math.max(w / h, h / w);
    // Shards that did not part would not be seen to break, and those of a long thing go by its width.
    const size = Math.max(play.size / length ** 0.25, play.fullSize / 4);
    const count = step.pieces * Math.max(length / 2, 1) ** 0.75 * Math.sqrt(play.allowed.density);
    const picture = play.picture();
    const sites = sitesOf(play, Math.max(2, Math.min(Math.round(count), MOST_PIECES)));
    const blow = options.angle === undefined ? 0 : ALONG_BLOW;
    const pieces = sites.map((site, i) => {
      const pick = ([min, max]: Range, roll: Roll): number => min + (max - min) * hash(seed + roll, i);
      const heading = Math.atan2((site.y - play.y) / h, (site.x - play.x) / w);
      const speed = pick(step.speed, Roll.Speed) * size * Math.sqrt(play.force);
      return {
        picture: cutPiece(play, picture, cellOf(site, sites, picture)),
        pivot: site,
        from: site,
        vx: speed * (Math.cos(heading) + blow * Math.cos(options.angle ?? 0)),
        vy: speed * (Math.sin(heading) + blow * Math.sin(options.angle ?? 0)),
        spin: play.grid ? 0 : pick([-16, 16], Roll.Spin),
        life: pick(step.life, Roll.Life),
      };
    });
    showPieces(play, 'things', pieces, { size, gravity: step.gravity, drag: 4.5 });
  },
};
