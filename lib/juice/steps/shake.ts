import type { Step } from '../core/step.js';

/** Shakes the view. A volley shakes it a little harder than one, and not as hard as the camera can. */
export const shake: Step<{ amount: number }> = {
  name: 'shake',
  fields: { amount: { usual: 0.45, min: 0, max: 1, unit: 'trauma' } },
  inGroup: 'once',
  run({ amount }, play) {
    const { camera } = play;
    const reach = play.allowed.shakeRoom / play.cssScale;
    // The camera moves by trauma² × 7% of the view.
    const most = Math.sqrt(reach / (0.07 * Math.sqrt(camera.width * camera.height)));
    const trauma = Math.min(amount * Math.sqrt(play.force), most, 1);
    camera.shake(Math.max(0, Math.min(trauma, 1.15 * trauma - camera.trauma)));
  },
};
