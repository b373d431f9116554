import { readPixels, readsAreRandom } from '../../../graphics/read-pixels.js';
import { blank, type Context2D, scratchContext } from '../../../graphics/scratch.js';
import type { Box } from '../../../math/box.js';
import type { Hook, Hooks } from './stand-in.js';

/** The methods that add to a context's current path. */
export const PATH_COMMANDS =
  'moveTo lineTo arc arcTo ellipse rect roundRect bezierCurveTo quadraticCurveTo closePath';
/** The canvas is searched in a grid of this many cells each way. */
export const CELLS = 64;

type Command = [name: string, args: unknown[], transform: DOMMatrix];

/** Finds about where on a canvas a path lies. No context will say, so the path is drawn again, very small. */
export class PathArea {
  /** Notes the context's current path as it is built. */
  readonly hooks: Hooks = {};
  readonly #context: Context2D;
  /** None if the path was begun before the hooks were on. */
  #commands: Command[] | undefined;
  #thumbnail: Context2D | undefined;

  constructor(context: Context2D) {
    this.#context = context;
    const noting =
      (name: string): Hook =>
      (real, args) => {
        real();
        this.#commands?.push([name, args, context.getTransform()]);
      };
    for (const name of PATH_COMMANDS.split(' ')) this.hooks[name] = noting(name);
    this.hooks.beginPath = (real) => {
      this.#commands = [];
      real();
    };
  }

  forget(): void {
    this.#commands = undefined;
  }

  /** A box of canvas pixels around a path, by default the current one, whether it is filled or stroked. */
  find(path?: Path2D): Box {
    const context = this.#context;
    const { width, height } = context.canvas;
    if (!path && !this.#commands) return { left: 0, top: 0, right: width, bottom: height };
    this.#thumbnail ??= scratchContext();
    const small = blank(this.#thumbnail, CELLS, CELLS);
    const shrink = new DOMMatrix([CELLS / width, 0, 0, CELLS / height, 0, 0]);
    for (const [name, args, transform] of path ? [] : (this.#commands ?? [])) {
      small.setTransform(shrink.multiply(transform));
      Reflect.apply(Reflect.get(small, name), small, args);
    }
    const transform = shrink.multiply(context.getTransform());
    const cell = 1 / Math.min(Math.hypot(transform.a, transform.b), Math.hypot(transform.c, transform.d));
    small.setTransform(transform);
    // At least a cell wide, so that a thin part is not missed; square ends and mitres reach the furthest.
    Object.assign(small, {
      lineWidth: context.lineWidth + cell,
      lineCap: 'square',
      miterLimit: context.miterLimit,
    });
    for (const paint of [small.fill, small.stroke]) Reflect.apply(paint, small, path ? [path] : []);
    const { left, top, right, bottom } = inkedCells(small);
    const [across, down] = [width / CELLS, height / CELLS];
    return { left: left * across, top: top * down, right: right * across, bottom: bottom * down };
  }
}

/** The box of a thumbnail's cells that have anything in them, or all of them if it cannot be read. */
export function inkedCells(small: Context2D): Box {
  if (readsAreRandom(small)) return { left: 0, top: 0, right: CELLS, bottom: CELLS };
  const { data } = readPixels(small);
  const box = { left: CELLS, top: CELLS, right: 0, bottom: 0 };
  for (let y = 0; y < CELLS; y++) {
    for (let x = 0; x < CELLS; x++) {
      if (!data[4 * (y * CELLS + x) + 3]) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = Math.max(box.bottom, y + 1);
    }
  }
  return box;
}
