import { Affine } from '../../../../math/affine.js';
import type { Screen } from '../showing/screen.js';
import type { LiveSpace } from './marks.js';

/** The space that effects are placed in. It is that of a call which matched, and follows that as its camera moves. */
export class GameWorld {
  #screen: Screen | undefined;
  #space: LiveSpace = { matrix: new Affine() };
  #matrix = new Affine();
  /** The screen's frame that the matrix is of. */
  #frame = 0;

  moveTo(screen: Screen, space: LiveSpace): void {
    this.#screen = screen;
    this.#space = space;
    this.#matrix = space.matrix;
    this.#frame = screen.frames - +screen.drawing;
  }

  /** Writes the transform to the pixels of a canvas that lies on that screen. */
  toPixels({ width, height }: { width: number; height: number }, out: Affine): Affine {
    const screen = this.#screen;
    if (!screen?.canvas.width || !screen.canvas.height) return out.set(1, 0, 0, 1, 0, 0);
    if (!screen.drawing && screen.frames !== this.#frame) {
      this.#frame = screen.frames;
      const next = this.#space.follow?.(this.#matrix);
      if (next?.isInvertible) this.#matrix = next;
    }
    const { a, b, c, d } = this.#matrix;
    // Debris falls down and text stands upright, though the game's y runs upwards.
    const upright = { a: 1, b: 0, c: 0, d: a * d < b * c ? -1 : 1, e: 0, f: 0 };
    out.set(width / screen.canvas.width, 0, 0, height / screen.canvas.height, 0, 0);
    return out.multiply(this.#matrix).multiply(upright);
  }
}
