import type { Step } from '../core/step.js';

/** Knocks the view along the blow, or with no angle, down. Below 0 it recoils. A volley knocks it once. */
export const kick: Step<{ distance: number; duration: number }, { time: number }> = {
  name: 'kick',
  fields: {
    distance: { usual: 0.2, min: -20, max: 20, unit: 'sizes' },
    duration: { usual: 0.2, min: 0.01, max: 10, unit: 'seconds' },
  },
  inGroup: 'once',
  state: () => ({ time: Number.NaN }),
  isLarge: true,
  run({ distance, duration }, play, last) {
    const { shakeRoom } = play.allowed;
    if (!shakeRoom || (last.time === play.clock.time && shakeRoom < Infinity)) return;
    last.time = play.clock.time;
    const { angle = Math.PI / 2 } = play.options;
    const length = distance * play.force * play.size;
    play.camera.kick(length * Math.cos(angle), length * Math.sin(angle), { duration, oscillations: 0.75 });
  },
};
