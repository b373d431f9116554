export type Direction = 'up' | 'down' | 'left' | 'right';
/** What a gamepad, or the keyboard, can ask of a menu. */
export type Command = Direction | 'use';

interface Press {
  command: Command;
  isRepeat: boolean;
}

/** For each direction, its button in the standard mapping, and the left stick's axis and sign. */
const DIRECTIONS: [Direction, button: number, axis: number, sign: number][] = [
  ['up', 12, 1, -1],
  ['down', 13, 1, 1],
  ['left', 14, 0, -1],
  ['right', 15, 0, 1],
];
const USE_BUTTON = 0;
const FIRST_REPEAT = 0.4;
const REPEAT = 0.1;
const PUSHED = 0.6;
/** A stick must come well back before it counts as let go, or it would stutter at the threshold. */
const LET_GO = 0.4;

/**
 * The first two axes of one device. Outside the standard mapping they may be pedals or throttles, which rest
 * at an end, so the end where an axis was first seen counts only at the moment of coming back to it.
 */
class Stick {
  readonly #restingEnds: number[];
  readonly #wasResting = [true, true];

  constructor({ mapping, axes }: Gamepad) {
    const mayRest = (value: number): boolean => mapping !== 'standard' && Math.abs(value) > PUSHED;
    this.#restingEnds = [axes[0], axes[1]].map((value) => (mayRest(value) ? Math.sign(value) : 0));
  }

  read({ axes }: Gamepad): number[] {
    return this.#restingEnds.map((end, axis) => {
      const wasResting = this.#wasResting[axis];
      this.#wasResting[axis] = axes[axis] * end > PUSHED;
      return wasResting && this.#wasResting[axis] ? 0 : axes[axis];
    });
  }
}

/** A stick, a d-pad or a button. A held direction repeats, as a key does. */
class Control {
  held: Command | undefined;
  #isIgnored = false;
  #wait = 0;

  /** Takes what it is held for now, and gives the press or the repeat that is due. */
  read(command: Command | undefined, dt: number): Press | undefined {
    const isRepeat = command === this.held;
    this.held = command;
    this.#wait -= dt;
    this.#isIgnored &&= !!command;
    if (!command || this.#isIgnored || (isRepeat && (this.#wait > 0 || command === 'use'))) return;
    this.#wait = isRepeat ? REPEAT : FIRST_REPEAT;
    return { command, isRepeat };
  }

  ignoreHeld(): void {
    this.#isIgnored = !!this.held;
  }
}

/** One device. Its controls are read apart, so that one that is held neither hides another nor makes it press again. */
class Pad {
  readonly id: string;
  readonly #axes: Stick;
  readonly #button = new Control();
  readonly #dPad = new Control();
  readonly #stick = new Control();

  constructor(pad: Gamepad) {
    this.id = pad.id;
    this.#axes = new Stick(pad);
  }

  read(pad: Gamepad, dt: number): Press | undefined {
    const axes = this.#axes.read(pad);
    const isDown = (button: number): boolean => !!pad.buttons[button]?.pressed;
    const onDPad = DIRECTIONS.filter(([, button]) => isDown(button));
    const onStick = DIRECTIONS.filter(
      ([direction, , axis, sign]) => axes[axis] * sign > (this.#stick.held === direction ? LET_GO : PUSHED),
    ).sort(([, , a], [, , b]) => Math.abs(axes[b]) - Math.abs(axes[a]));
    return [
      this.#button.read(isDown(USE_BUTTON) ? 'use' : undefined, dt),
      this.#dPad.read(steadiest(onDPad, this.#dPad), dt),
      this.#stick.read(steadiest(onStick, this.#stick), dt),
    ].find(Boolean);
  }

  ignoreHeld(): void {
    for (const control of [this.#button, this.#dPad, this.#stick]) control.ignoreHeld();
  }
}

/** Of a diagonal's two directions, the one that was held already, or else the first. */
function steadiest(pushed: typeof DIRECTIONS, { held }: Control): Direction | undefined {
  return (pushed.find(([direction]) => direction === held) ?? pushed[0])?.[0];
}

/** Turns all connected gamepads into commands, at most one to a read. */
export class GamepadReader {
  /** By the index of the pad. */
  #pads: (Pad | undefined)[] = [];

  read(dt: number): Press | undefined {
    let first: Press | undefined;
    this.#pads = Array.from(gamepads(), (device, i) => {
      if (!device) return undefined;
      const known = this.#pads[i];
      const pad = known && known.id === device.id ? known : new Pad(device);
      const press = pad.read(device, dt);
      first ??= press;
      return pad;
    });
    return first;
  }

  /** Whatever was held at the last read does nothing more until it is let go. */
  ignoreHeld(): void {
    for (const pad of this.#pads) pad?.ignoreHeld();
  }
}

export function gamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // It is missing on insecure pages, and throws in frames that may not use it.
    return [];
  }
}
