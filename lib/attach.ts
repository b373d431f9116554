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
 */
export function attach(canvas?: HTMLCanvasElement | string, options?: AttachOptions): Juice;
export function attach(options: AttachOptions): Juice;
export function attach(first?: HTMLCanvasElement | string | AttachOptions, second?: AttachOptions): Juice {
  return new Juice(new AttachHost(...readArguments(first, second)).stage);
}
