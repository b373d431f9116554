// Turns keys and mouse, a gamepad or two thumbs into the player's intent.
import { type Camera, type Graphics, Input, type InputPointer, type Point } from 'boing2d';
import type { Game, Player } from './rules/game.js';
import { angleTo, distance, type Intent, nearest } from './rules/things.js';

/** How far a thumb moves for a stick's full tilt. */
export const THUMB_REACH = 16;
/** A stick that is tilted less than this is at rest. */
const LEAST_TILT = 0.3;

/** What the title says of each device, how that device skips the boss's entrance, and how it takes over from the pilot. */
const KEYBOARD = {
  help: ['WASD moves. Space dashes.', 'Click or hold X to fire.'],
  skip: 'Space skips',
  takeOver: 'Move to take over',
};
export const ADVICE = {
  keys: KEYBOARD,
  mouse: KEYBOARD,
  pad: {
    help: ['Left stick moves. A or LT dashes.', 'Right stick or RT fires.'],
    skip: 'A skips',
    takeOver: 'Move to take over',
  },
  touch: {
    help: ['Drag to move. You fire by yourself.', 'A second thumb aims.'],
    skip: 'Tap to skip',
    takeOver: 'Drag to take over',
  },
};

const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

function tiltOf({ x, y, startX, startY }: InputPointer): Point {
  const length = Math.max(Math.hypot(x - startX, y - startY), THUMB_REACH);
  return { x: (x - startX) / length, y: (y - startY) / length };
}

export class Controls {
  readonly input: Input;
  /** The one that was used last. */
  device: keyof typeof ADVICE = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  /** The fingers that are sticks. A new one takes the first job that is free, and keeps it until it lifts. */
  readonly thumbs: { move?: InputPointer; aim?: InputPointer } = {};
  /** Whether the player began to move in this frame. What was held over from a menu does not count. */
  startsMoving = false;
  #isMoving = false;
  readonly #g: Graphics;
  readonly #camera: Camera;
  /** A press waits here for the next step, which in a hit-stop is some frames away. */
  #wantsDash = false;

  constructor(g: Graphics, camera: Camera) {
    this.#g = g;
    this.#camera = camera;
    this.input = new Input(g);
  }

  get dashButton(): Point & { radius: number } {
    return { x: this.#g.width - 30, y: this.#g.height - 34, radius: 19 };
  }

  /** Call it once a frame. Presses count for the game only while it `isLive` and the player's. */
  update(game: Game, isLive: boolean): void {
    const { input } = this;
    input.update();
    const fingers = input.pointers.filter(({ isTouch }) => isTouch);
    const padDashes = input.padButtonPressed('A') || input.padButtonPressed('LT');
    if (fingers.length) this.device = 'touch';
    else if (padDashes || input.padButton('RT') || lengthOf(input.rightStick)) this.device = 'pad';
    else if (input.key('KeyX')) this.device = 'keys';
    else if (input.pressed || ((input.dx || input.dy) && !input.released)) this.device = 'mouse';

    this.#assignThumbs(fingers);
    const isMoving = lengthOf(this.#move) > LEAST_TILT;
    this.startsMoving = isMoving && !this.#isMoving;
    this.#isMoving = isMoving;
    const isTapped = fingers.some(
      (finger) => finger.pressed && (game.phase === 'intro' || this.#isOnDashButton(finger)),
    );
    const isPressed = input.keyPressed('Space') || input.buttonPressed(2) || padDashes || isTapped;
    this.#wantsDash = isLive && (this.#wantsDash || isPressed);
  }

  readonly player: Player = (game) => {
    const dashes = this.#wantsDash;
    this.#wantsDash = false;
    const move = this.#move;
    return { move, dashes, ...this.#aim(game, move) };
  };

  get #move(): Point {
    return this.thumbs.move ? tiltOf(this.thumbs.move) : { ...this.input.stick };
  }

  #isOnDashButton({ startX: x, startY: y }: InputPointer): boolean {
    // A thumb is aimed by feel, so the button is larger than it looks.
    return distance({ x, y }, this.dashButton) < 1.4 * this.dashButton.radius;
  }

  #assignThumbs(fingers: InputPointer[]): void {
    const { thumbs } = this;
    for (const job of ['move', 'aim'] as const)
      thumbs[job] = fingers.find(({ id }) => id === thumbs[job]?.id);
    for (const finger of fingers) {
      if (finger.pressed && !this.#isOnDashButton(finger)) thumbs[thumbs.move ? 'aim' : 'move'] ??= finger;
    }
  }

  /** Where the mouse or a stick points; or without one, at the nearest foe. */
  #aim({ hero, foes }: Game, move: Point): Pick<Intent, 'aim' | 'fires'> {
    const { input, device, thumbs } = this;
    if (device === 'mouse') {
      const sight = this.#camera.screenToWorld(input.x, input.y);
      return { aim: angleTo(hero, sight), fires: input.button(0) };
    }
    const stick = thumbs.aim ? tiltOf(thumbs.aim) : input.rightStick;
    if (lengthOf(stick) > LEAST_TILT) return { aim: Math.atan2(stick.y, stick.x), fires: true };
    const target = nearest(
      hero,
      foes.filter((foe) => foe.isSolid),
    );
    const fires = device === 'touch' ? !!target : input.key('KeyX') || input.padButton('RT');
    const ahead = lengthOf(move) ? Math.atan2(move.y, move.x) : hero.aim;
    return { aim: target && fires ? angleTo(hero, target) : ahead, fires };
  }
}
