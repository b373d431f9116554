import type { Affine } from '../../../math/affine.js';
import { Patches } from '../../../page/patches.js';
import { Clock } from '../../../time/clock.js';
import type { Host } from '../../core/host.js';
import type { JuiceKey } from '../../core/reactions.js';
import { Stage } from '../../core/stage.js';
import { type Outline, outlineOf } from '../../core/thing.js';
import { EngineSight } from '../engine/engine-sight.js';
import { StopEnder } from '../engine/stop-ender.js';
import { rejectThing } from '../engine/warnings.js';
import type { Camera, GameObject, Systems } from './engine.js';
import { type PhaserOptions, type PhaserScene, systemsOf } from './options.js';
import { Painter } from './painter.js';
import { SceneTime } from './scene-time.js';
import { SceneView } from './scene-view.js';
import { PhaserScenery } from './scenery.js';
import { viewTransform } from './transforms.js';

const SCENE_ENDS = ['shutdown', 'destroy'];

/** @internal Shows a stage in one scene of Phaser. It wraps a few of that scene's methods, and no global. */
export class PhaserHost implements Host {
  readonly stage: Stage;
  /** None under `Phaser.HEADLESS`. */
  readonly sight: EngineSight<GameObject> | undefined;
  /** Hears that the scene has ended. */
  onShutdown: (() => void) | undefined;
  readonly #sys: Systems;
  readonly #chosen: Camera | undefined;
  readonly #objects: EngineSight<GameObject>;
  readonly #time: SceneTime;
  readonly #view: SceneView | undefined;
  readonly #stopEnder: StopEnder;
  readonly #patches = new Patches();
  /** Has the stage's slow motion, and none of its stops, since those hold whole frames. */
  readonly #pace = new Clock();
  /** A scene that has ended has no camera. */
  #lastCamera: Camera;
  #isDisposed = false;

  constructor(scene: PhaserScene, options: PhaserOptions) {
    const sys = systemsOf(scene, options);
    const { renderer, events } = sys.game;
    this.#sys = sys;
    this.#chosen = options.camera as Camera | undefined;
    this.#lastCamera = sys.cameras.main;
    const painter = new Painter(this.#camera, !!renderer?.gl);
    this.#objects = new EngineSight(new PhaserScenery(sys, this.#camera, painter), this);
    this.sight = renderer ? this.#objects : undefined;
    this.stage = new Stage(this, options);
    this.stage.clock.follower = this.#pace;
    this.#time = new SceneTime(sys);
    this.#stopEnder = new StopEnder(this.stage.clock);
    this.#view = renderer ? new SceneView(this.stage, sys, renderer, painter) : undefined;
    if (this.#view) this.#wrapDrawing(this.#view);
    // The game's step and not the scene's, so that effects come home in a scene that has been paused.
    events.on('step', this.#step);
    for (const name of SCENE_ENDS) sys.events.on(name, this.#end);
  }

  get width(): number {
    return this.#camera().width;
  }

  get height(): number {
    return this.#camera().height;
  }

  readTransform(out: Affine): Affine {
    return viewTransform(this.#camera(), out);
  }

  boxOf(thing: JuiceKey): Outline | undefined {
    // A tile's own x and y count tiles.
    const tile = thing as { pixelX?: number; getBounds?(): unknown };
    if (typeof tile.pixelX === 'number' && tile.getBounds)
      return outlineOf('Juice.play: thing', tile.getBounds());
    return this.#objects.boxOf(thing);
  }

  placeOf(thing: JuiceKey): never {
    return rejectThing(thing, "a Phaser game object, a list such as a group's getChildren()");
  }

  wake(): void {
    this.stage.world.measure();
  }

  report(error: unknown): void {
    reportError(error);
  }

  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    const { game, events } = this.#sys;
    game.events.off('step', this.#step);
    for (const name of SCENE_ENDS) events.off(name, this.#end);
    this.#patches.undo();
    this.#time.dispose();
    this.#stopEnder.dispose();
    this.#view?.dispose();
    this.#objects.forget();
  }

  readonly #camera = (): Camera => {
    this.#lastCamera = this.#chosen ?? this.#sys.cameras?.main ?? this.#lastCamera;
    return this.#lastCamera;
  };

  readonly #end = (): void => this.onShutdown?.();

  readonly #step = (_time: number, delta: number): void => {
    const { stage } = this;
    const seconds = Math.max(delta / 1000, 0);
    this.#stopEnder.poll();
    stage.advance(seconds);
    if (this.#isDisposed) return;
    const pace = this.#pace;
    pace.paused = stage.clock.paused;
    pace.timeScale = stage.clock.timeScale;
    pace.shortenStop(Infinity);
    const speed = seconds ? pace.advance(seconds) / seconds : +!pace.paused;
    this.#time.speed = stage.frozen ? 0 : speed;
    this.#view?.tidy();
    if (!stage.hasEffects) this.#objects.forget();
  };

  #wrapDrawing(view: SceneView): void {
    const { cameras } = this.#sys;
    type Cameras = typeof cameras;
    this.#patches.replace<Cameras['render']>(cameras, 'render', (real) => (...all) => {
      this.#time.draw(() => view.draw(this.#camera(), () => real.apply(cameras, all)));
    });
    this.#patches.replace<Cameras['getVisibleChildren']>(
      cameras,
      'getVisibleChildren',
      (real) => (children, camera) => {
        const objects = real.call(cameras, children, camera);
        return camera === this.#camera() ? view.listFor(objects) : objects;
      },
    );
  }
}
