import { RecipePack } from '../core/pack.js';
import type { Step } from '../core/step.js';

/** Rumbles the gamepads that can. Returns whether there was one. */
function rumblePads(strength: number, milliseconds: number): boolean {
  let motors: GamepadHapticActuator[];
  try {
    motors = navigator.getGamepads().flatMap((pad) => pad?.vibrationActuator ?? []);
  } catch {
    // It is missing on insecure pages, and throws in frames that may not use it.
    return false;
  }
  const effect = { duration: milliseconds, strongMagnitude: strength, weakMagnitude: strength };
  // A pad that refuses, as in a hidden tab, is no fault of the game's.
  for (const motor of motors) motor.playEffect('dual-rumble', effect).catch(() => {});
  return motors.length > 0;
}

/** Rumbles the gamepad, or with none, vibrates the phone. */
const rumble: Step<{ amount: number; duration: number }> = {
  name: 'rumble',
  fields: {
    amount: { usual: 0.5, min: 0, max: 1, unit: 'share of full power' },
    duration: { usual: 0.15, min: 0.01, max: 5, unit: 'seconds' },
  },
  inGroup: 'once',
  isUnseen: true,
  run({ amount, duration }, play) {
    const { intensity, comfort, force } = play;
    const strength = Math.min(amount * force * intensity, 1) * comfort.shake;
    if (!strength || !play.shows || rumblePads(strength, 1000 * duration)) return;
    // A phone has one level, so a weak rumble is a short one. Before a gesture it would refuse, with an error.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(Math.ceil(1000 * duration * strength));
  },
};

/** The `rumble` step, for `juice.use`: the gamepad, or with none, the phone's vibration. It obeys `comfort.shake`. */
export function rumbleSteps(): RecipePack {
  return new RecipePack([rumble]);
}
