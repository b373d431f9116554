import type { Kind } from '../kind.js';

/** Shakes the view. A volley shakes it a little harder than one, and not as hard as the camera can. */
export const shake: Kind<{ amount: number }> = {
  name: 'shake',
  fields: { amount: { usual: 0.45, min: 0, max: 1, unit: 'trauma' } },
  run({ amount }, { play, force }) {
    const { camera, world } = play.stage;
    const trauma = Math.min(amount * Math.sqrt(force), 1);
    camera.shake(Math.max(0, Math.min(trauma, 1.15 * trauma - camera.trauma)));
    world.shakeGrid = play.grid;
  },
};
