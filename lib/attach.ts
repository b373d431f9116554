// `boing2d/attach`, and all of `boing.attach.min.js`.
import { AttachHost } from './juice/hosts/attach/attach-host.js';
import { type AttachOptions, readArguments } from './juice/hosts/attach/options.js';
import { Juice } from './juice/juice.js';

export { Comfort } from './effects/comfort.js';
export { defineStep } from './juice/core/define-step.js';
export { rumbleSteps } from './juice/steps/rumble.js';
export { screenSteps } from './juice/steps/screen/steps.js';
export { soundSteps } from './juice/steps/sound.js';
export { stockRecipes, stockSteps } from './juice/steps/stock.js';
export { Sound } from './sound/sound.js';
export type { AttachOptions };

/**
 * Juice for a game whose loop and drawing stay as they are. Call it before the game's scripts, and `play` where things
 * happen. The canvas, by default the largest that is shown, need not exist yet. Until `dispose`, it wraps the page's 2D
 * contexts and, unless `time` is false, its animation frames, timers and clocks.
 *
 * - A selector may name the canvas or its parent. A canvas that fills the window behind a centred one is passed over.
 * - A stop that comes just after a press waits for the next frame, and for any timer of up to 0.1 s, which may be the loop.
 * - A game that reads a clock at each `pointermove` has short stops while the mouse moves. A stop ends on time without frames.
 * - In a shake a 2D canvas's border holds still: 1% of its shorter side, and at least 2 pixels.
 * - After `dispose`, the function that cancels a delayed frame or timeout stays wrapped until that has run.
 */
export function attach(canvas?: HTMLCanvasElement | string, options?: AttachOptions): Juice;
export function attach(options: AttachOptions): Juice;
export function attach(first?: HTMLCanvasElement | string | AttachOptions, second?: AttachOptions): Juice {
  return new Juice(new AttachHost(...readArguments(first, second)).stage);
}
