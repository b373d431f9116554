import { blank, type Context2D, scratchContext } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import { meet } from '../../../math/bounds.js';
import { type Box, boxAt } from '../../../math/box.js';
import { pageColor } from '../../../page/ground.js';
import type { Outline } from '../../core/thing.js';
import type { Scenery } from '../engine/engine-sight.js';
import { type Camera, type Frame, type GameObject, isGameObject, type Systems } from './engine.js';
import { canBePainted, isQuad, type Painter, statedBounds } from './painter.js';
import { worldTransform } from './transforms.js';

/** The tiles behind a huge thing are painted on no more pixels than this each way. */
const MOST_TILE_PIXELS = 256;

/** A quick test, which spares most of a scene's objects their transforms. It may say no for one that is far. */
function isFarFrom(object: GameObject, { left, top, right, bottom }: Box): boolean {
  const { x, y, width, height, displayOriginX = 0, displayOriginY = 0, scaleX = 1, scaleY = 1 } = object;
  const isPlain = !object.parentContainer && object.scrollFactorX === 1 && object.scrollFactorY === 1;
  if (!isPlain || !width || !height || object.list) return false;
  const extent = width + height + Math.abs(displayOriginX) + Math.abs(displayOriginY);
  const reach = extent * Math.max(Math.abs(scaleX), Math.abs(scaleY));
  return x + reach < left || x - reach > right || y + reach < top || y - reach > bottom;
}

/** What a scene shows through one camera. */
export class PhaserScenery implements Scenery<GameObject> {
  readonly isThing = isGameObject;
  readonly #sys: Systems;
  readonly #camera: () => Camera;
  readonly #painter: Painter;
  readonly #transform = new Affine();
  readonly #frameNumbers = new WeakMap<Frame, number>();
  #framesSeen = 0;

  constructor(sys: Systems, camera: () => Camera, painter: Painter) {
    this.#sys = sys;
    this.#camera = camera;
    this.#painter = painter;
  }

  get canvas(): HTMLCanvasElement {
    return this.#sys.game.canvas;
  }

  /** `pixelArt` turns this off too. */
  get isPixelated(): boolean {
    return !this.#sys.game.config.antialias;
  }

  get background(): number {
    const { transparent, backgroundColor } = this.#sys.game.config;
    const own = this.#camera().backgroundColor;
    if (own.alpha) return own.color;
    return transparent ? pageColor(this.canvas) : backgroundColor.color;
  }

  isDestroyed(thing: GameObject): boolean {
    return !thing.scene;
  }

  boxOf(thing: GameObject): Outline {
    const transform = this.#placeOf(thing);
    return this.#painter.bounds(thing, transform) ?? boxAt(transform.e, transform.f, 0, 0);
  }

  paint(thing: GameObject, context: Context2D): boolean {
    if (!canBePainted(thing)) return false;
    this.#paint(thing, context);
    return true;
  }

  lookOf(thing: GameObject): string | undefined {
    // Text keeps its frame as its words change.
    if (!isQuad(thing) || thing.isCropped || 'text' in thing) return undefined;
    const { frame, flipX, flipY, alpha, tintTopLeft, tintFill, tintMode } = thing;
    if (!this.#frameNumbers.has(frame)) this.#frameNumbers.set(frame, this.#framesSeen++);
    const { a, b, c, d } = this.#placeOf(thing);
    return [
      this.#frameNumbers.get(frame),
      a,
      b,
      c,
      d,
      flipX,
      flipY,
      alpha,
      tintTopLeft,
      tintMode ?? tintFill,
    ].join();
  }

  paintBehind(thing: GameObject | undefined, context: Context2D, box: Box): void {
    const camera = this.#camera();
    /** Returns false once it has come to the thing. */
    const paintAll = (objects: GameObject[]): boolean =>
      objects.every((object) => {
        if (object === thing) return false;
        if (isFarFrom(object, box) || !object.willRender(camera)) return true;
        if (object.list) return paintAll(object.list);
        const stated = statedBounds(object, this.#placeOf(object));
        if (!(stated ? meet(stated, box) : 'commandBuffer' in object)) return true;
        if ('tilemap' in object) this.#paintTilemap(object, context, box);
        else this.#paint(object, context);
        return true;
      });
    paintAll(this.#sys.displayList.list);
  }

  /** Tiles that are painted smaller than they are let what is behind show at their seams, so they are shrunk as one. */
  #paintTilemap(layer: GameObject, context: Context2D, box: Box): void {
    const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
    const [w, h] = [Math.ceil(box.right) - left, Math.ceil(box.bottom) - top];
    const scale = Math.min(1, MOST_TILE_PIXELS / Math.max(w, h));
    const whole = blank(scratchContext(), Math.ceil(w * scale) || 1, Math.ceil(h * scale) || 1);
    whole.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    this.#paint(layer, whole);
    context.drawImage(whole.canvas, left, top, w, h);
  }

  #placeOf(thing: GameObject): Affine {
    return worldTransform(thing, this.#camera(), this.#transform);
  }

  #paint(thing: GameObject, context: Context2D): void {
    this.#painter.paint(
      context,
      thing,
      new Affine().copy(context.getTransform()).multiply(this.#placeOf(thing)),
    );
  }
}
