import type { Step } from '../core/step.js';

/** Knocks the view along the blow, or with no angle, down. Below 0 it recoils. */
export const kick: Step<{ distance: number; duration: number }> = {
  name: 'kick',
  fields: {
    distance: { usual: 0.2, min: -20, max: 20, unit: 'sizes' },
    duration: { usual: 0.2, min: 0.01, max: 10, unit: 'seconds' },
  },
  inGroup: 'once',
  isLarge: true,
  run({ distance, duration }, play) {
    const { angle = Math.PI / 2 } = play.options;
    const length = distance * play.force * play.size;
    play.camera.kick(length * Math.cos(angle), length * Math.sin(angle), { duration, oscillations: 0.75 });
  },
};
