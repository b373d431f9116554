import { reject } from '../../../math/check.js';
import { checkFields } from '../../../math/spelling.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../../core/stage.js';
import type { Application, Container } from './engine.js';
import { isContainer } from './tree.js';

/** A PixiJS `Application` whose `init` has finished. */
export interface PixiApp {
  stage: object;
  renderer: object;
  ticker: object;
}

/** Options for the `attach` of `boing2d/pixi`. */
export interface PixiOptions extends JuiceOptions {
  /** The `Container` that effects lie in, and that shakes. What is outside it is the HUD. The default is the stage. */
  world?: object;
}

/** @internal Checks the arguments of `attach`, and returns the app and its world. */
export function readArguments(given: PixiApp, options: PixiOptions): [Application, Container] {
  const app = given as Application;
  if (!Array.isArray(app?.stage?.children)) reject('attach: app', app, 'a PixiJS Application');
  if (typeof app.stage.collectRenderablesSimple !== 'function' || !isContainer(app.stage))
    throw new TypeError('attach: this version of PixiJS is not supported; use PixiJS 8, from 8.7 on');
  if (!app.renderer || !app.ticker)
    throw new TypeError(
      'attach: the app has no renderer or ticker yet; call attach after `await app.init()`',
    );
  if (app.renderer.name === 'canvas')
    throw new TypeError("attach: PixiJS's canvas renderer is not supported; use WebGL, or boing2d/attach");
  const { world = app.stage } = checkFields('attach: options', options, [...JUICE_OPTIONS, 'world']);
  if (!isContainer(world) || world.destroyed)
    reject('attach: world', world, 'a Container that is not destroyed');
  return [app, world as Container];
}
