import { reject } from '../../../math/check.js';
import { checkFields } from '../../../math/spelling.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../../core/stage.js';
import type { Camera, Scene, Systems } from './engine.js';

/** A `Phaser.Scene`. Phaser's own types are not named, so that these compile without it. */
export interface PhaserScene {
  readonly sys: object;
}

/** Options for the `attach` of `boing2d/phaser`. */
export interface PhaserOptions extends JuiceOptions {
  /** The scene's camera that shakes and shows what is in the air. Default: whichever is `cameras.main`. */
  camera?: object;
}

/** @internal Checks the arguments of `attach`, and returns the scene's systems. */
export function systemsOf(scene: PhaserScene, options: PhaserOptions): Systems {
  const sys = (scene as Partial<Scene> | undefined)?.sys;
  if (typeof sys?.step !== 'function') return reject('attach: scene', scene, 'a scene of Phaser 3.90 or 4');
  const main = sys.cameras?.main;
  if (!main) throw new TypeError('attach: the scene is not running; attach in its `create`');
  // A scene does not know Phaser's version, and a bundled Phaser may have no global to ask.
  if (!('renderRoundPixels' in main))
    throw new RangeError('attach: this version of Phaser is not supported; use 3.90 or 4');
  const { camera = main } = checkFields('attach: options', options, [...JUICE_OPTIONS, 'camera']);
  if (!sys.cameras.cameras.includes(camera as Camera))
    reject('attach: camera', camera, "one of the scene's cameras");
  return sys;
}
