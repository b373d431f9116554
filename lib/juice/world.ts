import type { Camera } from '../effects/camera.js';
import { Affine } from '../math/affine.js';

/** What the world is seen through. */
export interface Viewport {
  /** The size of the view, with no transform. */
  readonly width: number;
  readonly height: number;
  /** Writes the transform in force. */
  readTransform(out: Affine): Affine;
}

/** The coordinates that effects are placed in, which are those in force at `begin`, and the camera's part in them. */
export class World {
  /** From the world to the view, without the camera. */
  readonly base = new Affine();
  /** What the camera does to the world, as of the last `shake`. */
  readonly shaken = new Affine();
  readonly #viewport: Viewport;
  readonly #camera: Camera;
  readonly #toWorld = new Affine();
  readonly #cameraMatrix = new Float64Array(6);
  /** Where the view's top-left is. */
  #left = 0;
  #top = 0;
  #unit = 1;
  #hasBegun = false;

  constructor(viewport: Viewport, camera: Camera) {
    this.#viewport = viewport;
    this.#camera = camera;
  }

  /** The length that a pixel would have in these coordinates if the view were about 600 by 450. */
  get unit(): number {
    // Before the first frame, the host may have set its transform since Juice was made.
    if (!this.#hasBegun) this.measure();
    return this.#unit;
  }

  /** Takes the transform in force for the world's, and fits the camera to what shows of it. */
  measure(): void {
    const view = this.#viewport;
    const { a, b, c, d, e, f } = this.#toWorld.copy(view.readTransform(this.base)).invert();
    const width = view.width * Math.hypot(a, b);
    const height = view.height * Math.hypot(c, d);
    if (!(width * height > 0 && width * height < 1e30)) return;
    if (width !== this.#camera.width || height !== this.#camera.height) this.#camera.resize(width, height);
    this.#unit = Math.sqrt(width * height) / 520;
    this.#left = (a * view.width + c * view.height - width) / 2 + e;
    this.#top = (b * view.width + d * view.height - height) / 2 + f;
  }

  /** Works out the camera's transform, which turns and zooms about the middle of the view. */
  shake(): Affine {
    this.#hasBegun = true;
    return this.shaken.load(this.#camera.matrix(this.#cameraMatrix)).about(this.#left, this.#top);
  }
}
