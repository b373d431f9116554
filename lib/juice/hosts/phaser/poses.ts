import { Affine } from '../../../math/affine.js';
import type { Point } from '../../../math/transform.js';
import { Patches } from '../../../page/patches.js';
import { poseTransform, restPose } from '../../core/reactions.js';
import type { Stage } from '../../core/stage.js';
import {
  type Camera,
  cameraOf,
  type GameObject,
  isGameObject,
  type Render,
  type Renderable,
} from './engine.js';
import type { Flash, Flashes } from './flashes.js';
import type { Painter } from './painter.js';
import { Warp, worldTransform } from './transforms.js';

/** An object whose drawing is wrapped, and what that is to do in this frame. */
interface Dressed {
  patches: Patches;
  /** The middle of what it draws, in its own coordinates. */
  centre?: Point;
  change: Affine;
  isPosed: boolean;
  flash: Flash | undefined;
}

/** Shows springs and flashes by wrapping how an object is drawn, for just as long as it has them. None of its fields moves. */
export class Poses {
  /** Whether the scene is being drawn. The game may also draw an object into a texture of its own. */
  isShown = false;
  readonly #method: keyof Renderable;
  readonly #painter: Painter;
  readonly #flashes: Flashes;
  readonly #dressed = new Map<GameObject, Dressed>();
  readonly #pose = restPose();

  constructor(method: keyof Renderable, painter: Painter, flashes: Flashes) {
    this.#method = method;
    this.#painter = painter;
    this.#flashes = flashes;
  }

  /** Works out this frame's poses. Containers change their children's fields as they draw, so it cannot wait until then. */
  prepare(stage: Stage, camera: Camera): void {
    for (const dressed of this.#dressed.values()) {
      dressed.isPosed = false;
      dressed.flash = undefined;
    }
    const { sharpness } = stage.world;
    for (const key of stage.shown?.reactions.keys() ?? []) {
      const pose = isGameObject(key) && key.scene && stage.poseOf(key, this.#pose);
      if (!pose) continue;
      const dressed = this.#dress(key);
      dressed.centre ??= this.#centreOf(key);
      const { x, y } = dressed.centre;
      const { a, b, c, d, e, f } = worldTransform(key, camera, dressed.change);
      poseTransform(pose, a * x + c * y + e, b * x + d * y + f, dressed.change);
      dressed.isPosed = true;
      if (!pose.flash) continue;
      for (const part of partsOf(key)) {
        const toWorld = worldTransform(part, camera, new Affine());
        this.#dress(part).flash = { color: pose.flashColor, amount: pose.flash, toWorld, sharpness };
      }
    }
    for (const [object, { isPosed, flash }] of this.#dressed) {
      if (!flash) this.#flashes.forget(object);
      if (!flash && !isPosed) this.#undress(object);
    }
  }

  clear(): void {
    for (const object of this.#dressed.keys()) this.#undress(object);
  }

  #centreOf(object: GameObject): Point {
    const box = this.#painter.bounds(object, new Affine());
    return box ? { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 } : { x: 0, y: 0 };
  }

  #dress(object: GameObject): Dressed {
    const known = this.#dressed.get(object);
    if (known) return known;
    const dressed: Dressed = {
      patches: new Patches(),
      change: new Affine(),
      isPosed: false,
      flash: undefined,
    };
    const warp = new Warp();
    dressed.patches.replace<Render>(object, this.#method, (real) => (...all) => {
      const draw = (): void => real.apply(object, all);
      const [, , target, , step] = all;
      // Phaser 4 calls it again for each further step of the same drawing, as under a filter.
      if (!this.isShown || (typeof step === 'number' && step > 0)) return draw();
      if (dressed.isPosed) warp.apply(cameraOf(target), dressed.change);
      try {
        draw();
        if (dressed.flash) this.#flashes.draw(object, dressed.flash, target, draw);
      } finally {
        warp.undo();
      }
    });
    this.#dressed.set(object, dressed);
    return dressed;
  }

  #undress(object: GameObject): void {
    const dressed = this.#dressed.get(object) as Dressed;
    Object.assign(dressed, { isPosed: false, flash: undefined }).patches.undo();
    this.#flashes.forget(object);
    this.#dressed.delete(object);
  }
}

/** What an object draws with: itself, or all that it contains. */
const partsOf = (object: GameObject): GameObject[] => object.list?.flatMap(partsOf) ?? [object];
