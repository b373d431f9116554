import type { Camera } from '../../effects/camera.js';
import { Affine } from '../../math/affine.js';
import { boxUnder } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import type { Point } from '../../math/transform.js';
import type { Host } from './host.js';
import type { View } from './step.js';

export type Look = 'auto' | 'smooth' | 'pixel';

/** The view's size, √(width·height), in its `unit`s. */
export const VIEW_SIZE = 520;

const under = ({ a, b, c, d, e, f }: Affine, x: number, y: number): Point => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

/** The coordinates that effects are placed in, and the camera's part in them. Steps know it only as a `View`. */
export class World implements View {
  /** From the world to the view, without the camera. */
  readonly base = new Affine();
  /** The transform that effects are being drawn under, which the host writes. */
  readonly shown = new Affine();
  /** The game's transform between frames. Its scale is that of view coordinates, as under a pixel ratio. */
  readonly rest = new Affine();
  /** How far the game enlarges its pictures, as last seen: their pixel's side in the world. */
  seenPixel = 0;
  /** Whether the last image that was played on is plainly pixel art. */
  hasSeenPixelArt = false;
  readonly #host: Host;
  readonly #camera: Camera;
  readonly #look: Look;
  /** What the camera does to the world, as of the last `aim`. */
  readonly #shaken = new Affine();
  readonly #toWorld = new Affine();
  readonly #cameraMatrix = new Float64Array(6);
  /** The `grid` when this shake began. */
  #shakeGrid: number | undefined;
  /** Where the view's top-left is. */
  #left = 0;
  #top = 0;
  #unit = 1;
  #hasBegun = false;

  constructor(host: Host, camera: Camera, look: Look) {
    this.#host = host;
    this.#camera = camera;
    this.#look = look;
  }

  get width(): number {
    return this.#host.width;
  }

  get height(): number {
    return this.#host.height;
  }

  get unit(): number {
    // Before the first frame, the host may have set its transform since Juice was made.
    if (!this.#hasBegun) this.measure();
    return this.#unit;
  }

  get scale(): number {
    return Math.hypot(this.base.a, this.base.b) || 1;
  }

  get sharpness(): number {
    return this.scale * (this.#host.sight?.density ?? 1);
  }

  get pixelRatio(): number {
    return Math.hypot(this.rest.a, this.rest.b);
  }

  get background(): number {
    return this.#host.sight?.background ?? 0;
  }

  get box(): Box {
    return boxUnder(this.toView().invert(), 0, 0, this.width, this.height);
  }

  /** Whether neither the user nor the game's way of drawing asks for the pixel look, so that only its art can. */
  get guessesLook(): boolean {
    return this.#look === 'auto' && !this.#host.sight?.isPixelated;
  }

  /** The side of the game's pixel in the world, and no less than the view's; or 0 in the smooth look. */
  get grid(): number {
    const isPixel = this.guessesLook ? this.hasSeenPixelArt : this.#look !== 'smooth';
    // A world that is measured in tiles has only the view's.
    return isPixel ? Math.max(this.seenPixel || (this.#camera.width >= 64 ? 1 : 0), 1 / this.scale) : 0;
  }

  /** In the pixel look it is whole steps of the grid. */
  get shake(): Point {
    if (this.#host.isStill) return { x: 0, y: 0 };
    const { x, y } = this.#camera.offset;
    this.#shakeGrid = x || y ? (this.#shakeGrid ?? this.grid) : undefined;
    const step = this.#shakeGrid;
    return step ? { x: step * Math.round(x / step), y: step * Math.round(y / step) } : { x, y };
  }

  fromWorld(x: number, y: number): Point {
    return under(this.toView(), x, y);
  }

  toWorld(x: number, y: number): Point {
    return under(new Affine().copy(this.shown).invert(), x, y);
  }

  /** Takes the host's transform for the world's, and fits the camera to what shows of it. */
  measure(): void {
    const view = this.#host;
    const { a, b, c, d, e, f } = this.#toWorld.copy(this.base.copy(view.readTransform(this.base))).invert();
    const width = view.width * Math.hypot(a, b);
    const height = view.height * Math.hypot(c, d);
    if (!(width * height > 0 && width * height < 1e30)) return;
    if (width !== this.#camera.width || height !== this.#camera.height) this.#camera.resize(width, height);
    this.#unit = Math.sqrt(width * height) / VIEW_SIZE;
    this.#left = (a * view.width + c * view.height - width) / 2 + e;
    this.#top = (b * view.width + d * view.height - height) / 2 + f;
  }

  /** Works out the camera's transform for this frame, which turns and zooms about the middle of the view. */
  aim(): Affine {
    const camera = this.#camera;
    const shaken = this.#shaken.load(camera.matrix(this.#cameraMatrix)).about(this.#left, this.#top);
    const { x, y } = this.shake;
    shaken.e += x - camera.offset.x;
    shaken.f += y - camera.offset.y;
    this.#hasBegun = true;
    return shaken;
  }

  /** From the world to the view, as the last frame was drawn. */
  toView(): Affine {
    return new Affine().copy(this.base).multiply(this.#shaken);
  }
}
