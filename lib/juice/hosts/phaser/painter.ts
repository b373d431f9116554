import { blank, type Context2D, isImageSource, scratchContext } from '../../../graphics/scratch.js';
import { Affine, type Matrix } from '../../../math/affine.js';
import { boxUnder, moved, unionOf } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import type { Camera, Frame, GameObject, TransformMatrix } from './engine.js';
import { paintQuad, quadOf, withFlips } from './quad.js';
import { isTileSprite, paintTiles, tileOf } from './tiles.js';
import { localTransform, writeMatrix } from './transforms.js';

const IDENTITY = /* @__PURE__ */ new Affine();

/** Whether an object is one frame of a texture. A game may rename the `type` of its own kinds, so that is not asked. */
export const isQuad = (object: GameObject): object is GameObject & { frame: Frame } =>
  !!object.frame && '_crop' in object && !isTileSprite(object);

/** Whether it is a shape, `Graphics` or bitmap text, whose marks may lie anywhere about its origin. */
const isDrawing = (object: GameObject): boolean =>
  'geom' in object || 'commandBuffer' in object || 'fontData' in object;

const isPanel = (object: GameObject): object is GameObject & { frame: Frame } => 'leftWidth' in object;

/** A mesh or a shader cannot be, nor a texture that is only on the GPU. */
export function canBePainted(object: GameObject): boolean {
  if (object.list) return object.list.some(canBePainted);
  if (isTileSprite(object)) return isImageSource(tileOf(object).source.image);
  if (isQuad(object) || isPanel(object)) return isImageSource(object.frame.source.image);
  return isDrawing(object) || 'tilemap' in object;
}

/** The box that an object's size and origin give, if it has a size. */
export function statedBounds(object: GameObject, transform: Affine): Box | undefined {
  const { width, height, displayOriginX = 0, displayOriginY = 0 } = object;
  return width && height ? boxUnder(transform, -displayOriginX, -displayOriginY, width, height) : undefined;
}

/** A context that draws nothing, and adds the box of each mark to `boxes`. */
function measuring(boxes: Box[]): Context2D {
  const context = blank(scratchContext(), 1, 1);
  const note = (x: number, y: number, w = 0, h = 0): void =>
    void boxes.push(boxUnder(new Affine().copy(context.getTransform()), x, y, w, h));
  let path: [number, number, number, number][] = [];
  const corner = (x: number, y: number, w = 0, h = 0): void => void path.push([x, y, w, h]);
  const outline = (margin: number): void => {
    for (const [x, y, w, h] of path) note(x - margin, y - margin, w + 2 * margin, h + 2 * margin);
  };
  return Object.assign(context, {
    beginPath() {
      path = [];
    },
    moveTo: corner,
    lineTo: corner,
    rect: corner,
    arc: (x: number, y: number, radius: number) => corner(x - radius, y - radius, 2 * radius, 2 * radius),
    fill: () => outline(0),
    stroke: () => outline(context.lineWidth / 2),
    fillRect: note,
    drawImage: (_: unknown, ...place: number[]) => note(...(place.slice(-4) as [number, number])),
  });
}

/** Paints and measures any game object on a 2D context, with no readback. Phaser's own Canvas2D code does all but frames. */
export class Painter {
  readonly #camera: () => Camera;
  readonly #isWebGL: boolean;
  readonly #measured: Box[] = [];
  #ruler: Context2D | undefined;

  constructor(camera: () => Camera, isWebGL: boolean) {
    this.#camera = camera;
    this.#isWebGL = isWebGL;
  }

  /** The box around what an object draws, where `transform` leads from its own coordinates. None if that is nothing. */
  bounds(object: GameObject, transform: Affine): Box | undefined {
    if (isQuad(object))
      return boxUnder(withFlips(object, new Affine().copy(transform)), ...quadOf(object, object.frame));
    if (object.list) {
      const boxes = childrenOf(object, transform).flatMap(
        ([child, place]) => this.bounds(child, place) ?? [],
      );
      return boxes.length ? unionOf(boxes) : undefined;
    }
    const stated = statedBounds(object, transform);
    if (!isDrawing(object)) return stated;
    this.#ruler ??= measuring(this.#measured);
    this.#paintOwnWay(this.#ruler, object, IDENTITY, 1);
    const marks = this.#measured.splice(0);
    return marks.length
      ? moved(
          marks.reduce((all, mark) => unionOf([all, mark])),
          transform,
        )
      : stated;
  }

