import type { Brush, Spot } from '../../effects/brush.js';
import { brightness, isSeenOn, SHADOW } from '../../effects/palette.js';
import { type Flight, type Range, Swarm } from '../../effects/swarm.js';
import { hash } from '../../math/hash.js';
import type { Play } from '../core/step.js';

const MOST_PARTICLES = 400;

/** Where a burst starts: on the rim of an ellipse, `w` by `h`, about a point. */
type Rim = Omit<Spot, 'r'>;

/** Draws one particle, `age` seconds old. The brush has its ink already. */
export type Stamp = (brush: Brush, spot: Spot, age: number) => void;

export const roundChip: Stamp = (brush, spot) => brush.chip(spot, true);
export const squareChip: Stamp = (brush, spot) => brush.chip(spot, false);

/** Among the cells of a board, a fine shape is seen only by a dark edge. */
export const needsEdge = ({ colors }: Play): boolean => !!colors.isBusy && !colors.pen;

/** How wide that edge is, for a shape that is `across` at its narrowest. */
export const edgeWidth = ({ grid, size }: Play, across: number): number =>
  Math.min(grid || size / 30, across / 2);

/** The passes that draw chips. Their edges go first, if they need any. */
export function edged(play: Play, isRound: boolean): Stamp[] {
  const chip = isRound ? roundChip : squareChip;
  const shadow: Stamp = (brush, spot) => {
    const edge = edgeWidth(play, spot.h);
    brush.ink(SHADOW);
    brush.chip({ ...spot, w: spot.w + 2 * edge, h: spot.h + 2 * edge }, isRound);
  };
  return needsEdge(play) ? [shadow, chip] : [chip];
}

/** The fields that every kind of particle has. */
export interface ParticleStep {
  count: number;
  speed: Range;
  size: Range;
  life: Range;
  gravity: number;
  color?: number;
}

/** The colours for specks of a thing: its accent, and those of its own that show on its ground and are no darker. */
export function speckColors({ colors: { accent, behind, own } }: Play): number[] {
  const isLively = (color: number): boolean =>
    isSeenOn(behind, color) && brightness(color) > brightness(accent);
  return [accent, ...own.filter(isLively)];
}

/** How many particles a step throws that asks for `count`. Where that is thinned to under one, it is the chance of one. */
export function countOf(count: number, { force, intensity, allowed, seed }: Play): number {
  const exact = Math.min(count * force * intensity * allowed.density, MOST_PARTICLES);
  return allowed.density < 1 ? Math.floor(exact + hash(seed, -1)) : Math.round(exact);
}

/** Throws a step's particles from a rim. `look` is what its kind does differently. */
export function throwParticles(
  step: ParticleStep,
  play: Play,
  rim: Rim,
  look: Partial<Flight>,
  stamp: Stamp,
  seed = play.seed,
): void {
  const count = countOf(step.count, play);
  const scale = play.size * Math.sqrt(play.force);
  const flight: Flight = {
    ...step,
    size: [play.lineWidth(step.size[0]) / play.size, play.lineWidth(step.size[1]) / play.size],
    endSize: [0, 0],
    spin: [0, 0],
    angle: -Math.PI / 2,
    spread: 2 * Math.PI,
    drag: 7,
    radius: 0,
    alpha: 1,
    endAlpha: 1,
    streak: false,
    flutter: false,
    endColor: undefined,
    ...look,
    count: [count, count],
    colors: step.color === undefined ? (look.colors ?? speckColors(play)) : [step.color],
    scale,
  };
  showSwarm(play, flight, rim, stamp, seed);
}

/** Shows one burst of particles, each as a function of its age. */
export function showSwarm(play: Play, flight: Flight, rim: Rim, stamp: Stamp, seed = play.seed): void {
  if (!play.shows || !play.allowed.room || !flight.count[1]) return;
  const swarm = new Swarm(Math.ceil(Math.max(...flight.count, 1)));
  swarm.burst(rim.x, rim.y, flight, seed, rim.w / 2, rim.h / 2);
  // Sparks go out on a floor, unless that is above the thing.
  const { floor: given = -Infinity } = play.options;
  const floor = given < play.y ? Infinity : given;
  play.show({
    life: Math.max(...flight.life),
    draw(brush, age) {
      swarm.now = age;
      swarm.motion = play.comfort.motion;
      for (let slot = 0; slot < swarm.end; slot++) {
        if (!swarm.isAlive(slot)) continue;
        const pose = swarm.pose(slot);
        if (pose.y > floor) continue;
        pose.h = Math.abs(pose.h);
        brush.ink(pose.color, pose.alpha);
        stamp(brush, pose, age);
      }
    },
  });
}
