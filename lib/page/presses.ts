import type { Patches } from './patches.js';

/** The events of one press of a mouse or a finger come in this order, though any may be missing. */
const ORDER = ['pointerdown', 'touchstart', 'mousedown'];
/** A stick counts as pressed from this far over. */
const TILT = 0.5;

/** Tells `hear` of each new press of a key, a mouse button or a finger, before the game hears of it. */
export function listenForPresses(patches: Patches, hear: () => void): void {
  let last = ORDER.length;
  patches.listen('keydown', (event) => (event as KeyboardEvent).repeat || hear());
  for (const [place, type] of ORDER.entries()) {
    patches.listen(type, () => {
      if (place <= last) hear();
      last = place;
    });
  }
}

/** Names each button and direction that is down on any gamepad. Those send no events. */
export function padPresses(): string[] {
  try {
    return navigator.getGamepads().flatMap((pad, slot) => {
      const { buttons = [], axes = [] } = pad ?? {};
      const down = [
        ...buttons.map(({ pressed }) => pressed),
        ...axes.flatMap((axis) => [axis < -TILT, axis > TILT]),
      ];
      return down.flatMap((isDown, i) => (isDown ? `${slot} ${i}` : []));
    });
  } catch {
    // The page is not allowed gamepads, so the game has none either.
    return [];
  }
}
