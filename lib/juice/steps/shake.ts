import type { Step } from '../core/step.js';

/** The camera moves by trauma² times this share of the view. */
const FULL_SHAKE = 0.07;

/** Shakes within this many seconds of each other are one volley. */
const VOLLEY = 0.1;

/** The last moment of the last volley, the trauma that it left, and the trauma that is not its own to calm. */
interface Volley {
  time: number;
  left: number;
  before: number;
}

/** Shakes the view. A volley shakes it a little harder than one, unless its things have too many edges between them. */
export const shake: Step<{ amount: number }, Volley> = {
  name: 'shake',
  fields: { amount: { usual: 0.45, min: 0, max: 1, unit: 'trauma' } },
  inGroup: 'once',
  state: () => ({ time: -Infinity, left: 0, before: 0 }),
  run({ amount }, { camera, clock, allowed, cssScale, force }, volley) {
    // A blow that has had to wait does not calm the death that came before it.
    if (!allowed.shakeRoom && !allowed.isWhole) return;
    // Trauma that has risen meanwhile is the game's own.
    if (clock.time - volley.time > VOLLEY || camera.trauma > volley.left) volley.before = camera.trauma;
    volley.time = clock.time;
    const fullReach = cssScale * FULL_SHAKE * Math.sqrt(camera.width * camera.height);
    const most = allowed.shakeRoom < fullReach ? Math.sqrt(allowed.shakeRoom / fullReach) : 1;
    const trauma = Math.min(amount * Math.sqrt(force), most);
    camera.shake(Math.max(0, Math.min(trauma, 1.15 * trauma - camera.trauma)));
    camera.calm(Math.max(most, volley.before));
    volley.left = camera.trauma;
  },
};
