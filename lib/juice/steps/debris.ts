import type { Step } from '../core/step.js';
import { type ParticleStep, squareChip, throwParticles } from './particles.js';

/** Chips in the thing's colours that tumble away from it, mostly along the blow. */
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
  sweep: 4,
  run(step, play) {
    const { x, y, w, h, options, colors } = play;
    const fan = options.angle === undefined ? {} : { angle: options.angle, spread: 3.6 };
    throwParticles(
      step,
      play,
      { x, y, w, h },
      { ...fan, spin: [-12, 12], drag: 3.5, streak: colors.pen > 0 },
      squareChip,
    );
  },
};
