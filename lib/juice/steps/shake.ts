import type { Step } from '../core/step.js';

/** The camera moves by trauma² times this share of the view. */
const FULL_SHAKE = 0.07;

/** Shakes within this many seconds of each other are one volley. */
const VOLLEY = 0.1;

/** The last moment of the last volley, and the trauma that there was before it. */
interface Volley {
  time: number;
  before: number;
}

/** Shakes the view. A volley shakes it a little harder than one, unless its things have too many edges between them. */
export const shake: Step<{ amount: number }, Volley> = {
  name: 'shake',
  fields: { amount: { usual: 0.45, min: 0, max: 1, unit: 'trauma' } },
  inGroup: 'once',
  state: () => ({ time: -Infinity, before: 0 }),
  run({ amount }, { camera, clock, allowed, cssScale, force }, volley) {
    // A blow that has had to wait does not calm the death that came before it.
    if (!allowed.shakeRoom && !allowed.isWhole) return;
    if (clock.time - volley.time > VOLLEY) volley.before = camera.trauma;
    volley.time = clock.time;
    const most = Math.sqrt(
      allowed.shakeRoom / cssScale / (FULL_SHAKE * Math.sqrt(camera.width * camera.height)),
    );
    const trauma = Math.min(amount * Math.sqrt(force), most, 1);
    camera.shake(Math.max(0, Math.min(trauma, 1.15 * trauma - camera.trauma)));
    camera.calm(Math.max(most, volley.before));
  },
};
