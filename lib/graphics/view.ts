import { Affine } from '../math/affine.js';
import { type Point, TransformStack } from '../math/transform.js';
import { DrawState } from './draw-state.js';
import type { Context2D } from './scratch.js';

/**
 * The transforms of `Graphics`. They count as draw calls: after one with a NaN or infinite argument, nothing
 * is drawn until the `pop`.
 */
export class View extends DrawState {
  /** @internal From the coordinates in force to the back end's. */
  protected readonly view = new Affine();
  /** @internal Counts the changes to `view`. */
  protected viewVersion = 0;
  /** @internal Canvas pixels to a logical one, across and down. */
  readonly density = new Float64Array([1, 1]);
  /** @internal */
  readonly stack = new TransformStack();
  /**
   * @internal A borrowed context. It carries the transform itself, so that the host's own calls share it,
   * and `view` stays the identity.
   */
  borrowed: Context2D | undefined;
  /** @internal Counts the times that all transforms and state were dropped. */
  resets = 0;
  /** @internal A pixel grid's: puts the origin of a matrix on a whole pixel, after each move. */
  snapOrigin: ((matrix: Float64Array) => void) | undefined;
  /** The borrowed context's transform before each push, after the one from before any change at depth 0. */
  readonly #hostTransforms: (DOMMatrix | undefined)[] = [];
  readonly #factor = new Affine();
  readonly #product = new Affine();

  /** @internal */
  constructor(borrowed: Context2D | undefined) {
    super();
    this.borrowed = borrowed;
  }

  /**
   * Saves the state and the transform, then scales and rotates what follows about the point (x, y).
   * The origin does not move.
   */
  push(x = 0, y = 0, r = 0, sx = 1, sy: number = sx): void {
    this.saveState(this.stack.depth);
    this.stack.push();
    if (this.borrowed) this.#hostTransforms[this.stack.depth] = this.borrowed.getTransform();
    if (r === 0 && sx === 1 && sy === 1 && Number.isFinite(x + y)) return;
    this.#move(x, y);
    this.scale(sx, sy);
    this.rotate(r);
    this.#move(-x, -y);
  }

  /** Restores the state and the transform from before the last `push`. Throws if there is none. */
  pop(): void {
    const { depth } = this.stack.pop();
    this.restoreState(depth);
    this.borrowed?.setTransform(this.#hostTransforms[depth + 1]);
    this.#update();
  }

  /** Moves the origin. */
  translate(x: number, y: number): void {
    this.#move(x, y, this.snapOrigin);
  }

  /** Turns about the origin: radians, clockwise. */
  rotate(r: number): void {
    if (!this.#allows(r, r)) return;
    this.stack.rotate(r);
    this.borrowed?.rotate(r);
    this.#update();
  }

  /** Scales about the origin. */
  scale(sx: number, sy: number = sx): void {
    if (!this.#allows(sx, sy)) return;
    this.stack.scale(sx, sy);
    this.borrowed?.scale(sx, sy);
    this.#update();
  }

  /** Slants about the origin, in radians, as CSS's `skew` does: `x` leans upright lines, and `y` level ones. */
  skew(x: number, y = 0): void {
    if (!this.#allows(x, y)) return;
    const slant = this.#factor.set(1, Math.tan(y), Math.tan(x), 1, 0, 0);
    this.#product.load(this.stack.matrix).multiply(slant).store(this.stack.matrix);
    this.borrowed?.transform(1, slant.b, slant.c, 1, 0, 0);
    this.#update();
  }

  /** @internal Multiplies the transform by a matrix, a to f. */
  transform(list: Float64Array): void {
    const m = this.#factor.load(list);
    if (!this.#allows(m.a + m.b + m.c + m.d, m.e + m.f)) return;
    this.#product.load(this.stack.matrix).multiply(m).store(this.stack.matrix);
    this.snapOrigin?.(this.stack.matrix);
    this.borrowed?.transform(m.a, m.b, m.c, m.d, m.e, m.f);
    this.#update();
  }

  /** @internal The whole transform in force, a borrowed context's own included. */
  readMatrix(out: Float64Array): Float64Array {
    const m = this.borrowed?.getTransform();
    out.set(m ? [m.a, m.b, m.c, m.d, m.e, m.f] : this.stack.matrix);
    return out;
  }

  /** @internal Replaces what `readMatrix` reads. */
  setMatrix(m: Float64Array): void {
    if (this.borrowed) this.borrowed.setTransform(m[0], m[1], m[2], m[3], m[4], m[5]);
    else this.stack.matrix.set(m);
    this.#update();
  }

  /** Where a point drawn now would land, in logical pixels. A NaN passes through. Pass `out` to reuse an object. */
  toWorld(x: number, y: number, out?: Point): Point {
    return this.stack.toWorld(x, y, out);
  }

  /** The inverse of `toWorld`: a pointer's position in the coordinates in force. NaN under a scale of 0. */
  toLocal(x: number, y: number, out?: Point): Point {
    return this.stack.toLocal(x, y, out);
  }

  /** @internal Drops all pushes, transforms and state, and takes up a new `density`. */
  protected resetView(): void {
    const before = this.#hostTransforms[0] ?? (this.stack.depth ? this.#hostTransforms[1] : undefined);
    if (before) this.borrowed?.setTransform(before);
    this.#hostTransforms[0] = undefined;
    this.resets++;
    this.stack.reset();
    this.restoreState();
    this.#update();
  }

  #move(x: number, y: number, snap?: (matrix: Float64Array) => void): void {
    if (!this.#allows(x, y)) return;
    this.stack.translate(x, y);
    snap?.(this.stack.matrix);
    this.borrowed?.translate(x, y);
    this.#update();
  }

  /** Readies a change of transform; for numbers that are not finite, collapses the transform instead. */
  #allows(one: number, other: number): boolean {
    if (this.borrowed && !this.stack.depth) this.#hostTransforms[0] ??= this.borrowed.getTransform();
    if (Number.isFinite(one) && Number.isFinite(other)) return true;
    this.scale(0);
    return false;
  }

  #update(): void {
    if (this.borrowed) return;
    const { view, density } = this;
    const { matrix } = this.stack;
    this.viewVersion++;
    view.a = matrix[0] * density[0];
    view.b = matrix[1] * density[1];
    view.c = matrix[2] * density[0];
    view.d = matrix[3] * density[1];
    view.e = matrix[4] * density[0];
    view.f = matrix[5] * density[1];
  }
}