  /** `transform` leads from the object's own coordinates to the context's pixels. */
  paint(context: Context2D, object: GameObject, transform: Affine, alpha = object.alpha ?? 1): void {
    if (object.list) {
      for (const [child, place] of childrenOf(object, transform))
        this.paint(context, child, place, alpha * (child.alpha ?? 1));
    } else if (isQuad(object)) this.#paintFrame(context, object, object.frame, transform, alpha);
    else if (isPanel(object)) this.#paintPanel(context, object, object.frame, transform, alpha);
    else if (isTileSprite(object)) this.#paintFrame(context, object, tileOf(object), transform, alpha);
    else if (canBePainted(object)) this.#paintOwnWay(context, object, transform, alpha);
  }

  #paintFrame(context: Context2D, object: GameObject, frame: Frame, transform: Matrix, alpha: number): void {
    context.save();
    context.setTransform(withFlips(object, new Affine().copy(transform)));
    context.globalAlpha = alpha;
    context.imageSmoothingEnabled &&= !frame.source.scaleMode;
    if (isTileSprite(object)) paintTiles(context, object, this.#isWebGL);
    else paintQuad(context, object, frame, this.#isWebGL);
    context.restore();
  }

  /** Phaser has no Canvas2D code for a nine-slice, so its frame is stretched whole. */
  #paintPanel(context: Context2D, panel: GameObject, frame: Frame, transform: Affine, alpha: number): void {
    const { width = 0, height = 0, displayOriginX = 0, displayOriginY = 0 } = panel;
    const stretch = new Affine().set(
      width / frame.realWidth,
      0,
      0,
      height / frame.realHeight,
      -displayOriginX,
      -displayOriginY,
    );
    const plain = Object.create(panel, { displayOriginX: { value: 0 }, displayOriginY: { value: 0 } });
    this.#paintFrame(context, plain, frame, new Affine().copy(transform).multiply(stretch), alpha);
  }

  /** Lends the object a renderer and a camera, which stand in for the game's. */
  #paintOwnWay(context: Context2D, object: GameObject, transform: Matrix, alpha: number): void {
    const local = localTransform(object, new Affine());
    if (!local.isInvertible || !object.alpha) return;
    const real = this.#camera();
    const matrixOf = (values: Matrix): TransformMatrix =>
      writeMatrix(new (real.matrix.constructor as new () => TransformMatrix)(), values);
    const matrix = matrixOf(new Affine().copy(transform).multiply(local.invert()));
    // What a tilemap culls by is still the real camera's.
    const camera: Camera = Object.create(
      real,
      Object.getOwnPropertyDescriptors({
        matrix,
        matrixCombined: matrix,
        matrixExternal: matrixOf(IDENTITY),
        scrollX: 0,
        scrollY: 0,
        alpha: alpha / object.alpha,
        roundPixels: false,
        renderRoundPixels: false,
        addToRenderList() {},
      }),
    );
    const renderer = {
      currentContext: context,
      blendModes: [],
      antialias: context.imageSmoothingEnabled,
    };
    context.save();
    // The prototype's, since the object's own may be the one that poses it.
    (Object.getPrototypeOf(object) as GameObject).renderCanvas?.call(object, renderer, object, camera);
    context.restore();
  }
}

/** The children that show, each with the transform from its own coordinates. */
function childrenOf({ list = [] }: GameObject, transform: Affine): [GameObject, Affine][] {
  return list
    .filter(({ visible }) => visible)
    .map((child) => [child, new Affine().copy(transform).multiply(localTransform(child, new Affine()))]);
}
