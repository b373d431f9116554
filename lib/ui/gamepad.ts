/** What a gamepad, or the arrow keys, can ask of a menu. */
export type Command = 'up' | 'down' | 'left' | 'right' | 'use';

/** For each command, its button in the standard mapping, and the left stick's axis and sign. */
const CONTROLS: [Command, button: number, axis: number, sign: number][] = [
  ['up', 12, 1, -1],
  ['down', 13, 1, 1],
  ['left', 14, 0, -1],
  ['right', 15, 0, 1],
  ['use', 0, 0, 0],
];
const FIRST_REPEAT = 0.4;
const REPEAT = 0.1;

/** Turns all connected gamepads into commands. A held direction repeats, as a key does. */
export class GamepadReader {
  #held: Command | undefined;
  #wait = 0;

  read(dt: number): Command | undefined {
    const before = this.#held;
    this.#held = this.#current();
    this.#wait -= dt;
    if (this.#held === before && (this.#wait > 0 || before === 'use')) return;
    this.#wait = this.#held === before ? REPEAT : FIRST_REPEAT;
    return this.#held;
  }

  #current(): Command | undefined {
    for (const pad of gamepads()) {
      if (!pad) continue;
      for (const [command, button, axis, sign] of CONTROLS) {
        // A stick must come well back before it counts as let go, or it would stutter at the threshold.
        const threshold = command === this.#held ? 0.4 : 0.6;
        if (pad.buttons[button]?.pressed || pad.axes[axis] * sign > threshold) return command;
      }
    }
  }
}

function gamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // It is missing on insecure pages, and throws in frames that may not use it.
    return [];
  }
}
