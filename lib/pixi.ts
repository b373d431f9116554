// `boing2d/pixi`.
import { type PixiApp, type PixiOptions, readArguments } from './juice/hosts/pixi/options.js';
import { PixiHost } from './juice/hosts/pixi/pixi-host.js';
import { Juice } from './juice/juice.js';

export type { PixiApp, PixiOptions };

/**
 * Juice for a PixiJS 8 app, whose things are its own display objects. Effects lie in the `world`, and stops and slow
 * motion work through the app's ticker. It is disposed of with the app or the world.
 */
export function attach(app: PixiApp, options: PixiOptions = {}): Juice {
  const host = new PixiHost(...readArguments(app, options), options);
  const juice = new Juice(host.stage);
  host.onDestroyed = () => juice.dispose();
  return juice;
}
