import type { Range } from '../../effects/swarm.js';
import type { Step } from '../core/step.js';
import { type ParticleStep, type Stamp, throwParticles } from './particles.js';
import { dustShades, flames, puffs, smokeShades } from './puffs.js';

/** How far above the floor dust heads, in radians. It fans out by as much each way. */
const LIFT = 0.26;
/** Seconds in which a puff on the floor swells to its size. All start at one place, where they would be one ball. */
const SWELL = 0.08;
/** Puffs turn slowly, in radians a second. */
const ROLL: Range = [-2, 2];
/** Puffs start this many sizes from the thing's side, so that their lobes do not hide its feet. */
const CLEAR_BY = 0.25;

/**
 * Puffs in the ground's colour: to both sides of the thing's feet, or with `around`, on all sides. With
 * `hot` they start as fire.
 */
export const dust: Step<ParticleStep & { around?: boolean; hot?: boolean }> = {
  name: 'dust',
  fields: {
    count: { usual: 10, min: 0, max: 200, unit: 'particles' },
    speed: { usual: [1.5, 9], min: 0, max: 200, unit: 'sizes a second', each: true },
    size: { usual: [0.24, 0.52], min: 0, max: 10, unit: 'sizes', each: true },
    life: { usual: [0.32, 0.6], min: 0.01, max: 10, unit: 'seconds', each: true },
    gravity: { usual: -3, min: -500, max: 500, unit: 'sizes a second squared' },
    color: { type: 'color' },
    around: { type: 'flag' },
    hot: { type: 'flag' },
  },
  sweep: 14,
  run(step, play) {
    const { x, y, w, h, colors, body } = play;
    const ground = step.around ? colors.behind : colors.ground;
    const [shade, ...tops] = step.hot ? smokeShades(play) : dustShades(play, ground);
    const smoke = puffs(play, shade, step.color);
    const passes = step.hot ? flames(play, step.life[0] / 4, smoke) : smoke;
    // A puff is no line, and keeps its size beside line art.
    const look = { colors: tops, size: step.size, spin: ROLL };
    if (step.around) {
      // Fire comes from inside the thing.
      const share = step.hot ? 0.3 : 1;
      for (const stamp of passes)
        throwParticles(step, play, { x, y, w: share * w, h: share * h }, look, stamp);
      return;
    }
    // The parts of one body share the dust at its feet.
    const feet = body.y + body.h / 2;
    const onFloor =
      (stamp: Stamp): Stamp =>
      (brush, spot, age) => {
        const across = spot.h * Math.min(0.3 + (0.7 * age) / SWELL, 1);
        const fall = play.floor() - (y + h / 2);
        stamp(brush, { ...spot, y: spot.y + fall - across / 2, w: across, h: across }, age);
      };
    for (const side of [-1, 1]) {
      const corner = { x: body.x + side * (body.w / 2 + CLEAR_BY * play.size), y: feet, w: 0, h: 0 };
      const fan = { ...look, angle: side > 0 ? -LIFT : Math.PI + LIFT, spread: 2 * LIFT };
      const half = { ...step, count: step.count / 2 / body.parts };
      for (const stamp of passes) throwParticles(half, play, corner, fan, onFloor(stamp), play.seed + side);
    }
  },
};
