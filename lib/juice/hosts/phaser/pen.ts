// Draws effects in the midst of a camera's list, through the game's own renderer.
import type { Brush, Spot } from '../../../effects/brush.js';
import { ContextBrush, plainly } from '../../../effects/context-brush.js';
import type { AnyCanvas } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import { SpriteBrush, type Sprites } from '../engine/sprite-brush.js';
import {
  cameraOf,
  type Frame,
  type GameObject,
  type Renderable,
  type Renderer,
  renderMethodOf,
  type Systems,
  type Target,
  type TextureClass,
  type TransformMatrix,
} from './engine.js';

export interface Pen {
  /** `toWorld` leads from the brush's coordinates, and `sharpness` is the screen's pixels to one of those. */
  draw(target: Target, toWorld: Affine, sharpness: number, work: (brush: Brush) => void): void;
  /** Call it between frames, when the renderer has no use left for a texture. */
  tidy(isAtRest: boolean): void;
  dispose(): void;
}

export const penFor = (sys: Systems, renderer: Renderer): Pen =>
  renderer.gl ? new StampPen(sys, renderer) : new ContextPen(renderer);

class ContextPen implements Pen {
  readonly #renderer: Renderer;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  draw(target: Target, toWorld: Affine, _sharpness: number, work: (brush: Brush) => void): void {
    const { matrix, matrixCombined, scrollX, scrollY } = cameraOf(target);
    const context = this.#renderer.currentContext;
    plainly(context, () => {
      const toCanvas = new Affine().copy(matrixCombined ?? matrix);
      if (!matrixCombined) toCanvas.multiply({ a: 1, b: 0, c: 0, d: 1, e: -scrollX, f: -scrollY });
      context.setTransform(toCanvas.multiply(toWorld));
      work(new ContextBrush(context));
    });
  }

  tidy(): void {}

  dispose(): void {}
}

/** Phaser's filter modes. */
const [LINEAR, NEAREST] = [0, 1];

type Stamp = GameObject & { setTint(tint: number): unknown };

/** Phaser batches an image as it is drawn, so one that is on no display list does for every sprite. */
class StampPen implements Pen, Sprites<Frame> {
  readonly #sys: Systems;
  readonly #renderer: Renderer;
  readonly #method: keyof Renderable;
  readonly #brush = new SpriteBrush(this);
  readonly #image: Stamp;
  /** It is placed by a parent's matrix, since Phaser 3 rounds an image's own place to whole units of the world. */
  readonly #parent: TransformMatrix;
  #toWorld = new Affine();
  #target: Target | undefined;

  constructor(sys: Systems, renderer: Renderer) {
    this.#sys = sys;
    this.#renderer = renderer;
    this.#method = renderMethodOf(sys);
    this.#image = sys.make.image({ key: '__WHITE', origin: 0 }, false) as Stamp;
    this.#parent = new (sys.cameras.main.matrix.constructor as new () => TransformMatrix)();
  }

  draw(target: Target, toWorld: Affine, sharpness: number, work: (brush: Brush) => void): void {
    const { renderList } = cameraOf(target);
    const drawn = renderList.length;
    this.#target = target;
    this.#toWorld = toWorld;
    this.#brush.sharpness = sharpness;
    work(this.#brush);
    // Input goes by that list.
    renderList.length = drawn;
  }

  makeTexture(canvas: AnyCanvas, crisp: boolean): Frame {
    const { textures } = this.#sys;
    // It is in no list of the game's, so its key need not be unique.
    const texture = new (textures.get('__DEFAULT').constructor as TextureClass)(
      textures,
      '__boing2d',
      canvas,
    );
    texture.setFilter(crisp ? NEAREST : LINEAR);
    return texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  }

  destroyTexture({ texture }: Frame): void {
    texture.destroy();
  }

  stamp(frame: Frame, { x, y, w, h, r }: Spot, tint: number, alpha: number): void {
    const image = this.#image;
    const { a, b, c, d, e, f } = this.#toWorld;
    const [cos, sin] = [Math.cos(r), Math.sin(r)];
    // Its two sides in the world.
    const [acrossX, acrossY] = [w * (a * cos + c * sin), w * (b * cos + d * sin)];
    const [downX, downY] = [h * (c * cos - a * sin), h * (d * cos - b * sin)];
    const left = a * x + c * y + e - (acrossX + downX) / 2;
    const top = b * x + d * y + f - (acrossY + downY) / 2;
    const { cutWidth, cutHeight } = frame;
    this.#parent.setTransform(
      acrossX / cutWidth,
      acrossY / cutWidth,
      downX / cutHeight,
      downY / cutHeight,
      left,
      top,
    );
    image.frame = frame;
    image.texture = frame.texture;
    image.alpha = alpha;
    image.setTint(tint);
    image[this.#method](this.#renderer, image, this.#target as Target, this.#parent);
  }

  tidy(isAtRest: boolean): void {
    if (isAtRest) this.#brush.clear();
    else this.#brush.endFrame();
  }

  dispose(): void {
    this.#brush.clear();
    this.#image.destroy();
  }
}
