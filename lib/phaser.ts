// `boing2d/phaser`.
import type { PhaserOptions, PhaserScene } from './juice/hosts/phaser/options.js';
import { PhaserHost } from './juice/hosts/phaser/phaser-host.js';
import { Juice } from './juice/juice.js';

export type { PhaserOptions, PhaserScene };

/**
 * Juice for a scene of Phaser 3.90 or 4, played on its own game objects. Call it in `create`. It ends with the scene. Until
 * then it wraps the scene's `sys.step`, `tweens.getDelta`, `cameras.render` and `cameras.getVisibleChildren`, and an object's
 * render method while that springs or flashes. A nine-slice's picture is its frame, stretched whole.
 */
export function attach(scene: PhaserScene, options: PhaserOptions = {}): Juice {
  const host = new PhaserHost(scene, options);
  const juice = new Juice(host.stage);
  host.onShutdown = () => juice.dispose();
  return juice;
}
