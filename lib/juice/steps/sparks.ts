import { isLight } from '../../effects/palette.js';
import type { Step } from '../core/step.js';
import { edged, type ParticleStep, speckColors, throwParticles } from './particles.js';

/** Streaks that fly from the thing's rim along the blow, or all round if there is no angle. */
export const sparks: Step<ParticleStep & { spread: number; turn: number; angle?: number }> = {
  name: 'sparks',
  fields: {
    count: { usual: 6, min: 0, max: 200, unit: 'particles' },
    speed: { usual: [6, 13], min: 0, max: 200, unit: 'sizes a second', each: true },
    size: { usual: [0.1, 0.16], min: 0, max: 10, unit: 'sizes', each: true },
    life: { usual: [0.2, 0.36], min: 0.01, max: 10, unit: 'seconds', each: true },
    gravity: { usual: 0, min: -500, max: 500, unit: 'sizes a second squared' },
    color: { type: 'color' },
    spread: { usual: 2, min: 0, max: 7, unit: 'radians' },
    turn: { usual: 0, min: -7, max: 7, unit: 'radians from the blow' },
    angle: { min: -7, max: 7, unit: 'radians, where the play gives none' },
  },
  sweep: 2.5,
  run(step, play) {
    const own = speckColors(play);
    const angle = play.options.angle ?? step.angle;
    const fan = angle === undefined ? {} : { angle: angle + step.turn, spread: step.spread };
    // Outside the thing even when it swells, so that they never hide it.
    const rim = { x: play.x, y: play.y, w: play.w + 0.7 * play.size, h: play.h + 0.7 * play.size };
    // On a light ground the colour of a flash is a dull one, or is lost.
    const bright = isLight(play.colors.behind) && !play.colors.pen ? [] : [play.colors.flash];
    const look = { ...fan, streak: true, colors: [own[0], ...own, ...bright] };
    for (const stamp of edged(play, true)) throwParticles(step, play, rim, look, stamp);
  },
};
