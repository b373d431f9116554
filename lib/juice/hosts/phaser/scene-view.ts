import { Affine } from '../../../math/affine.js';
import type { Stage } from '../../core/stage.js';
import { warnOfReworks } from '../engine/warnings.js';
import { DrawList } from './draw-list.js';
import {
  type Camera,
  cameraOf,
  type GameObject,
  type Renderer,
  renderMethodOf,
  type Systems,
  type Target,
} from './engine.js';
import { Flashes } from './flashes.js';
import type { Painter } from './painter.js';
import { type Pen, penFor } from './pen.js';
import { Poses } from './poses.js';
import { Warp } from './transforms.js';

/** Shapes' textures are kept through this many frames of rest, since the next effect is likely to want them. */
const RESTING_FRAMES = 120;

/** Shows a stage's poses, shake and drawings while a scene renders, and at no other time. */
export class SceneView {
  readonly #stage: Stage;
  readonly #pen: Pen;
  readonly #poses: Poses;
  readonly #warp = new Warp();
  readonly #shake = new Affine();
  readonly #list = new DrawList(
    (target) => this.#shake.isIdentity || this.#warp.apply(cameraOf(target), this.#shake),
    () => this.#warp.undo(),
    (target) => this.#drawWorld(target),
    (target) => this.#drawOverAll(target),
  );
  #restingFor = RESTING_FRAMES;

  constructor(stage: Stage, sys: Systems, renderer: Renderer, painter: Painter) {
    this.#stage = stage;
    this.#pen = penFor(sys, renderer);
    this.#poses = new Poses(renderMethodOf(sys), painter, new Flashes(painter, this.#pen, !!renderer.gl));
  }

  /** Call it between frames. */
  tidy(): void {
    if (this.#stage.hasEffects) this.#restingFor = 0;
    else if (this.#restingFor++ === 0) {
      this.#poses.clear();
      // Points of the world are no longer where the last shake had them.
      this.#stage.world.aim();
    }
    if (this.#restingFor <= RESTING_FRAMES) this.#pen.tidy(this.#restingFor === RESTING_FRAMES);
  }

  /** Has `render` draw the scene through all its cameras, with poses. */
  draw(camera: Camera, render: () => void): void {
    if (!this.#stage.hasEffects) {
      render();
      return;
    }
    this.#restingFor = 0;
    this.#poses.prepare(this.#stage, camera);
    warnOfReworks(this.#stage, 'Phaser');
    this.#poses.isShown = true;
    try {
      render();
    } finally {
      this.#poses.isShown = false;
      this.#warp.undo();
    }
  }

  /** Adds shake and drawings to what the camera is about to draw. It has followed its target by now. */
  listFor(objects: GameObject[]): GameObject[] {
    if (!this.#poses.isShown) return objects;
    const { world } = this.#stage;
    world.measure();
    world.shown.copy(world.base).multiply(this.#shake.copy(world.aim()));
    return this.#list.around(objects);
  }

  dispose(): void {
    this.#poses.clear();
    this.#pen.dispose();
  }

  #drawWorld(target: Target): void {
    const stage = this.#stage;
    this.#pen.draw(target, new Affine(), stage.world.sharpness, (brush) => stage.draw('world', brush));
  }

  #drawOverAll(target: Target): void {
    const stage = this.#stage;
    this.#pen.draw(target, new Affine().copy(stage.world.base).invert(), 1, (brush) => {
      stage.draw('view', brush);
      stage.draw('screen', brush);
    });
  }
}
