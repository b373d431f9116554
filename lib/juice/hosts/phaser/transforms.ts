// Where Phaser puts things, worked out from their fields, since its own matrices are a frame old or shared.
import { Affine, type Matrix } from '../../../math/affine.js';
import type { Camera, GameObject, TransformMatrix } from './engine.js';

const part = /* @__PURE__ */ new Affine();

function placed(out: Affine, x: number, y: number, r: number, sx: number, sy: number): Affine {
  const [cos, sin] = [Math.cos(r), Math.sin(r)];
  return out.set(sx * cos, sx * sin, -sy * sin, sy * cos, x, y);
}

/** From an object's own coordinates to its parent's. */
export function localTransform(object: GameObject, out: Affine): Affine {
  const { x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1 } = object;
  return placed(out, x, y, rotation, scaleX, scaleY);
}

/** From an object's own coordinates to the scene's, whatever its scroll factor. */
function sceneTransform(object: GameObject, out: Affine): Affine {
  if (!object.parentContainer) return localTransform(object, out);
  return sceneTransform(object.parentContainer, out).multiply(localTransform(object, part));
}

/** From an object's own coordinates to the part of the world that it shows over, which a scroll factor moves. */
export function worldTransform(object: GameObject, camera: Camera, out: Affine): Affine {
  let [across, down] = [1, 1];
  for (let each: GameObject | null | undefined = object; each; each = each.parentContainer) {
    across *= each.scrollFactorX ?? 1;
    down *= each.scrollFactorY ?? 1;
  }
  sceneTransform(object, out);
  out.e += camera.scrollX * (1 - across);
  out.f += camera.scrollY * (1 - down);
  return out;
}

/** From the world to a camera's viewport. */
export function viewTransform(camera: Camera, out: Affine): Affine {
  const [x, y] = [camera.width * camera.originX, camera.height * camera.originY];
  placed(out, x, y, camera.rotation, camera.zoomX, camera.zoomY);
  return out.multiply(part.set(1, 0, 0, 1, -x - camera.scrollX, -y - camera.scrollY));
}

export function writeMatrix(to: TransformMatrix, { a, b, c, d, e, f }: Matrix): TransformMatrix {
  return to.setTransform(a, b, c, d, e, f);
}

/**
 * Moves what a camera draws, through its matrices alone. Phaser writes those afresh before it draws, and neither physics
 * nor following reads them.
 */
export class Warp {
  readonly #matrix = new Affine();
  readonly #combined = new Affine();
  readonly #change = new Affine();
  #camera: Camera | undefined;

  /** `change` is in the world's coordinates. */
  apply(camera: Camera, change: Matrix): void {
    const { matrix, matrixCombined, scrollX, scrollY } = camera;
    this.#camera = camera;
    this.#change.copy(change);
    // Phaser 3 takes the scroll off before it applies the matrix.
    if (!matrixCombined) this.#change.about(-scrollX, -scrollY);
    else writeMatrix(matrixCombined, part.copy(this.#combined.copy(matrixCombined)).multiply(this.#change));
    writeMatrix(matrix, part.copy(this.#matrix.copy(matrix)).multiply(this.#change));
  }

  undo(): void {
    if (!this.#camera) return;
    const { matrix, matrixCombined } = this.#camera;
    writeMatrix(matrix, this.#matrix);
    if (matrixCombined) writeMatrix(matrixCombined, this.#combined);
    this.#camera = undefined;
  }
}
