// `boing2d/dom`.
import { DomHost } from './juice/hosts/dom/dom-host.js';
import type { DomOptions } from './juice/hosts/dom/options.js';
import { Juice } from './juice/juice.js';

export type { DomOptions };

/**
 * Juice for the elements of a page, or for a canvas whose page's globals may not be touched. Elements spring and flash, all
 * else goes on a click-through overlay, and a loop of its own runs while it is `active`. Shapes are in the units of `root`,
 * which is also what shakes; with none, they are in the viewport's, and nothing shakes. A canvas's picture shakes
 * inside its own rectangle, and any other element moves whole. Effects on an element are sized to its shorter side, and one
 * that is hidden or gone gets a warning.
 */
export function attach(root?: Element, options: DomOptions = {}): Juice {
  return new Juice(new DomHost(root, options).stage);
}

export { cssSpring } from './motion/css-spring.js';
export type { SpringSettings } from './motion/spring-settings.js';
