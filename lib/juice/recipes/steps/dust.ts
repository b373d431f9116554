import { mixPacked } from '../../../math/color.js';
import type { Kind } from '../kind.js';
import { type ParticleStep, throwParticles } from './particles.js';

/** Puffs, a shade off the ground's colour: to both sides of the thing's feet, or with `around`, on all sides. */
export const dust: Kind<ParticleStep & { around?: boolean }> = {
  name: 'dust',
  fields: {
    count: { usual: 8, min: 0, max: 200, unit: 'particles' },
    speed: { usual: [1.5, 6], min: 0, max: 200, unit: 'sizes a second', each: true },
    size: { usual: [0.2, 0.4], min: 0, max: 10, unit: 'sizes', each: true },
    life: { usual: [0.28, 0.5], min: 0.01, max: 10, unit: 'seconds', each: true },
    gravity: { usual: -3, min: -500, max: 500, unit: 'sizes a second squared' },
    color: { type: 'color' },
    around: { type: 'flag' },
  },
  run(step, cue) {
    const { x, y, w, h, size, colors } = cue.play;
    const shades = (colors.isLineArt ? [1] : [0.3, 0.45, 0.65]).map((share) =>
      mixPacked(colors.behind, colors.bright, share),
    );
    if (step.around) {
      throwParticles(step, cue, { x, y, w, h }, { colors: shades }, true);
      return;
    }
    const feet = { x, y: y + h / 2 - size / 12, w: w + 0.3 * size, h: w };
    for (const [side, angle] of [-0.18, Math.PI + 0.18].entries()) {
      const half = { ...step, count: step.count / 2 };
      throwParticles(
        half,
        { ...cue, seed: cue.seed + side },
        feet,
        { colors: shades, angle, spread: 0.45 },
        true,
      );
    }
  },
};
