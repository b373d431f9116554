import type { Camera } from '../effects/camera.js';
import { Affine } from '../math/affine.js';
import type { Point } from '../math/transform.js';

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
  /** The transform that effects are being drawn under. */
  readonly shown = new Affine();
  /** The game's transform between frames. Its scale is that of view coordinates, as under a pixel ratio. */
  readonly rest = new Affine();
  /** How far the game enlarges its pictures, as last seen: their pixel's side in the world. */
  seenPixel = 0;
  /** While above 0, the view shakes by whole steps of this length. It is 0 again when the camera rests. */
  shakeGrid = 0;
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

  /** The view's pixels to one of the world's units. */
  get scale(): number {
    return Math.hypot(this.base.a, this.base.b) || 1;
  }

  /** The side of the game's own pixel, and no less than the view's. A world measured in tiles has only the view's. */
  get pixel(): number {
    return Math.max(this.seenPixel || (this.#camera.width >= 64 ? 1 : 0), 1 / this.scale);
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
  shake(grid: number): Affine {
    const camera = this.#camera;
    const shaken = this.shaken.load(camera.matrix(this.#cameraMatrix)).about(this.#left, this.#top);
    const { x, y } = this.offset(grid);
    shaken.e += x - camera.offset.x;
    shaken.f += y - camera.offset.y;
    this.#hasBegun = true;
    return shaken;
  }

  /** How far effects move the picture: by whole steps of `grid`, if that or `shakeGrid` is above 0. */
  offset(grid: number): Point {
    if (this.#camera.resting) this.shakeGrid = 0;
    const step = grid || this.shakeGrid;
    const { x, y } = this.#camera.offset;
    return step ? { x: step * Math.round(x / step), y: step * Math.round(y / step) } : { x, y };
  }

  /** From the world to the view, as the last frame was drawn. */
  toView(): Affine {
    return new Affine().copy(this.base).multiply(this.shaken);
  }
}
