// `boing2d/dom`.
import { DomHost } from './juice/hosts/dom/dom-host.js';
import type { DomOptions } from './juice/hosts/dom/options.js';
import { Juice } from './juice/juice.js';

export type { DomOptions };

/**
 * Juice for a canvas whose page's globals may not be touched. Sparks, popups and flashes go on a click-through canvas over
 * the game's, shake moves elements, and a loop of its own runs while it is `active`.
 */
export function attach(canvas: HTMLCanvasElement, options: DomOptions = {}): Juice {
  return new Juice(new DomHost(canvas, options).stage);
}

export { cssSpring } from './motion/css-spring.js';
export type { SpringSettings } from './motion/spring-settings.js';
